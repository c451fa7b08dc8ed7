"""A server's accounts, tables and tournaments, in SQLite.

The structs' field names are part of the file format.
"""

import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Literal, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from ...host.record import Result, Seat, Setup
from ...storage.database_errors import Damaged, TooNew
from ...storage.files import real_path
from ...tournaments.tournament import Terms
from ..event_messages import EventNews
from ..protocol import Level
from .absences import Absence
from .tournament_data import TournamentData

T = TypeVar("T")
RoomState = Literal["waiting", "playing", "over"]

# A file stays at version 1, which the first release can open, until it holds a tournament with an organiser.
VERSION = 2
_BUSY_MILLISECONDS = 5000  # how long the server and the operator's command wait for each other's write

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
CREATE TABLE IF NOT EXISTS news (name TEXT NOT NULL, data TEXT NOT NULL);
CREATE INDEX IF NOT EXISTS news_by_name ON news (name);
CREATE TABLE IF NOT EXISTS password_resets (name TEXT PRIMARY KEY);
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

    @property
    def state(self) -> RoomState:
        if not self.setup:
            return "waiting"
        return "over" if self.result else "playing"


class Store:
    """Any call may raise sqlite3.Error. Only one server can have a file open, but its operator can too."""

    def __init__(self, path: Path | None, *, for_operator: bool = False) -> None:
        self._games_stored: dict[str, str] = {}  # the id of the game whose file each owner is known to have
        with ExitStack() as opened:
            self._database = database = opened.enter_context(_connection(path or ":memory:"))
            version = database.execute("PRAGMA user_version").fetchone()[0]
            if version > VERSION:
                raise TooNew("it is from a newer version of Last Card")
            if not version and (for_operator or database.execute("SELECT 1 FROM sqlite_master").fetchone()):
                raise Damaged("it is from another program")
            if path and not for_operator:
                # SQLite's lock on an empty file works within a process too, and ends when the process does.
                lock = opened.enter_context(_connection(f"{real_path(path)}-lock"))
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            # With these settings a commit survives a crash of the process, without waiting for the disk.
            database.executescript(
                f"PRAGMA busy_timeout = {_BUSY_MILLISECONDS}; "
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL"
            )
            tables = _NEWER_TABLES if version else f"{_TABLES} {_NEWER_TABLES} PRAGMA user_version = 1;"
            database.executescript(f"BEGIN EXCLUSIVE; {tables} COMMIT")
            self._opened, self._version = opened.pop_all(), version

    def commit(self) -> None:
        self._database.commit()

    def close(self) -> None:
        self._opened.close()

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

    def change_password(self, name: str, old_hash: str, new_hash: str) -> bool:
        """Returns False if the account no longer has the old hash."""
        query = "UPDATE accounts SET hash = ? WHERE key = ? AND hash = ?"
        return self._database.execute(query, (new_hash, name.casefold(), old_hash)).rowcount > 0

    def reset_password(self, name: str, hashed: str) -> None:
        """Also leaves word for the server, whether or not it is running, to sign the account out."""
        self._database.execute("UPDATE accounts SET hash = ? WHERE key = ?", (hashed, name.casefold()))
        self._database.execute("REPLACE INTO password_resets VALUES (?)", (name,))

    def take_password_resets(self) -> list[str]:
        names = [name for (name,) in self._database.execute("SELECT name FROM password_resets")]
        for name in names:
            self._database.execute("DELETE FROM password_resets WHERE name = ?", (name,))
        return names

    def add_news(self, name: str, news: EventNews, most_kept: int) -> None:
        self._database.execute("INSERT INTO news VALUES (?, ?)", (name, msgspec.json.encode(news).decode()))
        surplus = "SELECT rowid FROM news WHERE name = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?"
        self._database.execute(f"DELETE FROM news WHERE rowid IN ({surplus})", (name, most_kept))

    def take_news(self, name: str) -> list[EventNews]:
        news = self._decoded("SELECT data FROM news WHERE name = ? ORDER BY rowid", EventNews, name)
        self._database.execute("DELETE FROM news WHERE name = ?", (name,))
        return news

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
        if event.set_up_by and self._version < VERSION:
            self._database.execute(f"PRAGMA user_version = {VERSION}")
            self._version = VERSION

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

    def _decoded(self, query: str, kind: type[T], *values: str) -> list[T]:
        try:
            return [msgspec.json.decode(data, type=kind) for (data,) in self._database.execute(query, values)]
        except (ValueError, TypeError, RecursionError) as error:
            raise Damaged(f"it is damaged: {error}") from None


def _connection(path: Path | str) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(path, timeout=0, check_same_thread=False))


def _last_game_of(code: str) -> str:
    """The owner of the file of a table's finished game, once the table has changed to another."""
    return f"{code} last"
