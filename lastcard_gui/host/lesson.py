"""A connection that takes one person through set positions, and accepts only the moves that it asks for."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from ..engine import Position
from ..engine.moves import Move
from ..engine.refusals import Reason, Refusal
from .connection import LocalConnection
from .messages import News, Ready, Refused, Update
from .record import Seat, Setup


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
        self.missed_call = False
        super().__init__(Setup(self._game, self._seats, index, position=self.step.position))

    @property
    def task(self) -> Task | None:
        expected = self._next_in_script()
        return expected if isinstance(expected, Task) else None

    def advance(self, seconds: float) -> list[News]:
        news, moves = super().advance(seconds), self.host.record.moves
        if moves and isinstance(made := self.step.script[len(moves) - 1], Task):
            self.missed_call = Move.parse(made.move).last and not Move.parse(moves[-1]).last
        self.can_move = self._next_in_script() is not None
        return [replace(each, may_undo=False) if isinstance(each, Update) else each for each in news]

    def submit(self, seat: int, number: int, move: Move) -> None:
        if (task := self.task) and _essentials(move) == _essentials(Move.parse(task.move)):
            super().submit(seat, number, move)
        else:
            self._news.append(Refused(seat, Refusal(Reason.NOT_THE_LESSON)))

    def ready(self, number: int) -> None:
        expected = self._next_in_script()
        if isinstance(expected, Task):
            self._send(Ready(self.seats[0], number))
        elif expected and self._pending_move and self._pending_move.think.number == number:
            super().submit(self._pending_move.think.seat, number, Move.parse(expected))

    def undo(self, seat: int) -> None:
        """A lesson has no undo. The learner begins the step again instead."""

    def _next_in_script(self) -> Task | str | None:
        script, number = self.step.script, self.host.number
        return script[number] if number < len(script) and not self.missed_call else None


def _essentials(move: Move) -> object:
    """What must match a task. The named suit, the call, the cards' order and a bet's size are all free."""
    meld_number = move.number if move.kind == "extend" else None
    return move.kind, sorted(str(card.held) for card in move.cards), meld_number
