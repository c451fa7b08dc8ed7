"""The backdrops: the table's top for menus, the table in its room, and a blur for dialogs."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import lru_cache
from random import Random

import pygame
from pygame import Rect, Surface

from ...storage.themes import Theme
from . import places
from .paint import Size, drawn, mix
from .style import Style

_THUMBNAIL_WIDTH = 800  # in design units: narrower than any window, so that the rim shows
_GRAIN_TILE = 192
_GRAIN_DEPTH = 7
_BAND = 270  # rows drawn at a time: all at once would take three windows' worth of memory
_LIGHT_SCALE = 6  # light and shade are drawn this many times smaller, and enlarged


def backdrop(size: Size, theme: Theme, bare: bool = False) -> Surface:
    """The table's top from edge to edge, for menus. A place's props are left off if it is `bare`."""
    return _kept(_backdrop, size, theme, bare or not theme.place)


def table(style: Style, markings: str, taken: Iterable[Rect]) -> Surface:
    """The table in its room, with any SVG shapes on it. A place's props keep out of the `taken` areas."""
    boxes = tuple((area.x, area.y, area.width, area.height) for area in taken)
    return _kept(drawn_table, style.size, style.theme, style.unit, markings, boxes)


@lru_cache(maxsize=1)
def _kept(draw: Callable[..., Surface], *arguments: Hashable) -> Surface:
    """One cache for both kinds of backdrop, since each is as large as the window."""
    _kept.cache_clear()  # frees the old one before the new one is drawn
    return draw(*arguments)


def _backdrop(size: Size, theme: Theme, bare: bool) -> Surface:
    if theme.place:
        return places.top(size, theme.place, Style(size, theme).unit, bare)
    return cloth(size, theme)


def drawn_table(
    size: Size, theme: Theme, unit: float, markings: str = "", taken: Sequence[places.Box] = ()
) -> Surface:
    """Like `table`, but at any scale, and not cached. `unit` is the pixels to a design unit."""
    if theme.place:
        surface = places.table(size, theme.place, unit, taken)
    else:
        surface, markings = cloth(size, theme), _rim(size, theme, unit) + markings
    _add_shapes(surface, markings)
    return surface


def thumbnail(size: Size, theme: Theme) -> Surface:
    if theme.place:
        return places.thumbnail(size, theme.place)
    return drawn_table(size, theme, size[0] / _THUMBNAIL_WIDTH)


def _add_shapes(surface: Surface, shapes: str) -> None:
    for top in range(0, surface.height, _BAND) if shapes else ():
        band = drawn(
            (surface.width, min(_BAND, surface.height)), f'<g transform="translate(0 {-top})">{shapes}</g>'
        )
        surface.blit(band, (0, top), special_flags=pygame.BLEND_PREMULTIPLIED)


def cloth(size: Size, theme: Theme) -> Surface:
    width, height = size
    small = (width // _LIGHT_SCALE + 1, height // _LIGHT_SCALE + 1)
    light = (
        f'<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="1" '
        f'gradientTransform="translate({width / 2} {height * 0.44}) scale({width * 0.62} {height * 0.78})">'
        f'<stop offset="0" stop-color="{theme.felt_centre}"/>'
        f'<stop offset=".45" stop-color="{mix(theme.felt_centre, theme.felt_edge, 0.33)}"/>'
        f'<stop offset="1" stop-color="{theme.felt_edge}"/></radialGradient>'
        f'<rect x="-99" y="-99" width="{width + 198}" height="{height + 198}" fill="url(#light)"/>'
    )
    soft = drawn(small, f'<g transform="scale({1 / _LIGHT_SCALE})">{light}</g>').convert()
    surface = pygame.transform.smoothscale(soft, size)
    _add_grain(surface)
    return surface


def blurred(screen: Surface, theme: Theme) -> Surface:
    """Blur and darken a screen. The result is an eighth of the size, to save memory until it is shown."""
    small = pygame.transform.smoothscale(screen, (screen.width // 8 + 1, screen.height // 8 + 1))
    small = pygame.transform.gaussian_blur(small, 2)
    veil = Surface(small.size)
    veil.fill(theme.room)
    veil.set_alpha(130)
    small.blit(veil)
    return small


def _add_grain(surface: Surface) -> None:
    """Make the felt look rough, which also hides the banding in its gradient."""
    noise = pygame.image.frombytes(Random(1).randbytes(_GRAIN_TILE**2), (_GRAIN_TILE, _GRAIN_TILE), "P")
    noise.set_palette([(byte % _GRAIN_DEPTH,) * 3 for byte in range(256)])
    tile = noise.convert()
    for x in range(0, surface.width, _GRAIN_TILE):
        for y in range(0, surface.height, _GRAIN_TILE):
            surface.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_SUB)


def _rim(size: Size, theme: Theme, unit: float) -> str:
    """Return SVG shapes for the table's rim and the room around it. The near side is below the window."""
    width, height = size

    def edge(inset: float) -> str:
        left, right = (44 + inset) * unit, width - (44 + inset) * unit
        top, radius, bottom = (92 + inset) * unit, (250 - inset) * unit, height + 9
        corner = f"A{radius} {radius} 0 0 1"
        return (
            f"M{left} {bottom} V{top + radius} {corner} {left + radius} {top} "
            f"H{right - radius} {corner} {right} {top + radius} V{bottom}"
        )

    def band(inset: float, thickness: float, colour: str, opacity: float = 1, more: str = "") -> str:
        style = f'stroke="{colour}" stroke-width="{thickness * unit}" stroke-opacity="{opacity}" {more}'
        return f'<path d="{edge(inset)}" fill="none" {style}/>'

    room = f'<path d="{edge(0)} H{width + 9} V-9 H-9 V{height + 9} Z" fill="{theme.room}"/>'
    shade = [band(0, 28 + 5 * step, "#000000", 0.045) for step in range(1, 7)]
    # Narrower and lighter bands on top of each other make the rail look round.
    rail = [
        band(-step / 3, 28 - 3.4 * step, mix(theme.rim_dark, theme.rim_light, step / 7)) for step in range(8)
    ]
    inlay = band(14, 1.6, theme.accent, 0.55)
    stitching = band(34, 1.2, theme.text, 0.13, f'stroke-dasharray="{7 * unit} {6 * unit}"')
    return "".join([room, *shade, *rail, inlay, stitching])
