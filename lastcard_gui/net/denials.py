"""The ways in which a server turns down a request, or takes a seat away."""

from enum import StrEnum, auto

from .message import Message


class DenialReason(StrEnum):
    """The reasons for which a server denies a request."""

    VERSION = auto()
    MALFORMED = auto()
    TOO_FAST = auto()
    TOO_MANY_CONNECTIONS = auto()
    TOO_MANY_TABLES = auto()
    TOO_MANY_GUESSES = auto()
    TOO_MANY_EVENTS = auto()
    BAD_TERMS = auto()
    NO_SUCH_TABLE = auto()
    TABLE_FULL = auto()
    ALREADY_PLAYING = auto()
    NOT_ALLOWED = auto()
    WRONG_PASSWORD = auto()
    SHORT_PASSWORD = auto()
    NAME_TAKEN = auto()
    NO_ACCOUNTS = auto()
    LEAGUE_CLOSED = auto()
    # Only a client that has own games is sent these two.
    BAD_FILE = auto()
    TOO_MANY_FILES = auto()
    # These five tell a player that they have lost their seat.
    RESIGNED = auto()
    LEFT_BEHIND = auto()
    OPENED_ELSEWHERE = auto()
    TABLE_CLOSED = auto()
    FORFEITED = auto()
    # Only a client that has the feature `lobbies` is sent these two.
    REMOVED = auto()  # by the table's owner
    KEPT_OUT = auto()  # for a few minutes, because someone at the same address was removed
    # Only a client that has the feature `clubs` is sent the rest. The first two take a seat away.
    REMOVED_FROM_EVENT = auto()  # by its organiser
    MATCH_AWARDED = auto()  # a walkover from the organiser, or because an entrant has left
    NO_SUCH_EVENT = auto()  # has that code
    BARRED = auto()  # from entering a tournament again, after being removed from it
    WRONG_OLD_PASSWORD = auto()
    PASSWORD_CHANGED = auto()  # elsewhere, or reset by the operator, so this connection is signed out


SEAT_TAKEN_AWAY = (
    DenialReason.RESIGNED,
    DenialReason.LEFT_BEHIND,
    DenialReason.OPENED_ELSEWHERE,
    DenialReason.TABLE_CLOSED,
    DenialReason.FORFEITED,
    DenialReason.REMOVED,
    DenialReason.REMOVED_FROM_EVENT,
    DenialReason.MATCH_AWARDED,
)
NO_SEAT_GIVEN = (
    DenialReason.NO_SUCH_TABLE,
    DenialReason.TABLE_FULL,
    DenialReason.ALREADY_PLAYING,
    DenialReason.KEPT_OUT,
)


class Denied(Message, frozen=True):
    why: DenialReason


class Denial(Exception):
    """Raised anywhere in the server to answer the current request with `Denied`."""

    def __init__(self, why: DenialReason) -> None:
        self.why = why
