"""A shower of paper for a win."""

import math
from random import Random

from . import paint
from .paint import DrawItem
from .style import Style

SECONDS = 4.5
_COLOURS = ("#f3c45c", "#e8554b", "#57b7e8", "#6fd08c", "#fbf7ec", "#b784e8")
_FLAKES = 110
_TURNS = 6  # a flake flutters through only this many shapes, so that they can be cached


def confetti(style: Style, age: float) -> list[DrawItem]:
    """Return the flakes as they are `age` seconds in. A fixed seed gives the same flakes in every frame."""
    if age >= SECONDS:
        return []
    rng = Random(7)
    width, height = style.size
    draw_items = []
    for _ in range(_FLAKES):
        x, delay, pace, phase = (rng.random() for _ in range(4))
        colour = rng.choice(_COLOURS)
        falling = age - 1.2 * delay
        y = (falling * (0.33 + 0.3 * pace) - 0.03) * height
        if -style.px(20) < y < height:
            flutter = abs(math.sin(falling * 7 + phase * 6))
            size = (style.px(9), style.px(3 + 12 * round(flutter * (_TURNS - 1)) / _TURNS))
            sway = math.sin(falling * 2.4 + phase * 6) * style.px(34)
            draw_items.append(paint.at(paint.rounded(size, 2, colour), center=(x * width + sway, y)))
    return draw_items
