"""Estimates who will win a hand of a shedding game, from a few features of each seat's cards.

It looks at every hand, so it is only ever given a sampled game and never the real one.
"""

import math
from operator import mul

from ...engine.cards import JOKER, Card
from ...engine.play.legality import fitting
from ...engine.rules import Rules
from ...engine.state import State
from .traits import tender_nearness, tens_of_points

_CARD_FEATURES = (
    "cards",
    "wilds",
    "stuck",
    "pick_ups",
    "delays",
    "points",
    "stuck_wilds",
    "pick_up_cards",
    "blocks",
    "swaps",
)
_FEATURES = (*_CARD_FEATURES, "suits", "hand", "turn", "can_play")
# Each counts three ways: as it is, divided by the size of the hand, and as a tender nears.
_WAYS = ("", "_short", "_at_tender")
FEATURES = tuple(feature + way for way in _WAYS for feature in _FEATURES)


def can_be_judged(state: State) -> bool:
    """False with a pick-up pending, a turn half taken or a last card to come, which the features miss."""
    return not (state.pending or state.draws) and len(state.hands[state.mover]) > 1


class Odds:
    def __init__(self, rules: Rules, weights: dict[str, float]) -> None:
        self._counts = {card: _counts(card, rules) for card in rules.definition.cards}
        ways = [[weights.get(feature + way, 0.0) for feature in _FEATURES] for way in _WAYS]
        # A search judges thousands of positions, so each card's features are weighed only once.
        self._weighed = {
            card: tuple(sum(map(mul, way, counts)) for way in ways) for card, counts in self._counts.items()
        }
        self._seat_weights = [way[len(_CARD_FEATURES) :] for way in ways]

    def chances(self, state: State) -> dict[int, float]:
        """For each seat in play, its chance to be the next to go out, or to win on a count."""
        nearness, seats, strengths = tender_nearness(state), state.in_play(), []
        for seat in seats:
            hand, features = state.hands[seat], _seat_features(state, seat)
            plain, short, at_tender = [sum(map(mul, way, features)) for way in self._seat_weights]
            for card in hand:
                weighed = self._weighed[card]
                plain, short, at_tender = plain + weighed[0], short + weighed[1], at_tender + weighed[2]
            strengths.append(plain + short / len(hand) + at_tender * nearness)
        best = max(strengths)
        shares = [math.exp(each - best) for each in strengths]
        total = sum(shares)
        return {seat: share / total for seat, share in zip(seats, shares, strict=True)}

    def features(self, state: State) -> list[list[float]]:
        """A row for each seat in play, in the order of FEATURES."""
        nearness, seats = tender_nearness(state), []
        for seat in state.in_play():
            hand = state.hands[seat]
            features: list[float] = [*map(sum, zip(*map(self._counts.__getitem__, hand), strict=True))]
            features += _seat_features(state, seat)
            size = len(hand)
            seats.append(
                features
                + [feature / size for feature in features]
                + [feature * nearness for feature in features]
            )
        return seats


def _seat_features(state: State, seat: int) -> tuple[float, ...]:
    hand, to_move = state.hands[seat], seat == state.mover
    suits = {card.suit for card in hand}
    return len(suits) - (None in suits), 1, to_move, to_move and not fitting(state).isdisjoint(hand)


def _counts(card: Card, rules: Rules) -> tuple[float, ...]:
    effect = rules.effects[card]
    stuck = effect.finish == "never"
    wild = (effect.wild or card is JOKER) and not stuck
    delays = effect.again or effect.skip > 0 or (effect.reverse and rules.seats == 2)
    usual = 1, wild, stuck, effect.pick_up > 0, delays, tens_of_points(card, rules)
    return *usual, effect.wild and stuck, effect.pick_up, rules.cancels_any(card), effect.moves_hands
