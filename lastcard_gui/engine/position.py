"""A position that is set up by hand instead of being dealt, for tests and lessons."""

from collections.abc import Sequence
from dataclasses import dataclass

from .cards import Card, without
from .definition import GameDefinition
from .shuffle import shuffled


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


def checked_scores(position: Position) -> tuple[int, ...] | None:
    if position.scores is None:
        return None
    scores = listed(position.scores, "scores")
    if len(scores) != len(position.hands) or any(type(score) is not int or score < 0 for score in scores):
        raise ValueError(f"scores must be a whole number from 0 up for each seat, not {scores!r}")
    return tuple(position.scores)


def checked_cards(
    position: Position, definition: GameDefinition, melded: list[Card], seed: int
) -> tuple[list[list[Card]], Card, list[Card], tuple[Card, ...]]:
    """The hands, the top card, the stock from its top down, and the cards under the top card."""
    hands = [listed_cards(hand, "a hand") for hand in position.hands]
    top, coming = Card.parse(str(position.top)), listed_cards(position.stock, "stock")
    placed = [*(card for hand in hands for card in hand), *coming, top]
    if top.suit is None or any(card.held is not card for card in placed):
        raise ValueError("top must be an ordinary card, and a joker stands for nothing until played")
    stock = coming + shuffled(without(definition.cards, [*placed, *melded]), seed, "position")
    size = len(stock) if position.stock_size is None else position.stock_size
    # Where an empty stock ends the hand, a position cannot begin with one.
    fewest = max(len(coming), int(definition.tender))
    if type(size) is not int or not fewest <= size <= len(stock):
        raise ValueError(f"stock_size must be {fewest} to {len(stock)} here, not {size!r}")
    return hands, top, stock[:size], tuple(stock[size:])


def listed(items: object, name: str) -> Sequence[object]:
    if isinstance(items, str) or not isinstance(items, Sequence):
        raise ValueError(f"{name} must be a list, not {items!r}")
    return items


def listed_cards(texts: object, name: str) -> list[Card]:
    return [Card.parse(str(text)) for text in listed(texts, name)]
