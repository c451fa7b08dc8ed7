"""¡Última! with 25 cards in hand, both jokers among them: selecting cards, and a computer's move."""

import os
import statistics
import time
from random import Random

import pygame
from pygame import Event, Vector2

from lastcard_gui.bots import BOTS, LEVELS
from lastcard_gui.engine import Position, new_game
from lastcard_gui.engine.cards import FRENCH
from lastcard_gui.host.record import Seat, Setup
from lastcard_gui.scenes.menu import Menu
from lastcard_gui.scenes.table import Table, deal

from .frames import Stopwatch
from .screen import virtual_screen
from .targets import FULL_HD

HANDS = 30
TABLES = 4
SELECTIONS = 10


def big_hand(rng: Random, suits: int = 4) -> Position:
    """The fewer the suits, the more flushes there are, and so the more plays."""
    own = rng.sample(FRENCH.cards[: 13 * suits], 23)
    rest = [str(card) for card in FRENCH.cards if card not in own]
    return Position([[*map(str, own), "joker", "joker"], rest[1:6], rest[6:11], rest[11:16]], rest[0])


def time_computers() -> None:
    rng = Random(1)
    views = [new_game("ultima", seed=1, position=big_hand(rng, 2 + n % 3)).view(0) for n in range(HANDS)]
    moves = [len(view.legal_moves()) for view in views]
    print(f"{HANDS} hands, with {min(moves)} to {max(moves)} legal moves")
    for level in LEVELS:
        times = []
        for view in views:
            begun = time.perf_counter()
            BOTS[level](view, [], rng)
            times.append(time.perf_counter() - begun)
        print(f"{level} moves in: median {statistics.median(times):.2f} s, worst {max(times):.2f} s")


def select_cards(watch: Stopwatch, rng: Random) -> None:
    seats = (Seat("You"), *(Seat(f"Computer {number}", "normal") for number in range(1, 4)))
    deal(watch.app.shell, Setup("ultima", seats, 1, position=big_hand(rng)), Menu(watch.app.shell))
    table = watch.app.shell.scene
    assert isinstance(table, Table)
    while not watch.at_rest():
        watch.app.step(0.05)
    for _ in range(SELECTIONS):
        # A suit and the jokers, so that most selections are hands, or nearly.
        suit = rng.choice(FRENCH.suits)
        alike = [
            sprite for sprite in table.table_cards.hand if sprite.card and sprite.card.suit in (suit, None)
        ]
        for sprite in rng.sample(alike, min(5, len(alike))):
            index = Vector2(sprite.target[:2]) - Vector2(0.27, 0.32) * sprite.target.height
            pygame.event.post(Event(pygame.MOUSEBUTTONDOWN, pos=index, button=1))
            pygame.event.post(Event(pygame.MOUSEBUTTONUP, pos=index, button=1))
            watch.frame("the click")
            assert sprite in table.builder.selected
            watch.until("after it", lambda: not table.table_cards.busy)
        pygame.event.post(Event(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0))
        watch.until("after it", watch.at_rest)


def main() -> None:
    time_computers()
    with virtual_screen(FULL_HD) as screen:
        os.environ.update(screen.environment)
        watch, rng = Stopwatch(), Random(2)
        for _ in range(TABLES):
            select_cards(watch, rng)
        watch.report()
        pygame.quit()


if __name__ == "__main__":
    main()
