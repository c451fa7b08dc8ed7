"""The map's small pictures. Each stands on the origin, and is drawn in the map's units."""

from cardart.svg import (
    around,
    at,
    beads,
    both_sides,
    disc,
    dots,
    element,
    hoop,
    line,
    lozenge,
    outlined,
    path,
    star,
)

INK = "#4a3826"
FOAM = "#b9e0d6"
_CREAM, _SAND, _BRASS, _RUST, _BROWN = "#f1e6c6", "#c9b68a", "#d2ac5c", "#b8583c", "#8a6240"
_GREEN, _DARK_GREEN, _SLATE, _DEEP = "#7f9c62", "#5c7f54", "#5d7f92", "#123846"


def _inked(*shapes: str) -> str:
    return outlined(*shapes, colour=INK, width=1.1)


def _afloat(*shapes: str) -> str:
    return outlined(*shapes, colour=_DEEP, width=1.1)


def _wake(half: float) -> str:
    crests = "q5 4 10 0" * round(half / 5)
    return line(f"M{-half} 0{crests}", FOAM, 1.5, 0.8) + line(f"M{-half / 2} 7h{half}", FOAM, 1.2, 0.35)


WAVE = line("M-12 0q4 0 6 -4q2 4 6 4q4 0 6 -4q2 4 6 4", FOAM, 1.2, 0.26)
MOUNTAIN = (
    path("M-17 0L-6 -17L-1 -24L7 -13L18 0Z", "#dccda4")
    + path("M-1 -24L7 -13L18 0H4L-1 -8L2 -14Z", "#a48e66")
    + path("M-1 -24L-7 -15L-3 -16L0 -13L2 -17L5 -16Z", "#fbf6e6")
    + line("M-17 0L-6 -17L-1 -24L7 -13L18 0", INK, 1.1, 0.75)
)
FIR = (
    line("M0 0V-5", INK, 1.4)
    + path("M0 -21L5 -12H3L7 -4H-7L-3 -12H-5Z", "#7d9670")
    + path("M0 -21L5 -12H3L7 -4H0Z", _DARK_GREEN)
)
TREE = line("M0 0V-7", INK, 1.4) + disc(0, -11, 7, "#728f58") + disc(-1.5, -12.5, 5, "#93ab6c")
PALM = line("M0 0Q3 -10 1 -20", _BROWN, 2) + at(
    1,
    -20,
    both_sides(path("M0 0Q8 -6 14 4Q7 -1 0 0ZM0 0Q3 -11 12 -7Q5 -5 0 0ZM0 0Q8 1 8 10Q4 4 0 0Z", _DARK_GREEN)),
)
ACACIA = line("M0 0V-7L-6 -14M0 -7L6 -14", INK, 1.3) + path("M-15 -13Q-11 -21 0 -20Q12 -21 15 -13Z", _GREEN)
DUNE = path("M0 -8Q8 -5 18 0H3Q-3 -3 0 -8Z", "#bfa470") + line("M-18 0Q-7 -3 0 -8Q8 -5 18 0", _BROWN, 1, 0.7)

KIWI = (
    line("M-6 -12V0h5M4 -12L6 0h5", _BRASS, 2)
    + _inked(
        path("M24 -35Q38 -28 44 -12Q35 -25 22 -30Z", _BRASS),
        path(
            "M-24 -22C-26 -44 0 -46 11 -37C16 -44 28 -40 25 -31Q22 -26 16 -25C10 -6 -22 -4 -24 -22Z", _BROWN
        ),
    )
    + line("M-16 -28l-3 6M-8 -33l-3 7M-7 -22l-4 5M1 -29l-3 7", "#c09868", 1.2)
    + disc(20, -35, 1.4, "#201408")
)
ISLET = _afloat(path("M-34 0Q-26 -12 0 -12Q26 -12 34 0Z", _SAND)) + _wake(40)
_CACTUS_STEMS = "M0 0V-32M0 -12H-7Q-10 -12 -10 -16V-23M0 -17H7Q10 -17 10 -21V-27"
CACTUS = line(_CACTUS_STEMS, INK, 7.6) + line(_CACTUS_STEMS, _GREEN, 5.4)
SKYLINE = (
    _inked(
        path("M-30 0V-20H-18V0Z", _SAND),
        path("M-20 0V-34H-7V0Z", _SLATE),
        path("M9 0V-28L15 -34L21 -28V0Z", _RUST),
        path("M19 0V-17H31V0Z", _SAND),
        path("M-8 0V-38H-5V-47H-1.5L1 -62L3.5 -47H7V-38H10V0Z", _CREAM),
    )
    + line("M-3 -5V-34M1 -5V-42M5 -5V-34", INK, 0.9, 0.6)
    + dots([(x, y) for x in (-16, -12, 15) for y in range(-26, -3, 6)], _CREAM, 2)
)
CLOCK_TOWER = _inked(
    path("M6 0V-16H30V0Z", _SAND),
    path("M-6 0V-34H6V0Z", "#e2c684"),
    path("M-8 -34V-49H8V-34Z", "#e2c684"),
    path("M-8 -49L-3 -57L0 -70L3 -57L8 -49Z", _SLATE),
    disc(0, -41.5, 5, "#fbf6e6"),
) + line("M0 -45V-41.5H3M-2 -4V-30M2 -4V-30M12 -4V-12M18 -4V-12M24 -4V-12", INK, 0.9)
WINDMILL = _inked(
    path("M-13 0L-7 -30H7L13 0Z", _RUST), path("M-8 -30Q0 -44 8 -30Z", _SLATE), path("M-3 0V-9H3V0Z", _CREAM)
) + at(
    0,
    -32,
    around(4, _inked(path("M0 -7V-29H8V-7Z", _CREAM)), line("M0 0V-29M0 -14H8M0 -21H8", INK, 1), start=35),
    disc(0, 0, 2.4, INK),
)
CASTLE = _inked(
    path("M-18 0V-20H18V0Z", _CREAM),
    path("M-6 -20V-40H6V-20Z", _CREAM),
    path("M-8 -40L0 -60L8 -40Z", _SLATE),
    both_sides(path("M14 0V-28H24V0Z", _CREAM), path("M12 -28L19 -44L26 -28Z", _SLATE)),
    path("M-4 0V-8Q0 -14 4 -8V0Z", _BROWN),
) + line("M0 -34v4M-19 -22v4M19 -22v4", INK, 2)
DRUM = (
    _inked(
        path("M-13 -36Q-3 -19 -13 -2Q0 3 13 -2Q3 -19 13 -36Z", _RUST),
        element("ellipse", cy=-36, rx=13, ry=4.5, fill=_CREAM),
    )
    + line("M-12 -33V-3M-6 -31V0M0 -31V0M6 -31V0M12 -33V-3", _CREAM, 0.9)
    + line("M27 -6L24 -32Q22 -42 14 -42", INK, 2)
)
ELEPHANT = (
    _inked(
        path(
            "M-24 0V-20Q-24 -35 -6 -35Q4 -35 9 -33Q26 -41 28 -24"
            "Q28 -10 33 -6L29 -3Q22 -8 21 -18L13 -15V0H5V-11H-14V0Z",
            "#9a9a94",
        ),
        path("M14 -33Q0 -35 3 -22Q7 -12 14 -20Z", "#b4b2a8"),
    )
    + line("M22 -19q5 4 10 1", "#fbf6e6", 2)
    + disc(21, -27, 1.2, INK)
)
PYRAMIDS = _inked(
    path("M8 0L26 -20L44 0Z", "#e2c684"),
    path("M-26 0L0 -30L26 0Z", "#e2c684"),
    path("M0 -30L26 0H9Z", "#b8935a"),
)
LLAMA = _inked(
    path(
        "M-14 0V-14Q-19 -18 -18 -25L-13 -23H6V-39L5 -46L9 -42L17 -39V-35L12 -34V-16L10 0H7L5 -12H-8L-11 0Z",
        _CREAM,
    ),
    path("M-8 -24H3V-15H-8Z", _RUST),
)
SHIP = (
    line("M-16 -10V-62M12 -10V-70M30 -14L50 -24L12 -68", _SAND, 1.3)
    + _afloat(
        path("M-29 -20Q-24 -29 -28 -38H-4Q1 -29 -4 -20ZM-26 -41Q-22 -48 -24 -55H-8Q-4 -48 -6 -41Z", _CREAM),
        path("M0 -20Q6 -31 1 -42H24Q30 -31 25 -20ZM3 -45Q7 -53 5 -61H20Q25 -53 22 -45Z", _CREAM),
        path("M12 -70L26 -67L12 -64Z", _RUST),
        path("M-38 -20H-26L-23 -14H24L38 -18Q33 -4 24 1H-28Q-36 -6 -38 -20Z", "#9c6a3e"),
    )
    + line("M-31 -9H28", _BRASS, 1.6)
    + _wake(45)
)
STEAMER = (
    disc(-20, -50, 5, FOAM, 0.4)
    + disc(-32, -55, 7, FOAM, 0.28)
    + disc(-48, -57, 9, FOAM, 0.16)
    + _afloat(
        path("M-16 -24L-18 -42H-8L-6 -24ZM4 -24L2 -42H12L14 -24Z", _RUST),
        path("M-34 -12V-20H-26V-27H24V-20H32V-12Z", _CREAM),
        path("M-46 -13H34L50 -17L41 1H-40Z", "#22303c"),
    )
    + line("M-40 -2H41", _RUST, 2.4)
    + dots([(x, -17) for x in range(-28, 29, 7)], _DEEP, 2.4)
    + _wake(55)
)
WHALE = (
    line("M22 -30V-42M22 -38q-3 -12 -11 -7M22 -38q3 -12 11 -7", FOAM, 1.6, 0.8)
    + _afloat(
        path(
            "M42 0C46 -30 12 -32 -6 -16Q-24 -2 -31 -20Q-20 -24 -20 -33Q-30 -32 -34 -26Q-40 -32 -50 -30"
            "Q-48 -21 -38 -19Q-38 -6 -30 0Z",
            "#6c98ac",
        )
    )
    + line("M41 -8Q30 -4 21 -8", _DEEP, 1.1)
    + disc(22, -14, 1.5, _DEEP)
    + _wake(50)
)
GULLS = line("M-20 0q5 -6 9 0q4 -6 9 0M4 -12q4 -5 7 0q3 -5 7 0M10 8q3 -4 6 0q3 -4 6 0", _CREAM, 1.3, 0.7)


def _needle(length: float, dark: str) -> str:
    return _afloat(path(f"M0 0V{-length}L9 -11Z", dark), path(f"M0 0V{-length}L-9 -11Z", _CREAM))


COMPASS = (
    disc(0, 0, 58, _DEEP, 0.45)
    + hoop(58, _BRASS, 1.8)
    + beads(48, 53, _BRASS, 1.8)
    + hoop(48, _BRASS, 0.9)
    + path(star(16, 42, 22), "#3f8488")
    + around(4, _needle(50, _SLATE), start=45)
    + around(4, _needle(76, _BRASS))
    + _needle(76, _RUST)
    + _afloat(path(lozenge(0, -86, 5, 8), _RUST), disc(0, 0, 6, _BRASS))
)
