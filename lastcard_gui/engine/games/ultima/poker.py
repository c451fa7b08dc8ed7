"""The showdown: the best poker hand of up to five cards among any number, with jokers wild."""

from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import NamedTuple

from ...cards import FRENCH, JOKER, Card
from ...words import N_
from . import hands
from .ranks import CARD, HIGH_TO_LOW, STRAIGHTS, VALUE

NOTHING, HIGH_CARD, FIVE = N_("No cards"), N_("High card"), N_("Five of a kind")
_PLAYABLE = (
    *(hands.PAIR, hands.TWO_PAIR, hands.THREE, hands.STRAIGHT),
    *(hands.FLUSH, hands.FULL_HOUSE, hands.FOUR, hands.STRAIGHT_FLUSH),
)
LOW_TO_HIGH = (NOTHING, HIGH_CARD, *(hand.title for hand in _PLAYABLE), FIVE)


class Best(NamedTuple):
    title: str
    values: tuple[int, ...]  # these break a tie, in order; with a kicker missing, the shorter tuple loses
    cards: tuple[Card, ...]

    @property
    def strength(self) -> tuple[int, ...]:
        return LOW_TO_HIGH.index(self.title), *self.values


def best_hand(cards: Iterable[Card]) -> Best:
    return _Pool([card.held for card in cards]).best()


class _Pool:
    def __init__(self, cards: list[Card]) -> None:
        self.jokers = cards.count(JOKER)
        self.real = sorted((card for card in cards if card is not JOKER), key=VALUE.__getitem__, reverse=True)
        self.by_value: dict[int, list[Card]] = {number: [] for number in HIGH_TO_LOW}
        for card in self.real:
            self.by_value[VALUE[card]].append(card)
        suits = [card.suit for card in self.real]
        self.long_suits = [suit for suit in FRENCH.suits if suits.count(suit) + self.jokers >= 5]

    def best(self) -> Best:
        """Since better hands are tried first, no joker is ever left over to be a kicker."""
        return (
            self._of_a_kind(FIVE, 5)
            or self._straight(hands.STRAIGHT_FLUSH.title, self.long_suits)
            or self._of_a_kind(hands.FOUR.title, 4)
            or self._of_a_kind(hands.FULL_HOUSE.title, 3, 2)
            or self._flush()
            or self._straight(hands.STRAIGHT.title, [None])
            or self._of_a_kind(hands.THREE.title, 3)
            or self._of_a_kind(hands.TWO_PAIR.title, 2, 2)
            or self._of_a_kind(hands.PAIR.title, 2)
            or self._of_a_kind(HIGH_CARD, 1)
            or Best(NOTHING, (), ())
        )

    def _of_a_kind(self, title: str, *sizes: int) -> Best | None:
        likely = [number for number, cards in self.by_value.items() if len(cards) + self.jokers >= sizes[-1]]
        for numbers in permutations(likely, len(sizes)):
            groups = zip(numbers, sizes, strict=True)
            cards = [
                card for number, size in groups for card in (self.by_value[number] + [JOKER] * size)[:size]
            ]
            if cards.count(JOKER) <= self.jokers:
                kickers = [card for card in self.real if VALUE[card] not in numbers][: 5 - len(cards)]
                return Best(title, (*numbers, *(VALUE[card] for card in kickers)), (*cards, *kickers))
        return None

    def _straight(self, title: str, suits: Sequence[str | None]) -> Best | None:
        for numbers in STRAIGHTS:
            for suit in suits:
                cards = tuple(self._one(number, suit) for number in numbers)
                if cards.count(JOKER) <= self.jokers:
                    return Best(title, numbers[-1:], cards)
        return None

    def _flush(self) -> Best | None:
        flushes = []
        for suit in self.long_suits:
            missing = [number for number in HIGH_TO_LOW if CARD[suit, number] not in self.real]
            numbers = tuple(number for number in HIGH_TO_LOW if number not in missing[self.jokers :])[:5]
            flushes.append(
                Best(hands.FLUSH.title, numbers, tuple(self._one(number, suit) for number in numbers))
            )
        return max(flushes, key=lambda flush: flush.values, default=None)

    def _one(self, number: int, suit: str | None) -> Card:
        return next((card for card in self.by_value[number] if suit in (None, card.suit)), JOKER)
