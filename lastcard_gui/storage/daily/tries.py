"""Each profile's first try at each date. A try is noted before its cards are shown, and never removed.

Its game is an ordinary save, so an outcome that a crash has lost is found again in the history.
"""

import errno
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import date
from functools import lru_cache

from fasteners import InterProcessLock
from msgspec.structs import replace

from ...host.record import Record
from ...text.local import _
from ...tournaments.daily import dates
from ...tournaments.daily.outcome import GIVEN_UP, Outcome
from ...tournaments.daily.streak import FirstTry
from ..files import UnreadableFile, printable_path, reason, write_atomically
from ..games.library import Library
from ..renames import Rename
from . import tries_file
from .recovery import recovered_tries

LOCK_WAIT_SECONDS = 1.0


class Tries:
    def __init__(self, library: Library) -> None:
        self._library, self._path = library, library.folder / "daily" / "tries.json"
        self._unwritten: dict[str, FirstTry] = {}  # by key
        self._is_lost = False  # the file has gone, and its tries have yet to be recovered

    def profiles(self) -> list[str]:
        return list(dict.fromkeys(each.profile for each in self._all()))

    def of(self, profile: str) -> dict[date, FirstTry]:
        """A profile's tries. Those without an outcome have a save to continue."""
        tries = {each.day: each for each in self._all() if each.profile == profile}
        if unsettled := [each for each in tries.values() if not each.outcome]:
            # A game enters the history before its save goes, so in this order it cannot be missed in both.
            saved = {game.stored.id for game in self._library.unfinished()}
            tries |= {each.day: self._settled(each) for each in unsettled if each.key not in saved}
        return tries

    def begin(self, day: date, profile: str, key: str, seed: int) -> bool:
        """Note this game as the first try, unless there is one. Returns whether it is the first try."""
        if not any((each.day, each.profile) == (day, profile) for each in self._all()):
            last_rename = next((each.at for each in reversed(self._library.renames())), 0)
            self._save(FirstTry(day, profile, key, f"{seed:x}", dates.today(), last_rename))
        return self.find(key) is not None

    def find(self, key: str) -> FirstTry | None:
        return next((each for each in self._all() if each.key == key), None)

    def finish(self, key: str, record: Record) -> None:
        """Does nothing unless the game is a first try that has no outcome yet."""
        if (found := self.find(key)) and not found.outcome:
            self._save(replace(found, outcome=Outcome.of(record)))

    def _settled(self, attempt: FirstTry) -> FirstTry:
        """Giving up is never written, since the save or the history may only be out of reach for now."""
        stored = self._library.finished(attempt.key) if self._library.has_finished(attempt.key) else None
        if not (stored and stored.record.result):
            return replace(attempt, outcome=GIVEN_UP)
        self._save(attempt := replace(attempt, outcome=Outcome.of(stored.record)))
        return attempt

    def _all(self) -> list[FirstTry]:
        """The file is read each time, since another window may change it."""
        self._library.writer.finish()
        unwritten, stored = [*self._unwritten.values()], []
        try:
            stored = self._read()
            if self._is_lost or (self._path.parent.is_dir() and not (stored or self._unwritten)):
                stored += self._recover()
        except OSError as error:
            words = _("Your daily deals in {path} can’t be read just now ({reason}).")
            self._library.problems.report_once(
                words.format(path=printable_path(self._path), reason=reason(error))
            )
        return _merged([*stored, *unwritten], self._library.renames())

    def _recover(self) -> list[FirstTry]:
        found = recovered_tries(self._library)
        self._is_lost = found is None
        if tries := [each for each in found or () if each.key not in self._unwritten]:
            self._save(*tries)
            self._library.problems.report_once(_("Your daily deals have been rebuilt from your games."))
        return tries

    def _read(self) -> list[FirstTry]:
        """Raises OSError if there is a file that can be neither read nor set aside."""
        try:
            return tries_file.read(self._path)
        except (FileNotFoundError, NotADirectoryError):
            return []
        except UnreadableFile as error:
            if self._library.problems.set_aside(
                self._path, _("Your daily deals couldn’t be opened."), str(error)
            ):
                self._is_lost = True
                return []
            raise OSError(errno.EACCES, str(error)) from None

    def _save(self, *tries: FirstTry) -> None:
        self._library.writer.finish()
        self._unwritten |= {each.key: each for each in tries}
        self._library.writer.write(self._path, self._write)

    def _write(self) -> None:
        written = self._unwritten.copy()
        with self._locked():
            tries = _merged([*self._read(), *written.values()], self._library.renames())
            write_atomically(self._path, tries_file.encode(tries))
        for key in written:
            del self._unwritten[key]

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Keeps other windows from writing. Where locks do not work, the write goes ahead without one."""
        lock = InterProcessLock(self._path.with_suffix(".lock"))
        with suppress(threading.ThreadError):
            if not lock.acquire(timeout=LOCK_WAIT_SECONDS):
                raise OSError(errno.EBUSY, _("another program is using it"))
        try:
            yield
        finally:
            if lock.acquired:
                lock.release()


@lru_cache(maxsize=1)
def tries_in(library: Library) -> Tries:
    """The screens share one, which remembers whatever could not be written."""
    return Tries(library)


def _merged(tries: Sequence[FirstTry], renames: Sequence[Rename]) -> list[FirstTry]:
    """The first try for each date and profile, under its current name and with any later outcome.

    If a rename gives one profile two tries at a date, a finished one is kept before one that is not.
    """
    firsts: dict[tuple[date, str], FirstTry] = {}
    for attempt in tries:
        attempt = _renamed(attempt, renames)
        first = firsts.setdefault((attempt.day, attempt.profile), attempt)
        if attempt.outcome and not first.outcome:
            firsts[attempt.day, attempt.profile] = attempt
    return list(firsts.values())


def _renamed(attempt: FirstTry, renames: Sequence[Rename]) -> FirstTry:
    """Renames are followed in their order and not by their times, which a changed clock would muddle."""
    times = [rename.at for rename in renames]
    for rename in renames[times.index(attempt.last_rename) + 1 if attempt.last_rename in times else 0 :]:
        profile = rename.new if rename.old == attempt.profile else attempt.profile
        attempt = replace(attempt, profile=profile, last_rename=rename.at)
    return attempt
