"""The tour's map, fitted to a window. build/make_map.py draws it.

The stops are in the map's middle, which is always shown whole. The rest fills windows of other shapes.
"""

from itertools import pairwise

import pygame
from pygame import Rect, Surface

from ...storage.folders import ASSETS
from .paint import Point, Size

# The map is kept in strips, from the top down, since loading it whole would take 40 MB.
STRIPS = [ASSETS / "map" / f"strip-{number}.webp" for number in range(6)]
MIDDLE, WHOLE = (1600, 1000), (2400, 1200)  # in the map's own units
_MARGIN = "#0d242d"  # beyond the map, in a window wider than 21:9 or taller than 4:3


def picture(size: Size) -> Surface:
    """Draw the map for a window. It is not cached, so that its memory is freed with the screen."""
    surface, whole = Surface(size).convert(), _centred(size, WHOLE)
    surface.fill(_MARGIN)
    edges = (whole.y + whole.height * number // len(STRIPS) for number in range(len(STRIPS) + 1))
    for file, (top, bottom) in zip(STRIPS, pairwise(edges), strict=True):
        strip = pygame.transform.smoothscale(pygame.image.load(file).convert(), (whole.width, bottom - top))
        surface.blit(strip, (whole.x, top))
    return surface


def point(size: Size, position: Point) -> tuple[int, int]:
    """The pixel of a window at a position in the map's middle, which runs from 0 to 1 both ways."""
    middle = _centred(size, MIDDLE)
    return round(middle.x + position[0] * middle.width), round(middle.y + position[1] * middle.height)


def _centred(size: Size, part: Size) -> Rect:
    scale = min(size[0] / MIDDLE[0], size[1] / MIDDLE[1])
    area = Rect(0, 0, round(part[0] * scale), round(part[1] * scale))
    return area.move_to(center=(size[0] // 2, size[1] // 2))
