"""Finished games and each profile's results, in SQLite. Any call may raise OSError or sqlite3.Error."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec

from ...bots import LEVELS
from ...engine.games import GAMES
from ...engine.variant import Variant
from ...host.record import Record, Result
from ..database_errors import Damaged, TooNew, is_damage, is_locked
from ..renames import Rename
from . import history_rows, record_file
from .history_rows import EarlyExit, Entry, OnlineSeat, Summary
from .household import Household
from .record_file import StoredGame
from .statistics import PEOPLE, Finish, Outcome

__all__ = ["VERSION", "EarlyExit", "Entry", "History", "OnlineSeat", "Summary"]

T = TypeVar("T")

VERSION = 1
LOCK_WAIT_SECONDS = 0.25  # short, since this window freezes while it waits for another to finish writing

_TABLES = (
    "CREATE TABLE profiles (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE)",
    """CREATE TABLE games (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, game TEXT NOT NULL,
        played_at REAL NOT NULL, aided INTEGER NOT NULL, level TEXT NOT NULL, summary TEXT NOT NULL)""",
    "CREATE TABLE records (game_id INTEGER PRIMARY KEY REFERENCES games, record TEXT NOT NULL)",
    """CREATE TABLE results (profile_id INTEGER NOT NULL REFERENCES profiles,
        game_id INTEGER NOT NULL REFERENCES games, outcome TEXT NOT NULL,
        PRIMARY KEY (profile_id, game_id)) WITHOUT ROWID""",
)
# The first rename adds this table. It needs no new version, since older versions never look at it.
_RENAMES = "CREATE TABLE IF NOT EXISTS renames (at REAL NOT NULL, old TEXT NOT NULL, new TEXT NOT NULL)"
_IS_OWN = f"(game = 'own' OR game GLOB 'own-{'[0-9a-f]' * 32}')"


class History:
    """A row that cannot be read is left out of the answers and stays in the file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.has_skipped_rows = False
        self._no_waiting_until = 0.0

    def add(self, *games: StoredGame) -> int:
        """Returns how many were new. A game that is there already is left as it is."""
        with self._open(writing=True) as database:
            return sum(_insert(database, stored) for stored in games)

    def add_online(self, stored: StoredGame, online: OnlineSeat) -> None:
        """Like `add`, except that it replaces the entry of an early exit from the same game."""
        with self._open(writing=True) as database:
            _delete_early_exit(database, stored.id)
            _insert(database, stored, online)

    def count(self, game: str | None = None) -> int:
        query = "SELECT game, count(*) FROM games WHERE game = coalesce(?, game) GROUP BY game"
        return sum(self._rows(query, [game], history_rows.read_count))

    def entries(self, game: str | None, skip: int, most: int) -> list[Entry]:
        """One page of finished games, newest first. If `game` is None, games of every kind are listed."""
        query = f"""SELECT key, game, played_at, aided, summary FROM games WHERE game = coalesce(?, game)
            AND (game IN ({", ".join("?" * len(GAMES))}) OR {_IS_OWN}) ORDER BY id DESC LIMIT ? OFFSET ?"""
        return self._rows(query, [game, *GAMES, most, skip], history_rows.read_entry)

    def challenges(self, prefix: str, after: str) -> list[str]:
        """The ids of the games whose challenge has this prefix, oldest first.

        Only those that finished after the game with the id `after` are listed, if that game is here.
        """
        query = """SELECT key FROM games WHERE instr(summary, ?)
            AND id > coalesce((SELECT id FROM games WHERE key = ?), 0) ORDER BY id"""
        return self._rows(query, [f'"challenge":"{prefix}', after], lambda row: str(row[0]))

    def latest_of_own_games(self) -> dict[str, str]:
        """The key of the last finished game, for each id of an own game."""
        query = f"SELECT game, key, max(id) FROM games WHERE {_IS_OWN} GROUP BY game"
        return dict(self._rows(query, [], lambda row: (history_rows.read_game_id(row), str(row[1]))))

    def game_of(self, key: str) -> Variant | None:
        """The game that a record carries, read without replaying it."""
        query = "SELECT CAST(record AS BLOB) FROM records JOIN games ON id = game_id WHERE key = ?"
        return next(iter(self._rows(query, [key], history_rows.read_game)), None)

    def record(self, key: str) -> bytes:
        """The encoded record of the game with this id, or b"" if there is none."""
        query = "SELECT CAST(record AS BLOB) FROM records JOIN games ON id = game_id WHERE key = ?"
        return b"".join(self._rows(query, [key], lambda row: msgspec.convert(row[0], bytes)))

    def profiles(self) -> list[str]:
        """The profiles' names, with the one that played most recently first."""
        query = """SELECT name FROM profiles
            ORDER BY (SELECT max(game_id) FROM results WHERE profile_id = id) DESC"""
        return self._rows(query, [], lambda row: history_rows.read_name(row[0]))

    def has_finishes(self, aided: bool) -> bool:
        return bool(self._rows("SELECT id FROM games WHERE aided = ? LIMIT 1", [aided], tuple))

    def finishes(self, profile: str, game: str | None, aided: bool) -> list[Finish]:
        query = """SELECT game, played_at, outcome, level FROM results JOIN games ON games.id = game_id
            WHERE profile_id = (SELECT id FROM profiles WHERE name = ?)
            AND game = coalesce(?, game) AND aided = ? ORDER BY game_id"""
        return self._rows(query, [profile, game, aided], history_rows.read_finish)

    def household(self, game: str | None, with_aided: bool) -> Household:
        """Every profile's results. Games with help are added to the others only if `with_aided` is true."""
        counted = """FROM results AS own JOIN games ON games.id = own.game_id
            JOIN profiles ON profiles.id = own.profile_id"""
        wanted = "WHERE game = coalesce(?, game) AND aided <= ?"
        finishes = f"SELECT game, name, outcome, count(*) {counted} {wanted} GROUP BY 1, 2, 3"
        meetings = f"""SELECT game, profiles.name, rivals.name, own.outcome, count(*) {counted}
            JOIN profiles AS rivals ON rivals.id != profiles.id
            JOIN results AS other ON (other.profile_id, other.game_id) = (rivals.id, games.id)
            {wanted} GROUP BY 1, 2, 3, 4"""
        return Household(
            self.profiles(),
            self._rows(finishes, [game, with_aided], history_rows.read_finishes),
            self._rows(meetings, [game, with_aided], history_rows.read_meetings),
        )

    def rename(self, profile: str, name: str) -> bool:
        """Returns False if the name is taken."""
        with self._open(writing=True) as database:
            query = "UPDATE OR IGNORE profiles SET name = ? WHERE name = ?"
            if was_renamed := database.execute(query, (name, profile)).rowcount > 0:
                database.execute(_RENAMES)
                database.execute("INSERT INTO renames VALUES (?, ?, ?)", (time.time(), profile, name))
            return was_renamed

    def renames(self) -> list[Rename]:
        """Every rename of a profile, oldest first."""
        if not self._rows("SELECT 1 FROM sqlite_master WHERE name = 'renames'", [], tuple):
            return []
        return self._rows("SELECT at, old, new FROM renames ORDER BY rowid", [], history_rows.read_rename)

    def _rows(self, query: str, values: list[object], read: Callable[[history_rows.Row], T]) -> list[T]:
        if not self.path.exists():
            return []
        with self._open(writing=False) as database:
            rows = database.execute(query, values).fetchall() if _version(database) else []
        found = []
        for row in rows:
            try:
                found.append(read(row))
            except (ValueError, RecursionError):
                self.has_skipped_rows = True
        return found

    @contextmanager
    def _open(self, writing: bool) -> Iterator[sqlite3.Connection]:
        """Open one transaction.

        Nothing stays open, so any thread or window may use the file or set it aside.
        """
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # A screen makes several queries, and only the first should wait for a lock that stays held.
        timeout = LOCK_WAIT_SECONDS if time.monotonic() > self._no_waiting_until else 0
        try:
            with closing(sqlite3.connect(self.path, timeout, isolation_level=None)) as database, database:
                database.text_factory = partial(str, errors="replace")  # or one row could fail a whole query
                database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                if not _version(database) and writing:
                    for statement in (*_TABLES, f"PRAGMA user_version = {VERSION}"):
                        database.execute(statement)
                yield database
            self._no_waiting_until = 0.0
        except sqlite3.DatabaseError as error:
            if is_locked(error):
                self._no_waiting_until = time.monotonic() + 20 * LOCK_WAIT_SECONDS
            if isinstance(error, Damaged | TooNew) or not is_damage(error):
                raise
            raise Damaged(error) from None
        except UnicodeDecodeError as error:  # SQLite's own error message quotes the damaged bytes
            raise Damaged(error) from None


def _version(database: sqlite3.Connection) -> int:
    """The schema's version, or 0 for an empty file.

    Raises TooNew or Damaged if it is not one that we can use.
    """
    version: int = database.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise TooNew
    if version < VERSION and database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise Damaged("another program's database")
    return version


def _delete_early_exit(database: sqlite3.Connection, key: str) -> None:
    query = "SELECT id, summary FROM games WHERE key = ?"
    for game_id, text in database.execute(query, (key,)).fetchall():
        try:
            online = msgspec.json.decode(text, type=Summary).online
        except (ValueError, TypeError, RecursionError):
            return
        if online and online.early_exit:
            database.execute("DELETE FROM results WHERE game_id = ?", (game_id,))
            database.execute("DELETE FROM records WHERE game_id = ?", (game_id,))
            database.execute("DELETE FROM games WHERE id = ?", (game_id,))


def _insert(database: sqlite3.Connection, stored: StoredGame, online: OnlineSeat | None = None) -> bool:
    record, seats = stored.record, stored.record.setup.seats
    assert record.result
    level = next((level for level in reversed(LEVELS) if any(seat.level == level for seat in seats)), PEOPLE)
    summary = msgspec.json.encode(Summary(seats, record.result, online, record.setup.challenge)).decode()
    added = database.execute(
        "INSERT OR IGNORE INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?)",
        (stored.id, record.setup.game, stored.played_at, bool(record.aids), level, summary),
    )
    if not added.rowcount:
        return False
    game_id = added.lastrowid
    if online and online.early_exit:  # only what names the game is known
        data = msgspec.json.encode(history_rows.CarriedGame(record.setup.game, record.setup.game_file))
    else:
        data = record_file.encode(stored)
    database.execute("INSERT INTO records VALUES (?, ?)", (game_id, data.decode()))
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
