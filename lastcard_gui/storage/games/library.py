"""All the games that are kept: unfinished ones as files, finished ones in the history.

Nothing here raises for a bad disk or a bad file. What the player should hear of goes in `troubles`, and a
game that cannot be written is kept in memory and retried.
"""

import secrets
import sqlite3
import time
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from ...host.record import Record
from ...host.trace import Trace
from ...text.local import _
from ...text.names import printable
from ..claim import Claim
from ..database_errors import Damaged, TooNew, damage, is_locked
from ..files import UnreadableFile, json_files, reason, set_aside, spare_name, write_atomically
from ..folders import data_folder, export_folder
from ..renames import Rename, seats_now
from ..writer import BackgroundWriter
from . import record_file
from .history import History
from .record_file import Stored

T = TypeVar("T")


class Unfinished(NamedTuple):
    path: Path
    stored: Stored


class _ForHistory(NamedTuple):
    """The key of the job that moves a finished game from its file to the history."""

    path: Path


class Save:
    """Where the game at the table is stored. It is the table's `Keeper`."""

    def __init__(self, library: "Library", path: Path, key: str) -> None:
        self._library, self.path, self.key = library, path, key
        self.opened_at = time.time()
        self.stored: Stored | None = None

    @property
    def busy(self) -> bool:
        return self._library.writer.busy

    def keep(self, record: Record) -> None:
        self.stored = Stored(self.key, time.time(), record)
        self._library.save(self.path, self.stored, names_as_of=self.opened_at)


class Library:
    def __init__(self) -> None:
        self.folder = data_folder()
        self.writer = BackgroundWriter()
        self.troubles: deque[str] = deque()
        self._history = History(self.folder / "history.sqlite")
        self._claims: dict[Path, Claim] = {}  # of the game at the table, and of any that is not yet written
        self._unwritten: dict[Path, Stored] = {}  # newer than their files, or not yet in the history
        self._renames: list[Rename] = []
        self._told: set[str] = set()

    @property
    def why_unsaved(self) -> str:
        """Why something would be lost by quitting now, or "" if nothing would."""
        return reason(failure[1]) if (failure := self._first_failure()) else ""

    def flush(self) -> str:
        """Try once more to write whatever has failed, and wait. Returns `why_unsaved`."""
        self.writer.finish()
        self.writer.retry()
        self.writer.finish()
        return self.why_unsaved

    def poll(self) -> None:
        """Call it in every frame, to retry what has failed and to report it once."""
        self.writer.poll()
        if failure := self._first_failure():
            key, error = failure
            folder = printable(str(key.parent if isinstance(key, Path) else self.folder))
            words = _(
                "Nothing can be saved in {folder} ({reason}). You can play on: saving will be tried again."
            )
            self._tell_once(words.format(folder=folder, reason=reason(error)), "saving")
        else:
            self._told.discard("saving")

    def unfinished(self) -> Iterator[Unfinished]:
        """The latest played first. A finished game found among them goes on to the history."""
        self.writer.finish()
        games = []
        for path in sorted({*json_files(self.folder / "saves"), *self._unwritten.copy()}):
            if stored := self._load(path):
                games.append(Unfinished(path, stored))
        games.sort(key=lambda game: game.stored.played_at)
        for path, stored in games:
            if stored.record.result and path not in self._unwritten:
                self._unwritten[path] = stored
                self.writer.write(_ForHistory(path), partial(self._move_to_history, path, stored))
        self.writer.finish()
        return (game for game in reversed(games) if not game.stored.record.result)

    def path_of(self, key: str) -> Path | None:
        """The file of an unfinished game, whatever it has been renamed to."""
        return next((path for path, stored in self.unfinished() if stored.id == key), None)

    def begin(self, key: str = "") -> Save:
        key = key or secrets.token_hex(16)
        self._take(path := self.folder / "saves" / f"{key}.json")
        return Save(self, path, key)

    def resume(self, path: Path) -> tuple[Save, Record, Trace] | None:
        if not self._take(path):
            self.troubles.append(_("That game is open in another window."))
        elif (stored := self._load(path)) and not stored.record.result:
            try:
                return Save(self, path, stored.id), stored.record, record_file.traced(stored.record)
            except UnreadableFile as error:
                self.put_aside(path, _("A saved game couldn’t be opened."), str(error))
        return None

    def discard(self, path: Path) -> None:
        if self._take(path):
            self._unwritten.pop(path, None)
            self.delete(path)
            self.let_go()
        else:
            self.troubles.append(_("That game is open in another window."))

    def delete(self, path: Path) -> None:
        self.writer.cancel(path)
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            words = _("{path} couldn’t be deleted ({reason}).")
            self.troubles.append(words.format(path=printable(str(path)), reason=reason(error)))

    def let_go(self) -> None:
        """No game is at the table any longer. One that is not yet written stays locked to this window."""
        self.writer.finish()
        for path in self._claims.keys() - self.writer.failures.keys():
            self._claims.pop(path).release()

    def save(self, path: Path, stored: Stored, names_as_of: float) -> None:
        def write() -> None:
            self._unwritten[path] = latest = self._renamed(stored, names_as_of)
            try:
                write_atomically(path, record_file.indented(latest))
            except OSError:
                if not latest.record.result:
                    raise
                self._move_to_history(path, latest)
                return
            if latest.record.result:
                # The game is safe in its file now, so the history can be retried without any warning.
                self.writer.run_now(_ForHistory(path), partial(self._move_to_history, path, latest))
            else:
                del self._unwritten[path]

        self.writer.write(path, write)

    def ask(self, question: Callable[[History], T]) -> T | None:
        """None if the history cannot answer."""
        self.writer.finish()
        try:
            answer = self._ask(question)
        except (OSError, sqlite3.Error) as error:
            self._tell_of_history(error)
            return None
        self._told.discard("history")
        if self._history.has_skipped_rows:
            words = _("Some games in your history can’t be read, and are left out. They stay in {path}.")
            self._tell_once(words.format(path=printable(str(self._history.path))))
        return answer

    def has_finished(self, key: str) -> bool:
        return bool(self.ask(lambda history: history.record(key)) or self._not_yet_in_history(key))

    def finished(self, key: str) -> Stored | None:
        self.writer.finish()
        if stored := self._not_yet_in_history(key):
            return stored
        try:
            data = self.ask(lambda history: history.record(key))
            return None if data is None else record_file.decode(data)
        except UnreadableFile as error:
            self.troubles.append(_("That game couldn’t be opened.") + f" {error}")
            return None

    def renames(self) -> list[Rename]:
        """Those made in any window. If the history cannot be read, they are the ones last known."""
        with suppress(OSError, sqlite3.Error):
            self._renames = self._history.renames()
        return self._renames

    def export(self, stored: Stored) -> Path | None:
        day = time.strftime("%Y-%m-%d", time.localtime(stored.played_at))
        path = spare_name(export_folder() / f"{stored.record.setup.game}-{day}.json", "")
        try:
            write_atomically(path, record_file.indented(stored))
        except OSError as error:
            words = _("The game couldn’t be exported to {folder} ({reason}).")
            self.troubles.append(words.format(folder=printable(str(path.parent)), reason=reason(error)))
            return None
        return path

    def read(self, path: Path, reader: Callable[[Path], T]) -> T | None:
        """A file that `reader` refuses is set aside."""
        try:
            return reader(path)
        except FileNotFoundError:  # another copy may just have finished the game
            pass
        except OSError as error:
            words = _("The saved game {path} couldn’t be read ({reason}).")
            self._tell_once(words.format(path=printable(str(path)), reason=reason(error)))
        except UnreadableFile as error:
            self.put_aside(path, _("A saved game couldn’t be opened."), str(error))
        return None

    def put_aside(self, path: Path, what: str, why: str) -> bool:
        """Move a file to `set-aside`, and tell the player. Returns whether it could be moved."""
        try:
            place = set_aside(path, self.folder / "set-aside")
        except OSError:
            self._tell_once(f"{what} {why} " + _("It is left as {path}.").format(path=printable(str(path))))
            return False
        self.troubles.append(f"{what} {why} " + _("It is kept as {path}.").format(path=printable(str(place))))
        return True

    def _first_failure(self) -> tuple[Hashable, Exception] | None:
        """A game that only waits for the history does not count, since it is safe in its file."""
        return next(
            (each for each in self.writer.failures.items() if not isinstance(each[0], _ForHistory)), None
        )

    def _take(self, path: Path) -> bool:
        self.let_go()
        if claim := self._claims.get(path) or Claim.of(path):
            self._claims[path] = claim
        return claim is not None

    def _load(self, path: Path) -> Stored | None:
        stored = self._unwritten.get(path) or self.read(path, record_file.read)
        return stored and self._renamed(stored, stored.played_at)

    def _renamed(self, stored: Stored, since: float) -> Stored:
        setup = stored.record.setup
        setup = replace(setup, seats=seats_now(setup.seats, self.renames(), since))
        return stored._replace(record=replace(stored.record, setup=setup))

    def _not_yet_in_history(self, key: str) -> Stored | None:
        waiting = self._unwritten.copy().values()
        return next((stored for stored in waiting if stored.id == key and stored.record.result), None)

    def _move_to_history(self, path: Path, stored: Stored) -> None:
        try:
            self._ask(lambda history: history.add(stored))
        except (OSError, sqlite3.Error) as error:
            if not is_locked(error):  # another window may be writing, and will soon be done
                self._tell_of_history(error)
            raise
        self._unwritten.pop(path, None)
        with suppress(OSError):
            path.unlink()
        if path not in self._claims:
            Claim(path).release()

    def _ask(self, question: Callable[[History], T]) -> T:
        """A history that cannot be opened at all is set aside, and a new one answers."""
        try:
            return question(self._history)
        except (Damaged, TooNew) as error:
            if not self.put_aside(self._history.path, _("Your history couldn’t be opened."), damage(error)):
                raise
            return question(self._history)

    def _tell_of_history(self, error: Exception) -> None:
        words = _("Your history in {folder} can’t be used just now ({reason}).")
        self._tell_once(words.format(folder=printable(str(self.folder)), reason=reason(error)), "history")

    def _tell_once(self, words: str, subject: str = "") -> None:
        if (subject or words) not in self._told:
            self._told.add(subject or words)
            self.troubles.append(words)
