"""Tells an SQLite file that is spoilt from one that cannot be used just now."""

import sqlite3

from ..text.local import _

# Our own statements are sound, so the last two can only come from a schema that has been changed.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT)


class Damaged(sqlite3.DatabaseError):
    pass


class TooNew(sqlite3.DatabaseError):
    pass


def is_damage(error: sqlite3.Error) -> bool:
    """False for a disk that is full, locked or read-only. An error that we raised ourselves is damage."""
    return _code(error) in _DAMAGE


def damage(error: sqlite3.Error) -> str:
    """What to tell the player of a file that is being set aside."""
    return _("It is from a newer version of Last Card.") if isinstance(error, TooNew) else _("It is damaged.")


def is_locked(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
