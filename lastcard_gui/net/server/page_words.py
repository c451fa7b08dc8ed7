"""The web page's own strings in each language, taken from the same catalogues as the game's."""

import json
import re
from collections.abc import Iterable

import msgspec

from ...storage.languages import languages

# Biome uses single quotes for a string that has double ones in it.
_STRING = r"""("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
_MARKED = re.compile(rf"(?<![\w$])(_|N_|ngettext|pgettext)\(\s*{_STRING}(?:\s*,\s*{_STRING})?")


def words_file(code: str, scripts: Iterable[str]) -> bytes:
    """A plural has two forms: for one, and for any other number."""
    language = languages()[code]
    words: dict[str, str | tuple[str, str]] = {}
    for script in scripts if code != "en" else ():
        for function, *literals in _MARKED.findall(script):
            first, second = map(_value, literals)
            if function == "ngettext":
                words[first] = language.ngettext(first, second, 1), language.ngettext(first, second, 2)
            elif function == "pgettext":
                words[f"{first}|{second}"] = language.pgettext(first, second)
            else:
                words[first] = language.gettext(first)
    return msgspec.json.encode({"language": code.replace("_", "-"), "words": words}, order="sorted")


def _value(literal: str) -> str:
    inside = re.sub(r'(?<!\\)"', r'\\"', literal[1:-1].replace("\\'", "'"))
    return str(json.loads(f'"{inside}"'))
