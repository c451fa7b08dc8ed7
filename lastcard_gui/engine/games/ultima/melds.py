"""Melds: sets of one rank, and runs in one suit."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from ...cards import FRENCH, JOKER, JOKER_AS, Card
from .ranks import CARD, HIGH_TO_LOW, sequence

_SETS = [
    tuple(CARD[suit, number] for suit in suits)
    for number in HIGH_TO_LOW
    for size in (3, 4)
    for suits in combinations(FRENCH.suits, size)
]
_RUNS = [
    tuple(CARD[suit, number] for number in sequence(low, length))
    for suit in FRENCH.suits
    for length in range(3, 14)
    for low in range(1, 16 - length)
]
# There are only a few hundred melds, so the rule is a list of them.
_MELDS = {frozenset(meld): meld for meld in (*_SETS, *_RUNS)}
SHORTEST = [meld for meld in _MELDS.values() if len(meld) == 3]


def laid_out(cards: Sequence[Card]) -> tuple[Card, ...] | None:
    """These cards in the order that they would lie as a meld, or None if they make none."""
    faces = {card.meant: card for card in cards}
    meld = _MELDS.get(frozenset(faces))
    return tuple(faces[card] for card in meld) if meld and len(meld) == len(cards) else None


def additions(
    meld: Iterable[Card], hand: Sequence[Card], uses_all: bool = False
) -> Iterator[tuple[Card, ...]]:
    """Every way to make a meld longer with cards from a hand. An empty meld gives every new one."""
    laid, held, jokers = {card.meant for card in meld}, set(hand), hand.count(JOKER)
    for whole, order in _MELDS.items():
        if uses_all and len(whole) != len(laid) + len(hand):
            continue
        if laid < whole and (spare := jokers - len(whole - laid - held)) >= 0:
            needed = [card for card in order if card not in laid]
            for count in range(spare + 1):
                for kept_back in combinations((card for card in needed if card in held), count):
                    yield tuple(
                        card if card in held and card not in kept_back else JOKER_AS[card] for card in needed
                    )
