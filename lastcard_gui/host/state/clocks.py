"""A table's turn clock and game clock."""

from ..clock import ClockName, Timer
from ..record import Setup, TimeLeft


class TableClocks:
    def __init__(self, setup: Setup, left: TimeLeft, is_turn_timed: bool) -> None:
        self._turn_seconds = setup.turn_seconds
        self.turn = Timer.of(setup.turn_seconds, left.turn) if is_turn_timed else None
        self.game = Timer.of(setup.game_seconds, left.game)

    def left_at(self, now: float) -> TimeLeft:
        return TimeLeft(*(round(each.left_at(now), 2) if each else None for each in (self.turn, self.game)))

    def reset_turn(self, is_timed: bool) -> None:
        self.turn = Timer.of(self._turn_seconds) if is_timed else None

    def start_turn(self, now: float) -> None:
        self.turn = self.turn and self.turn.started(now)

    def stop_turn(self, now: float) -> None:
        self.turn = self.turn and self.turn.stopped(now)

    def start_game(self, now: float) -> None:
        self.game = self.game and self.game.started(now)

    def turn_off(self, which: ClockName) -> None:
        if which == "turn":
            self.turn, self._turn_seconds = None, 0
        else:
            self.game = None

    def stop_all(self, now: float) -> None:
        self.turn, self.game = None, self.game and self.game.stopped(now)
