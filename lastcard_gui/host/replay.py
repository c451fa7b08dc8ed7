"""A connection that plays a record back."""

import math

from msgspec.structs import replace

from ..engine.moves import Move
from .connection import Connection, LocalConnection
from .messages import EVENTS_AFTER_JUMP, Clocks, News, Resigned, TableEvent, Update
from .record import Record
from .results import final_hands
from .trace import Trace


class Replay:
    """`place` runs from 0, the deal, to `last`.

    There is one place for each move that can be replayed, and one more for the snapshot if those do not reach
    it.
    """

    can_pause, can_move = True, False
    idle_seconds = math.inf

    def __init__(self, record: Record, trace: Trace) -> None:
        self._record, self._trace = record, trace
        self.setup = record.setup
        people = [number for number, seat in enumerate(record.setup.seats) if seat.is_person]
        # Of an online game's people, only the player at this computer has a profile.
        people.sort(key=lambda number: record.setup.seats[number].profile is None)
        self.seats: tuple[int, ...] = (people[0],)
        self.clocks, self.now = Clocks(people[0]), 0.0
        self.last = trace.length if trace.is_whole else trace.length + 1
        self.playing = trace.is_whole
        self.shows_all = False
        self._news: list[News] = []
        self._show(0 if trace.is_whole else self.last, is_jump=not trace.is_whole)

    @property
    def has_news(self) -> bool:
        return bool(self._news)

    def advance(self, seconds: float) -> list[News]:
        news, self._news = self._news, []
        return news

    def ready(self, number: int) -> None:
        if self.playing and number == self.place:
            self._step()

    def play_or_pause(self) -> None:
        self.playing = not self.playing
        if self.playing and self.place == self.last:
            self._show(0, is_jump=True)
        elif self.playing:
            self._step()

    def step(self) -> None:
        self.playing = False
        self._step()

    def seek(self, place: int) -> None:
        self.playing = False
        self._show(max(0, min(place, self.last)), is_jump=True)

    def toggle_hands(self) -> None:
        self.shows_all = not self.shows_all
        self._show(self.place, is_jump=True)

    def _step(self) -> None:
        if self.place < self.last:
            self._show(self.place + 1, is_jump=self.place == self._trace.length)

    def _show(self, place: int, is_jump: bool) -> None:
        trace, (seat,) = self._trace, self.seats
        self.place: int = place
        self.playing = self.playing and place < self.last
        events: list[TableEvent] = []
        if place <= trace.length:
            first = max(0, place - EVENTS_AFTER_JUMP // 2) if is_jump else place
            for each in trace.events[first : place + 1]:
                events += each if self.shows_all else (event.seen_by(seat) for event in each)
        game = trace.at(place) if place <= trace.length else trace.game
        result = self._record.result if place == self.last else None
        if result and result.resigned is not None:
            events.append(Resigned(result.resigned))
        hands = tuple(map(tuple, game.hands)) if self.shows_all else ()
        view, seats = game.view(seat), self._record.setup.seats
        update = Update(seat, place, view, tuple(events), seats, result=result, is_jump=is_jump, hands=hands)
        if result:  # a record does not say at which move a seat was given up, so that is shown only now
            update = replace(update, resigned=self._record.resigned, final_hands=final_hands(game))
        self._news.append(update)

    # A replay cannot be changed, so the rest of `Connection` does nothing.

    def submit(self, seat: int, number: int, move: Move) -> None: ...

    def call(self, seat: int) -> None: ...

    def resign(self, seat: int) -> None: ...

    def undo(self, seat: int) -> None: ...

    def hint(self, seat: int) -> None: ...

    def save_clocks(self) -> None: ...


def starting_scores(connection: Connection) -> tuple[int, ...]:
    """`Setup.starting_scores` for the game at a table. An online game always starts as usual."""
    if isinstance(connection, LocalConnection):
        return connection.host.record.setup.starting_scores
    return connection.setup.starting_scores if isinstance(connection, Replay) else ()
