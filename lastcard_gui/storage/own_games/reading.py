"""Reads a game file that a person may have edited, or says why it cannot be used."""

import codecs
import re
from contextlib import suppress
from pathlib import Path

from ...engine.files.faults import Fault
from ...engine.files.read import MAX_BYTES
from ...text.faults import fault_words
from ...text.local import _, local_language
from ..files import UnreadableFile, read_limited, reason

# Notepad adds ".txt" to a name unless it is told not to.
SUFFIXES = (".toml", ".txt")

GameFileError = OSError | UnreadableFile | Fault

_WIDE_ENCODINGS = {
    codecs.BOM_UTF32_LE: "UTF-32",  # first, since it begins with UTF-16's mark
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
}
_BEGINNING = 4096  # the bytes that are looked at to recognise a game file
_REQUIRED_KEY = re.compile(rb"^\W*(name|pack)\s*=", re.IGNORECASE | re.MULTILINE)


def is_game_file(path: Path) -> bool:
    """Tells a game file from a record: by its name, or else by whether it has a line that a game needs."""
    if (suffix := path.suffix.lower()) in (".toml", ".json"):
        return suffix == ".toml"
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return bool(_REQUIRED_KEY.search(file.read(_BEGINNING).replace(b"\0", b"")))
    return False


def read_text(path: Path) -> str:
    """Raises OSError or UnreadableFile."""
    data = read_limited(path, MAX_BYTES)
    if encoding := next((name for mark, name in _WIDE_ENCODINGS.items() if data.startswith(mark)), None):
        words = _("It is saved as {encoding}. Save it as UTF-8, and try again.")
        raise UnreadableFile(words.format(encoding=encoding))
    try:
        if b"\0" not in data:
            return tidied(data.decode())
        position = data.index(0)
    except UnicodeDecodeError as error:
        position = error.start
    words = _("It is not UTF-8 text, from line {line}. Save it as UTF-8, and try again.")
    raise UnreadableFile(words.format(line=data.count(b"\n", 0, position) + 1))


def tidied(text: str) -> str:
    """The text without a byte-order mark or Windows' line ends."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n")


def refusal_words(name: str, error: GameFileError) -> str:
    """The message for the player when the game file that `name` stands for cannot be used."""
    if isinstance(error, OSError):
        return _("{name} couldn’t be opened ({reason}).").format(name=name, reason=reason(error))
    if isinstance(error, UnreadableFile):
        return _("{name} couldn’t be opened.").format(name=name) + f" {error}"
    fault = fault_words(local_language(), error)
    return _("{name} has a mistake: {fault}").format(name=name, fault=fault) + (
        "" if fault.endswith("?") else "."
    )
