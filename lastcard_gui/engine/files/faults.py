"""The error for a game that cannot be played as it is written."""

import reprlib
from collections.abc import Iterable

from ..words import N_


class Fault(ValueError):
    """`key` is the place in the file, such as `cards.2.skip`. `words` can be translated and then filled."""

    def __init__(self, key: str, words: str, **values: object) -> None:
        super().__init__(key, words)
        self.key, self.words, self.values = key, words, values

    def __str__(self) -> str:
        words = self.words.format(**self.values)
        return f"{self.key}: {words}" if self.key else words


def quoted(typed: str) -> str:
    """What somebody typed, in a form that is short and safe to print."""
    return reprlib.repr(typed)


def misspelt(key: str, typed: str, near: str) -> Fault:
    return Fault(key, N_("{typed} is not known here; did you mean {near}?"), typed=quoted(typed), near=near)


def unknown(key: str, typed: str, known: Iterable[str]) -> Fault:
    from difflib import get_close_matches  # only a mistake needs it, so it should not slow every start

    by_spelling = {name.lower(): name for name in known}
    if near := get_close_matches(typed.lower()[:60], by_spelling, n=1):
        return misspelt(key, typed, by_spelling[near[0]])
    words = N_("{typed} is not known here; the choices include {known}")
    return Fault(key, words, typed=quoted(typed), known=", ".join([*by_spelling.values()][:18]))
