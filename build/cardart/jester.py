"""The joker of the French and Spanish packs: a jester who juggles the pack's suits."""

from cardart.palette import GOLD, GREEN, INK, OLD_GOLD, OUTLINE, PALE_GOLD, PAPER, PLUM, RED
from cardart.people import AUBURN, FAIR, Look, jester_head
from cardart.svg import (
    MID_X,
    at,
    both_sides,
    card,
    cord,
    disc,
    dots,
    flipped,
    lozenge,
    outlined,
    path,
    sign,
    symmetric,
)

FRENCH_MOTLEY = Look(FAIR, AUBURN, PLUM, RED)
SPANISH_MOTLEY = Look(FAIR, AUBURN, GREEN, RED)
JUGGLED = ((-82, 144), (-30, 40), (56, 40), (84, 140))


def _shoe(colour: str) -> str:
    return outlined(path("M-7 -8H6Q14 2 24 -8Q26 10 6 10H-8Z", colour), disc(24, -11, 3.5, GOLD))


def _side(colour: str, other: str, skin: str) -> str:
    """An arm and half the tunic, in one colour with lozenges of the other."""
    return (
        cord("M24 166L52 196L78 180", other, 13)
        + outlined(path("M74 178Q74 168 80 170L96 166Q98 182 82 186Z", skin))
        + cord("M71 175l7 13", GOLD, 4)
        + outlined(path("M0 152L30 158L24 212L40 246L22 238L14 254L0 240Z", colour))
        + path(lozenge(13, 195, 7, 11), GOLD)
        + outlined(disc(41, 249, 3.5, GOLD), disc(14, 257, 3.5, GOLD))
    )


def juggling(suits: list[str], look: Look = FRENCH_MOTLEY) -> str:
    collar = symmetric("M0 157L14 149L26 152L42 168L22 166L19 183L8 171L0 186")
    balls = (
        at(x, y, outlined(disc(0, 0, 18, PAPER)), at(0, 0, suit.replace(INK, ink), scale=0.26))
        for (x, y), suit, ink in zip(JUGGLED, suits, (OUTLINE, RED, RED, OUTLINE), strict=True)
    )
    return card(
        at(
            MID_X,
            0,
            disc(0, 180, 86, PALE_GOLD, 0.7),
            cord("M12 232L44 266L18 288", look.robe, 14),
            at(18, 294, _shoe(look.trim), turn=35),
            cord("M-12 232L-20 276L-16 312", look.trim, 14),
            at(-17, 318, flipped(_shoe(look.robe))),
            _side(look.trim, look.robe, look.skin),
            flipped(_side(look.robe, look.trim, look.skin)),
            cord("M-23 214H23", GOLD, 5),
            at(0, 126, jester_head(look)),
            outlined(path(collar, PAPER), both_sides(disc(43, 169, 3, GOLD))),
            *balls,
        )
    )


def cap_sign() -> str:
    """A plainer, plumper cap than the jester's own, to be made out in an index."""
    horn = "M0 34C-2 -8 22 -34 44 -2C32 -6 27 10 30 34Z"
    return sign(
        path("M-18 30C-20 -6 -12 -28 0 -40C12 -28 20 -6 18 30Z", OLD_GOLD),
        path(horn, RED),
        flipped(path(horn, PLUM)),
        path("M-32 30H32V46H-32Z", OUTLINE),
        dots([(-43, 6), (0, -40), (43, 6)], OUTLINE, 16),
    )
