"""Where the pips go on the number cards, as [x, y, size, degrees turned]."""

import json

from cardart.spanish import LEAN
from cardart.svg import MID_X, MID_Y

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
    2: ((1, 1), 1.15),
    3: ((1, 1, 1), 0.86),
    4: ((2, 2), 0.63),
    5: ((2, 1, 2), 0.63),
    6: ((2, 2, 2), 0.63),
    7: ((2, 1, 2, 2), 0.62),
    8: ((2, 2, 2, 2), 0.62),
    9: ((2, 2, 1, 2, 2), 0.56),
}
SWORDS_AND_CLUBS = {
    2: ((2,), 1.45),
    3: ((1, 2), 1.15),
    4: ((2, 2), 1.12),
    5: ((2, 1, 2), 0.88),
    6: ((3, 3), 0.98),
    7: ((2, 3, 2), 0.78),
    8: ((3, 2, 3), 0.78),
    9: ((3, 3, 3), 0.78),
}


def _place(x: float, y: float, scale: float = 1, turn: int = 0) -> list[int]:
    return [round(x), round(y), round(100 * scale), turn]


def _french(count: int) -> list[list[int]]:
    outer, middle = FRENCH[count]
    places = [(side, row) for row in outer for side in (-1, 1)] + [(0, row) for row in middle]
    scale = 0.64 if count <= 3 else 0.54 if count <= 8 else 0.49
    return [_place(MID_X + 39 * x, MID_Y + 114 * y, scale, 180 if y > 0 else 0) for x, y in places]


def _spanish(suit: str, count: int) -> list[list[int]]:
    long = bool(LEAN[suit])
    rows, scale = (SWORDS_AND_CLUBS if long else COINS_AND_CUPS)[count]
    length = scale * (124 if long else 96)
    room = 302 if long or len(rows) > 3 else 280
    down = min(length * 2.2, (room - length) / max(len(rows) - 1, 1))
    return [
        _place(
            MID_X + (67 if in_row == 2 else 43) * (column - (in_row - 1) / 2),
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
    layouts["A"] = [_place(MID_X, MID_Y)]
    for suit, lean in LEAN.items():
        layouts[f"{suit}-1"] = [_place(MID_X, MID_Y, 2.1 if lean else 1.4, -lean)]
        layouts |= {f"{suit}-{count}": _spanish(suit, count) for count in range(2, 10)}
    lines = (f"{json.dumps(key)}: {json.dumps(layout)}" for key, layout in layouts.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"
