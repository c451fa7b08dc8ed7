"""The pictures of stars, at rest and as they land."""

import math
from collections.abc import Iterable
from functools import lru_cache

from pygame import Surface

from ...ui.render import paint
from ...ui.render.paint import DrawItem, Point
from ...ui.render.style import Style, Type

GOLD = "#ffc93c"
FALL_SECONDS = 0.28  # from a star's appearing to its landing
LANDING_SECONDS = FALL_SECONDS + 0.5  # until its sparks have gone
_SPARKS = 10


def star(style: Style, size: float, is_earned: bool = True) -> Surface:
    """A gold star, or the hollow that waits for one."""
    return _resting(style.px(size), "" if is_earned else style.theme.quiet_text)


def star_row(style: Style, size: float, earned: Iterable[bool]) -> Surface:
    return style.row([star(style, size, is_earned) for is_earned in earned], gap=0)


def star_count(style: Style, words: str, kind: Type, size: float) -> Surface:
    return style.row([star(style, size), style.text(words, kind)], gap=size / 5)


def landing(style: Style, size: float, centre: Point, age: float) -> list[DrawItem]:
    """A star that began to fall `age` seconds ago. It is at rest after `LANDING_SECONDS`."""
    if age <= 0:
        return []
    if age < FALL_SECONDS:
        height = 1 - (age / FALL_SECONDS) ** 2
        picture = _draw(style.px(size * (1 + 1.4 * height)), _gold(), turn=-70 * height)
        return [paint.at(paint.faded(picture, 3 * age / FALL_SECONDS), center=centre)]
    at_rest = paint.at(star(style, size), center=centre)
    if age >= LANDING_SECONDS:
        return [at_rest]
    spread = (age - FALL_SECONDS) / (LANDING_SECONDS - FALL_SECONDS)
    return [paint.at(_sparks(style.px(size * 2.4), spread), center=centre), at_rest]


@lru_cache(maxsize=12)
def _resting(side: int, hollow_line: str) -> Surface:
    if not hollow_line:
        return _draw(side, _gold())
    thickness = max(5, 120 / side)
    outline = (
        f'stroke="{hollow_line}" stroke-opacity=".7" stroke-width="{thickness:.1f}" stroke-linejoin="round"'
    )
    return _draw(side, f'<polygon points="{_outline()}" fill="#000000" fill-opacity=".3" {outline}/>')


def _draw(side: int, shapes: str, turn: float = 0) -> Surface:
    """The shapes are drawn round the origin, and reach 50 from it."""
    place = f"scale({side / 100}) translate(50 53) rotate({turn:.1f})"
    return paint.drawn((side, side), f'<g transform="{place}">{shapes}</g>')


def _gold() -> str:
    """Each point has a lit half and a shaded half, which makes the star look raised."""
    corners = _outline().split()
    shaded = "".join(f"M0,0 L{corners[index]} L{corners[index + 1]}Z" for index in range(0, 10, 2))
    body = f'<polygon points="{_outline()}" stroke-linejoin="round"'
    return (
        f'{body} fill="#8a4a0c" stroke="#8a4a0c" stroke-width="9"/>'
        f'{body} fill="#ffdc62" stroke="{GOLD}" stroke-width="3"/><path d="{shaded}" fill="#f2a71e"/>'
    )


def _outline() -> str:
    reaches = ((math.pi * index / 5, 22 if index % 2 else 45) for index in range(10))
    return " ".join(f"{far * math.sin(angle):.1f},{-far * math.cos(angle):.1f}" for angle, far in reaches)


def _sparks(side: int, spread: float) -> Surface:
    """`spread` runs from 0 to 1."""
    inner, outer = 16 + 29 * spread**0.7, 24 + 21 * spread**0.35
    rays = "".join(
        f'<path d="M0 {inner:.1f}V{outer:.1f}" transform="rotate({360 * index / _SPARKS})"/>'
        for index in range(_SPARKS)
    )
    line = f'stroke="{GOLD}" stroke-width="2.6" stroke-linecap="round" opacity="{1 - spread**2:.2f}"'
    return _draw(side, f'<g transform="translate(0 -3)" {line}>{rays}</g>')
