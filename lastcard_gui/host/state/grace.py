"""The time that a person has to call after playing down to one card, where a missed call is fined."""

from msgspec import Struct

from ...engine.events import Drew, Event, Played
from ...engine.game import Game
from ...engine.moves import Move
from ..clock import Timer

CALL_GRACE_SECONDS = 2.0


class Grace(Struct):
    """The play has been shown, but is not made until it is known whether it carries the call."""

    seat: int
    play: Move
    shown: list[Event]
    timer: Timer = Timer(CALL_GRACE_SECONDS, CALL_GRACE_SECONDS)


def grace_for(game: Game, seat: int, move: Move) -> Grace | None:
    """None unless this legal move is a play that would be fined."""
    events = game.clone().play(move) if move.cards and game.rules.definition.call_fine else []
    if not any(isinstance(event, Drew) and event.cause == "fine" for event in events):
        return None
    played = next(index for index, event in enumerate(events) if isinstance(event, Played))
    return Grace(seat, move, events[: played + 1])
