"""Estimates a seat's chance to win the whole game from the scores, under each way that a game can end."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache

from ..engine.play.match import leaders
from ..engine.rules import Rules
from ..engine.state import State

# Rough fits to how far points and chips swing in the hands still to come.
_POINTS_SLACK, _POINTS_POWER = 25, 1.6
_CHIPS_A_HAND = 5.0
# In a race to a goal, a seat's strength falls at this rate with the root of the hands that it must still win.
# The first is within 0.02 of the exact odds for two equal players. Points are less steady than wins.
_RACE_FOR_WINS, _RACE_FOR_POINTS = 2.6, 1.9
_CARDS_IN_A_LOST_HAND = 4


def chance(state: State, seat: int) -> float:
    """The seat's chance to win the game, once its hand has ended or been cut short. A shared win is split."""
    definition = state.rules.definition
    if state.over or not definition.is_match or state.time_up:
        winners = state.winners or leaders(state)
        return (seat in winners) / len(winners)
    if definition.ending == "elimination":
        return (seat not in state.left_seats) / len(state.in_play())
    if definition.goal:
        return _chance_in_race(state.rules, state.scores, seat)
    if definition.target:
        strengths = [(definition.target - score + _POINTS_SLACK) ** _POINTS_POWER for score in state.scores]
    else:
        swing = _CHIPS_A_HAND * math.sqrt(max(definition.hands - state.hand_number, 1))
        strengths = [math.exp(chips / swing) * (chips > 0) for chips in state.scores]
    share: float = strengths[seat] / (sum(strengths) or 1)
    return share


def chance_from_hand(state: State, seat: int, hand_chances: Mapping[int, float]) -> float:
    """The chance to win the game, from each seat's chance to win this hand. No worth may be scored."""
    if state.rules.definition.ending != "wins":
        return hand_chances.get(seat, 0)
    total = 0.0
    for winner, hand_chance in hand_chances.items():
        scores = [score + (each == winner) for each, score in enumerate(state.scores)]
        total += hand_chance * _chance_in_race(state.rules, scores, seat)
    return total


def _chance_in_race(rules: Rules, scores: Sequence[int], seat: int) -> float:
    goal = rules.definition.goal
    if max(scores) >= goal:
        return scores[seat] == max(scores)
    if rules.definition.ending == "wins":
        strengths = [math.exp(-_RACE_FOR_WINS * math.sqrt(goal - score)) for score in scores]
    else:
        hands_needed = [1 + (goal - score) / _points_a_hand(rules) for score in scores]
        strengths = [math.exp(-_RACE_FOR_POINTS * math.sqrt(hands)) for hands in hands_needed]
    return strengths[seat] / sum(strengths)


@lru_cache(maxsize=8)
def _points_a_hand(rules: Rules) -> float:
    worth = sum(map(rules.worth.__getitem__, rules.cards)) / len(rules.cards)
    return max(worth, 1) * _CARDS_IN_A_LOST_HAND * (rules.seats - 1)
