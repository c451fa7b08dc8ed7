"""Moves and their notation."""

import re
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from .cards import Card
from .refusals import MalformedMove

Kind = Literal[
    "play", "draw", "pass", "deal", "time", "challenge", "last", "catch",
    "meld", "extend", "check", "bet", "call", "raise", "fold",
]  # fmt: skip


class Move(Struct, frozen=True, omit_defaults=True):
    """One whole move. Of several cards, the first must be playable and the last ends on top."""

    kind: Kind
    cards: tuple[Card, ...] = ()
    suit: str | None = None
    last: bool = False
    number: int | None = None  # the meld to extend, or the chips to bet or raise by
    swap_with: int | None = None  # the seat to swap hands with
    by: int | None = None  # the seat that makes it, if it is an interruption

    @property
    def is_whole(self) -> bool:
        """True if it has exactly the parts that its kind takes. A move parsed from text always does."""
        if self.kind == "play":
            return bool(self.cards) and self.number is None
        if self.swap_with is not None or (self.by is not None) != (self.kind in ("last", "catch")):
            return False
        if self.suit is not None or self.last or bool(self.cards) != (self.kind in ("meld", "extend")):
            return False
        if self.kind in _NUMBERED:
            return self.number is not None and self.number >= 0
        return self.number is None

    def __str__(self) -> str:
        words = [self.kind, *([] if self.number is None else [str(self.number)]), *map(str, self.cards)]
        if self.suit:
            words.append(f"suit={self.suit}")
        if self.swap_with is not None:
            words.append(f"with={self.swap_with}")
        if self.last:
            words.append("last")
        if self.by is not None:
            words.append(f"by={self.by}")
        return " ".join(words)

    def __repr__(self) -> str:
        return f"Move({str(self)!r})"

    @staticmethod
    def parse(text: str) -> "Move":
        match text.split() if isinstance(text, str) else None:
            case [word] if word in _BARE:
                return _BARE[word]
            case ["play", *words]:
                by = _take_seat(words, "by=")
                last = words[-1:] == ["last"] and bool(words.pop())
                swap_with = _take_seat(words, "with=")
                suit = words.pop()[len("suit=") :] if words and words[-1].startswith("suit=") else None
                if words and suit != "":
                    return Move("play", _cards(words, text), suit, last, swap_with=swap_with, by=by)
            case ["last" | "catch" as word, seat] if (by := _take_seat([seat], "by=")) is not None:
                return Move("last" if word == "last" else "catch", by=by)
            case ["meld", *words] if words:
                return Move("meld", _cards(words, text))
            case ["extend", number, *words] if words and _NUMBER.fullmatch(number):
                return Move("extend", _cards(words, text), number=int(number))
            case ["bet" | "raise" as kind, number] if _NUMBER.fullmatch(number):
                return Move("bet" if kind == "bet" else "raise", number=int(number))
        raise MalformedMove(text)


class AvailableActions(Struct, frozen=True):
    """What a seat could do now, in the few terms that a table shows."""

    playable: frozenset[Card] = frozenset()  # held cards that could be played alone
    joinable: frozenset[Card] = frozenset()  # held cards that could be played with others
    call_matters: bool = False
    others: tuple[Move, ...] = ()  # the moves that need no cards
    targets: tuple[Move, ...] = ()  # where cards may go besides the pile, as moves with no cards yet

    @staticmethod
    def of(moves: Sequence[Move]) -> "AvailableActions":
        return AvailableActions(
            playable=frozenset(move.cards[0].held for move in moves if len(move.cards) == 1),
            joinable=frozenset(card for move in moves if len(move.cards) > 1 for card in move.cards),
            call_matters=any(move.last for move in moves),
            others=tuple(move for move in moves if not move.cards),
        )


def _take_seat(words: list[str], prefix: str) -> int | None:
    """If the last word is the prefix and a number, remove it and return the number."""
    if words and words[-1].startswith(prefix) and _NUMBER.fullmatch(words[-1], len(prefix)):
        return int(words.pop()[len(prefix) :])
    return None


def _cards(words: list[str], text: str) -> tuple[Card, ...]:
    try:
        return tuple(map(Card.parse, words))
    except ValueError:
        raise MalformedMove(text) from None


DRAW = Move("draw")
PASS = Move("pass")
DEAL = Move("deal")
TIME = Move("time")
CHALLENGE = Move("challenge")
CHECK = Move("check")
CALL = Move("call")
FOLD = Move("fold")
PLAY = Move("play")  # not a whole move: it stands for the pile, as a place to put cards

_BARE: dict[str, Move] = {move.kind: move for move in (DRAW, PASS, DEAL, TIME, CHALLENGE, CHECK, CALL, FOLD)}
_NUMBERED = ("extend", "bet", "raise")
_NUMBER = re.compile("[0-9]{1,9}")
