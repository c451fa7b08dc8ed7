"""The requests that a host takes, and the messages that it returns. Each concerns exactly one seat.

Most of them are also sent between a client and a server, so their class and field names must not change.
"""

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
    """Makes a move. `number` is how many moves the seat had seen, so that a late move is refused.

    An interruption names the same seat in `move.by`. A catch or a late call makes no other move late.
    """

    number: int
    move: Move


class Ready(_ForSeat, frozen=True):
    """The seat's screen has shown everything up to move `number`, and any curtain is lifted.

    A hold begins when every screen is ready, and the moment to catch comes before the curtain.
    """

    number: int


class Call(_ForSeat, frozen=True):
    """Calls "last card" just after the card has been played."""


class Resign(_ForSeat, frozen=True):
    pass


class Undo(_ForSeat, frozen=True):
    pass


class AskHint(_ForSeat, frozen=True):
    pass


Request = Submit | Ready | Call | Resign | Undo | AskHint


class TimedOut(_ForSeat, frozen=True):
    """The seat's turn clock ran out, and the host moved for it."""


class Resigned(_ForSeat, frozen=True):
    pass


TableEvent = Event | TimedOut | Resigned


EVENTS_AFTER_JUMP = 200  # enough to fill the log


class Update(_ForSeat, frozen=True):
    """What has happened since the last update, and the table as the seat now sees it."""

    number: int  # how many moves have been made
    view: View
    events: tuple[TableEvent, ...]
    seats: tuple[Seat, ...]
    held: Move | None = None  # a play that is shown but waits for its call; `view` is from before it
    result: Result | None = None
    is_jump: bool = False  # show `view` without animation; `events` are only the latest that led to it
    may_undo: bool = False
    hands: tuple[tuple[Card, ...], ...] = ()  # every seat's cards, which only a replay gives
    resigned: tuple[int, ...] = ()
    final_hands: tuple[tuple[Card, ...], ...] = ()  # what every seat still holds, once there is a `result`
    by_computer: tuple[int, ...] = ()  # the indexes of the `events` that a computer did in this seat's place


class Clocks(_ForSeat, frozen=True):
    turn: Timer | None = None
    game: Timer | None = None
    grace: Timer | None = None  # the time left to call for a held play
    hold: Timer | None = None  # the time to catch or jump in; a move sent meanwhile is made when it ends

    def as_sent(self, now: float, are_stopped: bool = False) -> "Clocks":
        """The clocks for another computer, where a `since` of 0 means the moment of sending."""

        def sent(timer: Timer) -> Timer:
            since = 0 if timer.running and not are_stopped else None
            return Timer(timer.total, round(timer.left_at(now), 3), since)

        timers = (self.turn, self.game, self.grace, self.hold)
        return Clocks(self.seat, *(timer and sent(timer) for timer in timers))


class Refused(_ForSeat, frozen=True):
    refusal: Refusal


class Think(_ForSeat, frozen=True):
    """Asks for a computer's move or a hint. `luck` seeds the bot, so that its choice is repeatable."""

    number: int
    level: str
    view: View
    events: tuple[Event, ...]
    luck: int


class Advice(_ForSeat, frozen=True):
    """The answer to a `Think`. For a bet, `pot_chance` is the estimated chance of winning the pot."""

    number: int
    move: Move
    pot_chance: float | None = None


News = Update | Refused | Advice  # the messages that a screen shows
Message = News | Clocks | Think


def encode(message: Message | Request) -> bytes:
    return _ENCODER.encode(message)


def decode(data: bytes) -> Message | Request:
    return _DECODER.decode(data)


_ENCODER = msgspec.json.Encoder(enc_hook=to_plain)
_DECODER: msgspec.json.Decoder[Message | Request] = msgspec.json.Decoder(
    Message | Request, dec_hook=from_plain
)
