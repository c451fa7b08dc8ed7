"""Fits the odds to the ends of practice games, by logistic regression over the seats."""

from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_softmax

from lastcard_gui.bots.odds import MARKS, is_quiet
from lastcard_gui.bots.outlook import chance, odds_for, policy_for
from lastcard_gui.bots.shedding import Lacks
from lastcard_gui.engine.game import Game
from lastcard_gui.engine.rules import Rules

from .practice import deal, moments

KEPT = 0.25  # of a game's moments; they share one result, so more would teach little
RESTRAINT = 2.0  # on the squares of the weights


def fit(rules: Rules, count: int, rng: Random) -> dict[str, float]:
    seen: list[list[list[float]]] = []
    results: list[list[float]] = []
    while len(seen) < count:
        lacks: Lacks = [None] * rules.seats
        game = _wander(deal(rules, rng), lacks, rng)
        odds = odds_for(game.rules)
        kept = (game for _move in moments(game, lacks, rng) if rng.random() < KEPT and is_quiet(game))
        marked = [*map(odds.marks, kept)]
        seen += marked
        results += [[chance(game, seat) for seat in range(rules.seats)]] * len(marked)
    marks, wins = np.array(seen), np.array(results)
    marks -= marks.mean(axis=1, keepdims=True)

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        logs = log_softmax(marks @ weights, axis=1)
        slope = np.tensordot(np.exp(logs) - wins, marks, 2) + RESTRAINT * weights
        return RESTRAINT * (weights @ weights) / 2 - (wins * logs).sum(), slope

    best = minimize(loss, np.zeros(len(MARKS)), jac=True, method="BFGS").x
    return {mark: float(weight) for mark, weight in zip(MARKS, best, strict=True) if abs(weight) > 0.001}


def _wander(game: Game, lacks: Lacks, rng: Random) -> Game:
    """Some moves with whims among them, since a search asks about places where `normal` would never go."""
    policy = policy_for(game.rules)
    for _ in range(int(rng.expovariate(1 / 10))):
        if not game.outcome:
            game.play(rng.choice(game.legal_moves()) if rng.random() < 0.3 else policy.choose(game, lacks))
    return game
