"""Writes in the background, so that a disk never holds up a frame."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait


class Scribe:
    """Jobs are done in order. A job's unexpected error is raised by the next call to `check`."""

    def __init__(self) -> None:
        self._worker = ThreadPoolExecutor(1, "scribe")
        self._jobs: list[Future[None]] = []
        self._latest: dict[object, Future[None]] = {}

    @property
    def busy(self) -> bool:
        return not all(job.done() for job in self._jobs)

    def do(self, job: Callable[[], None], about: object = None) -> None:
        """It takes the place of a job about the same thing that has not been begun."""
        future = self._worker.submit(job)
        if about is not None and about in self._latest:
            self._latest[about].cancel()
        self._latest = {about: future}
        self._jobs.append(future)

    def finish(self) -> None:
        wait([job for job in self._jobs if not job.cancelled()])

    def check(self) -> None:
        while self._jobs and self._jobs[0].done():
            if not (job := self._jobs.pop(0)).cancelled():
                job.result()
