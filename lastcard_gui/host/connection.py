"""All that a table on screen knows of its host, and the connection to a host in this process."""

from random import Random
from typing import Protocol

from ..bots import BOTS
from ..engine.moves import Move
from .host import Host
from .messages import Call, Clocks, Message, Ready, Refused, Request, Resign, Submit, Think, Update
from .record import Setup


class Connection(Protocol):
    seats: tuple[int, ...]  # those played from this screen
    clocks: Clocks
    now: float  # the time on which `clocks` are read
    can_pause: bool

    @property
    def has_news(self) -> bool: ...

    def advance(self, seconds: float) -> list[Update | Refused]:
        """Let time pass, and collect what the host has said. A paused table does not call this."""

    def submit(self, seat: int, number: int, move: Move) -> None: ...

    def ready(self, number: int) -> None:
        """Everything up to move `number` has been shown."""

    def call(self, seat: int) -> None: ...

    def resign(self, seat: int) -> None: ...


class LocalConnection:
    """Computers wait for `ready`, so the game never runs ahead of what the screen has shown."""

    can_pause = True

    def __init__(self, setup: Setup) -> None:
        self.host = Host(setup)
        self.seats = tuple(number for number, seat in enumerate(setup.seats) if seat.is_person)
        self.clocks = Clocks(self.seats[0])
        self.now = 0.0
        self._news: list[Update | Refused] = []
        self._think: Think | None = None
        self._receive(self.host.open())

    @property
    def has_news(self) -> bool:
        return bool(self._news)

    def advance(self, seconds: float) -> list[Update | Refused]:
        self.now += seconds
        self._receive(self.host.tick(self.now))
        news, self._news = self._news, []
        return news

    def submit(self, seat: int, number: int, move: Move) -> None:
        self._send(Submit(seat, number, move))

    def ready(self, number: int) -> None:
        for seat in self.seats:
            self._send(Ready(seat, number))
        if (think := self._think) and think.number == number:
            self._think = None
            move = BOTS[think.level](think.view, think.events, Random(think.luck))
            self.submit(think.seat, number, move)

    def call(self, seat: int) -> None:
        self._send(Call(seat))

    def resign(self, seat: int) -> None:
        self._send(Resign(seat))

    def _send(self, request: Request) -> None:
        self._receive(self.host.handle(request, self.now))

    def _receive(self, messages: list[Message]) -> None:
        for message in messages:
            if isinstance(message, Think):
                self._think = message
            elif isinstance(message, Clocks):
                self.clocks = message
            else:
                self._news.append(message)
            if isinstance(message, Update):
                self.seats = tuple(seat for seat in self.seats if message.seats[seat].is_person)
