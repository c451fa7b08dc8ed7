"""Computers against each other, to measure how strong they are."""

import math
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from random import Random
from signal import SIG_IGN, SIGINT, signal

from ..engine import new_game
from ..engine.events import Event
from ..engine.game import Game
from ..engine.games import variant
from ..engine.moves import TIME, Move
from ..engine.options import Value
from ..engine.rules import Rules
from ..engine.shuffle import numbers
from . import BOTS, reactions

LONGEST_GAME = 5000  # moves, before time is called: eight players can stop each other going out for ever
LONGEST_MATCH_FACTOR = 4  # a match to ten wins among eight players can take over seventy hands
_Z95 = 1.959964


def longest_game(rules: Rules) -> int:
    """How many moves computers may make among themselves before time is called."""
    return LONGEST_GAME * (LONGEST_MATCH_FACTOR if rules.definition.is_match else 1)


def play_to_the_end(game: Game, levels: Sequence[str], rng: Random) -> list[Move]:
    """Let computers play a new game, with the interruptions that they would make at a table."""
    past: list[list[Event]] = [[game.opening().seen_by(seat)] for seat in range(len(levels))]
    moves: list[Move] = []
    due: list[reactions.Reaction] = []
    while (seat := game.turn) is not None:
        if len(moves) >= longest_game(game.rules) and not game.state.time_up:
            move = TIME
        elif not due:
            move = BOTS[levels[seat]](game.view(seat), past[seat], rng)
        else:
            _seconds, seat, kind = due.pop(0)
            if not (interruption := reactions.interruption(game.view(seat), kind)):
                continue
            move = interruption
        moves.append(move := reactions.as_remembered(game, len(moves), levels[seat], move))
        events = game.play(move)
        for watcher, seen in enumerate(past):
            seen += [event.seen_by(watcher) for event in events]
        if move.kind not in reactions.ENDS_EXPOSURE:
            due = reactions.before_next_move(game, len(moves), dict(enumerate(levels)))
    return moves


@dataclass(frozen=True)
class Contest:
    game: str
    bots: tuple[str, ...]
    seed: int
    rules: Mapping[str, Value]
    game_file: str = ""  # the text of a player's own game

    def play(self, index: int) -> list[float]:
        """Each bot's share of one game's win. A deal is played once from every seat, to cancel its luck."""
        seats = len(self.bots)
        deal, shift = divmod(index, seats)
        (seed,) = numbers(self.seed, f"deal {deal}", 1)
        game = new_game(variant(self.game, self.game_file), seats, seed, self.rules)
        rng = Random(numbers(self.seed, f"game {index}", 1)[0])
        play_to_the_end(game, self.bots[shift:] + self.bots[:shift], rng)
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
