"""Cards as the page is sent them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from ...engine.cards import Card
from ...engine.rules import Rules
from ...text.captions import caption, shows_true_count
from ...text.cards import card_name
from ...text.i18n import Language
from . import messages


def symbol(rules: Rules, card: Card) -> str:
    """A card's id in the sheet of its pack, which has a second picture for some."""
    if rules.pack.art == "colour" and card in rules.effects and not shows_true_count(rules, card):
        return f"{card}-plain"
    if (
        card.suit == "star"
        and rules.definition.stars_count_double
        and rules.worth.get(card) == 2 * int(card.rank)
    ):
        return f"{card}-double"
    return str(card)


def showcase(rules: Rules) -> tuple[str, ...]:
    """The ids of the cards that stand for a game."""
    return tuple(symbol(rules, Card.parse(name)) for name in rules.variant.showcase.split())


class CardWords:
    """Words each card once, for all the tables that have one language and one set of rules."""

    def __init__(self, language: Language, rules: Rules) -> None:
        self._language, self._rules = language, rules
        self._known: dict[tuple[Card, bool, bool], messages.Card] = {}
        self._order = {card: rules.pack.order(card) for card in rules.cards}
        self._rank_order = {card: (rank, suit) for card, (suit, rank) in self._order.items()}

    def one(self, card: Card, is_playable: bool = False, is_joinable: bool = False) -> messages.Card:
        key = card, is_playable, is_joinable
        if key not in self._known:
            self._known[key] = messages.Card(
                id=symbol(self._rules, card.held),
                name=card_name(self._language, card),
                caption=caption(self._language, self._rules, card) if card in self._order else "",
                stands_for="" if card.held is card else str(card.meant),
                is_playable=is_playable,
                is_joinable=is_joinable,
            )
        return self._known[key]

    def row(self, cards: Iterable[Card]) -> tuple[messages.Card, ...]:
        return tuple(map(self.one, cards))

    def indices_by_rank(self, hand: Sequence[Card]) -> tuple[int, ...]:
        keys = [self._rank_order[card] for card in hand]
        return tuple(sorted(range(len(hand)), key=keys.__getitem__))

    def sorted(self, hand: Iterable[Card]) -> list[Card]:
        return sorted(hand, key=self._order.__getitem__)


card_words = lru_cache(maxsize=128)(CardWords)
