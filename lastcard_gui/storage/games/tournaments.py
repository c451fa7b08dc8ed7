"""Tournaments played at this computer. A match in progress is an ordinary save, and is counted from the
history.

Every match's id and deal follow from the tournament's seed, so a result lost in a crash can be found again.
"""

import re
import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from ...bots.process import BotProcess, BotTask
from ...engine.games import is_in_first_release, new_seed
from ...engine.shuffle import numbers
from ...host.record import Seat, Setup
from ...text.cast import character_at, faces_for
from ...text.local import _
from ...text.names import clean_seat
from ...tournaments.play_out import PlayedOut, PlayOut
from ...tournaments.tournament import Kind, Match, Score, Terms, Tournament
from ..edited_json import EditedJson
from ..files import UnreadableFile, json_files, read_limited, write_atomically
from ..renames import with_current_names
from . import record_file
from .library import Library
from .record_file import Timestamp

VERSION = 2
MAX_FAILURES = 3
MAX_DRAWS = 5  # between two computers, since an own game may be one that is always drawn


class SavedTournament(Struct, kw_only=True, forbid_unknown_fields=True):
    format: Literal["lastcard-tournament"] = "lastcard-tournament"
    version: Literal[1, 2] = 1
    played_at: Timestamp
    seed: Annotated[str, Meta(pattern="^[0-9a-f]+$")]
    tournament: Tournament

    def key(self, match: Match) -> str:
        """The id under which this match's record is stored."""
        return f"{self._derived_number(match, 'record'):032x}"

    def setup(self, match: Match) -> Setup:
        """People have the faces that the standings show, which depend on who else has entered."""
        tournament = self.tournament
        seats = [
            seat if character_at(seat) else replace(seat, face=face)
            for seat, face in zip(tournament.entrants, faces_for(tournament.entrants), strict=True)
        ]
        seed = self._derived_number(match, "deal")
        return tournament.terms.setup([seats[side] for side in match.sides], seed, tournament.id)

    @property
    def playable(self) -> list[Match]:
        """The matches that people may play now, in any order. Only a cup's can run ahead of the round."""
        theirs = [match for match in self.tournament.unplayed if self.has_person(match)]
        return [match for match in theirs if self.tournament.kind == "cup" or match.round == theirs[0].round]

    @property
    def next_for_people(self) -> Match | None:
        return next(iter(self.playable), None)

    def still_unplayed(self, match: Match) -> Match | None:
        """The same match in the tournament as it is now, unless it has been decided or drawn since."""
        return next((each for each in self.tournament.unplayed if each == match), None)

    def has_person(self, match: Match) -> bool:
        return any(seat.is_person for seat in self.tournament.seats(match))

    def decided_by_lot_if_overdue(self, match: Match, score: Score) -> Score:
        if len(score.winners) > 1 and match.draws + 1 >= MAX_DRAWS:
            return Score((self._derived_number(match, "lot") % 2,), score.margins)
        return score

    def _derived_number(self, match: Match, purpose: str) -> int:
        high, low = numbers(int(self.seed, 16), f"{purpose} {match.sides} {match.draws}", 2)
        return high << 64 | low


class Tournaments:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._folder = library.folder / "tournaments"
        self._bot_process = BotProcess()
        self._open: SavedTournament | None = None
        self.playing: Match | None = None  # the match that two computers are playing in the background
        self._task: BotTask[PlayedOut] | None = None
        self._failures = 0
        self._paths: dict[str, list[Path]] = {}  # by id, with the file in use last
        self._changed: dict[str, SavedTournament] = {}  # by id, in case they cannot be written

    def all(self) -> list[SavedTournament]:
        """Every tournament, most recently played first. Of two files with the same id, the later is used."""
        self._library.writer.finish()
        read = [
            (path, self._library.problems.read_or_report(path, _read)) for path in json_files(self._folder)
        ]
        found, self._paths = {}, {}
        for path, saved in sorted(read, key=lambda each: each[1].played_at if each[1] else 0):
            if saved:
                found[saved.tournament.id] = saved
                self._paths.setdefault(saved.tournament.id, []).append(path)
        failures = self._library.writer.failures
        found |= {key: saved for key, saved in self._changed.items() if self._path(saved) in failures}
        found |= {self._open.tournament.id: self._open} if self._open else {}
        for saved in found.values():
            if self._follow_renames(saved):
                self._save(saved)
        return sorted(found.values(), key=lambda each: -each.played_at)

    def create(self, kind: Kind, terms: Terms, entrants: Sequence[Seat], name: str = "") -> SavedTournament:
        terms, seed = terms.without_needless_rules(), new_seed()
        tournament = Tournament(secrets.token_hex(16), kind, terms, list(entrants), name=name).draw_up(
            Random(seed)
        )
        saved = SavedTournament(played_at=time.time(), seed=f"{seed:x}", tournament=tournament)
        self._save(saved)
        return saved

    def open(self, saved: SavedTournament) -> None:
        """Count the matches that people have finished, and let the computers play up to the same round."""
        if saved is not self._open:
            self.close()
        self._open = saved
        self._failures = 0
        self._catch_up(saved)
        self.advance()

    def begun(self, saved: SavedTournament) -> list[Match]:
        """The matches that are half played."""
        keys = {stored.id for _path, stored in self._library.unfinished()}
        return [match for match in saved.playable if saved.key(match) in keys]

    def award_walkover(self, saved: SavedTournament, match: Match, winner: int | None) -> None:
        """Nothing happens if the match was decided while the organiser was being asked."""

        def award(tournament: Tournament) -> None:
            if current := saved.still_unplayed(match):
                tournament.award_walkover(current, winner)

        self._change(saved, award)

    def remove(self, saved: SavedTournament, entrant: int) -> None:
        self._change(saved, lambda event: event.remove(entrant) if event.can_remove(entrant) else None)

    def rename(self, saved: SavedTournament, name: str) -> None:
        self._change(saved, lambda tournament: setattr(tournament, "name", name))

    def rename_entrant(self, saved: SavedTournament, entrant: int, name: str) -> None:
        """The matches that they begin from now on count for the profile of that name."""

        def rename(tournament: Tournament) -> None:
            tournament.entrants[entrant] = replace(tournament.entrants[entrant], name=name, profile=name)

        self._change(saved, rename)

    def advance(self) -> None:
        """Count the computers' match if it has ended, and start the next one that is due."""
        if not (saved := self._open) or (self._task and not self._task.finished.done()):
            return
        if self._task and self.playing:
            last = self._task.answers[-1] if self._task.answers else None
            self._reload_if_changed(saved)
            if not (last and last.score):
                self._failures += 1
            elif match := saved.still_unplayed(self.playing):
                saved.tournament.settle(match, saved.decided_by_lot_if_overdue(match, last.score))
                self._save(saved)
        self._task = self.playing = None
        round_for_people = saved.next_for_people.round if saved.next_for_people else saved.tournament.rounds
        waiting = [
            match
            for match in saved.tournament.unplayed
            if match.round <= round_for_people and not saved.has_person(match)
        ]
        if waiting and self._failures < MAX_FAILURES:
            self.playing = waiting[0]
            self._task = self._bot_process.ask(PlayOut(saved.setup(self.playing)), PlayedOut)
            return
        if waiting:
            self._library.problems.report(
                _("The computers’ matches stopped. Open the tournament again to go on.")
            )
        self.close()

    def close(self) -> None:
        self._bot_process.stop()
        self._open = self._task = self.playing = None

    def discard(self, saved: SavedTournament) -> None:
        if saved is self._open:
            self.close()
        self._discard_games({saved.key(match) for match in saved.playable})
        self._changed.pop(saved.tournament.id, None)
        for path in {self._path(saved), *self._paths.pop(saved.tournament.id, ())}:
            self._library.delete_file(path)

    def _change(self, saved: SavedTournament, change: Callable[[Tournament], None]) -> None:
        """Make an organiser's change, and abandon any match in progress that it decides."""
        self._catch_up(saved)
        before = {saved.key(match) for match in saved.playable}
        change(saved.tournament)
        self._save(saved)
        self._discard_games(before - {saved.key(match) for match in saved.playable})
        if saved is self._open and self.playing and not saved.still_unplayed(self.playing):
            self.close()
        self.open(saved)

    def _discard_games(self, keys: set[str]) -> None:
        for path in [path for path, stored in self._library.unfinished() if stored.id in keys]:
            self._library.discard(path)

    def _catch_up(self, saved: SavedTournament) -> None:
        """Take in another window's changes, renamed profiles, and the matches that people have finished."""
        self._reload_if_changed(saved)
        if self._follow_renames(saved):
            self._save(saved)
        library = self._library
        while match := next((each for each in saved.playable if library.has_finished(saved.key(each))), None):
            stored = library.finished(saved.key(match))
            # A result that cannot be read counts as a draw, so that the match is played again.
            score = Score.of(stored.record) if stored and stored.record.snapshot else Score((0, 1), None)
            saved.tournament.settle(match, score)
            self._save(saved)

    def _reload_if_changed(self, saved: SavedTournament) -> None:
        """A walkover is recorded nowhere else, so a window with an older copy must not write over it."""
        self._library.writer.finish()
        path = self._path(saved)
        if path in self._library.writer.failures:
            return
        with suppress(OSError, UnreadableFile):  # `all` reports these
            found = _read(path)
            if found.tournament.id == saved.tournament.id and found.played_at != saved.played_at:
                saved.tournament, saved.played_at = found.tournament, found.played_at

    def _follow_renames(self, saved: SavedTournament) -> bool:
        """Give the entrants their current names. Returns whether any changed."""
        before = saved.tournament.entrants
        saved.tournament.entrants = [*with_current_names(before, self._library.renames(), saved.played_at)]
        return saved.tournament.entrants != before

    def _path(self, saved: SavedTournament) -> Path:
        return self._paths.get(saved.tournament.id, [self._folder / f"{saved.tournament.id}.json"])[-1]

    def _save(self, saved: SavedTournament) -> None:
        self._follow_renames(saved)
        saved.played_at, saved.version = time.time(), _version_for(saved.tournament)
        path = self._path(saved)
        self._changed[saved.tournament.id] = saved
        self._library.writer.write(path, partial(write_atomically, path, msgspec.json.encode(saved)))


def _version_for(tournament: Tournament) -> Literal[1, 2]:
    """Version 1 if the first release can play it on. It says of version 2 that the file is too new."""
    is_known = tournament.kind != "cup" and is_in_first_release(tournament.terms.rules_for(2))
    return 1 if is_known and not tournament.removed else 2


def _read(path: Path) -> SavedTournament:
    try:
        plain = EditedJson(read_limited(path, record_file.MAX_FILE_BYTES)).value
        if not isinstance(plain, dict) or plain.get("format") != "lastcard-tournament":
            raise UnreadableFile(_("It is not a Last Card tournament."))
        if isinstance(version := plain.get("version"), int) and version > VERSION:
            raise UnreadableFile(_("It is from a newer version of Last Card."))
        saved = msgspec.convert(plain, SavedTournament)
        saved.tournament.check()
        if not re.fullmatch("[0-9a-f]{32}", saved.tournament.id):
            raise ValueError("id")
    except (ValueError, msgspec.ValidationError) as error:
        raise record_file.damage_error(error) from None
    saved.tournament.entrants = [*map(clean_seat, saved.tournament.entrants)]
    return saved
