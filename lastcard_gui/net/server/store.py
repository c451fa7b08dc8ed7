"""A server's memory, in SQLite. Nothing is sent until what led to it has been committed."""

import sqlite3
from pathlib import Path
from typing import TypeVar

import msgspec

from ...storage.database_errors import Damaged, TooNew

T = TypeVar("T")

VERSION = 1

_TABLES = """
CREATE TABLE accounts (key TEXT PRIMARY KEY, name TEXT NOT NULL, hash TEXT NOT NULL);
CREATE TABLE rooms (code TEXT PRIMARY KEY, data TEXT NOT NULL);
CREATE TABLE moves (code TEXT NOT NULL, number INTEGER NOT NULL, move TEXT NOT NULL, game_left REAL,
    PRIMARY KEY (code, number)) WITHOUT ROWID;
CREATE TABLE events (id TEXT PRIMARY KEY, data TEXT NOT NULL);
"""


class Store:
    """Any call may raise sqlite3.Error. It holds the file for itself, so a second server cannot share it."""

    def __init__(self, path: Path | None) -> None:
        self._database = database = sqlite3.connect(path or ":memory:", timeout=0, check_same_thread=False)
        try:
            version = database.execute("PRAGMA user_version").fetchone()[0]
            if version > VERSION:
                raise TooNew("it is from a newer version of Last Card")
            if not version and database.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise Damaged("it is from another program")
            # A commit then outlasts the process without waiting for the disk.
            database.executescript(
                "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL"
            )
            database.executescript(
                f"BEGIN EXCLUSIVE; {'' if version else _TABLES} PRAGMA user_version = {VERSION}; COMMIT"
            )
        except sqlite3.Error:
            database.close()
            raise

    def commit(self) -> None:
        self._database.commit()

    def close(self) -> None:
        self._database.close()

    def account(self, name: str) -> tuple[str, str] | None:
        """Its name as it was registered, and its password's hash."""
        row = self._database.execute(
            "SELECT name, hash FROM accounts WHERE key = ?", (name.casefold(),)
        ).fetchone()
        return (row[0], row[1]) if row else None

    def add_account(self, name: str, hashed: str) -> bool:
        query = "INSERT OR IGNORE INTO accounts VALUES (?, ?, ?)"
        return self._database.execute(query, (name.casefold(), name, hashed)).rowcount > 0

    def rooms(self, kind: type[T]) -> list[T]:
        return self._decoded("SELECT data FROM rooms", kind)

    def keep_room(self, code: str, data: object) -> None:
        self._database.execute("REPLACE INTO rooms VALUES (?, ?)", (code, msgspec.json.encode(data).decode()))

    def drop_room(self, code: str) -> None:
        self._database.execute("DELETE FROM rooms WHERE code = ?", (code,))
        self.drop_moves(code)

    def moves(self, code: str) -> list[tuple[str, float | None]]:
        return self._database.execute(
            "SELECT move, game_left FROM moves WHERE code = ? ORDER BY number", (code,)
        ).fetchall()

    def add_move(self, code: str, number: int, move: str, game_left: float | None) -> None:
        self._database.execute("INSERT INTO moves VALUES (?, ?, ?, ?)", (code, number, move, game_left))

    def drop_moves(self, code: str) -> None:
        self._database.execute("DELETE FROM moves WHERE code = ?", (code,))

    def events(self, kind: type[T]) -> list[T]:
        return self._decoded("SELECT data FROM events ORDER BY rowid", kind)

    def keep_event(self, key: str, data: object) -> None:
        query = "INSERT INTO events VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET data = excluded.data"
        self._database.execute(query, (key, msgspec.json.encode(data).decode()))

    def drop_event(self, key: str) -> None:
        self._database.execute("DELETE FROM events WHERE id = ?", (key,))

    def _decoded(self, query: str, kind: type[T]) -> list[T]:
        try:
            return [msgspec.json.decode(data, type=kind) for (data,) in self._database.execute(query)]
        except (ValueError, TypeError, RecursionError) as error:
            raise Damaged(f"it is damaged: {error}") from None
