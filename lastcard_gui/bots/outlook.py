"""Playing on by rules of thumb, and what comes of it."""

import math
from functools import lru_cache

from ..engine.game import Game, lowest
from ..engine.rules import Rules
from .melding import Melder
from .odds import Odds, is_quiet
from .shedding import Lacks, Shedder
from .weights import Melding, Shedding, tuned

LONGEST_PLAYOUT = 240  # moves; a full table can go on almost for ever
_HORIZON, _HORIZON_A_SEAT = 6, 2  # turns
# For a match, rough fits to how far points and chips swing in the hands still to come.
_POINTS_SLACK, _POINTS_POWER = 25, 1.6
_CHIPS_A_HAND = 5.0

Policy = Shedder | Melder


def policy_with(rules: Rules, weights: dict[str, float]) -> Policy:
    return Melder(Melding(**weights)) if rules.definition.poker_hands else Shedder(rules, Shedding(**weights))


@lru_cache(maxsize=8)
def policy_for(rules: Rules) -> Policy:
    return policy_with(rules, tuned(rules, "play"))


@lru_cache(maxsize=8)
def odds_for(rules: Rules) -> Odds:
    return Odds(rules, tuned(rules, "odds"))


def look_ahead(game: Game, lacks: Lacks, seat: int) -> float:
    """The chance of winning, a few turns on. Playing to the end would cost more, and add mostly luck.

    In a match it matters how a hand is lost, so there it is played out.
    """
    rules = game.rules
    if rules.definition.is_match:
        return chance(play_out(game, lacks), seat)
    choose, play, lacks = policy_for(rules).choose, game.play, lacks[:]
    horizon = game.turns + _HORIZON + _HORIZON_A_SEAT * rules.seats
    while not game.outcome:
        if game.turns >= horizon and is_quiet(game):
            return odds_for(rules).chance(game, seat)
        play(choose(game, lacks))
    return chance(game, seat)


def play_out(game: Game, lacks: Lacks) -> Game:
    choose, play, lacks = policy_for(game.rules).choose, game.play, lacks[:]
    for _ in range(LONGEST_PLAYOUT):
        if game.outcome:
            break
        play(choose(game, lacks))
    return game


def chance(game: Game, seat: int) -> float:
    """Of winning, once a hand is over or has been given up on. A shared win is split."""
    definition = game.rules.definition
    if game.over or not definition.is_match or game.time_up:
        winners = game.winners or lowest(game.standings())
        return (seat in winners) / len(winners)
    if definition.target:
        strengths = [(definition.target - score + _POINTS_SLACK) ** _POINTS_POWER for score in game.scores]
    else:
        swing = _CHIPS_A_HAND * math.sqrt(max(definition.hands - game.hand_number, 1))
        strengths = [math.exp(chips / swing) * (chips > 0) for chips in game.scores]
    share: float = strengths[seat] / (sum(strengths) or 1)
    return share
