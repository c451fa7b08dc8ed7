"""Distinguishes a damaged SQLite file from one that cannot be used just now."""

import sqlite3

from ..text.local import _

# Our own statements are valid, so the last two can only come from a schema that has been changed.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)


class Damaged(sqlite3.DatabaseError):
    pass


class TooNew(sqlite3.DatabaseError):
    pass


def is_damage(error: sqlite3.Error) -> bool:
    """False for a full disk, or a locked or read-only file. True for `Damaged` and `TooNew`, among others."""
    return _code(error) in _DAMAGE


def describe_damage(error: sqlite3.Error) -> str:
    """Why a database is being set aside, for the player."""
    return _("It is from a newer version of Last Card.") if isinstance(error, TooNew) else _("It is damaged.")


def is_locked(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
