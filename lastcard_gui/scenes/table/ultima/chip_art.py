"""Chips, alone and stacked."""

import math
from functools import lru_cache

from pygame import Surface

from ....ui.render import paint

_COLOURS = ("#c8322f", "#2464b4", "#23212e")
_IN_A_STACK = 7
_STACKS = ((0, 0), (-0.98, 0.16), (0.98, 0.16), (-0.5, 0.46), (0.5, 0.46))  # in chip widths, back to front


@lru_cache(maxsize=4)
def chip(diameter: int) -> Surface:
    marks = f'fill="none" stroke="{paint.CREAM}"'
    shapes = (
        f'<circle r="48" fill="{_COLOURS[0]}" stroke="#6d1412" stroke-width="3"/>'
        f'<circle r="39" {marks} stroke-width="15" stroke-dasharray="17 23.8"/>'
        f'<circle r="22" {marks} stroke-width="4"/>'
    )
    return paint.drawn(
        (diameter, diameter), f'<g transform="scale({diameter / 100}) translate(50 50)">{shapes}</g>'
    )


@lru_cache(maxsize=2)
def heap(count: int, width: int) -> Surface:
    """Draw `count` chips in stacks, or as many as fit. `width` is that of one chip."""
    shapes = []
    for index in range(min(count, _IN_A_STACK * len(_STACKS))):
        stack, level = divmod(index, _IN_A_STACK)
        x, y = 150 + 100 * _STACKS[stack][0], 140 + 100 * _STACKS[stack][1] - 15 * level
        colour, lean = _COLOURS[stack % len(_COLOURS)], (index * 7) % 5 - 2
        marks = f'fill="none" stroke="{paint.CREAM}"'
        shapes.append(
            f'<g transform="translate({x + lean} {y})">'
            f'<path d="M-47 0 V14 A47 22 0 0 0 47 14 V0 Z" fill="{paint.mix(colour, paint.INK, 0.35)}"/>'
            f'<path d="{_edge_marks(index * 11 % 30)}" {marks} stroke-width="9"/>'
            f'<ellipse rx="47" ry="22" fill="{colour}"/>'
            f'<ellipse rx="28" ry="12" {marks} stroke-width="3"/></g>'
        )
    return paint.drawn(
        (3 * width, round(2.3 * width)), f'<g transform="scale({width / 100})">{"".join(shapes)}</g>'
    )


def _edge_marks(turned_by: int) -> str:
    """A path of the marks on a chip's edge. SDL's loader draws stray streaks beside a dashed arc."""

    def point(x: int) -> str:
        return f"{x} {6.65 + 22 * math.sqrt(1 - (x / 47) ** 2):.1f}"

    spans = ((max(left, -45), min(left + 13, 45)) for left in range(-45 - turned_by, 45, 30))
    return " ".join(f"M{point(left)} A47 22 0 0 0 {point(right)}" for left, right in spans if left < right)
