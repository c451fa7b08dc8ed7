"""Heads and hats for the French and Spanish figures. A face is 40 by 54 units, centred on the origin."""

from dataclasses import dataclass

from cardart.palette import GOLD, OLD_GOLD, OUTLINE, PAPER, RED, WHITE
from cardart.svg import both_sides, disc, dots, flipped, line, lozenge, outlined, path, symmetric

FAIR, TAN, BROWN, DARK = "#fbdcbc", "#eebd8e", "#cf9463", "#b07547"
BLOND, AUBURN, CHESTNUT, BLACK, SILVER = "#e3a437", "#b5522a", "#6e4127", "#3a3145", "#e4e2e6"


@dataclass(frozen=True)
class Look:
    skin: str
    hair: str
    robe: str
    trim: str


def hand(x: float, y: float, look: Look) -> str:
    fist = f"M{x - 8} {y - 4}q0 -5 6 -5h5q5 0 5 5v8q0 5 -5 5h-5q-6 0 -6 -5Z"
    return outlined(path(fist, look.skin)) + line(f"M{x + 1} {y - 4}h7m-7 4h7m-7 4h7", width=0.9)


def _eye(x: float) -> str:
    return (
        path(f"M{x - 5.5} -1q5.5 -6 11 0q-5.5 4.5 -11 0Z", WHITE)
        + disc(x + 1, -1.4, 2.5, OUTLINE)
        + line(f"M{x - 5.5} -1q5.5 -6 11 0", width=1.5)
    )


def _face(look: Look) -> str:
    """The eyes and nose sit a little to the right, so that the figure looks towards what it holds."""
    return (
        outlined(
            path("M-9 18V36Q0 44 9 36V18Z", look.skin),
            path(symmetric("M0 -26C12 -26 20 -22 20 -12L20 3C20 17 9 27 0 27"), look.skin),
        )
        + disc(-11, 9, 4.6, RED, 0.2)
        + disc(13, 9, 4.2, RED, 0.2)
        + _eye(-8)
        + _eye(10)
        + line("M-14 -8q6 -4 11 -1M5 -9q5 -3 11 1M2 -2l3 11q-2 2 -5 1", width=1.3)
    )


def _lips() -> str:
    return path("M-5 16.5q4 -3.5 6 -1.6q2 -1.9 6 1.6q-6 7 -12 0Z", RED) + line("M-5 16.5q6 2 12 0", width=0.8)


def _crown_band(look: Look) -> str:
    return outlined(path("M-24 -25Q0 -30 24 -25L23 -15Q0 -20 -23 -15Z", GOLD)) + "".join(
        path(lozenge(x, y, 4, 3.2), look.trim) for x, y in ((-14, -21.5), (0, -22.5), (14, -21.5))
    )


def king_head(look: Look, *, forked_beard: bool = False) -> str:
    tip = "C22 26 18 42 9 48L0 39" if forked_beard else "C23 28 13 43 0 48"
    return (
        outlined(path(symmetric("M0 -24L23 -20C30 -8 27 4 31 12C38 22 30 33 20 28L0 28"), look.hair))
        + both_sides(line("M25 -6q0 12 3 19q3 7 -3 9", width=0.9))
        + _face(look)
        + outlined(path(symmetric(f"M0 14C10 14 17 12 20 2{tip}"), look.hair))
        + both_sides(line("M5 27q1 6 -1 11M12 23q1 7 -2 13", width=0.9))
        + path("M-4 19h10q-5 6 -10 0Z", RED)
        + outlined(
            path("M1 13C7 9 11 17 18 14C14 23 5 20 1 16C-3 20 -12 23 -16 14C-9 17 -5 9 1 13Z", look.hair)
        )
        + outlined(
            path(symmetric("M0 -48C14 -48 24 -42 22 -24"), look.robe),
            path(symmetric("M0 -52L8 -35L17 -47L20 -33L32 -45L24 -23"), GOLD),
            *(disc(x, y, 3, PAPER) for x, y in ((0, -53), (17, -48), (-17, -48), (32, -46), (-32, -46))),
        )
        + _crown_band(look)
    )


def _queen_hair(look: Look) -> str:
    fall = "M0 -29C22 -29 30 -16 29 2C28 14 38 20 35 33C33 44 22 48 14 42L0 30"
    return outlined(path(symmetric(fall), look.hair)) + both_sides(line("M24 6c0 12 8 18 4 30", width=0.9))


def queen_head(look: Look) -> str:
    tiara = "M0 -54Q10 -44 6 -35Q10 -42 18 -44Q19 -36 16 -32Q21 -37 28 -36L20 -21Q10 -26 0 -26"
    return (
        _queen_hair(look)
        + _face(look)
        + _lips()
        + line("M-13.5 -1l-2 -2M15.5 -1l2 -2", width=1.2)
        + both_sides(outlined(path("M0 -27C16 -29 25 -16 22 4C19 -10 7 -11 0 -20Z", look.hair)))
        + both_sides(outlined(disc(21, 12, 2.8, GOLD), width=1))
        + outlined(path(symmetric(tiara), GOLD))
        + path(lozenge(0, -39, 3.4, 6), RED)
        + dots([(-13, -30), (13, -30), (-6, -30), (6, -30)], WHITE, 3)
        + outlined(disc(0, -55, 2.6, PAPER), disc(19, -46, 2.4, PAPER), disc(-19, -46, 2.4, PAPER), width=1.1)
    )


def page_head(look: Look) -> str:
    return (
        outlined(path(symmetric("M0 -24L23 -20C27 -8 25 2 29 10C31 20 22 23 15 19L0 19"), look.hair))
        + _face(look)
        + line("M-4 16q5 3.5 10 -.5", "#8f2a2a", 1.8)
        + outlined(
            path("M-21 -20H21V-6Q14 -10 12 -16Q0 -9 -12 -14Q-15 -8 -21 -4Z", look.hair),
            path("M-8 -30C-14 -54 -34 -58 -48 -46C-40 -46 -42 -42 -44 -37C-34 -42 -26 -32 -14 -26Z", PAPER),
            path("M-24 -20C-36 -34 -14 -45 8 -45C32 -45 42 -30 24 -21Z", look.robe),
            path("M-25 -25Q0 -32 25 -26L24 -17Q0 -23 -24 -15Z", look.trim),
            disc(-14, -24, 4.6, GOLD),
        )
        + line("M-4 -30q2 -9 9 -14M11 -30q5 -7 11 -11", GOLD, 1.6)
        + line("M-22 -42q-9 -9 -20 -6", OLD_GOLD, 1)
    )


def _jester_cap(left: str, middle: str, right: str) -> str:
    horn = "M0 -18C6 -48 44 -60 54 -22C44 -36 28 -32 23 -14Z"
    return outlined(
        path("M-14 -20C-18 -46 -6 -68 18 -66C6 -56 14 -40 14 -20Z", middle),
        path(horn, right),
        flipped(path(horn, left)),
        path("M-24 -23Q0 -31 24 -23L23 -13Q0 -21 -23 -13Z", GOLD),
        *(disc(x, y, 5, GOLD) for x, y in ((-54, -18), (54, -18), (22, -66))),
    )


def jester_head(look: Look) -> str:
    return (
        outlined(path(symmetric("M0 -24L23 -18L30 -4L25 -3L30 9L23 8L24 18L0 14"), look.hair))
        + _face(look)
        + outlined(path("M-9 13Q1 17 11 13Q9 23 1 23Q-7 23 -9 13Z", WHITE), colour=RED, width=1.8)
        + _jester_cap(look.robe, GOLD, look.trim)
    )
