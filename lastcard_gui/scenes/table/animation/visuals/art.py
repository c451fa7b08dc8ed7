"""The pictures that moments are made of: tokens, a shield, a crown, sparks and rays. Sizes are in pixels."""

import math
from functools import lru_cache

import pygame
from pygame import Surface

from .....ui.render import lettering, paint
from .....ui.render.fonts import Face
from .....ui.render.paint import Size
from .....ui.render.style import Style

# Each kind of card has the same colour on every table. An icon or a number always says the same thing.
SKIP = "#2f6fd0"
REVERSE = "#8148c9"
AGAIN = "#0f8a80"
EVERYONE = "#cf6410"
BLOCK = "#46688c"
IMPACT = "#ff7038"
GOLD = "#f3c45c"

HEAVY_PICK_UP = 6  # cards; from here on, the token has spikes
HEAVIEST_PICK_UP = 10


def weight(count: int) -> float:
    """How much a pick-up matters, from 0 for two cards to 1 for ten or more."""
    return min(max((count - 2) / (HEAVIEST_PICK_UP - 2), 0), 1)


def shading(name: str, colour: str, amount: float = 0.2) -> str:
    """An SVG gradient that lights a shape from above."""
    top, foot = paint.mix(colour, paint.WHITE, amount), paint.mix(colour, "#000000", amount)
    stops = f'<stop stop-color="{top}"/><stop offset="1" stop-color="{foot}"/>'
    return f'<linearGradient id="{name}" x1="0%" y1="0%" x2="0%" y2="100%">{stops}</linearGradient>'


def star(size: Size, points: int, outer: float, inner: float, turn: float = 0) -> str:
    """The corners of a star, for an SVG polygon. `outer` and `inner` are shares of the box."""
    corners = []
    for index in range(2 * points):
        angle, reach = math.pi * index / points + turn, inner if index % 2 else outer
        x, y = 1 + reach * math.cos(angle), 1 + reach * math.sin(angle)
        corners.append(f"{x * size[0] / 2:.1f},{y * size[1] / 2:.1f}")
    return " ".join(corners)


def embossed(words: Surface, depth: int) -> Surface:
    """Lettering with a shadow under it."""
    shadow = words.copy()
    shadow.fill((0, 0, 0, 90), special_flags=pygame.BLEND_RGBA_MULT)
    size = (words.width, words.height + 2 * depth)
    return paint.collage(size, [(shadow, (0, 2 * depth)), (words, (0, depth))])


def token(diameter: int, colour: str, content: Surface, spikes: int = 0) -> Surface:
    """A round counter with a cream rim. Its shadow and spikes reach beyond `diameter`."""
    side = round(diameter * 1.3)
    middle, radius, rim = side / 2, diameter / 2, diameter / 20
    circle = f'cx="{middle}" cy="{middle}"'
    outline = f'<circle {circle} r="{radius}"'
    behind = ""
    if spikes:
        outline = f'<polygon points="{star((side, side), spikes, 0.92, 0.74, math.pi / 2)}"'
        behind = f'{outline} fill="url(#gold)" stroke="#8a4a0c" stroke-width="{rim / 4}"/>'
    shapes = (
        f"{shading('face', colour)}{shading('gold', '#ffb92e', 0.25)}"
        f'{outline} transform="translate(0 {rim})" fill="#000000" opacity=".3"/>{behind}'
        f'<circle {circle} r="{radius - rim / 2}" fill="url(#face)" stroke="{paint.CREAM}" '
        f'stroke-width="{rim}"/>'
        f'<circle {circle} r="{radius - rim * 2}" fill="none" stroke="#ffffff" stroke-width="{rim / 4}" '
        'opacity=".3"/>'
    )
    content = embossed(content, max(1, diameter // 40))
    return paint.collage(
        (side, side),
        [(paint.drawn((side, side), shapes), (0, 0)), paint.at(content, center=(middle, middle))],
    )


def icon_token(style: Style, icon: str, colour: str, diameter: float = 50) -> Surface:
    return token(style.px(diameter), colour, style.icon(icon, diameter * 0.6, paint.WHITE))


def pick_up_token(style: Style, count: int, diameter: float) -> Surface:
    """`diameter` is in design units."""
    size = style.px(diameter * (0.5 if count < 10 else 0.43))
    figure = lettering.line(f"+{count}", Face.ROUND, size, paint.WHITE, style.px(diameter * 0.76))
    spikes = 0 if count < HEAVY_PICK_UP else 12 if count < HEAVIEST_PICK_UP else 18
    return token(style.px(diameter), style.theme.alarm, figure, spikes)


def shield(side: int) -> Surface:
    outline = "M50 5Q68 16 87 16V46Q87 78 50 93Q13 78 13 46V16Q32 16 50 5Z"
    joins = 'stroke-linejoin="round" stroke-linecap="round"'
    return paint.drawn(
        (side, side),
        f'{shading("steel", BLOCK, 0.3)}<g transform="scale({side / 100})">'
        f'<path d="{outline}" transform="translate(0 5)" fill="#000000" opacity=".3"/>'
        f'<path d="{outline}" fill="url(#steel)" stroke="{paint.CREAM}" stroke-width="5" {joins}/>'
        '<path d="M50 5V93Q13 78 13 46V16Q32 16 50 5Z" fill="#ffffff" opacity=".14"/>'
        f'<path d="M34 48L46 60L68 36" fill="none" stroke="#ffffff" stroke-width="9" {joins}/></g>',
    )


def crown(side: int) -> Surface:
    """It leans to the left, to sit on the side of a head."""
    edge = 'stroke="#7a4a0a" stroke-width="3" stroke-linejoin="round"'
    balls = "".join(f'<circle cx="{x}" cy="{y}" r="6"/>' for x, y in ((15, 34), (50, 20), (85, 34)))
    return paint.drawn(
        (side, side),
        f'{shading("gold", "#ffc83d", 0.22)}<g transform="scale({side / 100}) rotate(-16 50 50)">'
        f'<g fill="url(#gold)" {edge}><path d="M24 72L15 34L36 51L50 20L64 51L85 34L76 72Z"/>{balls}'
        '<rect x="21" y="68" width="58" height="12" rx="5"/></g>'
        '<path d="M50 46L56 55L50 64L44 55Z" fill="#d3322a"/></g>',
    )


@lru_cache(maxsize=96)
def spark(side: int, colour: str) -> Surface:
    glint = "M0 -10Q1.5 -1.5 10 0Q1.5 1.5 0 10Q-1.5 1.5 -10 0Q-1.5 -1.5 0 -10Z"
    place = f"translate({side / 2} {side / 2}) scale({side / 20})"
    return paint.drawn((side, side), f'<path transform="{place}" d="{glint}" fill="{colour}"/>')


def rays(size: Size, colour: str) -> Surface:
    """Beams of light from the middle. They are soft, so they are drawn small and enlarged."""
    side, beams = 240, 16
    middle = side / 2
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{opacity}"/>'
        for offset, opacity in ((0.25, 0.9), (0.6, 0.4), (1, 0))
    )
    corners = [
        f"{middle * (1 + math.cos(angle)):.1f} {middle * (1 + math.sin(angle)):.1f}"
        for angle in (math.pi * (index + 0.5) / beams for index in range(2 * beams))
    ]
    path = "".join(f"M{middle} {middle}L{a}L{b}Z" for a, b in zip(corners[::2], corners[1::2], strict=True))
    circle = f'cx="{middle}" cy="{middle}" r="{middle}"'
    shapes = (
        f'<radialGradient id="light" gradientUnits="userSpaceOnUse" {circle}>{stops}</radialGradient>'
        f'<circle {circle} fill="url(#light)" opacity=".35"/><path d="{path}" fill="url(#light)"/>'
    )
    return pygame.transform.smoothscale(paint.drawn((side, side), shapes), size)
