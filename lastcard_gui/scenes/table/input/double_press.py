"""Stops the second half of a double click or key press from making a move that was not meant."""

from ....engine.moves import DRAW, PASS, Move

DOUBLE_CLICK_SECONDS = 0.4


class DoublePressGuard:
    def __init__(self) -> None:
        self._all_ignored_for = self._repeat_ignored_for = 0.0
        self._repeat = PASS  # what a second press of Draw would be taken for

    @property
    def busy(self) -> bool:
        return max(self._all_ignored_for, self._repeat_ignored_for) > 0

    @property
    def ignores_all(self) -> bool:
        return self._all_ignored_for > 0

    def ignore_all(self) -> None:
        """For when cards or buttons have just appeared under the pointer."""
        self._all_ignored_for = DOUBLE_CLICK_SECONDS

    def ignores(self, move: Move) -> bool:
        return move == self._repeat and self._repeat_ignored_for > 0

    def note(self, move: Move, pays_pick_up: bool) -> None:
        """After a draw, Pass takes the place of Draw. After a pick-up, Draw may take the place of that."""
        self._repeat = DRAW if pays_pick_up else PASS
        self._repeat_ignored_for = DOUBLE_CLICK_SECONDS if move == DRAW else 0

    def allow_repeat(self) -> None:
        self._repeat_ignored_for = 0

    def advance(self, seconds: float) -> None:
        self._all_ignored_for -= seconds
        self._repeat_ignored_for -= seconds
