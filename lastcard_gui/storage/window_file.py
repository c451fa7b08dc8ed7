"""The window's last position and size. Errors are ignored, since the default place will do."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from .files import UnreadableFile, read_limited, write_atomically
from .folders import data_folder

MAX_FILE_BYTES = 1024

# The limits keep a damaged number from overflowing SDL's integers.
_Coordinate = Annotated[int, msgspec.Meta(ge=-100_000, le=100_000)]
_Length = Annotated[int, msgspec.Meta(ge=1, le=100_000)]
_Thickness = Annotated[int, msgspec.Meta(ge=0, le=500)]


class Place(msgspec.Struct, frozen=True):
    """The inside of the window when it is neither maximised nor full screen, in points."""

    position: tuple[_Coordinate, _Coordinate]
    size: tuple[_Length, _Length]
    frame: tuple[_Thickness, _Thickness]  # the left border's width and the title bar's height
    maximised: bool = False


class _Contents(msgspec.Struct):
    version: Literal[1]
    place: Place


def path() -> Path:
    return data_folder() / "window.json"


def read() -> Place | None:
    with suppress(OSError, UnreadableFile, ValueError, RecursionError):
        return msgspec.json.decode(read_limited(path(), MAX_FILE_BYTES), type=_Contents).place
    return None


def write(place: Place) -> None:
    with suppress(OSError):
        write_atomically(path(), msgspec.json.encode(_Contents(1, place)))
