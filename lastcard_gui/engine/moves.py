"""Moves and their notation."""

from typing import Literal

from msgspec import Struct

from .cards import Card
from .refusals import MalformedMove

Kind = Literal["play", "draw", "pass", "deal", "time"]


class Move(Struct, frozen=True, omit_defaults=True):
    """One whole move. Of several cards, the first must be playable and the last ends on top."""

    kind: Kind
    cards: tuple[Card, ...] = ()
    suit: str | None = None
    last: bool = False

    def __str__(self) -> str:
        words = [self.kind, *map(str, self.cards)]
        if self.suit:
            words.append(f"suit={self.suit}")
        if self.last:
            words.append("last")
        return " ".join(words)

    def __repr__(self) -> str:
        return f"Move({str(self)!r})"

    @staticmethod
    def parse(text: str) -> "Move":
        match text.split() if isinstance(text, str) else None:
            case [word] if word in _BARE:
                return _BARE[word]
            case ["play", *words]:
                last = words[-1:] == ["last"] and bool(words.pop())
                suit = words.pop()[len("suit=") :] if words and words[-1].startswith("suit=") else None
                if words and suit != "":
                    return Move("play", _cards(words, text), suit, last)
        raise MalformedMove(text)


def _cards(words: list[str], text: str) -> tuple[Card, ...]:
    try:
        return tuple(map(Card.parse, words))
    except ValueError:
        raise MalformedMove(text) from None


DRAW = Move("draw")
PASS = Move("pass")
DEAL = Move("deal")
TIME = Move("time")

_BARE: dict[str, Move] = {move.kind: move for move in (DRAW, PASS, DEAL, TIME)}
