"""Tells games apart by their names, and renames one without disturbing the rest of its file."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, count

import msgspec
from msgspec.structs import replace

from ...engine.files.faults import Fault
from ...engine.files.read import parse_game
from ...engine.files.write import text_of
from ...typed_text import letters

LONGEST_GAME_NAME = 60  # as in the file format

_NUMBER = re.compile(r" \((\d+)\)$")
_NAME_LINE = re.compile(r"^[ \t]*name[ \t]*=.*$", re.IGNORECASE | re.MULTILINE)


def unused_game_name(name: str, taken: Iterable[str]) -> str:
    """The name itself if it is free, and otherwise the name with a number, such as "Bach rules (2)"."""
    used = {each.casefold() for each in taken}
    names = chain([name], (_numbered(name, number) for number in count(2)))
    return next(each for each in names if each.casefold() not in used)


def is_named_after(name: str, original: str) -> bool:
    """True if `unused_game_name` could have made `name` from `original`."""
    number = _NUMBER.search(name)
    return name == original or bool(number and name == _numbered(original, int(number[1])))


def name_order(name: str) -> list[str]:
    """A sort key that puts “É” beside “e”, and "Friday 2" before "Friday 10"."""
    parts = re.split(r"([0-9]+)", unicodedata.normalize("NFKD", name.casefold()))
    return [part.zfill(LONGEST_GAME_NAME) if index % 2 else part for index, part in enumerate(parts)]


def with_name(text: str, name: str) -> str:
    """A game file under another name. Its comments and layout are kept if the name is on a plain line."""
    wanted = replace(parse_game(text), name=name)
    line = msgspec.toml.encode({"name": name}).decode().rstrip("\n")
    edited = _NAME_LINE.sub(lambda match: line, text, count=1)
    with suppress(Fault):
        if parse_game(edited) == wanted:
            return edited
    return text_of(wanted)


def _numbered(name: str, number: int) -> str:
    ending, kept = f" ({number})", letters(_NUMBER.sub("", name))
    while len("".join(kept) + ending) > LONGEST_GAME_NAME:
        kept.pop()
    return "".join(kept).rstrip() + ending
