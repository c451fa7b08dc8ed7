"""Improves the rules of thumb: tries every likely move of many decisions, and finds the weights that would
have chosen best among them."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import softmax

from lastcard_gui.bots.chances import chance
from lastcard_gui.bots.playouts import look_ahead, policy_for, policy_with
from lastcard_gui.bots.policy import GOING_OUT, MissingSuits, Policy
from lastcard_gui.bots.weights import SheddingWeights, UltimaWeights
from lastcard_gui.engine import referee
from lastcard_gui.engine.moves import Move
from lastcard_gui.engine.rules import Rules
from lastcard_gui.engine.state import State

from .practice import decision_points, finish

MOST_MOVES = 5
REGULARISATION = 0.6  # on the squares of the distances from the starting values
# A card that cancels a pick-up is worth keeping, but too few practice games turn on that to show it.
AT_MOST = {"block": -1.0}
_NUDGE = 0.001


class Decision(NamedTuple):
    """Each has a row for every move tried, filled up with moves that could never be chosen."""

    base: list[float]  # its value if every weight were 0
    slopes: NDArray[np.float64]  # of its value, by each weight
    gains: list[float]  # what came of it, over the usual move


def starting(is_for_chips: bool) -> dict[str, float]:
    return (UltimaWeights() if is_for_chips else SheddingWeights())._asdict()


def decisions(deals: Iterator[State], weights: dict[str, float], rng: Random) -> Iterator[Decision]:
    """`weights` are those that the games are being played by."""

    @lru_cache(maxsize=8)
    def nudged(rules: Rules) -> list[Policy]:
        return [policy_with(rules, weights | {key: value + _NUDGE}) for key, value in weights.items()]

    for state in deals:
        policy = policy_for(state.rules)
        missing_suits: MissingSuits = [None] * state.rules.seats
        for _move in decision_points(state, missing_suits, rng):
            moves = policy.options(state) if state.phase == "play" else []
            values = policy.values(state, moves, missing_suits) if len(moves) > 1 else []
            likely = (at for at, value in enumerate(values) if value > max(values) - GOING_OUT / 2)
            tried = sorted(likely, key=values.__getitem__, reverse=True)[:MOST_MOVES]
            if len(tried) < 2 or max(values) > GOING_OUT / 2:
                continue
            moved = np.array([other.values(state, moves, missing_suits) for other in nudged(state.rules)])
            slopes = (moved - values).T / _NUDGE
            base = values - slopes @ [*weights.values()]
            results = [_result(state, moves[at], missing_suits) for at in tried]
            spare = MOST_MOVES - len(tried)
            yield Decision(
                [*base[tried], *[-GOING_OUT] * spare],
                slopes[tried + tried[:1] * spare],
                [result - results[0] for result in results] + [0] * spare,
            )


def _result(state: State, move: Move, missing_suits: MissingSuits) -> float:
    seat, state = state.mover, state.clone()
    if state.stakes:  # a search's playouts leave the betting out
        referee.apply(state, move)
        return chance(finish(state, missing_suits, Random(state.seed)), seat)
    return look_ahead(state, missing_suits, seat, move)


def improved(start: dict[str, float], examples: list[Decision]) -> dict[str, float]:
    """Moves are taken to be chosen with some chance each, which gives the result a slope to climb."""
    before = np.array([*start.values()])
    base, slopes, gains = map(np.array, zip(*examples, strict=True))
    gains /= gains[:, 1].std()

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        chosen, change = softmax(base + slopes @ weights, axis=1), weights - before
        expected = (chosen * gains).sum(axis=1, keepdims=True)
        slope = REGULARISATION * change - np.tensordot(chosen * (gains - expected), slopes, 2)
        return REGULARISATION * (change @ change) / 2 - expected.sum(), slope

    best = map(float, minimize(loss, before, jac=True, method="BFGS").x)
    return {key: min(value, AT_MOST.get(key, value)) for key, value in zip(start, best, strict=True)}
