"""Finished games, and whose they were, in SQLite. Any call may raise OSError or sqlite3.Error."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from ..bots import LEVELS
from ..engine.games import GAMES
from ..host.record import Record, Result, Seat
from . import record_file
from .record_file import Moment, Stored
from .statistics import PEOPLE, Finish, Outcome

T = TypeVar("T")

VERSION = 1
WAIT_SECONDS = 5  # for another copy of the program to finish writing

_TABLES = (
    "CREATE TABLE profiles (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE)",
    """CREATE TABLE games (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, game TEXT NOT NULL,
        played_at REAL NOT NULL, aided INTEGER NOT NULL, level TEXT NOT NULL, summary TEXT NOT NULL)""",
    "CREATE TABLE records (game_id INTEGER PRIMARY KEY REFERENCES games, record TEXT NOT NULL)",
    """CREATE TABLE results (profile_id INTEGER NOT NULL REFERENCES profiles,
        game_id INTEGER NOT NULL REFERENCES games, outcome TEXT NOT NULL,
        PRIMARY KEY (profile_id, game_id)) WITHOUT ROWID""",
)


class Damaged(sqlite3.DatabaseError):
    pass


class TooNew(sqlite3.DatabaseError):
    pass


class Summary(msgspec.Struct, frozen=True):
    """What a list needs of a record."""

    seats: tuple[Seat, ...]
    result: Result

    def __post_init__(self) -> None:
        if not (self.result.winners and {*self.result.winners} <= {*range(len(self.seats))}):
            raise ValueError("winners")


class Entry(NamedTuple):
    key: str
    game: str
    played_at: Moment
    aided: bool
    summary: Summary


class History:
    def __init__(self, path: Path) -> None:
        self.path = path

    def add(self, *games: Stored) -> int:
        """Returns how many were new. A game that is there already is left as it is."""
        with self._open(writing=True) as database:
            return sum(_insert(database, stored) for stored in games)

    def count(self, game: str | None = None) -> int:
        query = "SELECT count(*) FROM games WHERE game = coalesce(?, game)"
        return sum(count for (count,) in self._rows(tuple[int], query, game))

    def entries(self, game: str | None, skip: int, most: int) -> list[Entry]:
        """The newest first."""
        query = """SELECT key, game, played_at, aided, summary FROM games WHERE game = coalesce(?, game)
            ORDER BY id DESC LIMIT ? OFFSET ?"""
        rows = self._rows(tuple[str, str, Moment, int, str], query, game, most, skip)
        try:
            return [
                Entry(key, GAMES[name].id, at, bool(aided), msgspec.json.decode(summary, type=Summary))
                for key, name, at, aided, summary in rows
            ]
        except (msgspec.DecodeError, KeyError) as error:
            raise Damaged(error) from None

    def record(self, key: str) -> bytes:
        query = "SELECT CAST(record AS BLOB) FROM records JOIN games ON id = game_id WHERE key = ?"
        return b"".join(data for (data,) in self._rows(tuple[bytes], query, key))

    def profiles(self) -> list[str]:
        """The latest to play first."""
        query = """SELECT name FROM profiles
            ORDER BY (SELECT max(game_id) FROM results WHERE profile_id = id) DESC"""
        return [name for (name,) in self._rows(tuple[str], query)]

    def has_finishes(self, aided: bool) -> bool:
        return bool(self._rows(tuple[int], "SELECT id FROM games WHERE aided = ? LIMIT 1", aided))

    def finishes(self, profile: str, game: str | None, aided: bool) -> list[Finish]:
        query = """SELECT played_at, outcome, level FROM results JOIN games ON games.id = game_id
            WHERE profile_id = (SELECT id FROM profiles WHERE name = ?)
            AND game = coalesce(?, game) AND aided = ? ORDER BY game_id"""
        return [*map(Finish._make, self._rows(tuple[Moment, Outcome, str], query, profile, game, aided))]

    def rename(self, profile: str, name: str) -> bool:
        """Returns False if the name is taken."""
        with self._open(writing=True) as database:
            query = "UPDATE OR IGNORE profiles SET name = ? WHERE name = ?"
            return database.execute(query, (name, profile)).rowcount > 0

    def _rows(self, kind: type[T], query: str, *values: object) -> list[T]:
        if not self.path.exists():
            return []
        with self._open(writing=False) as database:
            rows = database.execute(query, values).fetchall() if _version(database) else []
        shape: Any = list[kind]  # type: ignore[valid-type]
        try:
            checked: list[T] = msgspec.convert(rows, shape)
        except msgspec.ValidationError as error:
            raise Damaged(error) from None
        return checked

    @contextmanager
    def _open(self, writing: bool) -> Iterator[sqlite3.Connection]:
        """One transaction. Nothing stays open, so any thread or copy may use the file, or set it aside."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with (
                closing(sqlite3.connect(self.path, WAIT_SECONDS, isolation_level=None)) as database,
                database,
            ):
                database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                if not _version(database) and writing:
                    for statement in (*_TABLES, f"PRAGMA user_version = {VERSION}"):
                        database.execute(statement)
                yield database
        except sqlite3.DatabaseError as error:
            if isinstance(error, Damaged | TooNew) or not _is_damage(error):
                raise
            raise Damaged(error) from None
        except UnicodeDecodeError as error:  # even SQLite's account of the damage is spoilt
            raise Damaged(error) from None


def _is_damage(error: sqlite3.DatabaseError) -> bool:
    """As against a disk that is full, locked or read-only. Our statements fail only on a spoilt schema."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
    return code in (
        sqlite3.SQLITE_CORRUPT,
        sqlite3.SQLITE_NOTADB,
        sqlite3.SQLITE_ERROR,
        sqlite3.SQLITE_CONSTRAINT,
    )


def _version(database: sqlite3.Connection) -> int:
    """0 is a file with nothing in it yet."""
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise TooNew
    if version < VERSION and database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise Damaged("another program's database")
    return version


def _insert(database: sqlite3.Connection, stored: Stored) -> bool:
    record, seats = stored.record, stored.record.setup.seats
    assert record.result
    level = next((level for level in reversed(LEVELS) if any(seat.level == level for seat in seats)), PEOPLE)
    summary = msgspec.json.encode(Summary(seats, record.result)).decode()
    added = database.execute(
        "INSERT OR IGNORE INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?)",
        (stored.id, record.setup.game, stored.played_at, bool(record.aids), level, summary),
    )
    if not added.rowcount:
        return False
    game_id = added.lastrowid
    database.execute("INSERT INTO records VALUES (?, ?)", (game_id, record_file.encode(stored).decode()))
    for number, seat in enumerate(seats):
        if seat.profile is not None:
            database.execute("INSERT OR IGNORE INTO profiles (name) VALUES (?)", (seat.profile,))
            database.execute(
                "INSERT OR IGNORE INTO results SELECT id, ?, ? FROM profiles WHERE name = ?",
                (game_id, _outcome(record, record.result, number), seat.profile),
            )
    return True


def _outcome(record: Record, result: Result, seat: int) -> Outcome:
    if seat not in result.winners or seat in record.handed_over:
        return "lost"
    return "won" if len(result.winners) == 1 else "drawn"
