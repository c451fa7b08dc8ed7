"""Who is playing each seat now, and whose screens have shown the latest move."""

from msgspec.structs import replace

from ...engine.game import Game
from ...engine.view import NO_SEAT
from ..pending_move import STAND_IN_LEVEL
from ..record import Record, Seat


class Seating:
    def __init__(self, record: Record, has_big_screen: bool) -> None:
        self._record = record
        self.seats = list(record.setup.seats)
        self.ready: set[int] = set()
        # These are sent updates although they make no moves, as a person is while a computer plays for them.
        self._watching = {NO_SEAT} if has_big_screen else set()
        for seat in record.handed_over:
            self.give_up(seat)

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.is_person]

    @property
    def audience(self) -> list[int]:
        return sorted({*self.people, *self._watching})

    @property
    def viewers(self) -> list[int]:
        """Everyone for whom events are remembered, which includes the computers."""
        return sorted({*range(len(self.seats)), *self._watching})

    @property
    def computers(self) -> dict[int, str]:
        """The level of each computer, apart from those that only stand in until a person comes back."""
        setup, resigned = self._record.setup, self._record.handed_over
        return {
            number: seat.level
            for number, seat in enumerate(self.seats)
            if seat.level and (number in resigned or not setup.seats[number].is_person)
        }

    def is_person(self, seat: int) -> bool:
        return self.seats[seat].is_person

    def are_all_ready(self, game: Game) -> bool:
        """People who have left the game are waited for only if no person is still in it.

        Those whom the last hand put out still hold their cards, and are given time to see the scores.
        """
        left = [seat for seat in game.state.left_seats if not game.hands[seat]]
        return self.ready.issuperset([seat for seat in self.people if seat not in left] or self.people)

    def give_up(self, seat: int) -> None:
        self.seats[seat] = Seat(self.seats[seat].name, STAND_IN_LEVEL, face=self.seats[seat].face)

    def hand_to_computer(self, seat: int, is_watching: bool) -> None:
        self._watching = self._watching | {seat} if is_watching else self._watching - {seat}
        self.seats[seat] = replace(self.seats[seat], level=STAND_IN_LEVEL)

    def hand_back(self, seat: int) -> None:
        self._watching.discard(seat)
        self.seats[seat] = self._record.setup.seats[seat]
