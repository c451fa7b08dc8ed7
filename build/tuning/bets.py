"""Improves the betting, one weight at a time, against rivals who bet by the weights so far."""

from random import Random

from lastcard_gui.bots.outlook import chance
from lastcard_gui.bots.shedding import Lacks
from lastcard_gui.bots.weights import Betting, tuned
from lastcard_gui.engine.game import Game
from lastcard_gui.engine.rules import Rules

from .practice import deal, finish, moments

STEPS = Betting(bet_from=0.06, raise_from=0.06, boldness=0.4, call_margin=0.05)


def improved(rules: Rules, count: int, rng: Random) -> dict[str, float]:
    usual = Betting(**tuned(rules, "bets"))
    lacks: Lacks = [None] * rules.seats
    rounds: list[Game] = []
    while len(rounds) < count:
        game = deal(rules, rng)
        if any(game.phase == "betting" for _move in moments(game, lacks[:], rng)):
            rounds.append(game)

    def score(own: Betting) -> float:
        total = 0.0
        for index, game in enumerate(rounds):
            seat = index % rules.seats
            bets = [own if each == seat else usual for each in range(rules.seats)]
            total += chance(finish(game.clone(), lacks, Random(index), bets), seat)
        return total

    best, best_score = usual, score(usual)
    for key, step in STEPS._asdict().items():
        for other in [best._replace(**{key: getattr(best, key) + change}) for change in (step, -step)]:
            if (other_score := score(other)) > best_score:
                best, best_score = other, other_score
    return best._asdict()
