"""What is said to a host, and what it says back. Everything it says is for one seat."""

import msgspec
from msgspec import Struct

from ..engine.cards import Card
from ..engine.events import Event
from ..engine.moves import Move
from ..engine.refusals import Refusal
from ..engine.serialise import from_plain, to_plain
from ..engine.view import View
from .clock import Timer
from .record import Result, Seat


class _ForSeat(Struct, frozen=True, tag=True):
    seat: int


class Submit(_ForSeat, frozen=True):
    """`number` is how many moves the seat knew of, so that a move made too late is not misapplied."""

    number: int
    move: Move


class Ready(_ForSeat, frozen=True):
    """The seat has been shown everything up to `number`, and any curtain is lifted."""

    number: int


class Call(_ForSeat, frozen=True):
    """A call of "last card" after the card is down."""


class Resign(_ForSeat, frozen=True):
    pass


class Undo(_ForSeat, frozen=True):
    pass


class AskHint(_ForSeat, frozen=True):
    pass


Request = Submit | Ready | Call | Resign | Undo | AskHint


class TimedOut(_ForSeat, frozen=True):
    pass


class Resigned(_ForSeat, frozen=True):
    pass


TableEvent = Event | TimedOut | Resigned


RECALLED_EVENTS = 200  # after a jump


class Update(_ForSeat, frozen=True):
    """`held` is a play that is shown but waits for its call; `view` is from before it.

    After a jump, the table is set as `view` has it, and `events` are only the latest that led there.
    """

    number: int
    view: View
    events: tuple[TableEvent, ...]
    seats: tuple[Seat, ...]
    held: Move | None = None
    result: Result | None = None
    is_jump: bool = False
    may_undo: bool = False
    hands: tuple[tuple[Card, ...], ...] = ()  # all of them, which only a replay shows
    resigned: tuple[int, ...] = ()


class Clocks(_ForSeat, frozen=True):
    turn: Timer | None = None
    game: Timer | None = None
    grace: Timer | None = None


class Refused(_ForSeat, frozen=True):
    refusal: Refusal


class Think(_ForSeat, frozen=True):
    """Asks for a computer's move, to be submitted later. `luck` makes its choice repeatable."""

    number: int
    level: str
    view: View
    events: tuple[Event, ...]
    luck: int


class Advice(_ForSeat, frozen=True):
    """What a search came to. `pot_chance` is what a bet was judged by."""

    number: int
    move: Move
    pot_chance: float | None = None


News = Update | Refused | Advice  # for a table to show
Message = News | Clocks | Think


def encode(message: Message | Request) -> bytes:
    return _ENCODER.encode(message)


def decode(data: bytes) -> Message | Request:
    return _DECODER.decode(data)


_ENCODER = msgspec.json.Encoder(enc_hook=to_plain)
_DECODER: msgspec.json.Decoder[Message | Request] = msgspec.json.Decoder(
    Message | Request, dec_hook=from_plain
)
