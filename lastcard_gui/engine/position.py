"""A set position, for tests and lessons."""

from collections.abc import Sequence
from dataclasses import dataclass

from .cards import Card


@dataclass(frozen=True)
class Position:
    """A first hand in mid-play: seat 0 is to move, the last seat dealt, and nobody has called.

    `stock` is the next cards to be drawn; the rest of the pack is shuffled beneath them.
    `stock_size` keeps only that many in the stock, and puts the others under the top card.
    """

    hands: Sequence[Sequence[str]]
    top: str
    stock: Sequence[str] = ()
    stock_size: int | None = None
    scores: Sequence[int] | None = None
    melds: Sequence[tuple[int, Sequence[str]]] = ()


def listed(items: object, name: str) -> Sequence[object]:
    if isinstance(items, str) or not isinstance(items, Sequence):
        raise ValueError(f"{name} must be a list, not {items!r}")
    return items


def listed_cards(texts: object, name: str) -> list[Card]:
    return [Card.parse(str(text)) for text in listed(texts, name)]
