"""Moves and their notation."""

import re
from typing import Literal

from msgspec import Struct

from .cards import Card
from .refusals import MalformedMove

Kind = Literal[
    "play", "draw", "pass", "deal", "time", "meld", "extend", "check", "bet", "call", "raise", "fold"
]


class Move(Struct, frozen=True, omit_defaults=True):
    """One whole move. Of several cards, the first must be playable and the last ends on top."""

    kind: Kind
    cards: tuple[Card, ...] = ()
    suit: str | None = None
    last: bool = False
    number: int | None = None  # the meld to extend, or the chips to bet or raise by

    @property
    def is_whole(self) -> bool:
        """Whether it has just the parts that its kind takes, as anything parsed from text does."""
        if self.kind == "play":
            return bool(self.cards) and self.number is None
        has_number = self.number is not None and self.number >= 0
        parts = bool(self.cards), has_number if self.kind in _NUMBERED else self.number is None
        return parts == (self.kind in ("meld", "extend"), True) and self.suit is None and not self.last

    def __str__(self) -> str:
        words = [self.kind, *([] if self.number is None else [str(self.number)]), *map(str, self.cards)]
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
            case ["meld", *words] if words:
                return Move("meld", _cards(words, text))
            case ["extend", number, *words] if words and _NUMBER.fullmatch(number):
                return Move("extend", _cards(words, text), number=int(number))
            case ["bet" | "raise" as kind, number] if _NUMBER.fullmatch(number):
                return Move("bet" if kind == "bet" else "raise", number=int(number))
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
CHECK = Move("check")
CALL = Move("call")
FOLD = Move("fold")
PLAY = Move("play")  # with no cards yet: the pile, as a place to put them

_BARE: dict[str, Move] = {move.kind: move for move in (DRAW, PASS, DEAL, TIME, CHECK, CALL, FOLD)}
_NUMBERED = ("extend", "bet", "raise")
_NUMBER = re.compile("[0-9]{1,9}")
