"""Where the pips go on the number cards, as SVG transforms of the suit's sign."""

import json

from cardart.spanish import LEAN
from cardart.svg import MID_X, MID_Y, Point, transform

# The rows of the two outer columns, then of the middle one, from -1 at the top to 1 at the bottom.
THREE_ROWS, FOUR_ROWS = (-1, 0, 1), (-1, -1 / 3, 1 / 3, 1)
FRENCH: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-1, 1)),
    3: ((), THREE_ROWS),
    4: ((-1, 1), ()),
    5: ((-1, 1), (0,)),
    6: (THREE_ROWS, ()),
    7: (THREE_ROWS, (-0.5,)),
    8: (THREE_ROWS, (-0.5, 0.5)),
    9: (FOUR_ROWS, (0,)),
    10: (FOUR_ROWS, (-2 / 3, 2 / 3)),
}
# How many pips stand in each row, and their scale.
COINS_AND_CUPS = {
    2: ((1, 1), 1.1),
    3: ((1, 1, 1), 0.88),
    4: ((2, 2), 0.66),
    5: ((2, 1, 2), 0.66),
    6: ((2, 2, 2), 0.66),
    7: ((2, 1, 2, 2), 0.64),
    8: ((2, 2, 2, 2), 0.64),
    9: ((2, 2, 1, 2, 2), 0.58),
}
SWORDS_AND_CLUBS = {
    2: ((2,), 1.5),
    3: ((1, 2), 1.15),
    4: ((2, 2), 1.12),
    5: ((2, 1, 2), 0.98),
    6: ((3, 3), 1.0),
    7: ((2, 3, 2), 0.8),
    8: ((3, 2, 3), 0.8),
    9: ((3, 3, 3), 0.8),
}


def _french(count: int) -> list[str]:
    outer, middle = FRENCH[count]
    places: list[Point] = [(side, row) for row in outer for side in (-1, 1)] + [(0, row) for row in middle]
    scale = 0.62 if count <= 3 else 0.53
    return [transform(MID_X + 40 * x, MID_Y + 110 * y, scale, 180 if y > 0 else 0) for x, y in places]


def _spanish(suit: str, count: int) -> list[str]:
    long = bool(LEAN[suit])
    rows, scale = (SWORDS_AND_CLUBS if long else COINS_AND_CUPS)[count]
    length = scale * (124 if long else 96)
    down = min(length * 1.5, (304 - length) / max(len(rows) - 1, 1))
    return [
        transform(
            MID_X + (65 if in_row == 2 else 43) * (column - (in_row - 1) / 2),
            MID_Y + down * (row - (len(rows) - 1) / 2),
            scale,
            -LEAN[suit],
        )
        for row, in_row in enumerate(rows)
        for column in range(in_row)
    ]


def as_json() -> str:
    """Layouts by Spanish card ("oros-3") or, as the French suits share theirs, by French rank ("3")."""
    layouts = {str(count): _french(count) for count in FRENCH}
    layouts["A"] = [transform(MID_X, MID_Y)]
    for suit, lean in LEAN.items():
        layouts[f"{suit}-1"] = [transform(MID_X, MID_Y, 2.1 if lean else 1.4, -lean)]
        layouts |= {f"{suit}-{count}": _spanish(suit, count) for count in range(2, 10)}
    lines = (f"{json.dumps(key)}: {json.dumps(layout)}" for key, layout in layouts.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"
