"""A shower of paper for a win, fired from the window's lower corners."""

import math
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from pygame import Surface, Vector2

from . import paint
from .paint import DrawItem
from .style import Style

SECONDS = 4.5
_COLOURS = ("#f3c45c", "#e8554b", "#57b7e8", "#6fd08c", "#fbf7ec", "#b784e8")
_FLAKES = 110
_POSES = 16  # a flake tumbles through only this many, so that their pictures can be cached
_DRAG = 3.2  # how quickly the air slows a flake


class _Flake(NamedTuple):
    """Distances are shares of the window."""

    start: Vector2
    throw: Vector2  # as far as it would go if it did not fall
    delay: float
    fall: float  # in a second
    phase: float
    colour: str


def confetti(style: Style, age: float) -> list[DrawItem]:
    """Return the flakes as they are `age` seconds in."""
    if age >= SECONDS:
        return []
    (width, height), side, draw_items = style.size, style.px(20), []
    for flake in _flakes():
        if (flown := age - flake.delay) > 0:
            slowed = 1 - math.exp(-_DRAG * flown)
            x, y = flake.start + flake.throw * slowed
            x += 0.02 * slowed * math.sin(flown * 2.6 + flake.phase)
            y += flake.fall * (flown - slowed / _DRAG)
            if y * height < height + side:
                picture = _picture(
                    side, flake.colour, int(flown * 60 * flake.fall + flake.phase * 3) % _POSES
                )
                draw_items.append(paint.at(picture, center=(x * width, y * height)))
    return draw_items


@cache
def _flakes() -> list[_Flake]:
    rng = Random(7)
    return [
        _Flake(
            start=Vector2(index % 2, 1),
            throw=Vector2(rng.uniform(0.02, 0.55) * (-1 if index % 2 else 1), -rng.uniform(0.6, 1.2)),
            delay=rng.uniform(0, 0.35),
            fall=rng.uniform(0.33, 0.45),
            phase=rng.uniform(0, math.tau),
            colour=rng.choice(_COLOURS),
        )
        for index in range(_FLAKES)
    ]


@lru_cache(maxsize=_POSES * len(_COLOURS))
def _picture(side: int, colour: str, pose: int) -> Surface:
    """A flake darkens as it turns edge on."""
    facing = abs(math.cos(math.pi * pose / _POSES))
    place = f"translate({side / 2} {side / 2}) rotate({180 * pose / _POSES + 30}) scale({side / 20})"
    box = f'x="-7.5" y="{-1 - 3.5 * facing:.2f}" width="15" height="{2 + 7 * facing:.2f}" rx="1"'
    fill = paint.mix(colour, paint.INK, 0.3 * (1 - facing))
    return paint.drawn((side, side), f'<rect transform="{place}" {box} fill="{fill}"/>')
