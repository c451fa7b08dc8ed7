"""The tour's map, fitted to a window. build/make_map.py draws it.

The stops are in the map's middle, which is always shown whole. The rest fills windows of other shapes.
"""

import pygame
from pygame import Rect, Surface

from ...storage.folders import ASSETS
from .paint import Point, Size
from .places import bands

FILE = ASSETS / "map" / "tour.webp"
MIDDLE, WHOLE = (1600, 1000), (2400, 1200)  # in the map's own units
_MARGIN = "#0d242d"  # beyond the map, in a window wider than 21:9 or taller than 4:3


def picture(size: Size) -> Surface:
    """Draw the map for a window. It is not cached, so that its memory is freed with the screen."""
    source = pygame.image.load(FILE)
    whole = _centred(size, WHOLE)
    shown = whole.clip((0, 0), size)
    detail = source.width / whole.width
    part = Rect(0, 0, round(shown.width * detail), round(shown.height * detail))
    part = part.move_to(center=source.get_rect().center).clip(source.get_rect())
    surface = Surface(size).convert()
    surface.fill(_MARGIN)
    for band, y in bands(source.subsurface(part), shown.size):
        surface.blit(band, (shown.x, shown.y + y))
    return surface


def point(size: Size, position: Point) -> tuple[int, int]:
    """The pixel of a window at a position in the map's middle, which runs from 0 to 1 both ways."""
    middle = _centred(size, MIDDLE)
    return round(middle.x + position[0] * middle.width), round(middle.y + position[1] * middle.height)


def _centred(size: Size, part: Size) -> Rect:
    scale = min(size[0] / MIDDLE[0], size[1] / MIDDLE[1])
    area = Rect(0, 0, round(part[0] * scale), round(part[1] * scale))
    return area.move_to(center=(size[0] // 2, size[1] // 2))
