"""Fits the odds to the ends of practice games, by logistic regression over the seats."""

from collections.abc import Iterator
from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax

from lastcard_gui.bots.chances import chance
from lastcard_gui.bots.playouts import odds_for, policy_for
from lastcard_gui.bots.policy import MissingSuits
from lastcard_gui.bots.shedding.odds import FEATURES, can_be_judged
from lastcard_gui.engine import referee
from lastcard_gui.engine.state import State

from .practice import decision_points

KEPT = 0.25  # of a game's moments; they share one result, so more would teach little
REGULARISATION = 2.0  # on the squares of the weights


def fit(deals: Iterator[State], count: int, rng: Random) -> dict[str, float]:
    seen: list[list[list[float]]] = []
    results: list[list[float]] = []
    while len(seen) < count:
        state = next(deals)
        rules = state.rules
        missing_suits: MissingSuits = [None] * rules.seats
        if rules.definition.ending != "first_out":  # the odds are of winning one hand
            continue
        _play_some_random_moves(state, missing_suits, rng)
        odds = odds_for(state.rules)
        kept = (
            state
            for _move in decision_points(state, missing_suits, rng)
            if rng.random() < KEPT and can_be_judged(state)
        )
        rows = [*map(odds.features, kept)]
        seen += rows
        results += [[chance(state, seat) for seat in range(rules.seats)]] * len(rows)
    features, wins = np.array(seen), np.array(results)
    features -= features.mean(axis=1, keepdims=True)

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        logs = log_softmax(features @ weights, axis=1)
        slope = np.tensordot(np.exp(logs) - wins, features, 2) + REGULARISATION * weights
        return REGULARISATION * (weights @ weights) / 2 - (wins * logs).sum(), slope

    best = minimize(loss, np.zeros(len(FEATURES)), jac=True, method="BFGS").x
    return {
        feature: float(weight) for feature, weight in zip(FEATURES, best, strict=True) if abs(weight) > 0.001
    }


def _play_some_random_moves(state: State, missing_suits: MissingSuits, rng: Random) -> None:
    """A search asks about positions that `normal` would never reach, so the odds must learn those too."""
    policy = policy_for(state.rules)
    for _ in range(int(rng.expovariate(1 / 10))):
        if not state.outcome:
            referee.apply(
                state,
                rng.choice(referee.legal_moves(state))
                if rng.random() < 0.3
                else policy.choose(state, missing_suits),
            )
