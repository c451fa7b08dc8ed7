"""Tickets: the saved codes and tokens with which a player returns to a seat at an online table."""

import hashlib
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from ..engine.games import GAMES
from ..text.local import _
from ..typed_text import printable
from .file_lock import FileLock
from .files import UnreadableFile, json_files, read_limited, write_atomically

MAX_FILE_BYTES = 4096
EXPIRY_SECONDS = 9 * 3600  # a long game, and then as long as a server keeps one that is deserted


class Ticket(msgspec.Struct, frozen=True, omit_defaults=True):
    server: str
    code: str
    token: str
    game: str
    is_hosted: bool  # the server ran inside this player's own window
    made_at: float = msgspec.field(default_factory=time.time)
    own_title: str = ""  # the name of an own game, whose file is on the server
    profile: str | None = None  # whose statistics the seat counts for; the first release stored none
    game_id: str = ""  # of the game that was last played from this seat

    @property
    def title(self) -> str:
        return printable(self.own_title) or _(GAMES[self.game].title)


class Tickets:
    """A window locks the ticket that it is using.

    File errors are ignored, since they cost only a way back.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: tuple[Path, FileLock] | None = None

    def save(self, ticket: Ticket) -> None:
        self.release()
        path = self._folder / f"{hashlib.sha256(ticket.token.encode()).hexdigest()[:16]}.json"
        with suppress(OSError):
            if lock := FileLock.acquire(path):
                self._held = path, lock
            write_atomically(path, msgspec.json.encode(ticket))

    def find(self, server: str = "", code: str = "") -> Ticket | None:
        """The newest ticket that no window is using. Given a code, only that table's tickets count."""
        return next((ticket for _path, ticket in self._unlocked(server, code)), None)

    def delete(self, server: str, code: str) -> None:
        """Delete this window's ticket for a table. If it holds none, delete the table's unused tickets."""
        held, _lock = self._held or (None, None)
        self.release()
        if not code:
            return
        for path, _ticket in self._unlocked(server, code):
            if held in (None, path):
                _remove(path)

    def release(self) -> None:
        if self._held:
            self._held[1].release()
        self._held = None

    def _unlocked(self, server: str, code: str) -> Iterator[tuple[Path, Ticket]]:
        """Yields the matching tickets that no window is using, newest first, and deletes expired ones."""
        found = []
        for path in json_files(self._folder):
            with suppress(OSError, UnreadableFile, ValueError, RecursionError):
                found.append((path, msgspec.json.decode(read_limited(path, MAX_FILE_BYTES), type=Ticket)))
        for path, ticket in sorted(found, key=lambda each: -each[1].made_at):
            if (self._held and self._held[0] == path) or not (lock := FileLock.acquire(path)):
                continue
            lock.release()
            if time.time() - ticket.made_at > EXPIRY_SECONDS or not (
                ticket.game in GAMES or printable(ticket.own_title)
            ):
                _remove(path)
            elif not code or (ticket.server, ticket.code) == (server, code):
                yield path, ticket


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
    FileLock(path).release()
