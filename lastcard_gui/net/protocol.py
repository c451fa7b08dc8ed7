"""What a client and a server say to each other, as docs/protocol.md describes it."""

from enum import StrEnum, auto
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from ..engine.serialise import from_plain, to_plain
from ..host.messages import Call, Clocks, Ready, Refused, Resign, Submit, Update
from ..tournaments.tournament import Rounds, Terms, Tournament

VERSION = 1
PORT = 5278  # LAST, on a telephone's keys
SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 128

EmoteName = Literal["hello", "well_played", "oops", "thanks", "thinking", "good_game"]
Level = Literal["easy", "normal", "expert"]


class _Message(Struct, frozen=True, tag=True):
    pass


class Hello(_Message, frozen=True):
    """Each side's first message. Its form is the same in every version."""

    version: int


class OpenTable(_Message, frozen=True):
    name: str
    terms: Terms
    seats: int
    level: Level = "normal"


class JoinTable(_Message, frozen=True):
    name: str
    code: str
    token: str = ""  # to have a seat back
    sign_in: bool = False  # as the seat's player, if it is in a tournament's match


class PlayAnyone(_Message, frozen=True):
    name: str
    game: str


class Arrange(_Message, frozen=True):
    seats: int
    level: Level


class Start(_Message, frozen=True):
    pass


class Rematch(_Message, frozen=True):
    pass


class Leave(_Message, frozen=True):
    pass


class GiveSeat(_Message, frozen=True):
    """Has a computer play for the `Lobby.idle_seat`. An older server names none, so is never sent this."""

    seat: int


class TakeSeatBack(_Message, frozen=True):
    """Sent only when `Lobby.is_replaced`."""


class Emote(_Message, frozen=True):
    emote: EmoteName


class SignIn(_Message, frozen=True):
    name: str
    password: str
    is_new: bool = False


class NewLeague(_Message, frozen=True):
    terms: Terms
    turn_up_minutes: Annotated[int, Meta(ge=1, le=7 * 24 * 60)]


class NewKnockout(_Message, frozen=True):
    game: str
    rounds: Rounds


class AboutEvent(_Message, frozen=True):
    event: str
    action: Literal["enter", "withdraw", "begin", "play"]


AtTable = Arrange | Start | Rematch | Leave | GiveSeat | TakeSeatBack | Emote | Submit | Ready | Call | Resign
ToOrganiser = NewLeague | NewKnockout | AboutEvent
FromClient = Hello | OpenTable | JoinTable | PlayAnyone | SignIn | AtTable | ToOrganiser


class Why(StrEnum):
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
    # A seat is lost with these.
    RESIGNED = auto()
    LEFT_BEHIND = auto()
    OPENED_ELSEWHERE = auto()
    TABLE_CLOSED = auto()
    FORFEITED = auto()


class Denied(_Message, frozen=True):
    why: Why


class Denial(Exception):
    """Raised in the server, to send `Denied`."""

    def __init__(self, why: Why) -> None:
        self.why = why


class Sitter(Struct, frozen=True):
    name: str
    is_here: bool
    is_keen: bool  # to play the next game


class Lobby(_Message, frozen=True):
    code: str
    token: str
    kind: Literal["friends", "anyone", "match"]
    state: Literal["waiting", "playing", "over"]
    terms: Terms
    seats: int
    level: Level
    sitters: tuple[Sitter, ...]
    you: int
    owner: int | None
    starts_in: float | None
    idle_seat: int | None = None  # whose player has kept the table waiting for a minute
    is_replaced: bool = False  # a computer plays for you, because you were idle
    event: str = ""  # the tournament that this is a match of, until it has been counted


class Emoted(_Message, frozen=True):
    seat: int
    emote: EmoteName


class Listing(Struct, frozen=True):
    """A league's first entrant is its owner, and it has no matches until it begins."""

    tournament: Tournament
    turn_up_minutes: int
    closes_in: float | None  # the round


class Events(_Message, frozen=True):
    you: str
    listings: tuple[Listing, ...]


FromServer = Hello | Denied | Lobby | Emoted | Events | Update | Clocks | Refused

_ENCODER = msgspec.json.Encoder(enc_hook=to_plain)
_FROM_CLIENT: msgspec.json.Decoder[FromClient] = msgspec.json.Decoder(FromClient, dec_hook=from_plain)
_FROM_SERVER: msgspec.json.Decoder[FromServer] = msgspec.json.Decoder(FromServer, dec_hook=from_plain)
MALFORMED = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)  # what reading may raise


def write(message: FromClient | FromServer) -> bytes:
    return _ENCODER.encode(message)


def read_client(data: bytes | str) -> FromClient:
    return _FROM_CLIENT.decode(data)


def read_server(data: bytes | str) -> FromServer:
    return _FROM_SERVER.decode(data)
