"""Runs searches in another process, which is started when first needed."""

import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from . import worker
from .worker import Answer, Job


class Errand(NamedTuple):
    answers: list[Answer]  # it grows as they come
    finished: Future[bool]  # False if the worker died or was stopped


class Thinker:
    """A thread talks to the worker, so that no caller ever waits for it."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "thinker")
        self._lock = threading.Lock()
        self.process: subprocess.Popen[bytes] | None = None
        self._stops = 0
        self._latest: Future[bool] | None = None

    def ask(self, job: Job) -> Errand:
        answers: list[Answer] = []
        self._latest = self._thread.submit(self._run, job, answers, self._stops)
        return Errand(answers, self._latest)

    def rest(self) -> None:
        """Give the worker's memory back, if it has nothing to do. The next errand starts another."""
        if self._latest and self._latest.done():
            self.stop()

    def stop(self) -> None:
        """Cancel every errand, and end the worker."""
        with self._lock:
            self._stops += 1
            process, self.process = self.process, None
        if process:
            process.kill()
            self._thread.submit(_bury, process)

    def _run(self, job: Job, answers: list[Answer], stops: int) -> bool:
        with suppress(OSError, ValueError):
            with self._lock:
                if stops != self._stops:
                    return False
                process = self.process = self.process or _start()
            assert process.stdin and process.stdout
            process.stdin.write(worker.write(job))
            process.stdin.flush()
            for line in process.stdout:
                if line == b"\n":
                    return True
                answers.append(worker.read_answer(line))
        with self._lock:
            dead, self.process = self.process, None
        if dead:
            dead.kill()
            _bury(dead)
        return False


def _start() -> "subprocess.Popen[bytes]":
    words = [worker.FLAG] if getattr(sys, "frozen", False) else ["-m", worker.__name__]
    return subprocess.Popen(
        [sys.executable, *words],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=Path(__file__).parents[2],  # where this copy of the package is found
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _bury(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), process:
        pass
