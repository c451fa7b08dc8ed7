"""The Spanish pack's full-length figures, each holding up the emblem of the suit.

They are drawn with x = 0 on the card's centre line and y as on the card.
"""

from dataclasses import replace

from cardart.palette import BLUE, GOLD, GREEN, NAVY, OUTLINE, PALE_GOLD, PLUM, RED, WHITE, WOOD
from cardart.people import (
    AUBURN,
    BLACK,
    BLOND,
    BROWN,
    CHESTNUT,
    FAIR,
    SILVER,
    TAN,
    Look,
    hand,
    king_head,
    page_head,
)
from cardart.svg import (
    MID_X,
    at,
    both_sides,
    card,
    cord,
    disc,
    dots,
    element,
    line,
    lozenge,
    outlined,
    path,
    star,
    symmetric,
)

LOOKS = {
    "oros": Look(FAIR, BLOND, "#dd8f1c", PLUM),
    "copas": Look(TAN, CHESTNUT, RED, BLUE),
    "espadas": Look(BROWN, BLACK, BLUE, RED),
    "bastos": Look(FAIR, AUBURN, GREEN, RED),
}
COATS = {"oros": "#f3efe8", "copas": "#b9773f", "espadas": "#c5cad4", "bastos": "#8d5a3a"}


def _held(suit: str, emblem: str, x: float, y: float) -> str:
    """The emblem above a hand at (x, y): coins and cups rest on it, swords and clubs are gripped."""
    rise, scale = (39, 0.92) if suit in ("espadas", "bastos") else (35, 0.66)
    return at(x, y - rise, emblem, scale=scale) + hand(x, y, LOOKS[suit])


def _scene(*shapes: str) -> str:
    turf = element("ellipse", cx=-8, cy=318, rx=68, ry=10, fill="#cfd9a0")
    return card(at(MID_X, 0, disc(0, 178, 84, PALE_GOLD, 0.55), turf, *shapes))


def _collar(y: float) -> str:
    return both_sides(outlined(path(f"M0 {y + 9}L9 {y}L21 {y + 4}L13 {y + 17}Z", WHITE)))


def sota(suit: str, emblem: str) -> str:
    look = LOOKS[suit]
    boot = outlined(path("M7 284H26L23 308Q40 312 40 320H9Z", WOOD), path("M5 278H28L27 288H6Z", GOLD))
    page = (
        outlined(path("M-26 112C-50 140 -58 200 -56 240Q0 254 46 236L26 112Z", NAVY)),
        both_sides(cord("M15 220L17 284", look.trim, 15), boot),
        cord("M-28 124L-52 158L-26 178", look.trim, 14),
        cord("M28 124L54 156L76 134", look.trim, 14),
        outlined(path(symmetric("M0 106L30 114L23 176L42 228Q20 238 0 238"), look.robe)),
        both_sides(line("M9 184l5 46M18 184l11 42", OUTLINE, 1, 0.5), outlined(disc(31, 124, 13, look.robe))),
        both_sides(line("M28 115q5 9 1 19M35 116q5 7 2 16", PALE_GOLD, 2)),
        cord("M-40 227Q0 244 40 227M-23 177H23", GOLD, 5),
        dots([(0, y) for y in range(132, 170, 11)], PALE_GOLD, 5),
        hand(-26, 178, look),
        at(0, 80, page_head(look), scale=0.92),
        _collar(105),
    )
    return _scene(at(-4, 0, *page, _held(suit, emblem, 77, 130)))


def _horse(coat: str, look: Look) -> str:
    """In profile facing left, one foreleg raised; its head stays below the index."""
    body = (
        "M-66 128C-44 122 -28 150 -18 184C4 190 26 180 44 186C64 194 62 222 54 238L56 272L53 310H42L43 276"
        "L28 246Q0 254 -26 246L-30 280L-29 310H-40L-43 278L-48 240C-62 226 -64 200 -64 176"
        "L-80 188Q-86 200 -96 196Q-106 190 -100 178L-82 140L-84 122L-74 130Z"
    )
    mane = "M-72 128C-44 108 -18 140 -8 186L-22 184L-24 172L-31 172L-33 156L-41 157L-45 143L-53 145L-58 134Z"
    return (
        outlined(path("M52 190C80 180 88 204 82 228Q72 222 72 208Q66 200 56 202Z", BLACK))
        + cord("M26 236L28 276L16 306M-46 226L-80 240L-74 270", coat, 10)
        + outlined(
            path(body, coat),
            path(mane, BLACK),
            path(
                "M-41 308h13l1 10h-18ZM41 308h13l1 10h-18ZM10 304l13 3l-2 10h-17ZM-81 269l13 -2l2 11l-14 2Z",
                BLACK,
            ),
            path("M-20 184Q10 190 36 182L38 228Q10 238 -20 228Z", look.trim),
        )
        + line("M-17 224Q10 233 35 224", GOLD, 3)
        + dots([(-79, 153)], OUTLINE, 5)
        + dots([(-96, 185)], OUTLINE, 3)
        + line("M-96 170L-80 186M-68 136Q-64 160 -84 180M-82 184Q-46 196 -18 164", RED, 2.2)
        + cord("M-59 212Q-42 218 -21 204", GOLD, 3)
    )


def caballo(suit: str, emblem: str) -> str:
    look = LOOKS[suit]
    return _scene(
        outlined(path("M22 104C50 124 58 160 70 182Q46 190 24 176Z", NAVY)),
        _horse(COATS[suit], look),
        cord("M12 184L-8 208L0 238", NAVY, 14),
        outlined(path("M-11 222L6 218L9 254H-20Q-18 246 -7 244Z", WOOD)),
        cord("M28 116L52 138L76 122", look.trim, 12),
        outlined(path("M-12 106Q10 96 32 106L28 160L38 190Q10 200 -14 188L-7 160Z", look.robe)),
        cord("M-7 162H28M28 108L-4 156", GOLD, 4),
        cord("M-10 114L-22 140L-18 160", look.trim, 12),
        hand(-17, 164, look),
        at(10, 0, at(0, 72, page_head(look), scale=0.85), _collar(95)),
        _held(suit, emblem, 77, 118),
    )


def rey(suit: str, emblem: str) -> str:
    look = LOOKS[suit]
    if suit in ("oros", "espadas"):
        look = replace(look, hair=SILVER)
    tails = "".join(lozenge(18 + (y - 160) / 14, y, 2, 4.5) for y in range(160, 310, 24))
    brocade = "".join(star(4, 6, 2, 38 + (y - 200) / 11, y) for y in range(200, 300, 28))
    king = (
        both_sides(outlined(path("M6 304H24Q36 314 34 320H6Z", WOOD))),
        outlined(path(symmetric("M0 106L34 114C50 160 58 250 62 310L0 310"), look.robe)),
        outlined(path(symmetric("M0 120L16 120L26 310"), look.trim)),
        path("".join(lozenge(0, y, 6, 9) for y in range(210, 300, 22)), GOLD),
        cord("M-16 186H16", GOLD, 6),
        both_sides(
            outlined(path("M10 130H22L37 312H21Z", WHITE)), path(tails, OUTLINE), path(brocade, PALE_GOLD)
        ),
        cord("M36 132L56 164L76 142", look.robe, 18),
        cord("M-36 132L-54 172L-34 190", look.robe, 18),
        hand(-28, 192, look),
        outlined(path(symmetric("M0 104L26 106Q46 114 48 134Q26 152 0 148"), WHITE)),
        both_sides(path(lozenge(36, 128, 2, 4.5) + lozenge(22, 136, 2, 4.5), OUTLINE)),
        at(0, 84, king_head(look, forked_beard=suit in ("copas", "espadas")), scale=0.95),
    )
    return _scene(at(-4, 0, *king, _held(suit, emblem, 78, 134)))
