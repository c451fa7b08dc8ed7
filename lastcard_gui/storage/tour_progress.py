"""Each profile's stars on the tour, in one file.

Stars are only ever added, so two windows merge by taking all that either has. Every finished game is also in
the history, from which `catch_up` restores any stars that a crash or a damaged file has lost.
"""

import errno
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal, NamedTuple

import msgspec

from ..host.record import Record
from ..text.local import _
from ..text.names import clean_name
from ..tournaments.tour.judge import stars_of
from ..tournaments.tour.progress import Award, Progress, Stars
from ..tournaments.tour.stops import CHALLENGE_PREFIX, PLAYER
from .edited_json import EditedJson
from .file_lock import FileLock
from .files import UnreadableFile, printable_path, read_limited, reason, write_atomically
from .games.library import Library
from .games.record_file import Timestamp, damage_error
from .renames import Rename, current_name
from .tour_file import shipped_tour

FORMAT = "lastcard-tour"
VERSION = 1
MAX_FILE_BYTES = 1024 * 1024
_LOCK_TRIES, _LOCK_PAUSE_SECONDS = 20, 0.05


class _Profile(msgspec.Struct, forbid_unknown_fields=True):
    name: str  # "" is the lone player who gave no name
    stars: dict[str, tuple[bool, bool, bool]]


class _File(msgspec.Struct, forbid_unknown_fields=True):
    format: Literal["lastcard-tour"]
    version: Literal[1]
    profiles: list[_Profile]
    names_as_of: Timestamp = 0
    checked_to: str = ""  # the id of the newest tour game in the history whose stars are certain to be here


class _Earned(NamedTuple):
    profile: str
    named_at: float  # when the profile was known to have that name
    table: str
    stars: Stars


class TourProgress:
    """Nothing here raises for a bad disk or a bad file. Messages about those go to the library's problems."""

    def __init__(self, library: Library) -> None:
        self._library, self.path = library, library.folder / "tour.json"
        self._earned: list[_Earned] = []  # in this window, and so perhaps not yet in the file
        self._checked = ("", "")  # `_earned` covers the history after the first of these games, to the second

    def of(self, profile: str) -> Progress:
        return Progress(shipped_tour(), self._by_profile().get(profile, {}))

    def total(self, profile: str) -> int:
        """Quicker than `of` for a player with no stars, since the tour's file is then not read."""
        stars = self._by_profile().get(profile)
        return Progress(shipped_tour(), stars).total if stars else 0

    def backs_won(self) -> set[str]:
        """The card backs that anyone who plays here has won."""
        everyone = (Progress(shipped_tour(), stars) for stars in self._by_profile().values())
        return {prize.back for progress in everyone for prize in progress.prizes}

    def collect(self, record: Record, named_at: float) -> Award | None:
        """Keep a finished game's stars. Returns None if it is unfinished, or is not a game of the tour.

        `named_at` is when the record's names were known to be right. Collecting a game twice does no harm.
        """
        if not (record.result and (table := shipped_tour().table_of(record))):
            return None
        if not (earned := _earned_in(record, named_at)):  # the seat has no profile to keep them
            return Award(table, stars_of(table, record), Progress(shipped_tour(), {}))
        before = self.of(current_name(earned.profile, self._library.renames(), named_at))
        award = Award(table, earned.stars, before)
        if award.new_stars.total:
            self._earned.append(earned)
            self._save()
        return award

    def catch_up(self) -> None:
        """Collect the stars of every game that has reached the history since this was last done."""
        self._library.unfinished()  # a crash may have left a finished game in its save file
        checked_to = self._read_or_report().checked_to
        keys = self._library.query_history(lambda history: history.challenges(CHALLENGE_PREFIX, checked_to))
        if not keys:
            return
        games = [*map(self._library.finished, keys)]
        self._earned += filter(None, (_earned_in(game.record, game.played_at) for game in games if game))
        if all(games):  # otherwise the history may only have been busy, so it is tried again next time
            self._checked = checked_to, keys[-1]
        self._save()

    def _by_profile(self) -> dict[str, dict[str, Stars]]:
        """The file is read each time, since another window may change it."""
        return _merged([*_earned_in_file(self._read_or_report()), *self._earned], self._library.renames())

    def _save(self) -> None:
        earned, (checked_from, checked_to) = self._earned[:], self._checked

        def write() -> None:
            with self._locked():
                file, renames = self._read(), self._library.renames()
                profiles = _merged([*_earned_in_file(file), *earned], renames)
                file.profiles = [_Profile(name, {**stars}) for name, stars in profiles.items()]
                file.names_as_of = max([file.names_as_of, *(rename.at for rename in renames)])
                if file.checked_to == checked_from:  # otherwise the file has been replaced meanwhile
                    file.checked_to = checked_to
                write_atomically(self.path, msgspec.json.format(msgspec.json.encode(file), indent=1) + b"\n")

        self._library.writer.write(self.path, write)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        for _attempt in range(_LOCK_TRIES):
            if lock := FileLock.acquire(self.path):
                try:
                    yield
                finally:
                    lock.release()
                return
            time.sleep(_LOCK_PAUSE_SECONDS)
        raise OSError(errno.EBUSY, _("another program is using it"))

    def _read_or_report(self) -> _File:
        try:
            return self._read()
        except OSError as error:
            words = _("Your stars in {path} couldn’t be read ({reason}).")
            path = printable_path(self.path)
            self._library.problems.report_once(words.format(path=path, reason=reason(error)))
            return _empty_file()

    def _read(self) -> _File:
        """A file that cannot be used is set aside. Raises OSError rather than let one be written over."""
        try:
            return _decode(read_limited(self.path, MAX_FILE_BYTES))
        except (FileNotFoundError, NotADirectoryError):
            return _empty_file()
        except UnreadableFile as error:
            what = _("Your stars couldn’t be opened, so they will be counted again from your finished games.")
            if not self._library.problems.set_aside(self.path, what, str(error)):
                raise OSError(errno.EACCES, str(error)) from None
            return _empty_file()


@lru_cache(maxsize=1)
def tour_progress(library: Library) -> TourProgress:
    """The screens share one store, since it holds any stars that have not been written yet."""
    return TourProgress(library)


def _empty_file() -> _File:
    return _File("lastcard-tour", 1, [])


def _decode(data: bytes) -> _File:
    """Raises UnreadableFile."""
    plain = EditedJson(data).value
    is_ours = isinstance(plain, dict) and plain.get("format") == FORMAT
    if is_ours and isinstance(version := plain.get("version"), int) and version > VERSION:
        raise UnreadableFile(_("It is from a newer version of Last Card."))
    try:
        return msgspec.convert(plain, _File)
    except msgspec.ValidationError as error:
        raise damage_error(error) from None


def _earned_in(record: Record, named_at: float) -> _Earned | None:
    table, profile = shipped_tour().table_of(record), record.setup.seats[PLAYER].profile
    if table is None or profile is None or record.result is None:
        return None
    return _Earned(profile, named_at, table.key, stars_of(table, record))


def _earned_in_file(file: _File) -> Iterator[_Earned]:
    for profile in file.profiles:
        for table, stars in profile.stars.items():
            yield _Earned(clean_name(profile.name), file.names_as_of, table, Stars(*stars))


def _merged(earned: Iterable[_Earned], renames: Sequence[Rename]) -> dict[str, dict[str, Stars]]:
    """The stars at each table, by each profile's current name."""
    profiles: dict[str, dict[str, Stars]] = {}
    for each in earned:
        if each.stars.total:
            tables = profiles.setdefault(current_name(each.profile, renames, each.named_at), {})
            tables[each.table] = each.stars.merged(tables.get(each.table, Stars()))
    return profiles
