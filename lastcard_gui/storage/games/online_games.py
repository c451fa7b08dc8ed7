"""Puts finished online games into the history.

An online game has no save. So one that the history cannot take just now, because another window has locked
it, waits in a file of its own, and is not lost by quitting.
"""

import sqlite3
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec
from msgspec.structs import replace

from ..files import json_files, read_limited, write_atomically
from ..problems import FileProblems
from ..renames import with_current_names
from ..writer import BackgroundWriter
from . import record_file
from .archive import Archive
from .history import OnlineSeat
from .record_file import StoredGame
from .saves import ArchiveJob

MAX_FILE_BYTES = 2 * record_file.MAX_FILE_BYTES


class _File(msgspec.Struct):
    online: OnlineSeat
    record: msgspec.Raw


class OnlineGames:
    def __init__(
        self, folder: Path, writer: BackgroundWriter, archive: Archive, problems: FileProblems
    ) -> None:
        self._folder, self._writer, self._archive, self._problems = folder, writer, archive, problems

    def add(self, stored: StoredGame, online: OnlineSeat) -> None:
        path = self._folder / f"{stored.id}.json"
        self._writer.write(path, partial(self._add_or_keep, path, stored, online))

    def add_waiting(self) -> None:
        """Try again with every game that waits in a file, whichever window left it there."""
        for path in json_files(self._folder):
            self._writer.write(ArchiveJob(path), partial(self._add_from_file, path))

    def _add_or_keep(self, path: Path, stored: StoredGame, online: OnlineSeat) -> None:
        try:
            self._add_to_history(stored, online)
        except (OSError, sqlite3.Error):
            write_atomically(
                path, msgspec.json.encode(_File(online, msgspec.Raw(record_file.encode(stored))))
            )
            self._writer.run_now(ArchiveJob(path), partial(self._add_from_file, path))

    def _add_from_file(self, path: Path) -> None:
        if waiting := self._problems.read_or_report(path, _read):
            self._add_to_history(*waiting)
            with suppress(OSError):
                path.unlink()

    def _add_to_history(self, stored: StoredGame, online: OnlineSeat) -> None:
        setup = stored.record.setup
        seats = with_current_names(setup.seats, self._archive.renames(), stored.played_at)
        record = replace(stored.record, setup=replace(setup, seats=seats))
        self._archive.add(stored._replace(record=record), online)


def _read(path: Path) -> tuple[StoredGame, OnlineSeat]:
    """Raises OSError or UnreadableFile."""
    try:
        file = msgspec.json.decode(read_limited(path, MAX_FILE_BYTES), type=_File)
        stored = record_file.decode(bytes(file.record))
        if not stored.record.result or file.online.seat not in range(len(stored.record.setup.seats)):
            raise ValueError("online")
    except (ValueError, RecursionError) as error:
        raise record_file.damage_error(error) from None
    return stored, file.online
