"""The French pack's double-headed kings, queens and jacks.

Half a figure is drawn with x = 0 on the card's centre line and y as on the card, down to the waist at 175.
"""

from cardart.palette import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    NAVY,
    OLD_GOLD,
    OUTLINE,
    PALE_GOLD,
    PANEL,
    PAPER,
    PLUM,
    RED,
    STEEL,
    WHITE,
    WOOD,
)
from cardart.people import (
    AUBURN,
    BLACK,
    BLOND,
    BROWN,
    CHESTNUT,
    DARK,
    FAIR,
    SILVER,
    TAN,
    Look,
    hand,
    king_head,
    page_head,
    queen_head,
)
from cardart.svg import (
    MID_X,
    around,
    at,
    beads,
    both_ends,
    both_sides,
    card,
    centred,
    cord,
    disc,
    dots,
    line,
    lozenge,
    outlined,
    path,
    scallops,
    star,
    symmetric,
)

# The picture steps round the two indices, which leaves the figures the whole width at the waist.
FRAME = (
    "M70 16H226Q234 16 234 24V223Q234 231 226 231H196Q188 231 188 239V326Q188 334 180 334"
    "H24Q16 334 16 326V127Q16 119 24 119H54Q62 119 62 111V24Q62 16 70 16Z"
)

# Red suits wear their own ink, so that diamonds turn blue with it in the four-colour pack.
LOOKS = {
    "spades-K": Look(FAIR, SILVER, NAVY, RED),
    "spades-Q": Look(TAN, BLACK, NAVY, PLUM),
    "spades-J": Look(BROWN, BLACK, NAVY, RED),
    "hearts-K": Look(TAN, CHESTNUT, INK, BLUE),
    "hearts-Q": Look(FAIR, BLOND, INK, BLUE),
    "hearts-J": Look(FAIR, AUBURN, INK, BLUE),
    "clubs-K": Look(DARK, SILVER, GREEN, NAVY),
    "clubs-Q": Look(FAIR, AUBURN, GREEN, NAVY),
    "clubs-J": Look(TAN, CHESTNUT, GREEN, NAVY),
    "diamonds-K": Look(FAIR, AUBURN, INK, NAVY),
    "diamonds-Q": Look(DARK, BLACK, INK, NAVY),
    "diamonds-J": Look(TAN, BLOND, INK, NAVY),
}


def _staff(top: float, colour: str) -> str:
    return cord(f"M0 {top}V160", colour, 3.5)


def _sword() -> str:
    blade = outlined(path(symmetric("M0 26L7 40L6 126"), STEEL)) + line("M0 40V122", "#8397ad", 1.2)
    return blade + cord("M0 128V158", WOOD, 4) + cord("M-15 124Q0 132 15 124", GOLD, 4)


def _axe() -> str:
    head = "M-3 50L-13 55L-3 62H4Q12 64 16 76Q32 56 16 34Q12 47 4 50Z"
    return _staff(38, WOOD) + outlined(path(head, STEEL), disc(0, 36, 4, GOLD), disc(0, 56, 3, GOLD))


def _sceptre() -> str:
    orb = outlined(path(star(4, 11, 4, 0, 36), GOLD), disc(0, 58, 12, GOLD), disc(0, 58, 5, RED))
    return _staff(60, GOLD) + orb + cord("M-6 74h12M-4 104h8", GOLD, 2.5)


def _mace() -> str:
    head = outlined(
        path(symmetric("M0 28L6 42L16 38C18 56 10 66 3 72"), GOLD), path(lozenge(0, 54, 5, 8), GREEN)
    )
    return _staff(60, GOLD) + head + cord("M-6 76h12", GOLD, 3)


def _halberd() -> str:
    head = "M0 24L5 44Q12 46 20 38Q16 54 20 68Q12 60 4 62H-4L-15 55L-5 48Z"
    return _staff(50, WOOD) + outlined(path(head, STEEL), path("M-3 66h6l4 16h-14Z", RED))


def _pennant() -> str:
    flag = outlined(path("M1 48H27L17 62L27 76H1Z", INK)) + line("M4 62h9", GOLD, 3)
    return flag + _staff(40, WOOD) + outlined(path(lozenge(0, 35, 5, 11), STEEL))


def _arrow() -> str:
    feathers = both_sides(outlined(path("M1 92L10 100V120L1 112Z", RED)))
    return feathers + _staff(50, WOOD) + outlined(path(symmetric("M0 28L11 58L0 52"), STEEL))


def _leaves(*heights: float) -> str:
    leaf = outlined(path("M0 0Q2 -16 17 -18Q17 -3 0 0Z", GREEN), width=1.2)
    return "".join(at(0, y, both_sides(leaf)) for y in heights)


def _laurel() -> str:
    return (
        cord("M0 46V158", GREEN, 1.5)
        + _leaves(64, 84, 104)
        + outlined(path("M0 50Q-11 38 0 26Q11 38 0 50Z", GREEN))
    )


def _flower(*bloom: str) -> str:
    return cord("M0 70V158", GREEN, 1.5) + _leaves(112) + at(0, 64, outlined(*bloom, width=1.3))


def _rose() -> str:
    return _flower(path(scallops(6, 14, 26), RED), path(scallops(5, 7, 15), "#ef7d7d"), disc(0, 0, 4, GOLD))


def _daisy() -> str:
    return _flower(around(8, path("M0 0Q-9 -15 0 -21Q9 -15 0 0Z", WHITE)), disc(0, 0, 6, GOLD))


def _tulip() -> str:
    cup = symmetric("M0 -6L15 -20C19 2 12 14 0 14")
    return _flower(path("M0 -26Q16 -8 0 8Q-16 -8 0 -26Z", PALE_GOLD), path(cup, GOLD))


def _lily() -> str:
    petal = both_sides(path("M0 14C4 -14 22 -12 20 4C13 -2 8 4 0 14Z", PLUM))
    return _flower(petal, path("M0 -28Q15 -8 0 14Q-15 -8 0 -28Z", "#a777c4"), path("M-7 10h14v5h-14Z", GOLD))


ATTRIBUTES = {
    "K": {"spades": _sword, "hearts": _sceptre, "clubs": _mace, "diamonds": _axe},
    "Q": {"spades": _lily, "hearts": _rose, "clubs": _daisy, "diamonds": _tulip},
    "J": {"spades": _halberd, "hearts": _laurel, "clubs": _arrow, "diamonds": _pennant},
}


def _king(look: Look, suit: str) -> str:
    mantle = symmetric("M0 108L28 110C62 114 90 132 91 175")
    ermine = "M10 112L30 105Q48 108 54 117C44 134 40 152 40 175H20C22 150 20 132 10 112Z"
    tails = "".join(lozenge(x, y, 2, 4.5) for x, y in ((40, 118), (28, 128), (33, 143), (29, 159)))
    brocade = "".join(star(4, 6, 2, x, y) for x, y in ((59, 135), (52, 156), (70, 156)))
    return (
        outlined(path(mantle, look.robe), path("M-24 115H24V175H-24Z", look.trim))
        + line("M-20 140L0 152L20 140M-20 150L0 162L20 150", GOLD, 3)
        + both_sides(outlined(path(ermine, WHITE)), path(tails, OUTLINE), path(brocade, GOLD))
        + at(0, 83, king_head(look, forked_beard=suit in ("spades", "diamonds")), scale=1.08)
    )


def _queen(look: Look) -> str:
    collar = "M0 128L46 122Q58 110 55 92Q46 97 42 88Q36 96 26 92Z"
    sleeve = "M34 122C64 110 90 134 91 175H30Z"
    return (
        both_sides(outlined(path(collar, WHITE)), line("M28 120L50 99M36 122L52 111", OLD_GOLD, 1))
        + both_sides(
            outlined(path(sleeve, look.robe)), line("M48 125q12 20 10 46M62 128q13 16 13 43", GOLD, 2)
        )
        + outlined(path(symmetric("M0 118L38 121L36 175"), look.trim))
        + line("M-20 150L0 170L20 150M-32 152l18 20M32 152l-18 20", GOLD, 1.6)
        + outlined(path(symmetric("M0 112L28 120Q24 142 0 144"), look.skin))
        + cord("M-31 122Q-26 146 0 147Q26 146 31 122", GOLD, 4)
        + at(0, 83, queen_head(look), scale=1.05)
        + dots([(-11, 124), (-7, 129), (7, 129), (11, 124)], WHITE, 4)
        + outlined(path(lozenge(0, 133, 4, 5.5), RED), width=1)
    )


def _jack(look: Look) -> str:
    sleeve = "M34 118C68 110 92 136 91 175H34Z"
    slashes = "M50 124q12 16 6 38q-9 -18 -6 -38ZM65 128q15 14 10 36q-9 -16 -10 -36Z"
    checks = "".join(lozenge(24, y, 8, 9) for y in (139, 157))
    return (
        both_sides(outlined(path(sleeve, look.trim)), path(slashes, PALE_GOLD))
        + outlined(path(symmetric("M0 110L42 117L38 175"), look.robe), path("M-7 118H7V175H-7Z", GOLD))
        + both_sides(path(checks, PAPER), cord("M42 118Q37 146 39 172", GOLD, 3))
        + dots([(0, y) for y in (136, 146, 156)], OUTLINE, 4)
        + at(0, 80, page_head(look), scale=1.08)
        + both_sides(outlined(path("M0 122L11 109L29 114L17 133Z", WHITE)))
    )


def _half(suit: str, rank: str) -> str:
    look = LOOKS[f"{suit}-{rank}"]
    body = {"K": _king(look, suit), "Q": _queen(look), "J": _jack(look)}[rank]
    halo = at(0, 84, disc(0, 0, 56, PALE_GOLD, 0.75))
    return at(MID_X, 0, halo, body, at(77, 0, ATTRIBUTES[rank][suit](), hand(0, 143, look)))


def court(suit: str, rank: str, pip: str) -> str:
    """A whole picture. `pip` is the suit's sign, worn on the belt that joins the two halves."""
    belt = outlined(path("M-90 -7H90Q95 0 90 7H-90Q-95 0 -90 -7Z", GOLD)) + path(
        "".join(lozenge(side * x, 0, 5, 4) for side in (-1, 1) for x in range(30, 90, 13)), OUTLINE
    )
    buckle = outlined(disc(0, 0, 21, GOLD), disc(0, 0, 16, PAPER), width=1.3) + beads(20, 18.5, OLD_GOLD, 1.6)
    return card(
        path(FRAME, PANEL),
        line(FRAME, OLD_GOLD, 1.6),
        both_ends(_half(suit, rank)),
        centred(belt, buckle, at(0, 0, pip, scale=0.23)),
    )
