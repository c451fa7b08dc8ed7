"""A lock on a file, so that two windows do not both use it. The system releases it if its process dies."""

import glob
import threading
from contextlib import suppress
from pathlib import Path

from fasteners import InterProcessLock


class FileLock:
    def __init__(self, file: Path) -> None:
        self._file, self._lock_path = file, file.with_suffix(".lock")
        self._lock = InterProcessLock(self._lock_path)

    @staticmethod
    def acquire(file: Path) -> "FileLock | None":
        """Returns None if another process holds the lock.

        Where locks do not work, it succeeds, so play can go on.
        """
        lock = FileLock(file)
        with suppress(OSError, threading.ThreadError):
            if not lock._lock.acquire(blocking=False):
                return None
            # A write that was cut off leaves its temporary file behind.
            for temporary in file.parent.glob(f"{glob.escape(file.name)}*.tmp"):
                temporary.unlink()
        return lock

    def release(self) -> None:
        if self._lock.acquired:
            self._lock.release()
        # The lock file stays for as long as the file does, or two windows could each lock a new one.
        with suppress(OSError):
            if not self._file.exists():
                self._lock_path.unlink()
