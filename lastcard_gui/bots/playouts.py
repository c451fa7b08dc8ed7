"""Plays a sampled game on by the policy, and estimates the chance of winning from where it stops."""

from functools import lru_cache

from ..engine import referee
from ..engine.moves import Move
from ..engine.play.match import lowest_seats, standings
from ..engine.referee import mechanics_of
from ..engine.rules import Rules
from ..engine.state import State
from .chances import chance, chance_from_hand
from .policy import MissingSuits, Policy
from .shedding.odds import Odds, can_be_judged
from .shedding.policy import SheddingPolicy
from .ultima.policy import UltimaPolicy
from .weights import SheddingWeights, UltimaWeights, is_scored, tuned

LONGEST_PLAYOUT = 240  # moves; a full table can go on almost for ever
# A playout of a game of one hand stops after this many turns, and so many more for each seat.
_HORIZON, _HORIZON_A_SEAT = 6, 2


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


def look_ahead(state: State, missing_suits: MissingSuits, seat: int, first: Move | None = None) -> float:
    """The chance of winning, a few turns after `first`. Playing to the end would mostly add luck.

    Where it matters how a hand is lost, it is played out. In a game for places, this is the chance of taking
    the best place that is still open.
    """
    rules, in_play = state.rules, state.in_play()
    if first:
        referee.apply(state, first)
    if is_played_out(rules):
        return chance(play_out(state, missing_suits), seat)
    choose, apply, missing_suits = policy_for(rules).choose, mechanics_of(rules).apply, missing_suits[:]
    horizon, left = state.turns + _HORIZON + _HORIZON_A_SEAT * len(in_play), rules.seats - len(in_play)
    for _ in range(LONGEST_PLAYOUT):
        if state.outcome or len(state.left_seats) > left:
            break
        if state.turns >= horizon and can_be_judged(state):
            return chance_from_hand(state, seat, odds_for(rules).chances(state))
        apply(state, choose(state, missing_suits))
    if rules.definition.ending == "places":
        best = lowest_seats(in_play, standings(state))
        return (seat in best) / len(best)
    return chance(state, seat)


def is_played_out(rules: Rules) -> bool:
    return rules.definition.poker_hands or is_scored(rules)


def play_out(state: State, missing_suits: MissingSuits) -> State:
    rules = state.rules
    choose, apply, missing_suits = policy_for(rules).choose, mechanics_of(rules).apply, missing_suits[:]
    for _ in range(LONGEST_PLAYOUT):
        if state.outcome:
            break
        apply(state, choose(state, missing_suits))
    return state
