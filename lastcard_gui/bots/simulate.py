"""Computers against each other, to measure how strong they are."""

import math
from collections.abc import Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import count
from multiprocessing import get_context
from random import Random
from signal import SIG_IGN, SIGINT, signal

from ..engine import new_game
from ..engine.events import Event
from ..engine.moves import TIME
from ..engine.options import Value
from ..engine.shuffle import numbers
from . import BOTS

LONGEST_GAME = 5000  # moves, before time is called: eight players can stop each other going out for ever
_Z95 = 1.959964


@dataclass(frozen=True)
class Contest:
    game: str
    bots: tuple[str, ...]
    seed: int
    rules: Mapping[str, Value]

    def play(self, index: int) -> list[float]:
        """Each bot's share of one game's win. A deal is played once from every seat, to cancel its luck."""
        seats = len(self.bots)
        deal, shift = divmod(index, seats)
        game = new_game(self.game, seats, numbers(self.seed, f"deal {deal}", 1)[0], self.rules)
        rng = Random(numbers(self.seed, f"game {index}", 1)[0])
        past: list[list[Event]] = [[game.opening().seen_by(seat)] for seat in range(seats)]
        for number in count(1):
            if number == LONGEST_GAME:
                game.play(TIME)
            if (seat := game.turn) is None:
                break
            bot = BOTS[self.bots[(seat + shift) % seats]]
            events = game.play(bot(game.view(seat), past[seat], rng))
            for watcher, seen in enumerate(past):
                seen += [event.seen_by(watcher) for event in events]
        return [((bot - shift) % seats in game.winners) / len(game.winners) for bot in range(seats)]

    def results(self, games: int, jobs: int = 1) -> Iterator[list[float]]:
        """The result of each game, in the same order however many processes play them."""
        if jobs == 1:
            yield from map(self.play, range(games))
            return
        # The workers ignore Ctrl+C, so that only the parent reports it.
        pool = ProcessPoolExecutor(jobs, get_context("spawn"), signal, (SIGINT, SIG_IGN))
        try:
            yield from pool.map(self.play, range(games), chunksize=1 if "expert" in self.bots else 20)
        finally:
            pool.shutdown(cancel_futures=True)


def interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays accurate near 0 and 1 and for few games."""
    share, pull = wins / games, _Z95**2 / games
    centre = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return max(0.0, centre - reach), min(1.0, centre + reach)
