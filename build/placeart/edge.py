"""The edge of a table and the floor beyond it, as three cells by two which the game repeats."""

from collections.abc import Mapping

import numpy as np

from placeart.fields import Field, Sheet, blend, curve, step
from placeart.overlay import MATT, Finish, Overlay

CELL = 200
_DETAIL = 2
_SIDE, _FAR = 34, 84  # from the window's edges to the table's


def cell() -> Sheet:
    """A sheet for a pattern that `Edge.repeated` can spread."""
    return Sheet(CELL, CELL, _DETAIL)


class Edge(Overlay):
    def __init__(self, radius: float) -> None:
        super().__init__(3 * CELL, 2 * CELL, _DETAIL)
        self._radius = radius
        self.depth = self.depth_at(0, 0, radius)
        self.is_side = self._from_side(0) < self.y - _FAR
        # A pattern along the edge has no seam if it is its own mirror image at each half of a cell.
        self.along: Field = _SIDE + np.where(self.is_side, self.y - _FAR, self._from_side(0))

    def _from_side(self, shift: float) -> Field:
        return np.asarray(self.width / 2 - _SIDE - np.abs(self.x - shift - self.width / 2))

    def depth_at(self, across: float, down: float, radius: float) -> Field:
        """How far each point is inside the table's outline, if that is moved and has these corners."""
        u, v = radius - self._from_side(across), radius - (self.y - down - _FAR)
        outside = np.hypot(np.maximum(u, 0), np.maximum(v, 0))
        return np.asarray(radius - outside - np.minimum(np.maximum(u, v), 0))

    def repeated(self, pattern: Field) -> Field:
        return np.tile(pattern, (2, 3, 1))

    def floor(self, pattern: Field) -> None:
        """Lay the floor, a little out of focus and in the table's shadow."""
        shadow = step(self.depth_at(7, 8, self._radius), -46, 6)
        self.cover(self.repeated(cell().blur(pattern, 0.6)) * (1 - 0.72 * shadow), self.inside(-self.depth))

    def band(self, profile: Mapping[float, float], colour: Field, finish: Finish = MATT) -> None:
        """Add a strip round the table. `profile` is its height at each depth in from the outline."""
        start, end = min(profile), max(profile)
        height = np.mean([curve(self.depth + shift, profile) for shift in np.linspace(-1, 1, 7)], axis=0)
        self.darken(0.5 * step(self.depth, end + 4, end - 1) * (self.depth > start))
        mask = self.inside(self.depth - start + 0.4) * self.inside(end - self.depth)
        self.cover(self.lit(colour, height, finish), mask)

    def round_off(self, width: float, glint: str) -> None:
        """Let the table's own top curve down at its edge."""
        slope = step(self.depth, width, 0) * self.inside(self.depth)
        self.darken(0.75 * slope**2)
        line = np.exp(-(((self.depth - width * 0.62) / (width * 0.2)) ** 2))
        in_light = step(self.depth_at(3, 3, self._radius) - self.depth, 1, -2)
        self.glow(line * blend(np.array(0.06), np.array(0.26), in_light), glint)
