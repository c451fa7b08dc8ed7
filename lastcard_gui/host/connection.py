"""All that a table on screen knows of its host, and the connection to a host in this process."""

from typing import Protocol

from ..bots.process import BotProcess
from ..engine.moves import Move
from .host import Host
from .messages import (
    AskHint,
    Call,
    Clocks,
    Message,
    News,
    Ready,
    Request,
    Resign,
    Submit,
    Think,
    Undo,
    Update,
)
from .pending_move import PendingBotMove
from .record import Record, Setup

CLOCKS_KEPT_SECONDS = 2.0
LONGEST_WAIT_SECONDS = 0.5  # for a disk that does not answer


class Connection(Protocol):
    seats: tuple[int, ...]  # those played from this screen
    clocks: Clocks
    now: float  # the time on which `clocks` are read
    can_pause: bool
    can_move: bool  # otherwise there is only watching

    @property
    def has_news(self) -> bool:
        """Or soon will have, without anything being asked."""

    def advance(self, seconds: float) -> list[News]:
        """Let time pass, and collect what the host has said. A paused table does not call this."""

    def submit(self, seat: int, number: int, move: Move) -> None: ...

    def ready(self, number: int) -> None:
        """Everything up to move `number` has been shown."""

    def call(self, seat: int) -> None: ...

    def resign(self, seat: int) -> None: ...

    def undo(self, seat: int) -> None: ...

    def hint(self, seat: int) -> None: ...

    def step_away(self) -> None:
        """The table is about to go out of sight, perhaps for good."""


class Keeper(Protocol):
    """Stores a game in the background."""

    @property
    def busy(self) -> bool: ...

    def keep(self, record: Record) -> None: ...


class LocalConnection:
    """Computers wait for `ready`, so the game never runs ahead of what the screen has shown. A move is shown
    only once it is kept, so the screen never runs ahead of the disk."""

    can_pause = can_move = True

    def __init__(
        self, start: Setup | Record, keeper: Keeper | None = None, bot_process: BotProcess | None = None
    ) -> None:
        self.host, self._keeper, self._bot_process = Host(start), keeper, bot_process or BotProcess()
        self.seats = tuple(range(len(self.host.record.setup.seats)))
        self.clocks = Clocks(0)
        self.now = self._kept_at = 0.0
        self._wait_until = 0.0
        self._news: list[News] = []
        self._pending_move: PendingBotMove | None = None
        self._is_awaited = False
        self._receive(self.host.open())
        self._wait_until = 0.0  # a table has nothing to show before its first news

    @property
    def has_news(self) -> bool:
        return bool(self._news) or self._is_awaited

    def advance(self, seconds: float) -> list[News]:
        self.now += seconds
        if not self._news:
            self._receive(self.host.tick(self.now))
        self._hear_computer()
        if self._keeper and self._keeper.busy and self.now < self._wait_until:
            return []
        if self.now - self._kept_at >= CLOCKS_KEPT_SECONDS:
            self._keep_clocks()
        news, self._news = self._news, []
        return news

    def submit(self, seat: int, number: int, move: Move) -> None:
        self._send(Submit(seat, number, move))

    def ready(self, number: int) -> None:
        for seat in self.seats:
            self._send(Ready(seat, number))
        if self._pending_move and self._pending_move.think.number == number:
            self._is_awaited = True
            self._hear_computer()

    def call(self, seat: int) -> None:
        self._send(Call(seat))

    def resign(self, seat: int) -> None:
        self._send(Resign(seat))

    def undo(self, seat: int) -> None:
        self._send(Undo(seat))

    def hint(self, seat: int) -> None:
        if not self._pending_move:
            self._send(AskHint(seat))
            self._is_awaited = self._pending_move is not None
            self._keep()

    def step_away(self) -> None:
        self._keep_clocks()

    def _hear_computer(self) -> None:
        if self._is_awaited and self._pending_move and (advice := self._pending_move.advice(self.now)):
            self._pending_move, self._is_awaited = None, False
            if advice.seat in self.seats:
                self._news.append(advice)
            else:
                self._send(Submit(advice.seat, advice.number, advice.move))

    def _keep_clocks(self) -> None:
        if any(clock and clock.running for clock in (self.clocks.turn, self.clocks.game)):
            self._keep()

    def _keep(self) -> None:
        self._kept_at = self.now
        if self._keeper:
            self._keeper.keep(self.host.record_at(self.now))

    def _send(self, request: Request) -> None:
        self._receive(self.host.handle(request, self.now))

    def _receive(self, messages: list[Message]) -> None:
        if any(isinstance(message, Update) for message in messages):
            self._pending_move, self._is_awaited = None, False
            self._wait_until = self.now + LONGEST_WAIT_SECONDS
            self._keep()
        for message in messages:
            if isinstance(message, Think):
                self._pending_move = PendingBotMove(message, self._bot_process, self.now)
            elif isinstance(message, Clocks):
                self.clocks = message
            else:
                self._news.append(message)
            if isinstance(message, Update):
                self.seats = tuple(seat for seat in self.seats if message.seats[seat].is_person)
