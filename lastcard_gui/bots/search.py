"""Compares moves by playing on from each in the same sampled deals."""

import math
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from ..engine.moves import Move
from .inference import Inference
from .playouts import look_ahead

BATCH = 12  # sampled games between checks of which move is ahead
DROP_MARGIN = 1.8  # a move is dropped once it is this many standard errors behind the best
FEWEST_DEALS = 24  # sampled games before any move is dropped
_STEPS = 1 << 20


Stop = Callable[[], bool]  # returns True when time is up


def never() -> bool:
    return False


def coarsened(chance: float) -> float:
    """Drops the last digits, which depend on the system's `exp` and `pow`. Sums of what is left are exact."""
    return round(chance * _STEPS) / _STEPS


class Gain(NamedTuple):
    mean: float
    error: float  # the standard error of the mean


class Comparison:
    def __init__(
        self,
        inference: Inference,
        seat: int,
        moves: Sequence[Move],
        rng: Random,
        stop: Stop = never,
        is_portable: bool = False,
    ) -> None:
        self._is_portable = is_portable
        self._inference, self._seat, self._rng, self._stop = inference, seat, rng, stop
        self.results: dict[Move, list[float]] = {move: [] for move in moves}
        self.playouts = 0

    def run(self, moves: Sequence[Move], deals: int) -> None:
        for _ in range(deals):
            dealt = self._inference.sample_game(self._rng)
            for move in moves:
                result = look_ahead(dealt.clone(), self._inference.missing_suits, self._seat, move)
                self.results[move].append(coarsened(result) if self._is_portable else result)
            self.playouts += len(moves)
            if self._stop():
                break

    def mean(self, move: Move) -> float:
        return sum(self.results[move]) / len(self.results[move])

    def gain(self, move: Move, over: Move) -> Gain:
        """How much better one move did than another. Comparing them game by game cancels most of the luck."""
        gains = [one - other for one, other in zip(self.results[move], self.results[over], strict=False)]
        mean = sum(gains) / len(gains)
        squares = math.fsum((each - mean) * (each - mean) for each in gains)
        return Gain(mean, math.sqrt(squares) / len(gains))

    def find_best(self, budget: int) -> Move:
        """The best move, by successive halving. The first move is the one to beat, so it is never dropped."""
        alive = first, *_others = list(self.results)
        halvings = (len(alive) - 1).bit_length()
        while True:
            self.run(alive, BATCH)
            alive.sort(key=self.mean, reverse=True)
            leader, room = alive[0], math.ceil(len(self.results) / 2 ** (halvings * self.playouts // budget))
            if len(self.results[leader]) >= FEWEST_DEALS:
                behind = {move: self.gain(leader, move) for move in alive[1:]}
                hopeful = [move for move, gap in behind.items() if gap.mean < DROP_MARGIN * gap.error]
                if not hopeful:
                    return leader
                alive = list(dict.fromkeys([leader, *hopeful[: max(room - 1, 1)], first]))
            if self.playouts >= budget or self._stop():
                return leader
