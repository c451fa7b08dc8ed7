"""A server's accounts, tables and tournaments, in SQLite.

The structs' field names are part of the file format.
"""

import sqlite3
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from ...host.record import Result, Seat, Setup
from ...storage.database_errors import Damaged, TooNew
from ...tournaments.tournament import Terms, Tournament
from ..features import Features, features_for
from ..protocol import Level
from .absences import Absence

T = TypeVar("T")

VERSION = 1

_TABLES = """
CREATE TABLE accounts (key TEXT PRIMARY KEY, name TEXT NOT NULL, hash TEXT NOT NULL);
CREATE TABLE rooms (code TEXT PRIMARY KEY, data TEXT NOT NULL);
CREATE TABLE moves (code TEXT NOT NULL, number INTEGER NOT NULL, move TEXT NOT NULL, game_left REAL,
    PRIMARY KEY (code, number)) WITHOUT ROWID;
CREATE TABLE events (id TEXT PRIMARY KEY, data TEXT NOT NULL);
"""
# A database from the first release gains these. An owner is a tournament's id, a table's code, or what
# `_last_game_of` makes of a code.
_NEWER_TABLES = """
CREATE TABLE IF NOT EXISTS game_files (owner TEXT PRIMARY KEY, file TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS records (id TEXT NOT NULL UNIQUE, code TEXT NOT NULL, ended_at REAL NOT NULL,
    tokens TEXT NOT NULL, packed BLOB NOT NULL);
CREATE INDEX IF NOT EXISTS records_by_code ON records (code);
CREATE INDEX IF NOT EXISTS records_by_age ON records (ended_at);
"""


class Member(msgspec.Struct):
    """A person who has a place at a table, whether or not they are connected."""

    name: str
    token: str  # the secret that proves the place is theirs; empty once they have left for good
    is_keen: bool = True  # is ready to play the next game
    event: str = ""  # the id of the tournament that they are playing for, until the result is counted
    match: int = 0  # an index into that tournament's matches
    face: str = ""  # the one that they chose, if any
    address: str = ""  # this and the next are those of their latest connection
    takes_records: bool = False


class Removal(msgspec.Struct):
    """A member whom the table's owner removed, and when."""

    token: str
    name: str
    address: str
    at: float


class KeptRecord(NamedTuple):
    game_id: str
    tokens: list[str]  # by seat; empty for one who is not to be sent it
    packed: bytes


class RoomData(msgspec.Struct):
    """Everything that is stored about a table, except its moves."""

    code: str
    kind: Literal["friends", "anyone", "match"]
    terms: Terms
    seats: int
    level: Level = "normal"
    members: list[Member] = []  # in seat order, once a game has started
    rival: Seat | None = None  # in a knockout, the computer to play if no other person comes
    setup: Setup | None = None  # this and the next two are those of the current game's `Record`
    handed_over: list[int] = []
    result: Result | None = None
    opener: str = ""  # the address from which the table was opened
    kept_at: float = 0  # when it was last saved with somebody connected
    game_id: str = ""
    absences: list[Absence] = []  # in the current game
    removals: list[Removal] = []
    waits_for_owner: bool = False  # to start the next game, even when everyone is ready


class TournamentData(msgspec.Struct, dict=True):
    """A tournament, with the deadline and attendance that only a server needs."""

    tournament: Tournament
    turn_up_minutes: int = 0
    round: int = -1  # the league round to which `closes_at` applies; -1 before the first
    closes_at: float = 0
    waited: dict[int, str] = {}  # by match index, the name of whoever last waited at its table
    own_title: str = ""  # the name of an own game, so that listing it needs no reading of its file

    @cached_property
    def features(self) -> Features:
        """What a client needs to be told of this tournament."""
        return features_for(self.tournament.terms, 2)

    def entrant(self, name: str) -> int | None:
        """The index of a player among the entrants. Only the first entrant of a knockout plays in it."""
        players = self.tournament.entrants[: 1 if self.tournament.kind == "knockout" else None]
        return next((index for index, seat in enumerate(players) if seat.name == name), None)

    @property
    def players(self) -> list[str]:
        return [seat.name for seat in self.tournament.entrants if self.entrant(seat.name) is not None]


class Store:
    """Any call may raise sqlite3.Error. The file stays locked, so that a second server cannot share it."""

    def __init__(self, path: Path | None) -> None:
        self._games_stored: dict[str, str] = {}  # the id of the game whose file each owner is known to have
        self._database = database = sqlite3.connect(path or ":memory:", timeout=0, check_same_thread=False)
        try:
            version = database.execute("PRAGMA user_version").fetchone()[0]
            if version > VERSION:
                raise TooNew("it is from a newer version of Last Card")
            if not version and database.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise Damaged("it is from another program")
            # With these settings a commit survives a crash of the process, without waiting for the disk.
            database.executescript(
                "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL"
            )
            database.executescript(
                f"BEGIN EXCLUSIVE; {'' if version else _TABLES} {_NEWER_TABLES}"
                f"PRAGMA user_version = {VERSION}; COMMIT"
            )
        except sqlite3.Error:
            database.close()
            raise

    def commit(self) -> None:
        self._database.commit()

    def close(self) -> None:
        self._database.close()

    def account(self, name: str) -> tuple[str, str] | None:
        """Returns the name as it was registered, and the hash of its password."""
        row = self._database.execute(
            "SELECT name, hash FROM accounts WHERE key = ?", (name.casefold(),)
        ).fetchone()
        return (row[0], row[1]) if row else None

    def add_account(self, name: str, hashed: str) -> bool:
        """Returns False if the name is taken."""
        query = "INSERT OR IGNORE INTO accounts VALUES (?, ?, ?)"
        return self._database.execute(query, (name.casefold(), name, hashed)).rowcount > 0

    def rooms(self) -> list[RoomData]:
        rooms = self._decoded("SELECT data FROM rooms", RoomData)
        for room in rooms:
            room.terms = self._with_file(room.terms, room.code)
            if setup := room.setup:
                played = room.terms
                if setup.game != played.game:
                    played = self._with_file(Terms(setup.game), _last_game_of(room.code))
                room.setup = replace(setup, game_file=played.game_file)
        return rooms

    def save_room(self, room: RoomData) -> None:
        self._keep_file(room.terms, room.code)
        has_changed_game = room.setup and room.setup.game != room.terms.game
        self._keep_file(room.setup if has_changed_game else None, _last_game_of(room.code))
        setup = room.setup and replace(room.setup, game_file="")
        encoded = msgspec.json.encode(replace(room, terms=room.terms.without_file(), setup=setup)).decode()
        self._database.execute("REPLACE INTO rooms VALUES (?, ?)", (room.code, encoded))

    def delete_room(self, code: str) -> None:
        self._database.execute("DELETE FROM rooms WHERE code = ?", (code,))
        self.delete_moves(code)
        self._delete_file(code)
        self._delete_file(_last_game_of(code))

    def moves(self, code: str) -> list[tuple[str, float | None]]:
        """Each move of a table's game, with the seconds that were left on the game clock."""
        return self._database.execute(
            "SELECT move, game_left FROM moves WHERE code = ? ORDER BY number", (code,)
        ).fetchall()

    def add_move(self, code: str, number: int, move: str, game_left: float | None) -> None:
        self._database.execute("INSERT INTO moves VALUES (?, ?, ?, ?)", (code, number, move, game_left))

    def delete_moves(self, code: str) -> None:
        self._database.execute("DELETE FROM moves WHERE code = ?", (code,))

    def add_record(self, code: str, record: KeptRecord, now: float) -> None:
        row = record.game_id, code, now, " ".join(record.tokens), record.packed
        self._database.execute("REPLACE INTO records VALUES (?, ?, ?, ?, ?)", row)

    def record_tokens(self, code: str, since: float) -> list[tuple[str, list[str]]]:
        """The id and the tokens of each record that is kept for a table, newest first."""
        query = "SELECT id, tokens FROM records WHERE code = ? AND ended_at >= ? ORDER BY rowid DESC"
        return [(key, tokens.split(" ")) for key, tokens in self._database.execute(query, (code, since))]

    def packed_record(self, game_id: str) -> bytes:
        query = "SELECT packed FROM records WHERE id = ?"
        return bytes(self._database.execute(query, (game_id,)).fetchone()[0])

    def delete_record(self, game_id: str) -> None:
        self._database.execute("DELETE FROM records WHERE id = ?", (game_id,))

    def forget_records(self, before: float, most_kept: int) -> None:
        self._database.execute("DELETE FROM records WHERE ended_at < ?", (before,))
        surplus = "SELECT rowid FROM records ORDER BY ended_at DESC LIMIT -1 OFFSET ?"
        self._database.execute(f"DELETE FROM records WHERE rowid IN ({surplus})", (most_kept,))

    def tournaments(self) -> list[TournamentData]:
        events = self._decoded("SELECT data FROM events ORDER BY rowid", TournamentData)
        for tournament in (event.tournament for event in events):
            tournament.terms = self._with_file(tournament.terms, tournament.id)
        return events

    def save_tournament(self, event: TournamentData) -> None:
        query = "INSERT INTO events VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET data = excluded.data"
        self._keep_file(event.tournament.terms, event.tournament.id)
        encoded = msgspec.json.encode(replace(event, tournament=event.tournament.without_file())).decode()
        self._database.execute(query, (event.tournament.id, encoded))

    def delete_tournament(self, key: str) -> None:
        self._database.execute("DELETE FROM events WHERE id = ?", (key,))
        self._delete_file(key)

    def _keep_file(self, played: Terms | Setup | None, owner: str) -> None:
        """An own game's file is written once, since its table or tournament is written at every change."""
        if not (played and played.game_file):
            if owner in self._games_stored:
                self._delete_file(owner)
        elif self._games_stored.get(owner) != played.game:
            self._database.execute("REPLACE INTO game_files VALUES (?, ?)", (owner, played.game_file))
            self._games_stored[owner] = played.game

    def _with_file(self, terms: Terms, owner: str) -> Terms:
        if not terms.is_own_game:
            return terms
        row = self._database.execute("SELECT file FROM game_files WHERE owner = ?", (owner,)).fetchone()
        if not row:
            return terms
        self._games_stored[owner] = terms.game
        return replace(terms, game_file=row[0])

    def _delete_file(self, owner: str) -> None:
        self._database.execute("DELETE FROM game_files WHERE owner = ?", (owner,))
        self._games_stored.pop(owner, None)

    def _decoded(self, query: str, kind: type[T]) -> list[T]:
        try:
            return [msgspec.json.decode(data, type=kind) for (data,) in self._database.execute(query)]
        except (ValueError, TypeError, RecursionError) as error:
            raise Damaged(f"it is damaged: {error}") from None


def _last_game_of(code: str) -> str:
    """The owner of the file of a table's finished game, once the table has changed to another."""
    return f"{code} last"
