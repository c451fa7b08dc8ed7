"""The messages between a client and a server, as docs/protocol.md describes them.

To add one, see docs/developing.md.
"""

from enum import StrEnum, auto
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from ..engine.serialise import from_plain, to_plain
from ..host.messages import Call, Clocks, Ready, Refused, Resign, Submit, Update
from ..tournaments.tournament import Rounds, Terms, Tournament

VERSION = 1
PORT = 5278  # spells LAST on a telephone's keypad
SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 128

EmoteName = Literal["hello", "well_played", "oops", "thanks", "thinking", "good_game"]
Level = Literal["easy", "normal", "expert"]


class _Message(Struct, frozen=True, tag=True):
    pass


class Hello(_Message, frozen=True):
    """Each side's first message, which has the same form in every version of the protocol."""

    version: int


class OpenTable(_Message, frozen=True):
    """Opens a table for friends, who join it by its code. Computers of `level` fill any empty seats."""

    name: str
    terms: Terms
    seats: int
    level: Level = "normal"


class JoinTable(_Message, frozen=True):
    name: str
    code: str
    token: str = ""  # from an earlier `Lobby`, to return to the same seat
    sign_in: bool = False  # also sign in as the seat's player, if the table is a tournament's match


class PlayAnyone(_Message, frozen=True):
    """Asks for a seat with strangers who want the same game."""

    name: str
    game: str


class Arrange(_Message, frozen=True):
    """The table's owner changes the number of seats and the computers' level."""

    seats: int
    level: Level


class Start(_Message, frozen=True):
    """The table's owner starts the game without waiting for anyone else."""


class Rematch(_Message, frozen=True):
    """The sender is ready to play again at the same table."""


class Leave(_Message, frozen=True):
    """The sender leaves the table. During a game, a computer plays for them until they return."""


class GiveSeat(_Message, frozen=True):
    """Lets a computer play for `Lobby.idle_seat`.

    An older server names no idle seat, so it is never sent this.
    """

    seat: int


class TakeSeatBack(_Message, frozen=True):
    """An idle player takes their seat back from the computer. Sent only when `Lobby.is_replaced`."""


class Emote(_Message, frozen=True):
    emote: EmoteName


class SignIn(_Message, frozen=True):
    """Signs in to an account for tournaments, or registers one if `is_new`."""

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
    """Acts on the tournament whose id is `event`."""

    event: str
    action: Literal["enter", "withdraw", "begin", "play"]


SeatRequest = OpenTable | JoinTable | PlayAnyone
RoomRequest = (
    Arrange | Start | Rematch | Leave | GiveSeat | TakeSeatBack | Emote | Submit | Ready | Call | Resign
)
TournamentRequest = NewLeague | NewKnockout | AboutEvent
FromClient = Hello | SeatRequest | SignIn | RoomRequest | TournamentRequest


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
    # The rest tell a player that they have lost their seat.
    RESIGNED = auto()
    LEFT_BEHIND = auto()
    OPENED_ELSEWHERE = auto()
    TABLE_CLOSED = auto()
    FORFEITED = auto()


class Denied(_Message, frozen=True):
    why: DenialReason


class Denial(Exception):
    """Raised anywhere in the server to answer the current request with `Denied`."""

    def __init__(self, why: DenialReason) -> None:
        self.why = why


class LobbyPlayer(Struct, frozen=True):
    name: str
    is_here: bool
    is_keen: bool  # is ready to play the next game


class Lobby(_Message, frozen=True):
    """The state of a table as one player sees it, sent again whenever it changes."""

    code: str
    token: str  # a secret with which this player can return to their seat
    kind: Literal["friends", "anyone", "match"]
    state: Literal["waiting", "playing", "over"]
    terms: Terms
    seats: int
    level: Level
    sitters: tuple[LobbyPlayer, ...]
    you: int  # an index into `sitters`, as is `owner`
    owner: int | None
    starts_in: float | None  # seconds until the game starts by itself
    idle_seat: int | None = None  # whose player has kept the table waiting for a minute
    is_replaced: bool = False  # a computer plays for you, because you were idle
    event: str = ""  # the tournament that this is a match of, until it has been counted


class Emoted(_Message, frozen=True):
    seat: int
    emote: EmoteName


class Listing(Struct, frozen=True):
    """One tournament in `Events`.

    A league's first entrant is its owner, and it has no matches until it begins.
    """

    tournament: Tournament
    turn_up_minutes: int
    closes_in: float | None  # seconds until the current round's unplayed matches are forfeited


class Events(_Message, frozen=True):
    """The tournaments that a signed-in player is in or may enter. `you` is their account's name."""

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
