"""Plays a sampled game on by the policy, and estimates the chance of winning from where it stops."""

import math
from functools import lru_cache

from ..engine.play.match import leaders
from ..engine.referee import mechanics_of
from ..engine.rules import Rules
from ..engine.state import State
from .policy import MissingSuits, Policy
from .shedding.odds import Odds, can_be_judged
from .shedding.policy import SheddingPolicy
from .ultima.policy import UltimaPolicy
from .weights import SheddingWeights, UltimaWeights, tuned

LONGEST_PLAYOUT = 240  # moves; a full table can go on almost for ever
# A playout of a game of one hand stops after this many turns, and so many more for each seat.
_HORIZON, _HORIZON_A_SEAT = 6, 2
# For a match, rough fits to how far points and chips swing in the hands still to come.
_POINTS_SLACK, _POINTS_POWER = 25, 1.6
_CHIPS_A_HAND = 5.0


def policy_with(rules: Rules, weights: dict[str, float]) -> Policy:
    return (
        UltimaPolicy(UltimaWeights(**weights))
        if rules.definition.poker_hands
        else SheddingPolicy(rules, SheddingWeights(**weights))
    )


@lru_cache(maxsize=8)
def policy_for(rules: Rules) -> Policy:
    return policy_with(rules, tuned(rules, "play"))


@lru_cache(maxsize=8)
def odds_for(rules: Rules) -> Odds:
    return Odds(rules, tuned(rules, "odds"))


def look_ahead(state: State, missing_suits: MissingSuits, seat: int) -> float:
    """The chance of winning, a few turns on. Playing to the end would cost more, and add mostly luck.

    In a match it matters how a hand is lost, so there it is played out.
    """
    rules = state.rules
    if rules.definition.is_match:
        return chance(play_out(state, missing_suits), seat)
    choose, apply, missing_suits = policy_for(rules).choose, mechanics_of(rules).apply, missing_suits[:]
    horizon = state.turns + _HORIZON + _HORIZON_A_SEAT * rules.seats
    while not state.outcome:
        if state.turns >= horizon and can_be_judged(state):
            return odds_for(rules).chance(state, seat)
        apply(state, choose(state, missing_suits))
    return chance(state, seat)


def play_out(state: State, missing_suits: MissingSuits) -> State:
    rules = state.rules
    choose, apply, missing_suits = policy_for(rules).choose, mechanics_of(rules).apply, missing_suits[:]
    for _ in range(LONGEST_PLAYOUT):
        if state.outcome:
            break
        apply(state, choose(state, missing_suits))
    return state


def chance(state: State, seat: int) -> float:
    """The seat's chance to win the game, once its hand has ended or been cut short. A shared win is split."""
    definition = state.rules.definition
    if state.over or not definition.is_match or state.time_up:
        winners = state.winners or leaders(state)
        return (seat in winners) / len(winners)
    if definition.target:
        strengths = [(definition.target - score + _POINTS_SLACK) ** _POINTS_POWER for score in state.scores]
    else:
        swing = _CHIPS_A_HAND * math.sqrt(max(definition.hands - state.hand_number, 1))
        strengths = [math.exp(chips / swing) * (chips > 0) for chips in state.scores]
    share: float = strengths[seat] / (sum(strengths) or 1)
    return share
