"""Tells the player about files that could not be read or written, and sets damaged ones aside."""

import shutil
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from ..text.local import _
from .files import UnreadableFile, move_into, printable_path, reason, unused_name

T = TypeVar("T")


class FileProblems:
    def __init__(self, data_folder: Path) -> None:
        self.messages: deque[str] = deque()  # any thread may add to it, and the window takes them to show
        self._set_aside_folder = data_folder / "set-aside"
        self._reported: set[str] = set()

    def report(self, message: str) -> None:
        self.messages.append(message)

    def report_once(self, message: str, subject: str = "") -> None:
        """Report a message unless it, or another on the same subject, has been reported already."""
        if (subject or message) not in self._reported:
            self._reported.add(subject or message)
            self.report(message)

    def mark_solved(self, subject: str) -> None:
        """Allow the next problem on this subject to be reported."""
        self._reported.discard(subject)

    def read_or_report(self, path: Path, reader: Callable[[Path], T]) -> T | None:
        """Read a saved game or tournament. A file that `reader` refuses is set aside."""
        try:
            return reader(path)
        except FileNotFoundError:  # another window may just have finished the game
            pass
        except OSError as error:
            words = _("The saved game {path} couldn’t be read ({reason}).")
            self.report_once(words.format(path=printable_path(path), reason=reason(error)))
        except UnreadableFile as error:
            self.set_aside(path, _("A saved game couldn’t be opened."), str(error))
        return None

    def keep_copy(self, path: Path) -> Path:
        """Copy a file to where nothing will write to it. Returns the copy, or raises OSError."""
        self._set_aside_folder.mkdir(parents=True, exist_ok=True)
        return shutil.copyfile(path, unused_name(self._set_aside_folder / path.name, ""))

    def set_aside(self, path: Path, what: str, why: str) -> bool:
        """Move a file to where nothing will write to it, and report that. Returns whether it was moved."""
        try:
            place = move_into(path, self._set_aside_folder)
        except OSError:
            self.report_once(f"{what} {why} " + _("It is left as {path}.").format(path=printable_path(path)))
            return False
        self.report(f"{what} {why} " + _("It is kept as {path}.").format(path=printable_path(place)))
        return True
