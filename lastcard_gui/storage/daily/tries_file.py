"""The format of the file that holds everybody's first tries."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec
from msgspec.structs import replace

from ...text.local import _
from ...text.names import clean_name
from ...tournaments.daily.streak import FirstTry
from ..edited_json import EditedJson
from ..files import UnreadableFile, read_limited
from ..games.record_file import damage_error

VERSION = 1
MAX_FILE_BYTES = 32 * 2**20  # eight people could play every day for thirty years


class _File(msgspec.Struct, forbid_unknown_fields=True):
    format: Literal["lastcard-daily"]
    version: Literal[1]
    tries: list[FirstTry]


def encode(tries: list[FirstTry]) -> bytes:
    return msgspec.json.format(msgspec.json.encode(_File("lastcard-daily", 1, tries)), indent=1) + b"\n"


def read(path: Path) -> list[FirstTry]:
    """Raises OSError or UnreadableFile."""
    tries = _decode(read_limited(path, MAX_FILE_BYTES)).tries
    cleaned = {profile: clean_name(profile) for profile in {each.profile for each in tries}}
    return [replace(each, profile=cleaned[each.profile]) for each in tries]


def _decode(data: bytes) -> _File:
    # The menu reads this file, and the reader for edited files is too slow for years of tries.
    with suppress(ValueError, RecursionError):
        return msgspec.json.decode(data, type=_File)
    plain = EditedJson(data).value
    if isinstance(plain, dict) and isinstance(version := plain.get("version"), int) and version > VERSION:
        raise UnreadableFile(_("It is from a newer version of Last Card."))
    try:
        return msgspec.convert(plain, _File)
    except ValueError as error:
        raise damage_error(error) from None
