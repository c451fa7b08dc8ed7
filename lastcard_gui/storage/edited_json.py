"""JSON that a person may have edited. It is read exactly, or refused with the line and the cause."""

import re
import reprlib
import string
from typing import Any

import charset_normalizer
import pyjson5

from ..text.local import _
from .files import UnreadableFile

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252"]

_WORD_CHARACTERS = string.ascii_letters + string.digits + "_.-"

# The parts of valid JSON5 that show where its keys are: comments, strings, bare words, braces and colons.
_TOKEN = re.compile(r"""//[^\r\n]*|/\*.*?\*/|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\w$]+|[{}:]""", re.DOTALL)


class EditedJson:
    """Comments and trailing commas are allowed, and keys are put in lower case. Raises UnreadableFile."""

    def __init__(self, data: bytes) -> None:
        self._text = _decoded(data)
        try:
            value = pyjson5.decode(self._text)
        except pyjson5.Json5DecoderException as error:
            raise self._syntax_error(error) from None
        self._key_positions = self._find_keys()
        self.value: Any = _with_lower_case_keys(value)

    def line_of(self, key: str) -> int:
        """The line of a key of the outermost object."""
        return self._line_at(self._key_positions.get(key, 0))

    def _line_at(self, position: int) -> int:
        return len((self._text[:position] + ".").splitlines())

    def _find_keys(self) -> dict[str, int]:
        """The position of each outermost key.

        A repeated key is refused, since the parser would keep only one.
        """
        objects: list[dict[str, int]] = []
        positions: dict[str, int] = {}
        word = ""
        for token in _TOKEN.finditer(self._text):
            if token[0] == "{":
                objects.append({})
            elif token[0] == "}":
                positions = objects.pop()
            elif token[0] == ":":
                if (key := word.strip("\"'").lower()) in objects[-1]:
                    cause = _("{key} is given twice").format(key=reprlib.repr(key))
                    raise self._error_at(token.start(), cause)
                objects[-1][key] = token.start()
            elif not token[0].startswith("/"):
                word = token[0]
        return positions

    def _syntax_error(self, error: pyjson5.Json5DecoderException) -> UnreadableFile:
        # The parser gives the position only in its message, counting from 1.
        near = re.search(r"near (\d+)", error.message or "")
        position = max(int(near[1]) - 1, 0) if near else 0
        if isinstance(error, pyjson5.Json5NestingTooDeep):
            return self._error_at(position, _("there are too many brackets inside one another"))
        if isinstance(error, pyjson5.Json5EOF):
            return self._error_at(position, _("what begins there is unfinished, or the file is cut short"))
        # The parser may stop partway through a word or a number, which is clearer when it is quoted whole.
        position = len(self._text[:position].rstrip(_WORD_CHARACTERS))
        found = (self._text[position : position + 24].strip().splitlines() or [""])[0]
        cause = _("{text} is not expected there; check the commas, quotes and numbers")
        return self._error_at(position, cause.format(text=repr(found)))

    def _error_at(self, position: int, cause: str) -> UnreadableFile:
        words = _("It can’t be read at line {line}: {cause}.")
        return UnreadableFile(words.format(line=self._line_at(position), cause=cause))


def _decoded(data: bytes) -> str:
    # With no limit on how odd the text may look, a file is never refused for the names in it.
    candidates = charset_normalizer.from_bytes(
        data, cp_isolation=_ENCODINGS, threshold=float("inf"), preemptive_behaviour=False
    )
    # The library's own ranking misreads a few short files. JSON begins in ASCII and has no NUL, which leaves
    # only UTF-8 and Windows-1252 to choose between, and text is almost never valid UTF-8 by chance.
    possible = [each for each in candidates if str(each)[:1].isascii() and "\0" not in str(each)]
    if not possible:
        raise UnreadableFile(_("It is not JSON text in UTF-8, UTF-16, UTF-32 or Windows-1252."))
    return str(max(possible, key=lambda each: "utf_8" in each.could_be_from_charset))


def _with_lower_case_keys(value: Any) -> Any:
    if isinstance(value, dict):
        return {key.lower(): _with_lower_case_keys(each) for key, each in value.items()}
    return [*map(_with_lower_case_keys, value)] if isinstance(value, list) else value
