"""A game together with its record, and what each seat has seen of it."""

from collections.abc import Sequence

from ...engine.events import Event
from ...engine.moves import Move
from ..record import Record
from ..trace import Trace, maker_of

_NOT_CHOICES = ("pass", "deal", "time")  # undo goes back past these, so a pass goes with its draw


class History:
    def __init__(self, record: Record, viewers: Sequence[int]) -> None:
        """Replays the record, and then adds to it. Raises ValueError if it makes no game."""
        trace = Trace(record)
        self.record, self.game = record, trace.game
        self.is_whole = trace.is_whole  # otherwise the game was restored from its snapshot
        self._movers = trace.movers
        self.seen = {seat: trace.events_seen(seat, self.number) if trace.is_whole else [] for seat in viewers}

    @property
    def number(self) -> int:
        """How many moves have been made."""
        return len(self.record.moves)

    @property
    def oldest_current_number(self) -> int:
        """The oldest move number that a request may carry. A catch or a late call makes nothing stale."""
        number, moves = self.number, self.record.moves
        while number and not self.game.state.outcome and moves[number - 1].startswith(("catch ", "last ")):
            number -= 1
        return number

    def is_current(self, number: int) -> bool:
        return self.oldest_current_number <= number <= self.number

    def play(self, move: Move) -> list[Event]:
        mover = maker_of(move, self.game)
        events = self.game.play(move)
        self._movers.append(mover)
        self.record.moves.append(str(move))
        return events

    def share(self, events: Sequence[Event]) -> dict[int, list[Event]]:
        """Note that these events have been shown, and return them as each seat may see them."""
        shares = {seat: [event.seen_by(seat) for event in events] for seat in self.seen}
        for seat, share in shares.items():
            self.seen[seat] += share
        return shares

    def last_choice(self, seat: int) -> int | None:
        """The number of the last move that the seat chose to make, in turn or out of it."""
        for number in reversed(range(self.number if self.is_whole else 0)):
            if self._movers[number] == seat and self.record.moves[number] not in _NOT_CHOICES:
                return number
        return None

    def before_last_choice(self, seat: int) -> "History":
        """Cuts the record short, so this history must not be used afterwards."""
        del self.record.moves[self.last_choice(seat) :]
        self.record.snapshot = None
        self.record.aids.add("undo")
        return History(self.record, [*self.seen])
