"""Crazy Eights, the game that the others grew from."""

from ..definition import Effect
from ..files.game_file import GameFile
from ..house_rules import ENDINGS
from ..options import Option, counts, switch
from ..variant import Choices, Variant
from ..words import N_

DRAW_LIMIT = Option(
    "draw_limit",
    N_("Draw limit"),
    N_("How many cards you draw in a turn before you may pass."),
    5,
    counts(1, 2, 3, 4, 5),
)
SPECIALS = switch(
    "specials", N_("Special cards"), N_("A Queen skips, an Ace reverses, and a 2 is pick up two.")
)

EIGHT = {"8": Effect(N_("Crazy eight"), wild=True, names_suit=True)}
SPECIAL = {
    "Q": Effect(N_("Skip"), skip=1),
    "A": Effect(N_("Reverse"), reverse=True),
    "2": Effect(N_("Pick up two"), pick_up=2, answered_by=("2",)),
}


def _describe(choices: Choices) -> GameFile:
    return GameFile(
        name=EIGHTS.title,
        pack="french",
        two_packs_from=6,
        hand_size_for_two=7,
        draw_limit=choices.value(DRAW_LIMIT),
        has_call=False,
        out_wins_at_once=True,
        rules={"call_fine": 0},
        cards=EIGHT | SPECIAL if choices.value(SPECIALS) else EIGHT,
    )


EIGHTS = Variant(
    id="eights",
    title=N_("Crazy Eights"),
    blurb=N_("Where it all began: eights are wild, and you draw until you can play."),
    seats=range(2, 9),
    options=(DRAW_LIMIT, SPECIALS, *ENDINGS),
    describe=_describe,
    showcase="clubs-8 diamonds-8 spades-8 hearts-8",
    presets={N_("With specials"): {"specials": True}, N_("Draw one"): {"draw_limit": 1}},
)
