"""Cards and the packs they come in."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Final


class Card:
    """There is one object for each different card, so cards compare by identity, even with two packs.

    A joker played as another card is an object of its own, with that card's suit and rank.
    """

    __slots__ = ("_text", "held", "meant", "rank", "suit")

    def __init__(self, text: str, suit: str | None, rank: str, held: "Card | None" = None) -> None:
        self._text: Final = text
        self.suit: Final = suit
        self.rank: Final = rank
        self.held: Final[Card] = held or self  # the joker, for one that stands in; otherwise itself
        _FACES[text] = self
        self.meant: Final[Card] = _FACES[text.removeprefix("joker=")]  # the card that it counts as

    @staticmethod
    def parse(text: str) -> "Card":
        try:
            return _FACES[text]
        except (KeyError, TypeError):
            raise ValueError(f"{text!r} is not a card") from None

    def __repr__(self) -> str:
        return self._text

    def __reduce__(self) -> tuple[Callable[[str], "Card"], tuple[Any, ...]]:
        return Card.parse, (self._text,)


_FACES: dict[str, Card] = {}

JOKER = Card("joker", None, "joker")
WILD = Card("wild", None, "wild")
WILD4 = Card("wild4", None, "wild4")


@dataclass(frozen=True, eq=False)
class Pack:
    """The cards of a pack. Each game adds any jokers that it plays with."""

    name: str
    suits: tuple[str, ...]
    ranks: tuple[str, ...]
    cards: tuple[Card, ...]  # those that have a suit
    wilds: tuple[Card, ...] = ()
    art: str = ""  # which pictures it is drawn with; two packs may share them

    def order(self, card: Card) -> tuple[int, int]:
        """Where a card's suit and rank come in this pack; suitless cards come last."""
        if card.suit is None:
            return len(self.suits), len(self.ranks) + (card is WILD4)
        return self.suits.index(card.suit), self.ranks.index(card.rank)


def _pack(name: str, *groups: tuple[str, str], wilds: tuple[Card, ...] = (), art: str = "") -> Pack:
    """Each group names some suits and the ranks that they have. The first group must have every rank."""
    suits = {suit: ranks.split() for names, ranks in groups for suit in names.split()}
    cards = tuple(
        _FACES.get(f"{suit}-{rank}") or Card(f"{suit}-{rank}", suit, rank)
        for suit, ranks in suits.items()
        for rank in ranks
    )
    return Pack(name, tuple(suits), tuple(dict.fromkeys(groups[0][1].split())), cards, wilds, art or name)


# A seed's deal depends on the order of these cards, so it must never change.
FRENCH = _pack("french", ("clubs diamonds spades hearts", "A 2 3 4 5 6 7 8 9 10 J Q K"))
PIQUET = _pack("piquet", ("clubs diamonds spades hearts", "7 8 9 10 J Q K A"), art="french")
COLOUR = _pack(
    "colour", ("red yellow purple blue", "1 2 3 4 5 6 7 8 draw2 draw3 skip reverse"), wilds=(WILD,) * 4
)
COLOUR108 = _pack(
    "colour108",
    ("red yellow purple blue", "0 " + "1 2 3 4 5 6 7 8 9 skip reverse draw2 " * 2),
    wilds=(WILD,) * 4 + (WILD4,) * 4,
    art="colour",
)
SHAPES = _pack(
    "shapes",
    ("circle triangle", "1 2 3 4 5 7 8 10 11 12 13 14"),
    ("cross square", "1 2 3 5 7 10 11 13 14"),
    ("star", "1 2 3 4 5 7 8"),
    wilds=(WILD,) * 5,
)
SPANISH = _pack("spanish", ("oros copas espadas bastos", "1 2 3 4 5 6 7 8 9 10 11 12"))
PACKS = {pack.name: pack for pack in (FRENCH, PIQUET, SPANISH, COLOUR, COLOUR108, SHAPES)}

JOKER_AS = {card: Card(f"joker={card}", card.suit, card.rank, JOKER) for card in FRENCH.cards}


def without(cards: Iterable[Card], taken: Iterable[Card]) -> list[Card]:
    """The cards left, in order, once one copy of each of `taken` is gone."""
    left = list(cards)
    for card in taken:
        try:
            left.remove(card.held)
        except ValueError:
            raise ValueError(f"there is no spare {card.held} in this pack") from None
    return left
