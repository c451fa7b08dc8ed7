"""A connection that takes one person through set positions, and lets through only the moves it asks for."""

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
    script: tuple[Task | str, ...]  # a plain move is a rival's
    moral: str


def position(own: str, rival: str, top: str, stock: str = "", **more: Any) -> Position:
    return Position([own.split(), rival.split()], top, stock.split(), **more)


class Lesson(LocalConnection):
    def __init__(self, game: str, seats: tuple[Seat, ...], steps: tuple[Step, ...]) -> None:
        self._game, self._seats, self.steps = game, seats, steps
        self.begin(0)

    def begin(self, index: int) -> None:
        self.index, self.step, self.can_move = index, self.steps[index], True
        self.missed_call = False
        super().__init__(Setup(self._game, self._seats, index, position=self.step.position))

    @property
    def task(self) -> Task | None:
        due = self._due()
        return due if isinstance(due, Task) else None

    def advance(self, seconds: float) -> list[News]:
        news, moves = super().advance(seconds), self.host.record.moves
        if moves and isinstance(made := self.step.script[len(moves) - 1], Task):
            self.missed_call = Move.parse(made.move).last > Move.parse(moves[-1]).last
        self.can_move = self._due() is not None
        return [replace(each, may_undo=False) if isinstance(each, Update) else each for each in news]

    def submit(self, seat: int, number: int, move: Move) -> None:
        if (task := self.task) and _gist(move) == _gist(Move.parse(task.move)):
            super().submit(seat, number, move)
        else:
            self._news.append(Refused(seat, Refusal(Reason.NOT_THE_LESSON)))

    def ready(self, number: int) -> None:
        due = self._due()
        if isinstance(due, Task):
            self._send(Ready(self.seats[0], number))
        elif due and self._pending_move and self._pending_move.think.number == number:
            super().submit(self._pending_move.think.seat, number, Move.parse(due))

    def undo(self, seat: int) -> None:
        """A step is begun again instead."""

    def _due(self) -> Task | str | None:
        script, number = self.step.script, self.host.number
        return script[number] if number < len(script) and not self.missed_call else None


def _gist(move: Move) -> object:
    """A bet of any size will do, too."""
    return move.kind, sorted(str(card.held) for card in move.cards), move.kind == "extend" and move.number
