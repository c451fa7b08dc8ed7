"""Cleans text that somebody typed, since some characters cannot be drawn and others crash the renderer."""

import re
import unicodedata

_MAX_INPUT_LENGTH = 2000  # characters that are looked at, since any amount of text may be pasted
_MAX_ACCENTS = 2  # on one letter: enough for Yoruba's dot and tone, but not for tall stacks
_MAX_MARKS = 4  # accents and vowel signs together, of which a Burmese letter may have four
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc")  # letters that draw nothing


def printable(text: str) -> str:
    """Remove what cannot be drawn. Combining marks stay, since they may belong to a letter typed earlier."""
    spaced = (" " if char.isspace() else char for char in text)
    return "".join(
        char
        for char in spaced
        if char.isprintable()
        and char not in _BLANKS
        and "VARIATION SELECTOR" not in unicodedata.name(char, "")
    )


def letters(text: str) -> list[str]:
    """The letters of a text, each with its marks. A mark on no letter, or a needless space, is dropped."""
    found: list[str] = []
    for char in unicodedata.normalize("NFC", printable(text[:_MAX_INPUT_LENGTH])):
        after_letter = bool(found) and found[-1] != " "
        if not unicodedata.category(char).startswith("M"):
            if after_letter or char != " ":
                found.append(char)
        elif after_letter and _has_room(found[-1], char):
            found[-1] += char
    return found


def _has_room(letter: str, mark: str) -> bool:
    # Latin accents stack upwards without limit. The vowel signs of South Asia each have a place of their own.
    is_vowel_sign = "\u0900" <= mark <= "\u109f" or "\u1780" <= mark <= "\u17ff"
    return len(letter) <= (_MAX_MARKS if is_vowel_sign and mark not in letter else _MAX_ACCENTS)


def split_number(name: str) -> tuple[str, str]:
    """Parts a name from an ending such as " (2)", which may be all that tells it from another."""
    ending = re.search(r" \(\d{1,4}\)$", name)
    return (name[: ending.start()], ending[0]) if ending else (name, "")
