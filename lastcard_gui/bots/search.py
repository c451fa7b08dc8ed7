"""Compares moves by playing on from each in the same sampled deals."""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from ..engine.moves import Move
from .outlook import look_ahead
from .reading import Reading

BATCH = 12  # deals between looks at the standings
HOPELESS = 1.8  # standard errors behind the leader
FEWEST_DEALS = 24  # before anything is thought hopeless


Stop = Callable[[], bool]  # whether time is up


def never() -> bool:
    return False


class Gain(NamedTuple):
    mean: float
    error: float  # standard


class Trial:
    def __init__(
        self, reading: Reading, seat: int, moves: Sequence[Move], rng: Random, stop: Stop = never
    ) -> None:
        self._reading, self._seat, self._rng, self._stop = reading, seat, rng, stop
        self.results: dict[Move, list[float]] = {move: [] for move in moves}
        self.playouts = 0

    def run(self, moves: Sequence[Move], deals: int) -> None:
        for _ in range(deals):
            dealt = self._reading.deal(self._rng)
            for move in moves:
                game = dealt.clone()
                game.play(move)
                self.results[move].append(look_ahead(game, self._reading.lacks, self._seat))
            self.playouts += len(moves)
            if self._stop():
                break

    def mean(self, move: Move) -> float:
        return sum(self.results[move]) / len(self.results[move])

    def gain(self, move: Move, over: Move) -> Gain:
        """Deal by deal, which cancels most of the luck."""
        gains = [one - other for one, other in zip(self.results[move], self.results[over], strict=False)]
        mean = sum(gains) / len(gains)
        return Gain(mean, math.sqrt(sum((each - mean) ** 2 for each in gains)) / len(gains))

    def race(self, budget: int) -> Move:
        """The leader, by successive halving. The first move is the one to beat, so it is never dropped."""
        alive = first, *_others = list(self.results)
        halvings = math.ceil(math.log2(len(alive)))
        while True:
            self.run(alive, BATCH)
            alive.sort(key=self.mean, reverse=True)
            leader, room = alive[0], math.ceil(len(self.results) / 2 ** (halvings * self.playouts // budget))
            if len(self.results[leader]) >= FEWEST_DEALS:
                behind = {move: self.gain(leader, move) for move in alive[1:]}
                hopeful = [move for move, gap in behind.items() if gap.mean < HOPELESS * gap.error]
                if not hopeful:
                    return leader
                alive = list(dict.fromkeys([leader, *hopeful[: max(room - 1, 1)], first]))
            if self.playouts >= budget or self._stop():
                return leader
