"""The colour pack: a saturated ground, a symbol for each colour and a pictogram for each action."""

from cardart.palette import INK, PAPER, WHITE
from cardart.svg import (
    MID_X,
    around,
    at,
    blank,
    card,
    centred,
    disc,
    element,
    line,
    path,
    sign,
    star,
    symmetric,
)

MARGIN = 6
SYMBOLS = {
    "red": path(
        "M2 -49C6 -30 20 -24 22 -8Q30 -14 30 -26C50 4 42 47 0 47C-40 47 -48 10 -30 -18Q-28 -6 -20 -2"
        "C-24 -22 -12 -38 2 -49ZM0 6C-6 16 -15 21 -14 29C-12 42 14 42 14 28C14 19 5 16 0 6Z",
        INK,
    ),
    "yellow": disc(0, 0, 24, INK) + around(8, path("M0 -50L11 -29H-11Z", INK)),
    "purple": path("M8 -45A46 46 0 1 0 44 16A37 37 0 0 1 8 -45Z", INK) + path(star(4, 19, 7, 28, -18), INK),
    "blue": line("".join(f"M-41 {y}q13 -15 27 0t28 0t27 0" for y in (-29, 0, 29)), INK, 14),
}


def _ground() -> str:
    """Chevrons of light spread from the middle, like the facets of a cut stone."""

    def chevron(near: float, far: float) -> str:
        reach = MID_X - MARGIN
        return path(
            symmetric(f"M0 {-far - reach}L{reach} {-far}L{reach} {-near}L0 {-near - reach}"), WHITE, 0.13
        )

    return card(blank(INK, MARGIN), centred(around(2, chevron(-4, 14), chevron(24, 33), chevron(43, 47))))


def _medallion() -> str:
    shadow = line("M-94 17L-13 98Q0 109 13 98L94 17", "#000000", 6, 0.2)
    tile = element("rect", x=-73, y=-73, width=146, height=146, rx=18, fill=PAPER)
    return card(centred(at(0, -5, shadow), at(0, 0, tile, turn=45)))


def _drawn_cards(count: int, paper: str = PAPER) -> str:
    """A fan of cards with a plus on the top one."""
    back = element("rect", x=-26, y=-100, width=52, height=76, rx=8, fill=INK)
    keyed = element("g", back, stroke=paper, stroke_width=4)
    turns = [18 * (place - (count - 1) / 2) for place in range(count)]
    plus = line("M-13 -62h26M0 -75v26", paper, 8)
    return sign(at(0, 60, *(at(0, 0, keyed, turn=turn) for turn in turns), at(0, 0, plus, turn=turns[-1])))


def _skip() -> str:
    """An arrow that leaps over a player."""
    leap = line("M-41 26C-44 -44 28 -50 33 0", INK, 13) + path("M13 -2L50 -7L36 28Z", INK)
    return sign(leap, disc(-4, 8, 11, INK), path("M-22 42C-22 15 14 15 14 42Z", INK))


def _reverse() -> str:
    return sign(around(2, line("M-35 -8C-28 -40 10 -44 25 -24", INK, 14), path("M9 -13L42 -41L45 0Z", INK)))


def _rays() -> str:
    """Thin rays between the points of the Wild Four's star."""
    ray = path("M0 -92L12 -40H-12Z", PAPER, 0.85)
    return card(centred(at(0, 0, around(4, ray), turn=45)))


def drawings() -> dict[str, str]:
    return {
        **{f"signs/{name}": sign(symbol) for name, symbol in SYMBOLS.items()},
        "colour/ground": _ground(),
        "colour/medallion": _medallion(),
        "colour/draw2": _drawn_cards(2),
        "colour/draw3": _drawn_cards(3),
        # These are for a corner, where the ink is light.
        "colour/draw2-corner": _drawn_cards(2, "#777384"),
        "colour/draw3-corner": _drawn_cards(3, "#777384"),
        "colour/skip": _skip(),
        "colour/reverse": _reverse(),
        # One quarter of the wild's pictogram: the game turns and inks it for each of the four colours.
        "colour/quarter": sign(path("M0 -2L-23 -25L-5 -43Q0 -48 5 -43L23 -25Z", INK)),
        "colour/spark": sign(path(star(4, 50, 16), INK)),
        # The Wild Four's star: the game turns and inks one point for each of the four colours.
        "colour/rays": _rays(),
        "colour/star-rim": sign(around(4, path("M0 -51Q14 -38 18 -18L0 1L-18 -18Q-14 -38 0 -51Z", PAPER))),
        "colour/point": sign(path("M0 -48Q12.3 -36.5 15.8 -17.8L0 -2L-15.8 -17.8Q-12.3 -36.5 0 -48Z", INK)),
        "colour/star-heart": sign(disc(0, 0, 19, PAPER)),
    }
