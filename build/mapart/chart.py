"""Paints the sea and the land."""

from itertools import pairwise
from random import Random

import numpy as np

from cardart.svg import Point, at, line, path, polygon
from lastcard_gui.ui.render.tour_map import MIDDLE, WHOLE
from mapart.coasts import HOMES, LAKES, LANDS
from placeart.fields import Field, Sheet, blend, step

DETAIL = 1.25
INK = "#4a3826"
_FOAM = "#b9e0d6"


class Chart(Sheet):
    """A sheet on which shapes are drawn in the units of the map's middle."""

    def __init__(self) -> None:
        super().__init__(*WHOLE, DETAIL)

    def draw(self, shapes: str) -> tuple[Field, Field]:
        return super().draw(at((WHOLE[0] - MIDDLE[0]) / 2, (WHOLE[1] - MIDDLE[1]) / 2, shapes))


def _ragged(points: list[Point]) -> str:
    """An outline with small bays and headlands added between its points."""
    rng = Random(1)
    ring = [complex(*point) for point in (*points, points[0])]
    for _ in range(4):
        finer = []
        for start, end in pairwise(ring):
            finer.append(start)
            if abs(end - start) > 7:
                finer.append(start + (end - start) * complex(0.5, rng.uniform(-0.15, 0.15)))
        ring = [*finer, ring[0]]
    rounded = (a + (b - a) * share for a, b in pairwise(ring) for share in (0.25, 0.75))
    return polygon(*((point.real, point.imag) for point in rounded))


def _sea(chart: Chart, land: Field, coast: str) -> Field:
    colour = blend("#1b4f60", "#236273", 0.5 + 0.16 * chart.clouds(120, 4))
    colour = blend(colour, "#4b9a9a", 1.15 * chart.blur(land, 26))
    shore = chart.blur(land, 8)
    slope = np.hypot(*np.gradient(shore[..., 0], 1 / DETAIL))[..., None] + 1e-6
    for level, strength in ((0.24, 0.42), (0.07, 0.26), (0.011, 0.14)):
        colour = blend(colour, _FOAM, strength * step(np.abs(shore - level) / slope, 1.1, 0.2))
    shadow = chart.mask(at(2, 3, path(coast, INK)), 1.6)
    return blend(colour, "#0e3340", 0.5 * shadow)


def _land(chart: Chart, land: Field) -> Field:
    colour = blend("#cdbf98", "#dbcda6", 0.5 + 0.2 * chart.clouds(50, 4))
    for tint, border in HOMES:
        shape = _ragged(border)
        inside = chart.mask(path(shape, INK))
        colour = blend(
            colour, blend(tint, "#f6ebc8", 0.42 * step(chart.blur(inside * land, 9), 0.5, 1)), inside
        )
        colour = chart.painted(colour, line(shape, INK, 1.2, 0.45))
    return blend(colour, "#a98a55", 0.5 * (1 - chart.blur(land, 4)))


def picture() -> Field:
    chart = Chart()
    coast, lakes = "".join(map(_ragged, LANDS)), "".join(map(_ragged, LAKES))
    land = chart.mask(path(coast, INK)) * (1 - chart.mask(path(lakes, INK)))
    colour = blend(_sea(chart, land, coast), _land(chart, land), land)
    return chart.painted(colour, line(coast + lakes, INK, 1.3, 0.8))
