"""The Spanish pack: coins, cups, swords and clubs, and the frame whose breaks tell them apart."""

from cardart import figures, jester
from cardart.palette import BLUE, GOLD, GREEN, INK, OLD_GOLD, PALE_GOLD, RED, STEEL, WHITE
from cardart.svg import (
    WIDTH,
    at,
    beads,
    both_ends,
    card,
    cord,
    disc,
    dots,
    hoop,
    line,
    outlined,
    path,
    scallops,
    sign,
    star,
    symmetric,
)

BREAKS = {"oros": 0, "copas": 1, "espadas": 2, "bastos": 3}
# Swords and clubs lean in their signs, which lets them be longer in a square.
LEAN = {"oros": 0, "copas": 0, "espadas": 40, "bastos": 40}
FRAME_INSET, BREAK_WIDTH = 8, 18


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
    blade = symmetric("M0 -62L10 -44L8 26")
    return (
        path(blade, STEEL)
        + path("M0 -62L10 -44L8 26H0Z", "#5b93d6")
        + outlined(path(blade, "none"), path("M-5 28H5V52H-5Z", BLUE), disc(0, 54, 6.5, GOLD), width=2)
        + cord("M-19 21Q-14 29 0 28Q14 29 19 21", GOLD, 5.5)
    )


def _club() -> str:
    wood = "M-5 58L-7 14L-15 4L-9 1L-14 -36C-18 -66 18 -66 15 -36L13 -26L20 -25L11 -11L5 58Q0 62 -5 58Z"
    return (
        outlined(path("M7 22Q10 6 22 4Q23 19 7 22Z", RED), path(wood, "#3f9650"), width=2)
        + line("M-6 -46Q-7 -30 -2 -4", "#a5d68a", 3.4)
        + dots([(5, -40), (4, -16), (0, 12)], "#1d5630", 5)
        + cord("M-5 40H5", GOLD, 4)
    )


def _frame(breaks: int) -> str:
    left, right = FRAME_INSET + 8, WIDTH - FRAME_INSET - 8
    # The breaks keep clear of the indices.
    gaps = [WIDTH / 2 + 44 * (gap - (breaks - 1) / 2) for gap in range(breaks)]
    top = "".join(f"H{x - BREAK_WIDTH / 2:g}m{BREAK_WIDTH} 0" for x in gaps)
    return card(both_ends(line(f"M{FRAME_INSET} 334V16q0 -8 8 -8M{left} 8{top}H{right}q8 0 8 8", INK, 2)))


def _ace_ornament() -> str:
    glory = path(star(24, 88, 66), PALE_GOLD) + hoop(62, WHITE, 2)
    return card(at(125, 175, glory), both_ends(at(125, 52, path(scallops(4, 5, 22), OLD_GOLD))))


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
