"""Unfinished games, one file each. A game that ends moves from its file to the history.

A game that cannot be written stays in memory, where it can still be listed and resumed, and is retried.
"""

import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from ...host.record import Record
from ...host.trace import Trace
from ...text.local import _
from ..file_lock import FileLock
from ..files import UnreadableFile, json_files, printable_path, reason, write_atomically
from ..problems import FileProblems
from ..renames import with_current_names
from ..writer import BackgroundWriter
from . import night_file, record_file
from .archive import Archive
from .night_file import SavedNight
from .record_file import StoredGame


class Unfinished(NamedTuple):
    path: Path
    stored: StoredGame


class ArchiveJob(NamedTuple):
    """The writer's key for the job that moves a finished game from its file to the history."""

    path: Path


class Save:
    """The file of the game at the table. A `LocalConnection` saves its record through this."""

    def __init__(self, saves: "Saves", path: Path, key: str) -> None:
        self._saves = saves
        self.path = path
        self.key = key
        self.opened_at = time.time()
        self.stored: StoredGame | None = None

    @property
    def busy(self) -> bool:
        return self._saves.writer.busy

    def save(self, record: Record) -> None:
        self.stored = StoredGame(self.key, time.time(), record)
        self._saves.write(self.path, self.stored, names_as_of=self.opened_at)

    def read_night(self) -> SavedNight | None:
        """None unless the game was begun at a games night."""
        return night_file.read(self.path)

    def save_night(self, night: SavedNight) -> None:
        self._saves.writer.write(night_file.beside(self.path), partial(night_file.write, self.path, night))


class Saves:
    def __init__(
        self, folder: Path, writer: BackgroundWriter, archive: Archive, problems: FileProblems
    ) -> None:
        self.writer = writer
        self._folder = folder
        self._archive = archive
        self._problems = problems
        self._locks: dict[Path, FileLock] = {}  # on the game at the table, and any that is not yet written
        self._unwritten: dict[Path, StoredGame] = {}  # newer than their files, or not yet in the history

    def unfinished(self) -> Iterator[Unfinished]:
        """The games to resume, most recently played first. Any finished game found is archived."""
        self.writer.finish()
        games = []
        for path in sorted({*json_files(self._folder), *self._unwritten.copy()}):
            if stored := self._load(path):
                games.append(Unfinished(path, stored))
        games.sort(key=lambda game: game.stored.played_at)
        for path, stored in games:
            if stored.record.result and path not in self._unwritten:
                self._unwritten[path] = stored
                self.writer.write(ArchiveJob(path), partial(self._move_to_history, path, stored))
        self.writer.finish()
        return (game for game in reversed(games) if not game.stored.record.result)

    def awaiting_history(self, key: str) -> StoredGame | None:
        """The game with this id, if it has ended but the history has not been able to take it yet."""
        waiting = self._unwritten.copy().values()
        return next((stored for stored in waiting if stored.id == key and stored.record.result), None)

    def begin(self, key: str) -> Save:
        key = key or secrets.token_hex(16)
        path = self._folder / f"{key}.json"
        self._lock(path)
        return Save(self, path, key)

    def resume(self, path: Path) -> tuple[Save, Record, Trace] | None:
        if not self._lock(path):
            self._problems.report(_("That game is open in another window."))
        elif (stored := self._load(path)) and not stored.record.result:
            try:
                return Save(self, path, stored.id), stored.record, record_file.replay_record(stored.record)
            except UnreadableFile as error:
                self._problems.set_aside(path, _("A saved game couldn’t be opened."), str(error))
        return None

    def discard(self, path: Path) -> None:
        if self._lock(path):
            self._unwritten.pop(path, None)
            self.delete_file(path)
            self.release_locks()
        else:
            self._problems.report(_("That game is open in another window."))

    def delete_file(self, path: Path) -> None:
        """Delete a file, and cancel any write that would bring it back."""
        self.writer.cancel(path)
        self.writer.cancel(night_file.beside(path))
        night_file.delete(path)
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            words = _("{path} couldn’t be deleted ({reason}).")
            self._problems.report(words.format(path=printable_path(path), reason=reason(error)))

    def release_locks(self) -> None:
        """Unlock every game, except one that has not been written, whose file is out of date."""
        self.writer.finish()
        for path in self._locks.keys() - self.writer.failures.keys():
            self._locks.pop(path).release()

    def write(self, path: Path, stored: StoredGame, names_as_of: float) -> None:
        """Save in the background. Profiles that were renamed after `names_as_of` get their new names."""
        self.writer.write(path, partial(self._write_now, path, stored, names_as_of))

    def _write_now(self, path: Path, stored: StoredGame, names_as_of: float) -> None:
        stored = self._with_current_names(stored, names_as_of)
        self._unwritten[path] = stored
        try:
            write_atomically(path, record_file.encode_indented(stored))
        except OSError:
            if not stored.record.result:
                raise
            self._move_to_history(path, stored)  # a finished game needs no file if the history takes it
            return
        if stored.record.result:
            # The game is safe in its file now, so the history can be retried without any warning.
            self.writer.run_now(ArchiveJob(path), partial(self._move_to_history, path, stored))
        else:
            del self._unwritten[path]

    def _move_to_history(self, path: Path, stored: StoredGame) -> None:
        self._archive.add(stored)
        self._unwritten.pop(path, None)
        with suppress(OSError):
            path.unlink()
        night_file.delete(path)
        if path not in self._locks:
            FileLock(path).release()  # removes any lock file that was left beside it

    def _lock(self, path: Path) -> bool:
        """Lock this game instead of the previous one. Returns False if another window has it."""
        self.release_locks()
        if lock := self._locks.get(path) or FileLock.acquire(path):
            self._locks[path] = lock
        return lock is not None

    def _load(self, path: Path) -> StoredGame | None:
        stored = self._unwritten.get(path) or self._problems.read_or_report(path, record_file.read)
        return self._with_current_names(stored, stored.played_at) if stored else None

    def _with_current_names(self, stored: StoredGame, since: float) -> StoredGame:
        setup = stored.record.setup
        setup = replace(setup, seats=with_current_names(setup.seats, self._archive.renames(), since))
        return stored._replace(record=replace(stored.record, setup=setup))
