"""Writes files in a thread, so that a disk never holds up a frame, and retries what fails."""

import sqlite3
import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor, wait

RETRY_SECONDS = 2.0

Job = Callable[[], None]
DiskError = OSError | sqlite3.Error


class BackgroundWriter:
    """Each job has a key, which names what it writes. Only the newest job for a key is run."""

    def __init__(self) -> None:
        self._executor = ThreadPoolExecutor(1, "writer")
        self._lock = threading.Lock()
        self._jobs: dict[Hashable, Job] = {}  # each stays here until it succeeds
        self._failures: dict[Hashable, DiskError] = {}
        self._futures: list[Future[None]] = []
        self._retry_at = 0.0

    @property
    def busy(self) -> bool:
        """True while a job is running or queued. One that waits to be retried does not count."""
        return not all(future.done() for future in self._futures)

    @property
    def failures(self) -> dict[Hashable, DiskError]:
        """Why each job that waits to be retried last failed."""
        return self._failures.copy()

    def write(self, key: Hashable, job: Job) -> None:
        with self._lock:
            self._jobs[key] = job
        self._futures.append(self._executor.submit(self._run, key))

    def run_now(self, key: Hashable, job: Job) -> None:
        """Run a further step from inside a job, under its own key, so that only that step is retried."""
        with self._lock:
            self._jobs[key] = job
        self._run(key)

    def cancel(self, key: Hashable) -> None:
        self.finish()
        self._jobs.pop(key, None)
        self._failures.pop(key, None)

    def finish(self) -> None:
        """Wait until every job has been tried."""
        wait(self._futures)

    def retry(self) -> None:
        self._retry_at = time.monotonic() + RETRY_SECONDS
        self._futures += [self._executor.submit(self._run, key) for key in self.failures]

    def poll(self) -> None:
        """Call in every frame.

        Retries failed jobs when that is due, and raises any job's unexpected error.
        """
        while self._futures and self._futures[0].done():
            self._futures.pop(0).result()
        if self._failures and not self._futures and time.monotonic() >= self._retry_at:
            self.retry()

    def _run(self, key: Hashable) -> None:
        if (job := self._jobs.get(key)) is None:
            return
        try:
            job()
        except (OSError, sqlite3.Error) as error:
            self._failures[key] = error
            self._retry_at = time.monotonic() + RETRY_SECONDS
        except Exception:
            self._forget(key, job)
            raise
        else:
            self._forget(key, job)

    def _forget(self, key: Hashable, job: Job) -> None:
        self._failures.pop(key, None)
        with self._lock:
            if self._jobs[key] is job:
                del self._jobs[key]
