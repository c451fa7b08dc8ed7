"""How a daily deal went from the player's seat, for the player or for `expert`."""

from contextlib import suppress
from typing import Annotated, Literal

from msgspec import Meta, Struct

from ...engine.moves import DEAL, Move
from ...engine.refusals import IllegalMove
from ...host.record import Measure, Record
from .plan import PLAYER

Ending = Literal["won", "drawn", "lost", "resigned"]
_Count = Annotated[int, Meta(ge=0, le=10**9)]
_Place = Annotated[int, Meta(ge=1, le=8)]


class Outcome(Struct, frozen=True, forbid_unknown_fields=True):
    ending: Ending
    place: _Place
    seats: _Place
    turns: _Count  # that the seat took
    total: _Count
    measure: Measure  # what the total counts

    @staticmethod
    def of(record: Record) -> "Outcome":
        """The record must have a result."""
        result, seats = record.result, len(record.setup.seats)
        assert result
        ending: Ending = "resigned" if PLAYER in record.resigned else "lost"
        if PLAYER in result.winners:
            ending = "won" if len(result.winners) == 1 else "drawn"
        place = result.places[PLAYER] if result.places else seats
        return Outcome(ending, place, seats, _turns_taken(record), result.totals[PLAYER], result.measure)

    @property
    def rank(self) -> tuple[int, ...]:
        """Lower is better. Two wins compare by their turns, and two defeats by their places and totals."""
        if self.ending == "won":
            return 0, self.turns
        if self.ending == "resigned":
            return (2,)
        return 1, self.place, -self.total if self.measure in ("chips", "wins", "score") else self.total


GIVEN_UP = Outcome("resigned", 1, 1, 0, 0, "cards")  # for a game whose save has been deleted


def _turns_taken(record: Record) -> int:
    game, turns = record.setup.deal(), set()
    with suppress(IllegalMove):  # an edited save goes on from its snapshot
        for move in map(Move.parse, record.moves):
            if game.turn == PLAYER and game.state.phase == "play" and move != DEAL:
                turns.add(game.state.turns)
            game.play(move)
    return len(turns)
