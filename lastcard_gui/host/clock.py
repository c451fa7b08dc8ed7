"""The countdown behind each clock. It is given the time, and never reads it."""

import math
from typing import Literal

from msgspec import Struct

ClockName = Literal["turn", "game"]


class Timer(Struct, frozen=True):
    """It had `left` of its `total` seconds at the time `since`. While `since` is None, it is stopped."""

    total: float
    left: float
    since: float | None = None

    @staticmethod
    def of(seconds: float, left: float | None = None) -> "Timer | None":
        """A stopped timer, which is full unless `left` is given. Zero seconds means no timer."""
        return Timer(seconds, seconds if left is None else min(left, seconds)) if seconds else None

    @property
    def running(self) -> bool:
        return self.since is not None

    @property
    def ends_at(self) -> float:
        return math.inf if self.since is None else self.since + self.left

    def left_at(self, now: float) -> float:
        return self.left if self.since is None else max(0.0, self.left - (now - self.since))

    def ran_out(self, now: float) -> bool:
        return self.running and self.left_at(now) == 0

    def started(self, now: float) -> "Timer":
        return self if self.running else Timer(self.total, self.left, now)

    def stopped(self, now: float) -> "Timer":
        return Timer(self.total, self.left_at(now))
