"""Runs searches in another process, which is started when first needed."""

import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

import msgspec

from ..engine.serialise import from_plain, to_plain

Answer = TypeVar("Answer")

# The worker knows every kind of job, so it lies above this package, and is named here instead of imported.
_WORKER_MODULE = "lastcard_gui.worker"
WORKER_FLAG = "--think"  # makes the packaged program run as the worker


class BotTask(NamedTuple, Generic[Answer]):
    answers: list[Answer]  # grows as they arrive
    finished: Future[bool]  # False if the worker died or was stopped


def as_line(message: object) -> bytes:
    """A job or an answer, as it goes through the pipe."""
    return msgspec.json.encode(message, enc_hook=to_plain) + b"\n"


class BotProcess:
    """Sends jobs to the worker. A thread does that, so that no caller ever waits."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "bots")
        self._lock = threading.Lock()
        self.process: subprocess.Popen[bytes] | None = None
        self._stops = 0
        self._latest: Future[bool] | None = None

    def ask(self, job: object, answer_type: type[Answer]) -> BotTask[Answer]:
        answers: list[Answer] = []
        self._latest = self._thread.submit(self._run, job, answer_type, answers, self._stops)
        return BotTask(answers, self._latest)

    def rest(self) -> None:
        """Give the worker's memory back, if it has nothing to do. The next job starts another."""
        if self._latest and self._latest.done():
            self.stop()

    def stop(self) -> None:
        """Cancel every job, and end the worker."""
        with self._lock:
            self._stops += 1
            process, self.process = self.process, None
        if process:
            process.kill()
            self._thread.submit(_wait_for_exit, process)

    def _run(self, job: object, answer_type: type[Answer], answers: list[Answer], stops: int) -> bool:
        with suppress(OSError, ValueError):
            with self._lock:
                if stops != self._stops:
                    return False
                process = self.process = self.process or _start()
            assert process.stdin and process.stdout
            process.stdin.write(as_line(job))
            process.stdin.flush()
            for line in process.stdout:
                if line == b"\n":
                    return True
                answers.append(msgspec.json.decode(line, type=answer_type, dec_hook=from_plain))
        with self._lock:
            dead, self.process = self.process, None
        if dead:
            dead.kill()
            _wait_for_exit(dead)
        return False


def _start() -> "subprocess.Popen[bytes]":
    words = [WORKER_FLAG] if getattr(sys, "frozen", False) else ["-m", _WORKER_MODULE]
    return subprocess.Popen(
        [sys.executable, *words],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        cwd=Path(__file__).parents[2],  # where this copy of the package is found
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def _wait_for_exit(process: "subprocess.Popen[bytes]") -> None:
    with suppress(OSError), process:
        pass
