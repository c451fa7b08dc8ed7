"""The interface through which a screen reaches its host, and the connection to a host in this process."""

from typing import Protocol

from ..bots.process import BotProcess
from ..engine.moves import Move
from .clock import ClockName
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

SAVE_CLOCKS_EVERY_SECONDS = 2.0
MAX_SAVE_WAIT_SECONDS = 0.5  # after this a move is shown anyway, so that a slow disk cannot freeze the game


class Connection(Protocol):
    seats: tuple[int, ...]  # the seats that are played from this screen
    clocks: Clocks
    now: float  # the time at which to read `clocks`
    can_pause: bool
    can_move: bool  # False while the screen can only watch

    @property
    def has_news(self) -> bool:
        """True if messages are queued, or a computer's move is awaited."""

    @property
    def idle_seconds(self) -> float:
        """How long the screen may go without calling `advance`, if no clock runs and there is no news."""

    def advance(self, seconds: float) -> list[News]:
        """Let time pass, and collect the host's messages. A paused table does not call this."""

    def submit(self, seat: int, number: int, move: Move) -> None: ...

    def ready(self, number: int) -> None:
        """Report that the screen has shown everything up to move `number`."""

    def call(self, seat: int) -> None: ...

    def resign(self, seat: int) -> None: ...

    def undo(self, seat: int) -> None: ...

    def hint(self, seat: int) -> None: ...

    def save_clocks(self) -> None:
        """Report that the table is about to be hidden or closed, so that its clocks can be saved."""


class Saver(Protocol):
    """Saves a game's record in the background."""

    @property
    def busy(self) -> bool: ...

    def save(self, record: Record) -> None: ...


class LocalConnection:
    """Runs a host in this process.

    Computers wait for `ready`, so the game never runs ahead of the screen. A move is shown only once it is
    saved, so the screen never runs ahead of the disk.
    """

    can_pause = can_move = True
    computers_react = True
    has_big_screen = False

    def __init__(
        self, start: Setup | Record, saver: Saver | None = None, bot_process: BotProcess | None = None
    ) -> None:
        self.host = Host(start, self.computers_react, has_big_screen=self.has_big_screen)
        self._saver = saver
        self._bot_process = bot_process or BotProcess()
        self.seats = () if self.has_big_screen else tuple(range(len(self.host.record.setup.seats)))
        self.clocks = Clocks(0)
        self.now = self._saved_at = 0.0
        self._wait_for_save_until = 0.0
        self._news: list[News] = []
        self._pending_move: PendingBotMove | None = None
        self._is_bot_move_due = False
        self._receive(self.host.open())
        self._wait_for_save_until = (
            0.0  # the opening update must not wait, or the table would have nothing to show
        )

    @property
    def has_news(self) -> bool:
        return bool(self._news) or self._is_bot_move_due

    @property
    def idle_seconds(self) -> float:
        return max(0.0, self.host.wake_at - self.now)

    def advance(self, seconds: float) -> list[News]:
        self.now += seconds
        if not self._news:
            self._receive(self.host.tick(self.now))
        self._collect_bot_move()
        if self._saver and self._saver.busy and self.now < self._wait_for_save_until:
            return []
        if self.now - self._saved_at >= SAVE_CLOCKS_EVERY_SECONDS:
            self._save_if_clock_runs()
        news, self._news = self._news, []
        return news

    def submit(self, seat: int, number: int, move: Move) -> None:
        self._send(Submit(seat, number, move))

    def ready(self, number: int) -> None:
        # With computers in every seat, the host still needs one Ready to start the clocks or deal again.
        for seat in self.host.people or [0]:
            self._send(Ready(seat, number))
        if self._pending_move and self._pending_move.think.number == number:
            self._is_bot_move_due = True
            self._collect_bot_move()

    def call(self, seat: int) -> None:
        self._send(Call(seat))

    def resign(self, seat: int) -> None:
        self._send(Resign(seat))

    def undo(self, seat: int) -> None:
        self._send(Undo(seat))

    def hint(self, seat: int) -> None:
        if not self._pending_move:
            self._send(AskHint(seat))
            self._is_bot_move_due = self._pending_move is not None
            self._save()

    def save_clocks(self) -> None:
        self._save_if_clock_runs()

    def turn_off_clock(self, which: ClockName) -> None:
        self._receive(self.host.turn_off_clock(which))
        self._save()

    def _collect_bot_move(self) -> None:
        if self._is_bot_move_due and self._pending_move and (advice := self._pending_move.advice(self.now)):
            self._pending_move = None
            self._is_bot_move_due = False
            if advice.seat in self.seats:  # it is a hint
                self._news.append(advice)
            else:
                self._send(Submit(advice.seat, advice.number, advice.move))

    def _save_if_clock_runs(self) -> None:
        if any(clock and clock.running for clock in (self.clocks.turn, self.clocks.game)):
            self._save()

    def _save(self) -> None:
        self._saved_at = self.now
        if self._saver:
            self._saver.save(self.host.record_at(self.now))

    def _send(self, request: Request) -> None:
        self._receive(self.host.handle(request, self.now))

    def _receive(self, messages: list[Message]) -> None:
        if any(isinstance(message, Update) for message in messages):
            self._pending_move = None
            self._is_bot_move_due = False
            self._wait_for_save_until = self.now + MAX_SAVE_WAIT_SECONDS
            self._save()
        for message in messages:
            if isinstance(message, Think):
                is_hint = message.seat in self.seats
                has_rival_here = any(seat in self.host.people for seat in message.view.in_play())
                self._pending_move = PendingBotMove(
                    message, self._bot_process, self.now, is_paced=has_rival_here and not is_hint
                )
            elif isinstance(message, Clocks):
                self.clocks = message
            else:
                self._news.append(message)
            if isinstance(message, Update):
                self.seats = tuple(seat for seat in self.seats if message.seats[seat].is_person)
