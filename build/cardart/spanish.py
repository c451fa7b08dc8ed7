"""The Spanish pack: coins, cups, swords and clubs, and the frame whose breaks tell them apart."""

from cardart import figures, jester
from cardart.palette import BLUE, GOLD, GREEN, INK, PALE_GOLD, RED, WHITE
from cardart.svg import (
    WIDTH,
    at,
    beads,
    both_ends,
    card,
    centred,
    cord,
    disc,
    dots,
    hoop,
    line,
    outlined,
    path,
    sign,
    star,
    symmetric,
)

BREAKS = {"oros": 0, "copas": 1, "espadas": 2, "bastos": 3}
# Swords and clubs lean in their signs to be longer in a square, and opposite ways to differ when small.
LEAN = {"oros": 0, "copas": 0, "espadas": 40, "bastos": -40}
BREAK_WIDTH = 18


def _coin() -> str:
    return (
        outlined(disc(0, 0, 46, GOLD), width=2.6)
        + beads(16, 39, "#9a6212", 4)
        + outlined(disc(0, 0, 32, RED), path(star(8, 30, 16), PALE_GOLD), disc(0, 0, 9, GOLD), width=1.8)
    )


def _cup() -> str:
    return (
        outlined(
            path(symmetric("M0 4L6 4L5 26Q10 37 25 40L25 47"), GOLD),
            path(symmetric("M0 -38L32 -38C34 -8 20 8 0 10"), RED),
            path("M-36 -47H36L33 -35H-33Z", GOLD),
            path("M-12 20q12 -11 24 0q-12 11 -24 0Z", GREEN),
            width=2.4,
        )
        + line("M-27 -17q7 9 13.5 0q7 9 13.5 0q7 9 13.5 0q7 9 13.5 0", GOLD, 3.4)
        + dots([(x, -26) for x in (-20, -7, 7, 20)], PALE_GOLD, 5)
    )


def _sword() -> str:
    blade = symmetric("M0 -62L11 -44L9 26")
    return (
        path(blade, "#9fc4ee")
        + path("M0 -62L11 -44L9 26H0Z", BLUE)
        + outlined(path(blade, "none"), path("M-5 28H5V52H-5Z", BLUE), disc(0, 54, 6.5, GOLD), width=2)
        + cord("M-16 22Q-12 29 0 28Q12 29 16 22", GOLD, 5.5)
    )


def _club() -> str:
    """A knotted cudgel, still in leaf."""
    wood = (
        "M-5 58L-7 10L-10 -12L-17 -20L-12 -24L-15 -40C-18 -66 18 -66 16 -40"
        "L12 -16L18 -14L9 0L5 58Q0 62 -5 58Z"
    )
    leaves = path("M6 24Q7 6 21 3Q23 20 6 24ZM-7 12Q-21 10 -21 -6Q-8 -4 -7 12Z", "#3f9e52")
    return (
        outlined(leaves, path(wood, "#a8642f"), width=2)
        + line("M-8 -48Q-7 -30 -2 -4", "#e0a866", 3.4)
        + line("M4 -46q6 4 2 12M3 -20q3 5 0 10M0 10v12", "#5c3317", 2)
        + cord("M-4 36H4M-4 46H4", GREEN, 4)
    )


def _frame(breaks: int) -> str:
    gaps = [WIDTH / 2 + 44 * (gap - (breaks - 1) / 2) for gap in range(breaks)]
    top = "".join(f"H{x - BREAK_WIDTH / 2:g}m{BREAK_WIDTH} 0" for x in gaps)
    return card(both_ends(line(f"M6 334V16q0 -10 10 -10{top}H234q10 0 10 10", INK, 2)))


def _ace_ornament() -> str:
    glory = path(star(24, 98, 76), PALE_GOLD) + hoop(71, WHITE, 2)
    return card(centred(glory))


def drawings() -> dict[str, str]:
    emblems = {"oros": _coin(), "copas": _cup(), "espadas": _sword(), "bastos": _club()}
    signs = {suit: at(0, 0, emblem, turn=LEAN[suit]) for suit, emblem in emblems.items()}
    result = {
        "spanish/ace-glory": _ace_ornament(),
        "spanish/joker": jester.juggling(list(signs.values()), jester.SPANISH_MOTLEY),
    }
    for suit, emblem in emblems.items():
        result[f"signs/{suit}"] = sign(signs[suit])
        result[f"spanish/frame-{suit}"] = _frame(BREAKS[suit])
        for rank, figure in ((10, figures.sota), (11, figures.caballo), (12, figures.rey)):
            result[f"spanish/{suit}-{rank}"] = figure(suit, emblem)
    return result
