"""Who was last chosen to play the tour and the daily deal."""

import time
from functools import lru_cache
from typing import Literal

import msgspec

from ..text.names import clean_name
from .edited_json import EditedJson
from .files import UnreadableFile, read_limited, write_atomically
from .games.library import Library
from .games.record_file import Timestamp
from .player_data import PlayerData
from .renames import current_name

MAX_FILE_BYTES = 4096


class _Choice(msgspec.Struct):
    version: Literal[1]
    profile: str
    chosen_at: Timestamp  # renames that were made after this are still to be applied


class _Store:
    """The file is read only once, so that another window cannot change who is playing in this one."""

    def __init__(self, library: Library) -> None:
        self.path = library.folder / "lone-player.json"
        self.choice: _Choice | None
        try:
            self.choice = msgspec.convert(EditedJson(read_limited(self.path, MAX_FILE_BYTES)).value, _Choice)
        except (OSError, UnreadableFile, msgspec.ValidationError):
            self.choice = None  # the player has only to choose again


_store = lru_cache(maxsize=1)(_Store)


def lone_player(data: PlayerData) -> str:
    """The chosen profile's current name, or else that of the first person in the settings."""
    if choice := _store(data.library).choice:
        return current_name(clean_name(choice.profile), data.library.renames(), choice.chosen_at)
    return data.settings_file.settings.seated_people[0]


def choose_lone_player(data: PlayerData, profile: str) -> None:
    store = _store(data.library)
    store.choice = _Choice(1, profile, time.time())
    encoded = msgspec.json.encode(store.choice) + b"\n"
    data.library.writer.write(store.path, lambda: write_atomically(store.path, encoded))
