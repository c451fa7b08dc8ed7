"""Last Card, as New Zealand plays it."""

from msgspec.structs import replace

from ..definition import PLAIN, Effect, GameDefinition
from ..options import Option, switch
from ..variant import Choices, Variant
from ..words import N_
from .house_rules import CALL_FINE, HAND_SIZE, PACKS, STYLE_OF_PLAY, WILD_BLOCKS, style_of_play

START_SUIT_ONLY = switch(
    "start_suit_only",
    N_("First card sets a suit"),
    N_("Only the suit of the card that starts the pile counts, not its rank."),
    default=True,
)
MIX_PICKUPS = switch(
    "mix_pickups",
    N_("Mix 2s and 5s"),
    N_("A 2 answers a 5 of its own suit, and a 5 answers a 2."),
    default=True,
)
BLOCKS = switch(
    "blocks", N_("3s and 7s block"), N_("Any 3 or 7 may be played against a pick-up, and cancels it.")
)
NO_PICKUP_FINISH = switch(
    "no_pickup_finish", N_("No finish on 2, 3 or 5"), N_("None of these may be your last card.")
)
JOKERS = switch(
    "jokers", N_("Jokers"), N_("Two to a pack. A joker is played as any card that would be legal.")
)
PICKUPS = Option(
    "pickups",
    N_("Pick-up cards"),
    N_(
        "Escalating replaces the usual 2 and 5. A 2 can’t be answered. A 4 is pick up four, unless a 5 "
        "sends it back as five, unless a 6 sends that back as six. Nothing else stops them."
    ),
    "standard",
    {"standard": N_("2 and 5"), "escalating": N_("Escalating")},
)

ACE = Effect(N_("Change of suit"), wild=True, names_suit=True, finish="in_suit")
SKIP = Effect(N_("Skip"), skip=1)
TWO = Effect(N_("Pick up two"), pick_up=2)
FIVE = Effect(N_("Pick up five"), pick_up=5)
SIX = Effect(N_("Pick up six"), pick_up=6, reverse=True, answering="replace", singly=True)

ESCALATING = {
    "A": ACE,
    "2": replace(TWO, singly=True),
    "4": Effect(N_("Pick up four"), pick_up=4, answered_by=("5",), singly=True),
    "5": Effect(as_answer=replace(SIX, title=FIVE.title, pick_up=5, answered_by=("6",))),
    "6": Effect(as_answer=SIX),
}


def _standard(choices: Choices) -> dict[str, Effect]:
    mixed = choices.value(MIX_PICKUPS)
    effects = {
        "A": replace(ACE, blocks=choices.value(WILD_BLOCKS)),
        "2": replace(TWO, answered_by=("2",), answered_in_suit_by=("5",) if mixed else ()),
        "5": replace(FIVE, answered_by=("5",), answered_in_suit_by=("2",) if mixed else ()),
    }
    if choices.value(BLOCKS):
        effects["3"] = effects["7"] = Effect(N_("Block"), blocks=True)
    return effects


def _define(choices: Choices) -> GameDefinition:
    effects = (ESCALATING if choices.value(PICKUPS) == "escalating" else _standard(choices)) | {"10": SKIP}
    if choices.value(NO_PICKUP_FINISH):
        effects |= {rank: replace(effects.get(rank, PLAIN), finish="never") for rank in ("2", "3", "5")}
    return GameDefinition(
        pack="french",
        jokers=2 if choices.value(JOKERS) else 0,
        packs=choices.value(PACKS),
        effects=effects,
        hand_size=choices.value(HAND_SIZE),
        call_fine=choices.value(CALL_FINE),
        start_suit_only=choices.value(START_SUIT_ONLY),
        jokers_stand_in=choices.value(JOKERS),
        **style_of_play(choices),
    )


LASTCARD = Variant(
    id="lastcard",
    title=N_("Last Card"),
    blurb=N_("New Zealand’s favourite: stack the 2s and 5s, and don’t forget to call."),
    seats=range(2, 9),
    options=(
        *(HAND_SIZE, CALL_FINE, PACKS, PICKUPS, MIX_PICKUPS, BLOCKS, JOKERS),
        *(START_SUIT_ONLY, NO_PICKUP_FINISH, *STYLE_OF_PLAY),
    ),
    define=_define,
    showcase="clubs-2 diamonds-5 spades-A hearts-K",
    presets={
        N_("With jokers"): {"jokers": True},
        N_("With blocks"): {"blocks": True},
        N_("4-5-6"): {"pickups": "escalating"},
        N_("Strict"): {"must_play": True, "no_action_finish": True},
    },
)
