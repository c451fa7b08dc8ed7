"""Remembers when a computer played for each person at a table, so that their log can say so."""

from msgspec import Struct
from msgspec.structs import replace

from ...engine import events
from ...host.messages import EVENTS_AFTER_JUMP, TableEvent, Update


class Absence(Struct):
    """It begins and ends at a count of the game's events."""

    seat: int
    start: int
    end: int | None = None


class Absences:
    def __init__(self, stored: list[Absence]) -> None:
        """`stored` is changed in place."""
        self._all = stored
        self.needs_saving = False

    def begin(self, seat: int, event_count: int) -> None:
        if not any(each.seat == seat and each.end is None for each in self._all):
            self._all.append(Absence(seat, event_count))
            self.needs_saving = True

    def end(self, seat: int, event_count: int) -> None:
        """Also forgets those in which nothing happened, and those that are too old for any log."""
        for each in self._all:
            if each.seat == seat and each.end is None:
                each.end, self.needs_saving = event_count, True
        oldest = event_count - EVENTS_AFTER_JUMP
        self._all[:] = [each for each in self._all if each.end is None or each.end > max(each.start, oldest)]

    def marked(self, update: Update, event_count: int) -> Update:
        """The update, with its `by_computer` filled in."""
        seat, first = update.seat, event_count - len(update.events)
        if not update.is_jump and update.seats[seat].is_person:
            return update
        absences = [each for each in self._all if each.seat == seat]

        def was_away(index: int) -> bool:
            return not update.is_jump or any(
                each.start <= first + index and (each.end is None or first + index < each.end)
                for each in absences
            )

        moves = (index for index, event in enumerate(update.events) if _chosen_by(event) == seat)
        return replace(update, by_computer=tuple(filter(was_away, moves)))


def _chosen_by(event: TableEvent) -> int | None:
    """The seat whose move this was. None for what merely follows from a move."""
    match event:
        case events.Played() | events.Passed() | events.Challenged() | events.Melded() | events.Bet():
            return event.seat
        case events.Drew(seat, _cards, "turn" | "pick_up"):
            return seat
    return None
