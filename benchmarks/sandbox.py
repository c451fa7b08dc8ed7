"""Keeps a window that is worked at random away from the player's files, the network and other programs."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any
from unittest.mock import patch

_ENVIRONMENT = {
    "SDL_VIDEODRIVER": "dummy",  # which also has a clipboard of its own
    "SDL_AUDIODRIVER": "dummy",
    "SDL_NO_SIGNAL_HANDLERS": "1",  # or a request to end would be just another Quit to start again after
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "LANGUAGE": "en",
}
# Python's audit events, each of which is raised before the thing is done.
_FORBIDDEN = frozenset(
    (
        *(f"socket.{call}" for call in ("bind", "connect", "sendto", "sendmsg")),
        *(f"socket.get{what}" for what in ("addrinfo", "hostbyname", "hostbyaddr", "nameinfo")),
        *(f"os.{call}" for call in ("system", "exec", "spawn", "posix_spawn", "startfile")),
        "subprocess.Popen",
        "webbrowser.open",
    )
)
_PROGRAMS = ("fc-list", sys.executable)  # pygame lists fonts with the first, and the second runs the search


class Escape(BaseException):
    """The program tried to reach outside. It is no Exception, so that the program does not handle it."""


@contextmanager
def empty_home() -> Iterator[Path]:
    """Run with a temporary home folder, and dummy drivers for the screen and sound."""
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, _ENVIRONMENT, LASTCARD_HOME=home):
        yield Path(home)


@contextmanager
def sealed() -> Iterator[None]:
    """Refuse every connection, listener, name look-up and other program, in any thread, by raising Escape."""
    guard = _guard()
    guard.refused = refused = list[str]()
    try:
        yield
    finally:
        guard.refused = None
    if refused:  # in another thread, which could not stop the run
        raise Escape(refused[0])


class _Guard:
    refused: list[str] | None = None  # None while everything is allowed


@cache
def _guard() -> _Guard:
    """An audit hook cannot be removed, so there is only ever one."""
    guard = _Guard()

    def check(event: str, arguments: tuple[Any, ...]) -> None:
        if event not in _FORBIDDEN or guard.refused is None:
            return
        if not (event == "subprocess.Popen" and arguments[1][0] in _PROGRAMS):
            guard.refused.append(f"{event}{arguments[:2]}")
            raise Escape(guard.refused[-1])

    sys.addaudithook(check)
    return guard
