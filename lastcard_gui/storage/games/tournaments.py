"""Tournaments at this screen. A match in progress is an ordinary save, and is counted from the history.

Every match follows from the tournament's seed, so a result that a crash or another copy loses is found again.
"""

import re
import secrets
import time
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from ...bots.process import BotProcess, BotTask
from ...engine.games import new_seed
from ...engine.shuffle import numbers
from ...host.record import Seat, Setup
from ...text.local import _
from ...text.names import clean_seat
from ...tournaments.play_out import PlayedOut, PlayOut
from ...tournaments.tournament import Match, Score, Terms, Tournament
from ..files import json_files, read_limited, write_atomically
from ..renames import seats_now
from . import record_file
from .library import Library
from .record_file import Moment

MOST_FAILURES = 3


class SavedTournament(Struct, kw_only=True, forbid_unknown_fields=True):
    format: Literal["lastcard-tournament"] = "lastcard-tournament"
    version: Literal[1] = 1
    played_at: Moment
    seed: Annotated[str, Meta(pattern="^[0-9a-f]+$")]
    tournament: Tournament

    def key(self, match: Match) -> str:
        """The id of its record."""
        return f"{self._number(match, 'record'):032x}"

    def setup(self, match: Match) -> Setup:
        tournament = self.tournament
        return tournament.terms.setup(tournament.seats(match), self._number(match, "deal"), tournament.id)

    @property
    def next_for_people(self) -> Match | None:
        return next((match for match in self.tournament.unplayed if self.has_person(match)), None)

    def has_person(self, match: Match) -> bool:
        return any(seat.is_person for seat in self.tournament.seats(match))

    def _number(self, match: Match, use: str) -> int:
        high, low = numbers(int(self.seed, 16), f"{use} {match.sides} {match.draws}", 2)
        return high << 64 | low


class Tournaments:
    def __init__(self, library: Library) -> None:
        self._library, self._folder, self._bot_process = library, library.folder / "tournaments", BotProcess()
        self._open: SavedTournament | None = None
        self.playing: Match | None = None  # in the background
        self._task: BotTask[PlayedOut] | None = None
        self._failures = 0
        self._paths: dict[str, list[Path]] = {}  # by id, with the file in use last
        self._changed: dict[str, SavedTournament] = {}  # by id, in case they cannot be written

    def all(self) -> list[SavedTournament]:
        """The latest first. A file may have any name, and of two copies the later is used."""
        self._library.writer.finish()
        read = [(path, self._library.read(path, _read)) for path in json_files(self._folder)]
        found, self._paths = {}, {}
        for path, kept in sorted(read, key=lambda each: each[1].played_at if each[1] else 0):
            if kept:
                found[kept.tournament.id] = kept
                self._paths.setdefault(kept.tournament.id, []).append(path)
        failures = self._library.writer.failures
        found |= {key: kept for key, kept in self._changed.items() if self._path(kept) in failures}
        found |= {self._open.tournament.id: self._open} if self._open else {}
        for kept in found.values():
            if self._follow_renames(kept):
                self._keep(kept)
        return sorted(found.values(), key=lambda each: -each.played_at)

    def create(
        self, kind: Literal["league", "knockout"], terms: Terms, entrants: Sequence[Seat]
    ) -> SavedTournament:
        tournament = Tournament(secrets.token_hex(16), kind, terms, list(entrants)).draw_up()
        self._keep(
            kept := SavedTournament(played_at=time.time(), seed=f"{new_seed():x}", tournament=tournament)
        )
        return kept

    def open(self, kept: SavedTournament) -> None:
        """Count what people have played, and have the computers catch up with them."""
        if kept is not self._open:
            self.close()
        self._open, self._failures = kept, 0
        if self._follow_renames(kept):
            self._keep(kept)
        while (match := kept.next_for_people) and self._library.has_finished(key := kept.key(match)):
            stored = self._library.finished(key)
            match.settle(
                Score.of(stored.record) if stored and stored.record.snapshot else Score((0, 1), None)
            )
            self._keep(kept)
        self.advance()

    def advance(self) -> None:
        if not (kept := self._open) or (self._task and not self._task.finished.done()):
            return
        if self._task and self.playing:
            last = self._task.answers[-1] if self._task.answers else None
            if last and last.score:
                self.playing.settle(last.score)
                self._keep(kept)
            else:
                self._failures += 1
        self._task = self.playing = None
        people_at = kept.next_for_people.round if kept.next_for_people else kept.tournament.rounds
        waiting = [
            match
            for match in kept.tournament.unplayed
            if match.round <= people_at and not kept.has_person(match)
        ]
        if waiting and self._failures < MOST_FAILURES:
            self.playing, self._task = (
                waiting[0],
                self._bot_process.ask(PlayOut(kept.setup(waiting[0])), PlayedOut),
            )
            return
        if waiting:
            self._library.troubles.append(
                _("The computers’ matches stopped. Open the league again to go on.")
            )
        self.close()

    def close(self) -> None:
        self._bot_process.stop()
        self._open = self._task = self.playing = None

    def discard(self, kept: SavedTournament) -> None:
        if kept is self._open:
            self.close()
        if (match := kept.next_for_people) and (save := self._library.path_of(kept.key(match))):
            self._library.discard(save)
        self._changed.pop(kept.tournament.id, None)
        for path in {self._path(kept), *self._paths.pop(kept.tournament.id, ())}:
            self._library.delete(path)

    def _follow_renames(self, kept: SavedTournament) -> bool:
        """Returns whether any entrant has a new name."""
        before = kept.tournament.entrants
        kept.tournament.entrants = [*seats_now(before, self._library.renames(), kept.played_at)]
        return kept.tournament.entrants != before

    def _path(self, kept: SavedTournament) -> Path:
        return self._paths.get(kept.tournament.id, [self._folder / f"{kept.tournament.id}.json"])[-1]

    def _keep(self, kept: SavedTournament) -> None:
        self._follow_renames(kept)
        kept.played_at, path = time.time(), self._path(kept)
        self._changed[kept.tournament.id] = kept
        self._library.writer.write(path, partial(write_atomically, path, msgspec.json.encode(kept)))


def _read(path: Path) -> SavedTournament:
    try:
        plain = record_file.parse(read_limited(path, record_file.LARGEST_FILE), "lastcard-tournament")
        kept = msgspec.convert(plain, SavedTournament)
        kept.tournament.check()
        if not re.fullmatch("[0-9a-f]{32}", kept.tournament.id):
            raise ValueError("id")
    except (ValueError, msgspec.ValidationError) as error:
        raise record_file.damaged(error) from None
    kept.tournament.entrants = [*map(clean_seat, kept.tournament.entrants)]
    return kept
