"""Tables that are places, put together from the pictures in assets/places, which build/make_places.py draws.

A place has a `top` that repeats, an `edge` with the floor beyond it, a `light` over both, and four props.
The edge and the props are overlays: the upper half of the file multiplies what is under it, and the lower
half is then added. Unlike transparency, that lets a drink cast a coloured shadow.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

import msgspec
import pygame
from pygame import Rect, Surface
from pygame.transform import smoothscale

from ...storage.folders import ASSETS
from .paint import Size

Box = tuple[int, int, int, int]

_FOLDER = ASSETS / "places"
_NEAR_PROPS, _FAR_PROPS = ("near-left", "near-right"), ("far-left", "far-right")
OVERLAY_GAP = 32  # rows between the halves, so that compression does not mix them
_BAND = 128  # rows enlarged at a time, which saves a window's worth of memory

# These measures are in design units.
_EDGE_CELL = 200  # the edge is three cells by two: corners and far side above, left and right sides below
_NEAR_PICTURE, _FAR_PICTURE = 300, 150  # the side of a prop's picture, shadow included
_NEAR_PROP_BODY, _FAR_PROP_BODY = 236, 92  # without the shadow
_NEAR_SPOT = (186, 130)  # from the side of the window and from its foot
_FAR_SPOTS = ((170, 215), (342, 200), (150, 385))  # from the side and from the top, best first
_MENU_SPOT = (84, 72)  # of the far props


class _Overlay(NamedTuple):
    shade: Surface
    colour: Surface

    def put(self, surface: Surface, corner: tuple[int, int], part: Rect | None = None) -> None:
        surface.blit(self.shade, corner, part, pygame.BLEND_RGB_MULT)
        surface.blit(self.colour, corner, part, pygame.BLEND_RGB_ADD)


def table(size: Size, place: str, unit: float, taken: Sequence[Box]) -> Surface:
    """The table in its room. A far prop goes in the first spot that is not `taken`, or is left out."""
    surface = _material(size, place, unit)
    _add_edge(surface, place, unit)
    _add_light(surface, place)
    for name, area in prop_areas(size, unit, taken).items():
        _add_prop(surface, place, name, area.center, unit)
    return surface


def top(size: Size, place: str, unit: float, bare: bool) -> Surface:
    """The table's top from edge to edge. Unless it is `bare`, a prop stands in each upper corner."""
    surface = _material(size, place, unit)
    _add_light(surface, place)
    for name in () if bare else _FAR_PROPS:
        _add_prop(surface, place, name, _from_corner(size, name, _MENU_SPOT, unit), unit)
    return surface


def thumbnail(size: Size, place: str) -> Surface:
    """A small picture that was made beforehand, since drawing every place would hold up the settings."""
    return smoothscale(_picture(place, "thumbnail"), size)


def prop_areas(size: Size, unit: float, taken: Sequence[Box]) -> dict[str, Rect]:
    """Where each prop stands. A wide hand is held over the near ones, which give way only to melds."""

    def area(name: str, spot: tuple[int, int], side: int) -> Rect:
        return Rect(0, 0, side * unit, side * unit).move_to(center=_from_corner(size, name, spot, unit))

    near = {name: area(name, _NEAR_SPOT, _NEAR_PROP_BODY) for name in _NEAR_PROPS}
    areas = {
        name: each
        for name, each in near.items()
        if not any(Rect(box).collidepoint(each.center) for box in taken)
    }
    for name in _FAR_PROPS:
        choices = (area(name, spot, _FAR_PROP_BODY) for spot in _FAR_SPOTS)
        if free := next((choice for choice in choices if choice.collidelist(taken) < 0), None):
            areas[name] = free
    return areas


def _from_corner(size: Size, prop: str, spot: tuple[int, int], unit: float) -> tuple[int, int]:
    x, y = round(spot[0] * unit), round(spot[1] * unit)
    return (x if prop.endswith("left") else size[0] - x, y if prop.startswith("far") else size[1] - y)


def _picture(place: str, name: str) -> Surface:
    return pygame.image.load(_FOLDER / place / f"{name}.webp").convert()


def _overlay(place: str, name: str, size: Size) -> _Overlay:
    picture = _picture(place, name)
    height = (picture.height - OVERLAY_GAP) // 2
    halves = (picture.subsurface(0, y, picture.width, height) for y in (0, height + OVERLAY_GAP))
    return _Overlay(*(smoothscale(half, size) for half in halves))


def _bands(picture: Surface, size: Size) -> Iterator[tuple[Surface, int]]:
    """A picture scaled to `size`, as strips, each with the row that it starts at."""
    tall = smoothscale(picture, (picture.width, size[1]))
    for y in range(0, size[1], _BAND):
        strip = tall.subsurface(0, y, tall.width, min(_BAND, size[1] - y))
        yield smoothscale(strip, (size[0], strip.height)), y


def _material(size: Size, place: str, unit: float) -> Surface:
    across, down = msgspec.json.decode((_FOLDER / place / "top.json").read_bytes(), type=tuple[int, int])
    width, height = round(across * unit), round(down * unit)
    surface = Surface(size).convert()
    for band, y in _bands(_picture(place, "top"), (width, height)):
        corners = product(range(0, size[0], width), range(y, size[1], height))
        surface.fblits((band, corner) for corner in corners)
    return surface


def _add_edge(surface: Surface, place: str, unit: float) -> None:
    # Cells are stretched a little, so that a whole number of them fits between the corners.
    count = max(2, round(surface.width / (_EDGE_CELL * unit)))
    width, height = -(-surface.width // count), round(_EDGE_CELL * unit)
    edge = _overlay(place, "edge", (3 * width, 2 * height))

    def put(column: int, row: int, x: int, y: int) -> None:
        edge.put(surface, (x, y), Rect(column * width, row * height, width, height))

    for index in range(count):
        put(0 if index == 0 else 2 if index == count - 1 else 1, 0, index * width, 0)
    for y in range(height, surface.height, height):
        put(0, 1, 0, y)
        put(2, 1, (count - 1) * width, y)


def _add_prop(surface: Surface, place: str, name: str, centre: tuple[int, int], unit: float) -> None:
    side = round((_NEAR_PICTURE if name.startswith("near") else _FAR_PICTURE) * unit)
    _overlay(place, name, (side, side)).put(surface, (centre[0] - side // 2, centre[1] - side // 2))


def _add_light(surface: Surface, place: str) -> None:
    for band, y in _bands(_picture(place, "light"), surface.size):
        surface.blit(band, (0, y), special_flags=pygame.BLEND_RGB_MULT)
