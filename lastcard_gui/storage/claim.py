"""A lock on a saved game, so that two copies of the program do not both play it. It dies with its process."""

import glob
import threading
from contextlib import suppress
from pathlib import Path

from fasteners import InterProcessLock


class Claim:
    def __init__(self, save: Path) -> None:
        self._save, self._path = save, save.with_suffix(".lock")
        self._lock = InterProcessLock(self._path)

    @staticmethod
    def of(save: Path) -> "Claim | None":
        """None if another process has it. A folder that takes no locks does not stop play."""
        claim = Claim(save)
        with suppress(OSError, threading.ThreadError):
            if not claim._lock.acquire(blocking=False):
                return None
            # A write that was cut off leaves its draft behind.
            for draft in save.parent.glob(f"{glob.escape(save.name)}*.tmp"):
                draft.unlink()
        return claim

    def release(self) -> None:
        if self._lock.acquired:
            self._lock.release()
        # While there is a save its lock file stays, or two copies could each lock one of their own.
        with suppress(OSError):
            if not self._save.exists():
                self._path.unlink()
