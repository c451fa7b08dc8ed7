"""The one way in to the player's games, whether unfinished (`saves`) or finished (`archive`).

Nothing here raises for a bad disk or a bad file. Messages about those are queued in `problems`.
"""

import time
from collections.abc import Callable, Hashable, Iterator
from pathlib import Path
from typing import TypeVar

from ...engine.variant import Variant
from ...host.record import Record
from ...host.trace import Trace
from ...text.local import _
from ..files import file_stem, name_or_next, printable_path, reason, write_atomically
from ..folders import data_folder, export_folder
from ..problems import FileProblems
from ..renames import Rename
from ..writer import BackgroundWriter
from . import record_file
from .archive import Archive
from .history import History, OnlineSeat
from .online_games import OnlineGames
from .record_file import StoredGame
from .saves import ArchiveJob, Save, Saves, Unfinished

T = TypeVar("T")


class Library:
    def __init__(self) -> None:
        self.folder = data_folder()
        self.writer = BackgroundWriter()
        self.problems = FileProblems(self.folder)
        self._archive = Archive(self.folder / "history.sqlite", self.problems)
        self._saves = Saves(self.folder / "saves", self.writer, self._archive, self.problems)
        self._online = OnlineGames(self.folder / "online-games", self.writer, self._archive, self.problems)

    # Unfinished games

    def unfinished(self) -> Iterator[Unfinished]:
        """The games that can be resumed, most recently played first. Any that have ended are archived."""
        self._online.add_waiting()
        return self._saves.unfinished()

    def path_of(self, key: str) -> Path | None:
        """The file of the unfinished game with this id, whatever the file has been renamed to."""
        return next((path for path, stored in self.unfinished() if stored.id == key), None)

    def begin(self, key: str = "") -> Save:
        """Lock a file for a new game. Its id is `key`, or else a random one."""
        return self._saves.begin(key)

    def resume(self, path: Path) -> tuple[Save, Record, Trace] | None:
        """Lock and load a game. Returns None if it is damaged, finished or open in another window."""
        return self._saves.resume(path)

    def release_locks(self) -> None:
        """Call when the player leaves the table, so that another window may open the game."""
        self._saves.release_locks()

    def discard(self, path: Path) -> None:
        """Delete an unfinished game, unless it is open in another window."""
        self._saves.discard(path)

    def delete_file(self, path: Path) -> None:
        self._saves.delete_file(path)

    # Finished games

    def query_history(self, question: Callable[[History], T]) -> T | None:
        """Query the history once pending writes are done. Returns None if it cannot be used just now."""
        self.writer.finish()
        return self._archive.query(question)

    def add_online_game(self, stored: StoredGame, online: OnlineSeat) -> None:
        self._online.add(stored, online)

    def has_finished(self, key: str) -> bool:
        return bool(
            self.query_history(lambda history: history.record(key)) or self._saves.awaiting_history(key)
        )

    def finished(self, key: str) -> StoredGame | None:
        self.writer.finish()
        return self._saves.awaiting_history(key) or self._archive.load(key)

    def game_of(self, key: str) -> Variant | None:
        """The game that a finished record carries, or None if that cannot be read."""
        return self.query_history(lambda history: history.game_of(key))

    def renames(self) -> list[Rename]:
        return self._archive.renames()

    def export(self, stored: StoredGame) -> Path | None:
        """Write a game to the exports folder. Returns the new file, or None if that failed."""
        day = time.strftime("%Y-%m-%d", time.localtime(stored.played_at))
        game = stored.record.setup.variant
        stem = file_stem(game.title) if game.text else game.id
        return self.export_file(f"{stem}-{day}.json", record_file.encode_indented(stored))

    def export_file(self, name: str, data: bytes, failure: str = "") -> Path | None:
        """Like `export`. If the name is taken, a number is added, so that no earlier export is replaced.

        `failure` is the message for something other than a game, with `{folder}` and `{reason}` in it.
        """
        path = name_or_next(export_folder() / name)
        try:
            write_atomically(path, data)
        except OSError as error:
            words = failure or _("The game couldn’t be exported to {folder} ({reason}).")
            self.problems.report(words.format(folder=printable_path(path.parent), reason=reason(error)))
            return None
        return path

    # Writes that have failed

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
        """Call in every frame, to retry failed writes and to report them once."""
        self.writer.poll()
        if failure := self._first_failure():
            key, error = failure
            folder = printable_path(key.parent if isinstance(key, Path) else self.folder)
            words = _(
                "Nothing can be saved in {folder} ({reason}). You can play on: saving will be tried again."
            )
            self.problems.report_once(words.format(folder=folder, reason=reason(error)), "saving")
        else:
            self.problems.mark_solved("saving")

    def _first_failure(self) -> tuple[Hashable, Exception] | None:
        # A game that only waits for the history does not count, since it is safe in its file.
        failures = self.writer.failures.items()
        return next(((key, error) for key, error in failures if not isinstance(key, ArchiveJob)), None)
