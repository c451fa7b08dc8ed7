"""The chance to catch or jump in that a play gives: the hold, the moves that wait, and who will react."""

import math
from collections.abc import Sequence

from ...bots.reactions import ENDS_EXPOSURE, Reaction
from ...engine.moves import Move
from ..clock import Timer
from ..messages import Submit


class Chance:
    """Its time runs from `start`, which is when people have seen the play."""

    def __init__(self, seconds: float = 0, reactions: Sequence[Reaction] = (), exposes: bool = False) -> None:
        self.hold = Timer.of(seconds)
        self.waiting: list[Submit] = []  # in the order in which they arrived
        self._reactions = list(reactions)
        self._exposes = exposes
        self._started_at = math.inf

    @property
    def reaction_at(self) -> float:
        """When the next computer reacts. It is infinite if none will."""
        return self._started_at + self._reactions[0].seconds if self._reactions else math.inf

    @property
    def hold_ends_at(self) -> float:
        return self.hold.ends_at if self.hold else math.inf

    @property
    def wake_at(self) -> float:
        return min(self.reaction_at, self.hold_ends_at)

    def start(self, now: float) -> None:
        self._started_at = min(self._started_at, now)
        self.hold = self.hold and self.hold.started(now)

    def next_reaction(self) -> Reaction:
        return self._reactions.pop(0)

    def end_exposure(self) -> None:
        self._reactions = [each for each in self._reactions if each.kind not in ENDS_EXPOSURE]

    def delays(self, seat: int, move: Move) -> bool:
        """A jump-in waits only where it would cut short the time to catch.

        A computer that has noticed an exposure acts on that before it takes its turn.
        """
        if move.by is None:
            return bool(self.hold) or any(each.seat == seat for each in self._reactions)
        return bool(self.hold) and self._exposes and move.kind not in ENDS_EXPOSURE

    def next_move(self) -> Submit | None:
        """Remove and return a move that need wait no longer. The first jump-in comes before all others."""
        free = [each for each in self.waiting if not self.delays(each.seat, each.move)]
        first = min(free, key=lambda each: each.move.by is None, default=None)
        return first and self.withdraw(first.seat)

    def has_move_from(self, seat: int) -> bool:
        return any(each.seat == seat for each in self.waiting)

    def withdraw(self, seat: int) -> Submit | None:
        """Remove and return the seat's waiting move, if it has one."""
        own = next((each for each in self.waiting if each.seat == seat), None)
        self.waiting = [each for each in self.waiting if each is not own]
        return own
