"""What gets a player their seat back at an online table. A window uses only one that no other holds."""

import hashlib
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from ..engine.games import GAMES
from .claim import Claim
from .files import UnreadableFile, json_files, read_limited, write_atomically

LARGEST_FILE = 4096
LIFE_SECONDS = 9 * 3600  # a long game, and then as long as a server keeps one that is deserted


class Ticket(msgspec.Struct, frozen=True):
    server: str
    code: str
    token: str
    game: str
    is_hosted: bool  # by this game itself
    made_at: float = msgspec.field(default_factory=time.time)


class Tickets:
    """Losing one costs only the way back to a seat, so faults here pass in silence."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._held: tuple[Path, Claim] | None = None

    def save(self, ticket: Ticket) -> None:
        self.release()
        path = self._folder / f"{hashlib.sha256(ticket.token.encode()).hexdigest()[:16]}.json"
        with suppress(OSError):
            if claim := Claim.of(path):
                self._held = path, claim
            write_atomically(path, msgspec.json.encode(ticket))

    def find(self, server: str = "", code: str = "") -> Ticket | None:
        """The latest that is free; or the one for this table."""
        return next((ticket for _path, ticket in self._free(server, code)), None)

    def delete(self, server: str, code: str) -> None:
        held, _claim = self._held or (None, None)
        self.release()
        for path, _ticket in self._free(server, code) if code else ():
            if held in (None, path):
                _remove(path)

    def release(self) -> None:
        if self._held:
            self._held[1].release()
        self._held = None

    def _free(self, server: str, code: str) -> Iterator[tuple[Path, Ticket]]:
        found = []
        for path in json_files(self._folder):
            with suppress(OSError, UnreadableFile, ValueError, RecursionError):
                found.append((path, msgspec.json.decode(read_limited(path, LARGEST_FILE), type=Ticket)))
        for path, ticket in sorted(found, key=lambda each: -each[1].made_at):
            if (self._held and self._held[0] == path) or not (claim := Claim.of(path)):
                continue
            claim.release()
            if time.time() - ticket.made_at > LIFE_SECONDS or ticket.game not in GAMES:
                _remove(path)
            elif not code or (ticket.server, ticket.code) == (server, code):
                yield path, ticket


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
    Claim(path).release()
