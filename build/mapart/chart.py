"""Paints the map: the sea, the land, what stands on them, and the paper's age."""

from itertools import pairwise
from random import Random

import numpy as np

from cardart.svg import Point, at, line, path, polygon
from lastcard_gui.ui.render.tour_map import MIDDLE, WHOLE
from mapart import scenery
from mapart.coasts import HOMES, LAKES, LANDS
from mapart.vignettes import FOAM, INK
from placeart.fields import Field, Sheet, blend, step

_DETAIL = 1.35
_LEFT, _TOP = (WHOLE[0] - MIDDLE[0]) / 2, (WHOLE[1] - MIDDLE[1]) / 2


class Chart(Sheet):
    """A sheet on which shapes are drawn in the units of the map's middle."""

    def __init__(self) -> None:
        super().__init__(*WHOLE, _DETAIL)

    def draw(self, shapes: str) -> tuple[Field, Field]:
        return super().draw(at(_LEFT, _TOP, shapes))

    def spread(self, field: Field, reach: float) -> Field:
        """Like `blur`, but one edge of the map does not run into the other."""
        margin = round(4 * reach)
        wider = Sheet(self.width + 2 * margin / _DETAIL, self.height + 2 * margin / _DETAIL, _DETAIL)
        padded = np.pad(field, ((margin, margin), (margin, margin), (0, 0)), "edge")
        return wider.blur(padded, reach)[margin:-margin, margin:-margin]


def _where(mask: Field) -> scenery.Ground:
    return lambda x, y: bool(mask[int((y + _TOP) * _DETAIL), int((x + _LEFT) * _DETAIL), 0])


def _ragged(points: list[Point]) -> str:
    """An outline with small bays and headlands added between its points."""
    rng = Random(1)
    ring = [complex(*point) for point in (*points, points[0])]
    for _ in range(4):
        finer = []
        for start, end in pairwise(ring):
            finer.append(start)
            if (length := abs(end - start)) > 7:
                bend = rng.uniform(-1, 1) * min(0.15, 4 / length)
                finer.append(start + (end - start) * complex(0.5, bend))
        ring = [*finer, ring[0]]
    rounded = (a + (b - a) * share for a, b in pairwise(ring) for share in (0.25, 0.75))
    return polygon(*((point.real, point.imag) for point in rounded))


def _graticule() -> str:
    meridians = (f"M{800 + n * 170} -100Q{800 + n * 230} 500 {800 + n * 170} 1100" for n in range(-7, 8))
    parallels = (f"M-400 {500 + n * 200}Q800 {500 + n * 150} 2000 {500 + n * 200}" for n in range(-3, 4))
    return "".join((*meridians, *parallels))


def _sea(chart: Chart, land: Field, shore: Field, coast: str) -> Field:
    colour = blend("#1b4f60", "#236273", 0.5 + 0.16 * chart.clouds(120, 4))
    colour = blend(colour, "#4b9a9a", 1.15 * chart.spread(land, 26))
    colour = chart.painted(colour, line(_graticule(), FOAM, 1, 0.13))
    slope = np.hypot(*np.gradient(shore[..., 0], 1 / _DETAIL))[..., None] + 1e-6
    for level, strength in ((0.24, 0.42), (0.07, 0.28), (0.011, 0.16)):
        colour = blend(colour, FOAM, strength * step(np.abs(shore - level) / slope, 1.1, 0.2))
    return blend(colour, "#0e3340", 0.5 * chart.mask(at(2, 3, path(coast, INK)), 1.6))


def _land(chart: Chart, land: Field, shore: Field) -> Field:
    colour = blend("#c9bb94", "#dbcda6", 0.5 + 0.2 * chart.clouds(50, 5, 0.7))
    for tint, border in HOMES:
        shape = _ragged(border)
        inside = chart.mask(path(shape, INK))
        wash = blend(tint, "#f6ebc8", 0.36 * step(chart.blur(inside * land, 9), 0.5, 1))
        colour = chart.painted(blend(colour, wash, inside), line(shape, INK, 1.2, 0.45))
    return blend(colour, "#a98a55", 0.5 * (1 - shore))


def _aged(chart: Chart, colour: Field) -> Field:
    """Add the paper's grain, and darken it towards the edges, where the screen's own words go."""
    far = np.hypot((chart.x - chart.width / 2) / 1150, (chart.y - chart.height / 2) / 640)
    return blend(colour * (1 + 0.012 * chart.noise(1.1)), "#10262c", 0.5 * step(far, 0.55, 1.25))


def picture() -> Field:
    chart = Chart()
    coast, lakes = "".join(map(_ragged, LANDS)), "".join(map(_ragged, LAKES))
    land = chart.mask(path(coast, INK)) * (1 - chart.mask(path(lakes, INK)))
    shore = chart.spread(land, 8)
    colour = blend(_sea(chart, land, shore, coast), _land(chart, land, shore), land)
    pictures = scenery.pictures(_where(shore > 0.98), _where(shore < 0.001))
    return _aged(chart, chart.painted(colour, line(coast + lakes, INK, 1.3, 0.8) + pictures))
