"""The `Connection` of a table whose host is on a server."""

import math
import time
from collections.abc import Callable

from msgspec.structs import replace

from ...engine.moves import Move
from ...host.messages import Call, Clocks, News, Ready, Refused, Resign, Submit, TableEvent, Update
from ...host.record import Seat
from ...text.names import clean_seat
from ..protocol import FromClient


class RemoteConnection:
    can_pause = False
    idle_seconds = math.inf  # the server keeps the time, and its messages wake the screen

    def __init__(self, seat: int, send: Callable[[FromClient], None], poll: Callable[[], None]) -> None:
        self.seats: tuple[int, ...] = (seat,)
        self.clocks = Clocks(seat)
        self.now = time.monotonic()
        self.can_move = True
        self._send, self._pump = send, poll
        self._news: list[News] = []
        self._needs_ready = True
        self._by_computer: dict[int, TableEvent] = {}  # by identity, since two moves can be equal

    def was_by_computer(self, event: object) -> bool:
        """True for an event of a move that a computer made in this player's place."""
        return id(event) in self._by_computer

    @property
    def has_news(self) -> bool:
        self._pump()
        return bool(self._news)

    def receive(self, message: Update | Clocks | Refused, arrived: float) -> None:
        if isinstance(message, Clocks):
            timers = (message.turn, message.game, message.grace, message.hold)
            self.clocks = Clocks(
                message.seat,
                *(replace(each, since=arrived) if each and each.running else each for each in timers),
            )
        elif isinstance(message, Update):
            seats = tuple(clean_seat(Seat(seat.name, seat.level, face=seat.face)) for seat in message.seats)
            self._by_computer |= {
                id(event): event for index, event in enumerate(message.events) if index in message.by_computer
            }
            turn = message.view.turn
            definition = message.view.rules.definition
            # Another person's turn waits for this screen only where the last play could be interrupted.
            self._needs_ready = turn is not None and (
                turn in self.seats
                or not seats[turn].is_person
                or bool(message.view.outcome)
                or definition.has_catching
                or definition.jump_in
            )
            self._news.append(replace(message, seats=seats))
        else:
            self._news.append(message)

    def advance(self, seconds: float) -> list[News]:
        self._pump()
        if self.can_move:  # the clocks freeze while the connection is down, since their state is unknown
            self.now = time.monotonic()
        news, self._news = self._news, []
        return news

    def submit(self, seat: int, number: int, move: Move) -> None:
        self._send(Submit(seat, number, move))

    def ready(self, number: int) -> None:
        if self._needs_ready:
            self._send(Ready(self.seats[0], number))

    def call(self, seat: int) -> None:
        self._send(Call(seat))

    def resign(self, seat: int) -> None:
        self._send(Resign(seat))

    # There is no undo and no hint online, and the server does the saving.

    def undo(self, seat: int) -> None: ...

    def hint(self, seat: int) -> None: ...

    def save_clocks(self) -> None: ...
