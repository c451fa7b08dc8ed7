"""Improves the betting, one weight at a time, against rivals who bet by the weights so far."""

from random import Random

from lastcard_gui.bots.chances import chance
from lastcard_gui.bots.policy import MissingSuits
from lastcard_gui.bots.weights import Betting, tuned
from lastcard_gui.engine import referee
from lastcard_gui.engine.rules import Rules
from lastcard_gui.engine.state import State

from .practice import decision_points, finish

STEPS = Betting(bet_from=0.06, raise_from=0.06, boldness=0.4, call_margin=0.05)


def improved(rules: Rules, count: int, rng: Random) -> dict[str, float]:
    usual = Betting(**tuned(rules, "bets"))
    missing_suits: MissingSuits = [None] * rules.seats
    rounds: list[State] = []
    while len(rounds) < count:
        state = referee.dealt(rules, rng.getrandbits(128))
        if any(state.phase == "betting" for _move in decision_points(state, missing_suits[:], rng)):
            rounds.append(state)

    def score(own: Betting) -> float:
        total = 0.0
        for index, state in enumerate(rounds):
            seat = index % rules.seats
            bets = [own if each == seat else usual for each in range(rules.seats)]
            total += chance(finish(state.clone(), missing_suits, Random(index), bets), seat)
        return total

    best, best_score = usual, score(usual)
    for key, step in STEPS._asdict().items():
        for other in [best._replace(**{key: getattr(best, key) + change}) for change in (step, -step)]:
            if (other_score := score(other)) > best_score:
                best, best_score = other, other_score
    return best._asdict()
