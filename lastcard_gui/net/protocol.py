"""The messages between a client and a server, as docs/protocol.md describes them.

Those about accounts and tournaments are in `event_messages`. To add one, see docs/developing.md.
"""

from collections.abc import Mapping
from functools import partial
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from ..engine.games import variant
from ..engine.rules import Rules
from ..engine.serialise import from_plain, to_plain
from ..host.messages import Call, Clocks, Ready, Refused, Resign, Submit, Update
from ..tournaments.tournament import Terms
from .denials import NO_SEAT_GIVEN as NO_SEAT_GIVEN
from .denials import SEAT_TAKEN_AWAY as SEAT_TAKEN_AWAY
from .denials import Denial as Denial
from .denials import DenialReason as DenialReason
from .denials import Denied as Denied
from .event_messages import LONGEST_PASSWORD as LONGEST_PASSWORD
from .event_messages import SHORTEST_PASSWORD as SHORTEST_PASSWORD
from .event_messages import AboutEvent as AboutEvent
from .event_messages import AskForGame as AskForGame
from .event_messages import ChangePassword, EventNews, NewEvent, PasswordChanged
from .event_messages import Events as Events
from .event_messages import Listing as Listing
from .event_messages import NewKnockout as NewKnockout
from .event_messages import NewLeague as NewLeague
from .event_messages import SignIn as SignIn
from .event_messages import TournamentRequest as TournamentRequest
from .message import TURN_SECONDS as TURN_SECONDS
from .message import Message

VERSION = 1
PORT = 5278  # spells LAST on a telephone's keypad

EmoteName = Literal["hello", "well_played", "oops", "thanks", "thinking", "good_game"]
Level = Literal["easy", "normal", "expert"]


class Hello(Message, frozen=True, omit_defaults=True):
    """Each side's first message, which has the same form in every version of the protocol."""

    version: int
    features: tuple[str, ...] = ()  # a server answers with those of the client's that it has too
    language: str = ""  # in which a browser wants its words, such as "es-AR"


class OpenTable(Message, frozen=True):
    """Opens a table for friends, who join it by its code. Computers of `level` fill any empty seats."""

    name: str
    terms: Terms
    seats: int
    level: Level = "normal"
    face: str = ""  # any that is not known counts as none, here and in every other message


class JoinTable(Message, frozen=True):
    name: str
    code: str
    token: str = ""  # from an earlier `Lobby`, to return to the same seat
    sign_in: bool = False  # also sign in as the seat's player, if the table is a tournament's match
    face: str = ""


class LookAtTable(Message, frozen=True):
    """Asks for a `TableGlimpse`, without taking a seat. Only a web page may."""

    code: str


class PlayAnyone(Message, frozen=True, omit_defaults=True):
    """Asks for a seat with strangers who want the same game."""

    name: str
    game: str
    game_file: str = ""
    face: str = ""

    @property
    def terms(self) -> Terms:
        return Terms(self.game, turn_seconds=TURN_SECONDS, game_file=self.game_file)


class Arrange(Message, frozen=True):
    """The table's owner changes the number of seats and the computers' level."""

    seats: int
    level: Level


class ChangeTerms(Message, frozen=True):
    """Changes the game, its house rules and its clocks. Sent only when `Lobby.may_change`.

    The table's own game needs no file again. After a game, this also says that the sender wants another,
    which then waits for `Start`.
    """

    terms: Terms
    seats: int = 0  # 0 keeps the table's number, or takes the nearest that suits these terms


class RemoveGuest(Message, frozen=True):
    """Takes away the place of the sitter with this name. Sent only when `Lobby.may_change`."""

    name: str


class Start(Message, frozen=True):
    """The table's owner starts the game without waiting for anyone else."""


class Rematch(Message, frozen=True):
    """The sender is ready to play again at the same table."""


class Leave(Message, frozen=True):
    """The sender leaves the table. During a game, a computer plays for them until they return."""


class GiveSeat(Message, frozen=True):
    """Lets a computer play for `Lobby.idle_seat`.

    An older server names no idle seat, so it is never sent this.
    """

    seat: int


class TakeSeatBack(Message, frozen=True):
    """An idle player takes their seat back from the computer. Sent only when `Lobby.is_replaced`."""


class Emote(Message, frozen=True):
    emote: EmoteName


# Each of these has `terms`, and may carry a file.
TermsRequest = OpenTable | PlayAnyone | ChangeTerms | NewLeague | NewKnockout | NewEvent
OwnerRequest = Arrange | ChangeTerms | RemoveGuest
SeatRequest = OpenTable | JoinTable | PlayAnyone
RoomRequest = (
    OwnerRequest | Start | Rematch | Leave | GiveSeat | TakeSeatBack | Emote | Submit | Ready | Call | Resign
)
FromClient = Hello | LookAtTable | SeatRequest | SignIn | ChangePassword | RoomRequest | TournamentRequest


class OwnGame(Message, frozen=True):
    """The file of the own game whose id is `game`. Other messages from a server give only that id."""

    game: str
    game_file: str


class LobbyPlayer(Struct, frozen=True):
    name: str
    is_here: bool
    is_keen: bool  # is ready to play the next game
    face: str = ""


class Lobby(Message, frozen=True):
    """The state of a table as one player sees it, sent again whenever it changes."""

    code: str
    token: str  # a secret with which this player can return to their seat
    kind: Literal["friends", "anyone", "match", "night"]  # only a web page is sent "night"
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
    may_change: bool = False  # you may send `ChangeTerms` and `RemoveGuest`
    game_id: str = ""  # of the game that is being played or has just ended; it says nothing of the deal
    is_paused: bool = False  # a games night's big screen has stopped the game
    is_late: bool = False  # at a games night, a game is under way without you, and you are in the next
    rival: str = ""  # whom you are to play, while a match of a league or a cup is waiting
    closes_in: float | None = None  # seconds until that match is forfeited


class TableGlimpse(Message, frozen=True):
    """What someone with a table's code is shown before they sit down."""

    code: str
    terms: Terms
    seats: int
    sitters: tuple[LobbyPlayer, ...]


class GameRecord(Message, frozen=True):
    """The record of a game that is over, in which you had `seat`. It is a record's file, packed with zlib."""

    game_id: str
    seat: int
    packed: bytes


class Emoted(Message, frozen=True):
    seat: int
    emote: EmoteName


TableMessage = OwnGame | Lobby | TableGlimpse | GameRecord | Emoted | Update | Clocks | Refused
FromServer = Hello | Denied | TableMessage | Events | EventNews | PasswordChanged


def _to_wire(value: object) -> object:
    """Rules are written without an own game's file, which has been sent already."""
    if isinstance(value, Rules):
        return value.variant.id, value.seats, value.options_to_store
    return to_plain(value)


def _from_wire(own_games: Mapping[str, str], kind: type, plain: Any) -> object:
    if kind is Rules:
        game, seats, options = plain
        return from_plain(kind, (game, seats, options, own_games.get(game, "")))
    return from_plain(kind, plain)


_ENCODER = msgspec.json.Encoder(enc_hook=_to_wire)
_FROM_CLIENT: msgspec.json.Decoder[FromClient] = msgspec.json.Decoder(FromClient, dec_hook=from_plain)
_WITHOUT_OWN_GAMES: msgspec.json.Decoder[FromServer] = msgspec.json.Decoder(FromServer, dec_hook=from_plain)
MALFORMED = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)  # what reading may raise


def write(message: FromClient | FromServer) -> bytes:
    return _ENCODER.encode(message)


def read_client(data: bytes | str) -> FromClient:
    return _FROM_CLIENT.decode(data)


class ServerReader:
    """Reads what a server sends on one connection, and remembers the own games that later messages name."""

    def __init__(self) -> None:
        self._own_games: dict[str, str] = {}
        self._decoder: msgspec.json.Decoder[FromServer] = msgspec.json.Decoder(
            FromServer, dec_hook=partial(_from_wire, self._own_games)
        )

    def read(self, data: bytes | str) -> FromServer:
        """A `Lobby` is given its game's file. Raises ValueError for a game that cannot be played."""
        message = self._decoder.decode(data)
        if isinstance(message, OwnGame):
            self._own_games[message.game] = variant(message.game, message.game_file).text
        elif isinstance(message, Lobby):
            terms = replace(message.terms, game_file=self._own_games.get(message.terms.game, ""))
            terms.rules_for(message.seats)
            return replace(message, terms=terms)
        return message


def read_server(data: bytes | str) -> FromServer:
    """Reads a message on its own, which is enough unless it is about an own game."""
    return _WITHOUT_OWN_GAMES.decode(data)
