"""Movement and timed sequences. Time is in seconds, so nothing depends on the frame rate."""

from collections.abc import Iterator
from typing import NamedTuple

Steps = Iterator[float]  # a generator that does a step, yields the seconds to wait, and goes on


class Pose(NamedTuple):
    """Where a card's centre is, how tall it is, and how many degrees it is turned clockwise."""

    x: float
    y: float
    height: float = 0
    angle: float = 0

    def moved(self, dx: float, dy: float) -> "Pose":
        return Pose(self.x + dx, self.y + dy, self.height, self.angle)


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def overshoot(progress: float) -> float:
    return 1 + 2.7 * (progress - 1) ** 3 + 1.7 * (progress - 1) ** 2


class Glide:
    """A pose on its way to a target. A new target is approached from wherever the pose is now."""

    def __init__(self, pose: Pose) -> None:
        self.pose = self.target = self._start = pose
        self._seconds = self._elapsed = 0.0

    @property
    def moving(self) -> bool:
        return self.pose != self.target

    def go(self, target: Pose, seconds: float) -> None:
        if target != self.target:
            # A card that is still in flight keeps its pace when its place shifts.
            self._seconds = max(seconds, self._seconds - self._elapsed if self.moving else 0)
            self._start, self.target, self._elapsed = self.pose, target, 0.0

    def jump(self, pose: Pose) -> None:
        self.pose = self.target = pose

    def advance(self, seconds: float) -> None:
        if not self.moving:
            return
        self._elapsed += seconds
        if self._elapsed >= self._seconds:
            self.pose = self.target
        else:
            done = ease_out(self._elapsed / self._seconds)
            (x, y, height, angle), (to_x, to_y, to_height, to_angle) = self._start, self.target
            # A card going away shrinks early, which looks natural and leaves less to paint.
            resized = ease_out(done) if to_height < height else done
            self.pose = Pose(
                x + (to_x - x) * done,
                y + (to_y - y) * done,
                height + (to_height - height) * resized,
                angle + (to_angle - angle) * done,
            )


class Script:
    """Runs a generator's steps one after another, waiting as long as each one asks."""

    def __init__(self, steps: Steps | None = None) -> None:
        self._steps = steps
        self._wait = 0.0

    @property
    def running(self) -> bool:
        return self._steps is not None

    def advance(self, seconds: float) -> None:
        self._wait -= seconds
        while self._steps is not None and self._wait <= 0:
            wait = next(self._steps, None)
            if wait is None:
                self._steps = None
            else:
                self._wait += wait
