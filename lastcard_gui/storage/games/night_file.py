"""The file beside a saved game that marks it as a games night's, and lets its phones back in.

It is apart from the record, because a record is exported and kept in the history, and tokens are secret.
"""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from ..files import UnreadableFile, read_limited, write_atomically

MAX_FILE_BYTES = 16 * 1024


class SavedNight(Struct, frozen=True):
    code: Annotated[str, Meta(pattern=r"^([A-Z0-9]{6})?\Z")] = ""
    port: Annotated[int, Meta(ge=0, le=65535)] = 0
    tokens: tuple[tuple[str, ...], ...] = ()  # by seat


def beside(save: Path) -> Path:
    return save.with_suffix(".night")


def read(save: Path) -> SavedNight | None:
    """None if there is no file. A damaged one counts as empty, since people can also come back by name."""
    try:
        return msgspec.json.decode(read_limited(beside(save), MAX_FILE_BYTES), type=SavedNight)
    except FileNotFoundError:
        return None
    except (OSError, UnreadableFile, ValueError, RecursionError):
        return SavedNight()


def write(save: Path, night: SavedNight) -> None:
    write_atomically(beside(save), msgspec.json.encode(night))


def delete(save: Path) -> None:
    with suppress(OSError):
        beside(save).unlink()
