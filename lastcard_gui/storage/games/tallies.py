"""The tally shown after a game: how many games each seat has won, for one game and one set of players."""

import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

import msgspec

from ...host.record import Seat
from ..files import UnreadableFile, read_limited, write_atomically
from .library import Library

EVENING_SECONDS = 6 * 3600  # a new game after so long a break starts from nothing
MAX_TALLIES = 100
MAX_FILE_BYTES = 256 * 1024


class _Tally(msgspec.Struct):
    game: str
    players: list[str]
    winners: list[int | None] = []  # of each game so far; None is a draw
    played_at: float = 0
    last_game: str = ""


class _File(msgspec.Struct):
    version: Literal[1]
    tallies: list[_Tally]


class Tallies:
    def __init__(self, library: Library) -> None:
        self._library, self._path = library, library.folder / "tallies.json"
        self._unwritten: dict[tuple[str, ...], _Tally] = {}

    def begin_game(self, game: str, seats: Sequence[Seat]) -> None:
        """Reset the tally after a long break. Only a new deal does, so a resumed game keeps its tally."""
        tally = self._find(game, seats)
        if tally.winners:
            if time.time() - tally.played_at >= EVENING_SECONDS:
                tally.winners = []
            self._save(tally)

    def count(self, game: str, seats: Sequence[Seat], winners: Sequence[int], key: str) -> None:
        """A game with the same `key` as the last is not counted again, as happens on rejoining a table."""
        tally = self._find(game, seats)
        if key != tally.last_game:
            tally.winners = [*tally.winners, winners[0] if len(winners) == 1 else None]
            tally.last_game = key
            self._save(tally)

    def wins(self, game: str, seats: Sequence[Seat]) -> Counter[int | None]:
        """The number of wins for each seat, with the draws counted under None."""
        return Counter(self._find(game, seats).winners)

    def _find(self, game: str, seats: Sequence[Seat]) -> _Tally:
        # The name of a lone player who gave none is "You" in whichever language is in use.
        players = ["" if seat.profile == "" else seat.name for seat in seats]
        return msgspec.structs.replace(self._all().get((game, *players), _Tally(game, players)))

    def _all(self) -> dict[tuple[str, ...], _Tally]:
        """Every tally, by game and players.

        The file is read each time, since another window may change it.
        """
        unwritten, stored = self._unwritten.copy(), []
        with suppress(OSError, UnreadableFile, ValueError, RecursionError):
            stored = msgspec.json.decode(read_limited(self._path, MAX_FILE_BYTES), type=_File).tallies
        return {(each.game, *each.players): each for each in stored} | unwritten

    def _save(self, tally: _Tally) -> None:
        tally.played_at = time.time()
        key = (tally.game, *tally.players)
        self._unwritten[key] = tally

        def write() -> None:
            latest = sorted(self._all().values(), key=lambda each: each.played_at)[-MAX_TALLIES:]
            write_atomically(self._path, msgspec.json.encode(_File(1, latest)))
            if self._unwritten.get(key) is tally:
                del self._unwritten[key]

        self._library.writer.write(key, write)
