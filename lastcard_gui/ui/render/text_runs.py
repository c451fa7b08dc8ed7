"""Divides a line into runs, each in one font, script and direction, since SDL_ttf takes only one of each."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import lru_cache

from .font_files import can_draw, script_of, system_font_for
from .fonts import Face

# Every face has the other characters, so English and Spanish are drawn without any font being tried.
_UNUSUAL = re.compile("[^\0-~¡-¬°-ÿ\N{EN DASH}—\N{LEFT SINGLE QUOTATION MARK}’“”…]")
_UNSHAPED = "Zyyy"
# The ISO 15924 codes of the scripts whose letters join or change places, which HarfBuzz must be told.
_SHAPED = {
    "ADLAM": "Adlm",
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MONGOLIAN": "Mong",
    "MYANMAR": "Mymr",
    "NKO": "Nkoo",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAANA": "Thaa",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
}
# Over the classes that `_direction` gives: right-to-left letters, with the spaces and numbers among them.
_RIGHT_TO_LEFT_STRETCH = re.compile("R(?:[- 0…]*R)*0*…?")


@dataclass(frozen=True)
class Run:
    text: str
    path: str | None  # of its font; None for a letter that no font has
    script: str = _UNSHAPED
    is_right_to_left: bool = False
    marks: str = ""  # accents that the font cannot put on `text`, which is then one letter


@lru_cache(maxsize=256)
def is_plain(text: str, face: Face) -> bool:
    """True if the face can draw all of the text by itself, as it can nearly all of the game's own words."""
    return all(
        not _is_mark(char) and _script(char) == _UNSHAPED and can_draw(face.path, char)
        for char in _UNUSUAL.findall(text)
    )


def clusters(text: str) -> list[str]:
    """Each letter with its marks. Unlike `typed_text.letters`, this drops nothing."""
    found: list[str] = []
    for char in text:
        if found and _is_mark(char):
            found[-1] += char
        else:
            found.append(char)
    return found


def runs(text: str, face: Face) -> list[Run]:
    """The runs of a line, from left to right.

    The line is taken to be English or Spanish with names in it. So, unlike in Unicode's algorithm, a name in
    Arabic does not draw the score after it, or the next name in a list, over to its left.
    """
    visible = "".join(char for char in text if unicodedata.category(char) != "Cf")
    letters = clusters(unicodedata.normalize("NFC", visible))
    ordered: list[Run] = []
    done = 0
    for stretch in _RIGHT_TO_LEFT_STRETCH.finditer("".join(map(_direction, letters))):
        ordered += _joined(letters[done : stretch.start()], face)
        for word in reversed(list(re.finditer("R(?: *R)*|0+|.", stretch[0]))):
            ordered += _joined(letters[stretch.start() + word.start() : stretch.start() + word.end()], face)
        done = stretch.end()
    return ordered + _joined(letters[done:], face)


def is_right_to_left(text: str) -> bool:
    """True if the whole text is in a script such as Arabic or Hebrew."""
    directions = "".join(map(_direction, clusters(text.rstrip())))
    return bool(_RIGHT_TO_LEFT_STRETCH.fullmatch(directions))


def _joined(letters: list[str], face: Face) -> list[Run]:
    """The runs of letters that all go in one direction, from left to right."""
    found: list[Run] = []
    for letter in letters:
        run = _run_of(letter, face)
        # A space stays in its run, so that the words of a name are made smaller alike.
        if letter == " " and found and found[-1].is_right_to_left and found[-1].path:
            run = replace(found[-1], text=letter)
        if found and run.path and not run.marks and replace(found[-1], text=letter) == run:
            found[-1] = replace(run, text=found[-1].text + letter)
        else:
            found.append(run)
    return found[::-1] if found and found[0].is_right_to_left else found


@lru_cache(maxsize=512)
def _run_of(letter: str, face: Face) -> Run:
    if is_plain(letter, face):
        return Run(letter, face.path)
    is_display = face in (Face.SERIF, Face.ROUND)
    if is_display and (accented := _accented(letter, face)):
        return accented
    sans = (Face.BOLD if is_display else face).path
    path = sans if can_draw(sans, letter) else system_font_for(letter, face is not Face.TEXT)
    if path is None and len(letter) > 1:  # the letter without its last mark is better than a box
        return _run_of(letter[:-1], face)
    return Run(letter, path, _script(letter[0]), _direction(letter) == "R")


def _accented(letter: str, face: Face) -> Run | None:
    """A letter that the face has, and accents to add, since the serif puts tones beside dotted vowels."""
    parts = unicodedata.normalize("NFD", letter)
    base, marks = parts[0], parts[1:]
    if not (marks and is_plain(base, face) and can_draw(Face.BOLD.path, marks)):
        return None
    above = "".join(mark for mark in marks if is_above(mark))
    others = "".join(mark for mark in marks if not is_above(mark))
    if is_plain(whole := unicodedata.normalize("NFC", base + above), face):
        return Run(whole, face.path, marks=others)
    return Run("\N{LATIN SMALL LETTER DOTLESS I}" if base == "i" else base, face.path, marks=above + others)


def is_above(mark: str) -> bool:
    return unicodedata.combining(mark) == 230


def _is_mark(char: str) -> bool:
    return unicodedata.category(char).startswith("M")


def _script(char: str) -> str:
    return _SHAPED.get(script_of(char), _UNSHAPED)


def _direction(letter: str) -> str:
    """R for a right-to-left letter, 0 for a digit, - for a sign that may be inside a name, or else L.

    A space and an ellipsis stand for themselves.
    """
    kind = unicodedata.bidirectional(letter[0])
    if kind in ("R", "AL"):
        return "R"
    if kind in ("EN", "AN"):
        return "0"
    if letter in " …":
        return letter
    return "-" if letter in "-_.'\N{ARABIC COMMA}" or unicodedata.category(letter[0]) == "So" else "L"


def clear_caches() -> None:
    is_plain.cache_clear()
    _run_of.cache_clear()
