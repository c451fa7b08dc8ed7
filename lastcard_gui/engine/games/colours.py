"""Last Card with its own colour pack."""

from ..definition import Effect
from ..files.game_file import GameFile
from ..house_rules import CALL_FINE, ENDINGS, HAND_SIZE, PACKS, STYLE_OF_PLAY
from ..options import switch
from ..variant import Choices, Variant
from ..words import N_

MIX_PICKUPS = switch(
    "mix_pickups",
    N_("Mix Draw 2 and Draw 3"),
    N_("Each also answers the other, if it has the top card’s colour."),
)


def _describe(choices: Choices) -> GameFile:
    def draw(title: str, count: int, own: str, other: str) -> Effect:
        mixed = (other,) if choices.value(MIX_PICKUPS) else ()
        return Effect(title, pick_up=count, answered_by=(own,), answered_in_suit_by=mixed)

    return GameFile(
        name=COLOURS.title,
        pack="colour",
        cards={
            "draw2": draw(N_("Draw 2"), 2, "draw2", "draw3"),
            "draw3": draw(N_("Draw 3"), 3, "draw3", "draw2"),
            "skip": Effect(N_("Skip"), skip=1),
            "reverse": Effect(N_("Reverse"), reverse=True),
            "wild": Effect(N_("Colour Change"), wild=True, names_suit=True),
        },
    )


COLOURS = Variant(
    id="colours",
    title=N_("Last Card Colours"),
    blurb=N_("The bright pack: skips, reverses and colour changes, quick to learn."),
    seats=range(2, 9),
    options=(HAND_SIZE, CALL_FINE, PACKS, MIX_PICKUPS, *STYLE_OF_PLAY, *ENDINGS),
    describe=_describe,
    showcase="blue-reverse yellow-7 red-draw2 wild",
    suit_word="colour",
    presets={
        N_("Anything goes"): {"mix_pickups": True, "wild_blocks": True, "multiples": "always"},
        N_("Strict"): {"must_play": True, "no_action_finish": True},
    },
)
