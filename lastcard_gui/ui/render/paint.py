"""Smooth shapes, pictures and shadows, measured in pixels.

Every surface here has premultiplied alpha. None may be changed once it is made, because the canvas finds
what to repaint by comparing which surfaces are where.
"""

import io
import math
from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame import Color, Surface

from ...storage.folders import ASSETS

Point = tuple[float, float]
Size = tuple[int, int]
DrawItem = tuple[Surface, tuple[int, int]]  # a picture and its top left corner

CREAM = "#fbf7ec"
INK = "#23201b"
WHITE = "#ffffff"
_LEAST_ANGLE = 0.002  # degrees


def at(surface: Surface, **anchor: Point) -> DrawItem:
    """A picture placed by one of a rectangle's points: `at(label, center=(x, y))`."""
    ((name, (x, y)),) = anchor.items()
    if name == "center":  # a fast path, since most pictures in a frame are centred
        return surface, (round(x) - surface.width // 2, round(y) - surface.height // 2)
    return surface, surface.get_rect(**{name: (round(x), round(y))}).topleft


def blank(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def collage(size: Size, draw_items: Iterable[DrawItem]) -> Surface:
    surface = blank(size)
    surface.fblits(draw_items, pygame.BLEND_PREMULTIPLIED)
    return surface


def in_a_row(pictures: list[Surface], gap: int) -> Surface:
    height = max(picture.height for picture in pictures)
    x = 0
    draw_items = []
    for picture in pictures:
        draw_items.append(at(picture, midleft=(x, height // 2)))
        x += picture.width + gap
    return collage((x - gap, height), draw_items)


def in_a_column(pictures: list[Surface], gap: int, centred: bool = False) -> Surface:
    width = max(picture.width for picture in pictures)
    y = 0
    draw_items = []
    for picture in pictures:
        draw_items.append((picture, ((width - picture.width) // 2 if centred else 0, y)))
        y += picture.height + gap
    return collage((width, y - gap), draw_items)


@lru_cache(maxsize=128)  # every state of every button asks for the same few
def mix(colour: str, other: str, amount: float) -> str:
    return Color(colour).lerp(other, amount).hex[:7]


def premultiplied(surface: Surface) -> Surface:
    return surface.convert_alpha().premul_alpha_ip()


def drawn(size: Size, shapes: str) -> Surface:
    """Draw SVG shapes, since pygame's own drawing has no smooth arcs, corners or gradients."""
    document = f'<svg width="{size[0]}" height="{size[1]}">{shapes}</svg>'
    return premultiplied(pygame.image.load(io.BytesIO(document.encode()), "shape.svg"))


@lru_cache(maxsize=64)
def rounded(
    size: Size, radius: float, fill: str = "none", line: str = "none", width: float = 0, sheen: float = 0
) -> Surface:
    """Draw a rounded rectangle, outlined `width` thick. `sheen` lightens its top and darkens its foot."""
    radius = min(radius, min(size) / 2) - width / 2
    light = ""
    if sheen:
        top, foot = mix(fill, WHITE, sheen), mix(fill, INK, sheen)
        stops = f'<stop stop-color="{top}"/><stop offset="1" stop-color="{foot}"/>'
        light = f'<linearGradient id="sheen" x1="0%" y1="0%" x2="0%" y2="100%">{stops}</linearGradient>'
        fill = "url(#sheen)"
    box = f'x="{width / 2}" y="{width / 2}" width="{size[0] - width}" height="{size[1] - width}"'
    return drawn(
        size, f'{light}<rect {box} rx="{radius}" fill="{fill}" stroke="{line}" stroke-width="{width}"/>'
    )


def disc(diameter: int, fill: str, line: str = "none", width: float = 0) -> Surface:
    return rounded((diameter, diameter), diameter, fill, line, width)


@lru_cache(maxsize=8)
def ring(diameter: int, width: int, colour: str, degrees: int) -> Surface:
    """Draw the last `degrees` of a ring that empties clockwise from the top."""
    centre, radius = diameter / 2, (diameter - width) / 2
    angle = math.radians(min(max(degrees, 0.1), 359.9))
    end = f"{centre - radius * math.sin(angle)} {centre - radius * math.cos(angle)}"
    arc = f"M{centre} {centre - radius} A{radius} {radius} 0 {int(degrees > 180)} 0 {end}"
    style = f'fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"'
    return drawn((diameter, diameter), f'<path d="{arc}" {style}/>')


@lru_cache(maxsize=24)
def halo(size: Size, radius: float, spread: int, colour: str = "#000000", strength: float = 0.5) -> Surface:
    """A blurred rounded shape that reaches `spread` beyond `size` on every side: a shadow or a glow."""
    whole = (size[0] + 2 * spread, size[1] + 2 * spread)
    shrink = max(1.0, spread / 4)  # blurring costs by the pixel, and nothing here is sharp
    small = (max(2, round(whole[0] / shrink)), max(2, round(whole[1] / shrink)))
    edge = spread / shrink
    box = f'x="{edge}" y="{edge}" width="{small[0] - 2 * edge}" height="{small[1] - 2 * edge}"'
    shape = drawn(small, f'<rect {box} rx="{radius / shrink}" fill="{colour}" opacity="{strength}"/>')
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(shape, max(1, int(edge / 2))), whole)


def shadowed(surface: Surface, radius: float, spread: int, strength: float = 0.45) -> Surface:
    """Put a shadow under a rounded picture, which stays in the centre of the result."""
    shadow = halo(surface.size, radius, spread, strength=strength)
    drop = spread // 4
    size = (shadow.width, shadow.height + 2 * drop)
    return collage(size, [(shadow, (0, 2 * drop)), (surface, (spread, spread + drop))])


def framed(surface: Surface, radius: float, line: str, width: float) -> Surface:
    """Round off a picture's corners, and outline it."""
    cut = surface.copy()
    cut.blit(rounded(surface.size, radius, WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    return collage(
        surface.size, [(cut, (0, 0)), (rounded(surface.size, radius, "none", line, width), (0, 0))]
    )


def stretched(surface: Surface, size: Size) -> Surface:
    """Enlarge a picture by repeating its middle row and column, which leaves its corners as they are."""

    def spans(old: int, new: int) -> list[tuple[int, int, int, int]]:
        half, extra = old // 2, max(0, new - old)
        return [
            (0, half, 0, half),
            (half, 1, half, extra + 1),
            (half + 1, old - half - 1, half + 1 + extra, old - half - 1),
        ]

    result = blank((max(size[0], surface.width), max(size[1], surface.height)))
    for x, width, new_x, new_width in spans(surface.width, size[0]):
        for y, height, new_y, new_height in spans(surface.height, size[1]):
            place = result.subsurface(new_x, new_y, new_width, new_height)
            pygame.transform.scale(surface.subsurface(x, y, width, height), place.size, place)
    return result


def turned(surface: Surface, angle: float, scale: float = 1) -> Surface:
    """Turn a picture clockwise and resize it, smoothly. It needs a clear margin, and a scale above 0.6."""
    if not angle and scale == 1:
        return surface
    # With next to no angle, rotozoom resizes by whole pixels and off centre, which makes a picture tremble.
    return pygame.transform.rotozoom(surface, -angle if abs(angle) > _LEAST_ANGLE else _LEAST_ANGLE, scale)


def doubled(surface: Surface) -> Surface:
    # smoothscale stretches the span between the outer pixels' centres, which is a pixel less than the size.
    return pygame.transform.smoothscale(surface, (2 * surface.width - 2, 2 * surface.height - 2))


def faded(surface: Surface, opacity: float) -> Surface:
    if opacity >= 1:
        return surface
    copy = surface.copy()
    copy.fill((round(255 * max(opacity, 0)),) * 4, special_flags=pygame.BLEND_RGBA_MULT)
    return copy


@lru_cache(maxsize=64)
def picture(name: str, size: int, tint: str = WHITE) -> Surface:
    """A square SVG from the assets. A white one takes the colour `tint`."""
    surface = premultiplied(pygame.image.load_sized_svg(ASSETS / f"{name}.svg", (size, size)))
    surface.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return surface


def clear_caches() -> None:
    """Free the cached shapes, since the next screen will seldom use the same ones."""
    rounded.cache_clear()
    halo.cache_clear()
