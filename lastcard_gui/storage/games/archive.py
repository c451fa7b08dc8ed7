"""Guards the history, so that a damaged or locked database is reported to the player and never raises."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from ...text.local import _
from ..database_errors import Damaged, TooNew, describe_damage, is_locked
from ..files import UnreadableFile, printable_path, reason
from ..problems import FileProblems
from ..renames import Rename
from . import record_file
from .history import History, OnlineSeat
from .record_file import StoredGame

T = TypeVar("T")


class Archive:
    def __init__(self, path: Path, problems: FileProblems) -> None:
        self._history = History(path)
        self._problems = problems
        self._renames: list[Rename] = []
        self._is_adding_blocked = False  # on a full disk, reading works while the problem goes on

    def query(self, question: Callable[[History], T]) -> T | None:
        """Returns None if the history cannot be used just now."""
        try:
            answer = self._run(question)
        except (OSError, sqlite3.Error) as error:
            self._report_unusable(error)
            return None
        if not self._is_adding_blocked:
            self._problems.mark_solved("history")
        if self._history.has_skipped_rows:
            words = _("Some games in your history can’t be read, and are left out. They stay in {path}.")
            self._problems.report_once(words.format(path=printable_path(self._history.path)))
        return answer

    def load(self, key: str) -> StoredGame | None:
        data = self.query(lambda history: history.record(key))
        try:
            return None if data is None else record_file.decode(data)
        except UnreadableFile as error:
            self._problems.report(_("That game couldn’t be opened.") + f" {error}")
            return None

    def renames(self) -> list[Rename]:
        """The renames made in any window. If the history cannot be read, they are the ones last known."""
        with suppress(OSError, sqlite3.Error):
            self._renames = self._history.renames()
        return self._renames

    def add(self, stored: StoredGame, online: OnlineSeat | None = None) -> None:
        """Unlike the other methods this raises OSError or sqlite3.Error, so that the writer retries it."""
        try:
            self._run(lambda history: history.add_online(stored, online) if online else history.add(stored))
        except (OSError, sqlite3.Error) as error:
            if not is_locked(error):  # another window may be writing, and will soon be done
                self._is_adding_blocked = True
                self._report_unusable(error)
            raise
        self._is_adding_blocked = False

    def _run(self, action: Callable[[History], T]) -> T:
        """If the history cannot be opened at all, set it aside and run the action on a new one."""
        try:
            return action(self._history)
        except (Damaged, TooNew) as error:
            what = _("Your history couldn’t be opened.")
            if not self._problems.set_aside(self._history.path, what, describe_damage(error)):
                raise
            return action(self._history)

    def _report_unusable(self, error: Exception) -> None:
        words = _("Your history in {folder} can’t be used just now ({reason}).")
        folder = printable_path(self._history.path.parent)
        self._problems.report_once(words.format(folder=folder, reason=reason(error)), "history")
