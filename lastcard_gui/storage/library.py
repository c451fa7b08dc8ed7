"""All the games that are kept: unfinished ones as files, finished ones in the history.

Nothing here raises for a bad disk or a bad file. What the player should hear of goes in `troubles`.
"""

import secrets
import sqlite3
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from ..host.record import Record
from ..host.trace import Trace
from ..text.i18n import _
from ..text.names import printable
from . import record_file
from .claim import Claim
from .files import reason, set_aside, spare_name, write_atomically
from .folders import data_folder, export_folder
from .history import Damaged, History, TooNew
from .record_file import BadRecord, Stored
from .scribe import Scribe

T = TypeVar("T")


class Unfinished(NamedTuple):
    path: Path
    stored: Stored


class Save:
    """The place of the game at the table. It is the table's `Keeper`."""

    def __init__(self, library: "Library", path: Path, key: str) -> None:
        self._library, self.path, self._key = library, path, key
        self.stored: Stored | None = None

    @property
    def busy(self) -> bool:
        return self._library.scribe.busy

    def keep(self, record: Record) -> None:
        self.stored = Stored(self._key, time.time(), record)
        self._library.scribe.do(partial(self._library.write, self.path, self.stored), about=self)


class Library:
    def __init__(self) -> None:
        self.folder = data_folder()
        self.scribe = Scribe()
        self.troubles: deque[str] = deque()
        self._history = History(self.folder / "history.sqlite")
        self._claim: Claim | None = None
        self._last_finished: Stored | None = None  # known even if the disk would not take it
        self._told: set[str] = set()

    def unfinished(self) -> Iterator[Unfinished]:
        """The latest first. A finished game found among them goes on to the history."""
        self.scribe.finish()
        changed = {}
        for path in (self.folder / "saves").glob("*.json"):
            with suppress(OSError):  # another copy may just have finished it
                changed[path] = path.stat().st_mtime_ns
        for path in sorted(changed, key=changed.__getitem__, reverse=True):
            if (stored := self.read(path, record_file.read)) and stored.record.result:
                self._file_away(path, stored)
                Claim(path).release()
            elif stored:
                yield Unfinished(path, stored)

    def begin(self, key: str = "") -> Save:
        key = key or secrets.token_hex(16)
        self._take(self.save_path(key))
        return Save(self, self.save_path(key), key)

    def save_path(self, key: str) -> Path:
        return self.folder / "saves" / f"{key}.json"

    def resume(self, path: Path) -> tuple[Save, Record, Trace] | None:
        if not self._take(path):
            self.troubles.append(_("That game is open in another window."))
        elif (stored := self.read(path, record_file.read)) and not stored.record.result:
            try:
                return Save(self, path, stored.id), stored.record, record_file.traced(stored.record)
            except BadRecord as error:
                self._put_aside(path, _("A saved game couldn’t be opened."), str(error))
        return None

    def discard(self, path: Path) -> None:
        if self._take(path):
            with self.writing():
                path.unlink(missing_ok=True)
            self.let_go()
        else:
            self.troubles.append(_("That game is open in another window."))

    def let_go(self) -> None:
        """No game is at the table any longer."""
        self.scribe.finish()
        if self._claim:
            self._claim.release()
        self._claim = None

    def write(self, path: Path, stored: Stored) -> None:
        with self.writing():
            write_atomically(path, record_file.indented(stored))
        if stored.record.result:
            self._last_finished = stored
            self._file_away(path, stored)

    def ask(self, question: Callable[[History], T]) -> T | None:
        """None if the history cannot answer."""
        self.scribe.finish()
        return self._ask(question)

    def has_finished(self, key: str) -> bool:
        return bool(self.ask(lambda history: history.record(key)) or self._just_finished(key))

    def _just_finished(self, key: str) -> Stored | None:
        return self._last_finished if self._last_finished and self._last_finished.id == key else None

    def finished(self, key: str) -> Stored | None:
        if stored := self._just_finished(key):
            return stored
        try:
            return record_file.decode(self.ask(lambda history: history.record(key)) or b"")
        except BadRecord as error:
            self.troubles.append(_("That game couldn’t be opened.") + f" {error}")
            return None

    def rename(self, profile: str, name: str) -> bool:
        """Finished records keep the names that they were played under."""
        if not self.ask(lambda history: history.rename(profile, name)):
            return False
        # Oldest first, which leaves them in their order.
        for path, stored in reversed([*self.unfinished()]):
            setup = stored.record.setup
            seats = (
                replace(each, name=name, profile=name) if each.profile == profile else each
                for each in setup.seats
            )
            stored.record.setup = replace(setup, seats=tuple(seats))
            if self._take(path):
                self.write(path, stored)
        self.let_go()
        return True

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

    def _take(self, path: Path) -> bool:
        self.let_go()
        self._claim = Claim.of(path)
        return self._claim is not None

    def read(self, path: Path, reader: Callable[[Path], T]) -> T | None:
        """A file that `reader` refuses is set aside."""
        try:
            return reader(path)
        except FileNotFoundError:
            pass
        except OSError as error:
            words = _("The saved game {path} couldn’t be read ({reason}).")
            self._tell_once(words.format(path=printable(str(path)), reason=reason(error)))
        except BadRecord as error:
            self._put_aside(path, _("A saved game couldn’t be opened."), str(error))
        return None

    def _file_away(self, path: Path, stored: Stored) -> None:
        """If the history will not take it, the file stays, to be tried again."""
        if self._ask(lambda history: history.add(stored)) is not None:
            with suppress(OSError):
                path.unlink()

    def _ask(self, question: Callable[[History], T]) -> T | None:
        try:
            try:
                return question(self._history)
            except (Damaged, TooNew) as error:
                is_new = isinstance(error, TooNew)
                why = _("It is from a newer version of Last Card.") if is_new else _("It is damaged.")
                if not self._put_aside(self._history.path, _("Your history couldn’t be opened."), why):
                    return None
                return question(self._history)
        except (OSError, sqlite3.Error) as error:
            words = _("Your history in {folder} can’t be used just now ({reason}).")
            self._tell_once(words.format(folder=printable(str(self.folder)), reason=reason(error)))
            return None

    def _put_aside(self, path: Path, what: str, why: str) -> bool:
        try:
            place = set_aside(path, self.folder / "set-aside")
        except OSError:
            self._tell_once(f"{what} {why} " + _("It is left as {path}.").format(path=printable(str(path))))
            return False
        with suppress(OSError):  # SQLite would play a journal left behind into the next database
            path.with_name(f"{path.name}-journal").rename(f"{place}-journal")
        self.troubles.append(f"{what} {why} " + _("It is kept as {path}.").format(path=printable(str(place))))
        return True

    @contextmanager
    def writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            words = _("The game can’t be saved in {folder} ({reason}). You can play on.")
            self._tell_once(words.format(folder=printable(str(self.folder)), reason=reason(error)), "saving")
        else:
            self._told.discard("saving")

    def _tell_once(self, words: str, subject: str = "") -> None:
        if (subject or words) not in self._told:
            self._told.add(subject or words)
            self.troubles.append(words)
