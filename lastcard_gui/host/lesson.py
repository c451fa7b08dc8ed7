"""A connection that takes one person through set positions, and accepts only the moves that it asks for."""

import math
from typing import Any, NamedTuple

from msgspec.structs import replace

from ..engine import Position
from ..engine.events import Drew
from ..engine.moves import Move
from ..engine.refusals import Reason, Refusal
from .connection import LocalConnection
from .messages import Message, News, Ready, Refused, TableEvent, Update
from .record import Seat, Setup

_LEARNER, _RIVAL = 0, 1
_SECONDS_TO_CATCH = 2.0  # long enough for the learner to try a late call


class Task(NamedTuple):
    """A move for the learner to make. Any suit may be named, and the cards may lie in any order."""

    words: str
    move: str


class Step(NamedTuple):
    title: str
    position: Position
    script: tuple[Task | str, ...]  # a string is a move that the rival makes
    moral: str  # shown once the script is complete


def position(own: str, rival: str, top: str, stock: str = "", **more: Any) -> Position:
    """A position for two, from cards separated by spaces."""
    return Position([own.split(), rival.split()], top, stock.split(), **more)


class Lesson(LocalConnection):
    computers_react = False  # the rival makes only the moves in the script

    def __init__(self, game: str, seats: tuple[Seat, ...], steps: tuple[Step, ...]) -> None:
        self._game, self._seats, self.steps = game, seats, steps
        self.begin(0)

    def begin(self, index: int) -> None:
        self.index = index
        self.step = self.steps[index]
        self.can_move = True
        self.missed_call = self._is_exposed = False
        self._catches_at = math.inf
        super().__init__(Setup(self._game, self._seats, index, position=self.step.position))

    @property
    def task(self) -> Task | None:
        expected = self._next_in_script()
        return expected if isinstance(expected, Task) else None

    @property
    def idle_seconds(self) -> float:
        return min(super().idle_seconds, max(0.0, self._catches_at - self.now))

    def advance(self, seconds: float) -> list[News]:
        if self.now >= self._catches_at:
            self._catches_at = math.inf
            super().submit(_RIVAL, self.host.number, Move("catch", by=_RIVAL))
        news = super().advance(seconds)
        self.can_move = self._is_exposed or self._next_in_script() is not None
        return [replace(each, may_undo=False) if isinstance(each, Update) else each for each in news]

    def submit(self, seat: int, number: int, move: Move) -> None:
        is_asked_for = (task := self.task) and _essentials(move) == _essentials(Move.parse(task.move))
        if is_asked_for or move.kind == "last":
            super().submit(seat, number, move)
        else:
            self._news.append(Refused(seat, Refusal(Reason.NOT_THE_LESSON)))

    def ready(self, number: int) -> None:
        expected = self._next_in_script()
        if self._is_exposed:
            self._catches_at = min(self._catches_at, self.now + _SECONDS_TO_CATCH)
        elif isinstance(expected, Task):
            self._send(Ready(self.seats[0], number))
        elif expected and self._pending_move and self._pending_move.think.number == number:
            self._send(Ready(self.seats[0], number))
            super().submit(_RIVAL, number, Move.parse(expected))

    def undo(self, seat: int) -> None:
        """A lesson has no undo. The learner begins the step again instead."""

    def _receive(self, messages: list[Message]) -> None:
        for update in (each for each in messages if isinstance(each, Update)):
            self._is_exposed = update.view.exposed == _LEARNER
            self._catches_at = math.inf
            self.missed_call = self.missed_call or any(map(_fines_the_learner, update.events))
        super()._receive(messages)

    def _next_in_script(self) -> Task | str | None:
        """A late call is no part of the script. The script waits while one could still be made."""
        script = self.step.script
        number = sum(Move.parse(move).kind != "last" for move in self.host.record.moves)
        return script[number] if number < len(script) and not (self.missed_call or self._is_exposed) else None


def _fines_the_learner(event: TableEvent) -> bool:
    return isinstance(event, Drew) and event.cause == "fine" and event.seat == _LEARNER


def _essentials(move: Move) -> object:
    """What must match a task. The named suit, the call, the cards' order and a bet's size are all free."""
    meld_number = move.number if move.kind == "extend" else None
    return move.kind, sorted(str(card.held) for card in move.cards), meld_number
