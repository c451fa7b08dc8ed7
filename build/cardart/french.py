"""The French pack: suit signs, the ace of spades, the courts and the joker."""

from cardart import jester
from cardart.courts import court
from cardart.palette import GOLD, INK, OLD_GOLD, PAPER
from cardart.svg import (
    around,
    at,
    beads,
    both_sides,
    card,
    centred,
    disc,
    hoop,
    line,
    path,
    sign,
    star,
    symmetric,
)

SPADE = symmetric("M0 -48C12 -28 43 -14 43 10C43 32 16 38 4 20C5 34 9 42 18 48")
PIPS = {
    "spades": path(SPADE, INK),
    "hearts": path(symmetric("M0 -24C6 -50 45 -50 45 -17C45 8 14 24 0 47"), INK),
    "diamonds": path(symmetric("M0 -49Q17 -22 39 0Q17 22 0 49"), INK),
    "clubs": path(
        symmetric("M0 -47C22 -47 29 -22 13 -8C30 -18 47 -7 47 11C47 35 16 40 4 18C5 34 9 42 18 48"), INK
    ),
}


def _wreath() -> str:
    leaves = path("M0 -88q7 -13 20 -10q-6 12 -20 10ZM0 -88q13 -1 18 11q-13 1 -18 -11Z", OLD_GOLD)
    return both_sides(*(at(0, 0, leaves, turn=turn) for turn in range(44, 162, 13)))


def _ace_of_spades() -> str:
    scrolls = both_sides(
        line("M0 14C4 -2 14 -10 23 -4C33 3 29 19 20 18C13 17 13 8 19 7", GOLD, 1.5),
        line("M2 -6C4 -16 12 -20 15 -14", GOLD, 1.2),
        disc(19, 7, 2, GOLD),
    )
    spade = at(
        0,
        -4,
        PIPS["spades"],
        both_sides(line("M0 -39C12 -22 38 -11 38 10C38 27 17 32 7 18", GOLD, 1.1)),
        scrolls,
        path("M0 -31Q8 -17 0 2Q-8 -17 0 -31Z", PAPER),
        path(star(4, 6, 2, 0, 13), PAPER),
        scale=1.45,
    )
    crown = path(symmetric("M0 -128L8 -112L17 -122L19 -108L29 -116L22 -94"), OLD_GOLD)
    return card(
        centred(
            _wreath(), crown, line("M-20 -89h40", OLD_GOLD, 3), spade, path(star(4, 13, 4, 0, 92), OLD_GOLD)
        )
    )


def _ace_ring() -> str:
    """What sets the single pip of the other aces apart."""
    rays = around(4, path(star(4, 9, 3, 0, -88), OLD_GOLD))
    return card(centred(hoop(70, OLD_GOLD, 1.4), beads(48, 76, OLD_GOLD, 2.2), rays))


def drawings() -> dict[str, str]:
    return {
        **{f"signs/{suit}": sign(pip) for suit, pip in PIPS.items()},
        **{f"french/{suit}-{rank}": court(suit, rank, pip) for suit, pip in PIPS.items() for rank in "JQK"},
        "french/spades-A": _ace_of_spades(),
        "french/ace-ring": _ace_ring(),
        "french/joker": jester.juggling(list(PIPS.values())),
        "signs/joker": jester.cap_sign(),
    }
