"""Game files for the tests of online play and tournaments."""

from lastcard_gui.tournaments.tournament import Terms

OWN_ID = "own-" + "a" * 32
SECRET_WORDS = "Nana always deals"
BACH = f"""name = "Bach rules"
about = "As we play it on holiday."
pack = "french"
# {SECRET_WORDS}

[rules]
hand_size = 3

[cards]
8 = {{skip = 1}}
J = {{reverse = true}}

[switches.mean_queen]
title = "The Queen of spades is pick up five"
cards.spades-Q = {{pick_up = 5}}
"""

_RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
# No card may be a last card, so nobody ever goes out.
ENDLESS = 'name = "For ever"\npack = "french"\n[cards]\n' + "".join(
    f'{rank} = {{wild = true, names_suit = true, finish = "never"}}\n' for rank in _RANKS
)


def own(text=BACH, **terms):
    return Terms(OWN_ID, game_file=text, **terms)


def padded(size, filler="x"):
    """`BACH`, with a comment that brings it as near to so many bytes as whole letters can."""
    return BACH + "#" + filler * ((size - len(BACH) - 1) // len(filler.encode()))
