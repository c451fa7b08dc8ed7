"""Last Card, as New Zealand plays it."""

from msgspec.structs import replace

from ..definition import PLAIN, Effect
from ..files.game_file import GameFile
from ..house_rules import CALL_FINE, ENDINGS, HAND_SIZE, PACKS, STYLE_OF_PLAY
from ..options import Option, switch
from ..variant import Choices, Variant
from ..words import N_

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
SIX = Effect(N_("Pick up six"), pick_up=6, reverse=True, answering="replace")


def _escalating(pick_up: Effect) -> Effect:
    return replace(pick_up, singly=True, ignores_wild_blocks=True)


ESCALATING = {
    "2": _escalating(TWO),
    "4": _escalating(Effect(N_("Pick up four"), pick_up=4, answered_by=("5",))),
    "5": Effect(as_answer=_escalating(replace(SIX, title=FIVE.title, pick_up=5, answered_by=("6",)))),
    "6": Effect(as_answer=_escalating(SIX)),
}


def _standard(choices: Choices) -> dict[str, Effect]:
    blocks = ("3", "7") if choices.value(BLOCKS) else ()

    def pick_up(effect: Effect, own: str, other: str) -> Effect:
        mixed = (other,) if choices.value(MIX_PICKUPS) else ()
        return replace(effect, answered_by=(own,), answered_in_suit_by=mixed, cancelled_by=blocks)

    return {"2": pick_up(TWO, "2", "5"), "5": pick_up(FIVE, "5", "2")} | dict.fromkeys(
        blocks, Effect(N_("Block"))
    )


def _describe(choices: Choices) -> GameFile:
    pick_ups = ESCALATING if choices.value(PICKUPS) == "escalating" else _standard(choices)
    cards = {"A": ACE, **pick_ups, "10": SKIP}
    if choices.value(NO_PICKUP_FINISH):
        cards |= {rank: replace(cards.get(rank, PLAIN), finish="never") for rank in ("2", "3", "5")}
    return GameFile(
        name=LASTCARD.title,
        pack="french",
        jokers=2 if choices.value(JOKERS) else 0,
        jokers_stand_in=choices.value(JOKERS),
        start_suit_only=choices.value(START_SUIT_ONLY),
        cards=cards,
    )


LASTCARD = Variant(
    id="lastcard",
    title=N_("Last Card"),
    blurb=N_("New Zealand’s favourite: stack the 2s and 5s, and don’t forget to call."),
    seats=range(2, 9),
    options=(
        *(HAND_SIZE, CALL_FINE, PACKS, PICKUPS, MIX_PICKUPS, BLOCKS, JOKERS),
        *(START_SUIT_ONLY, NO_PICKUP_FINISH, *STYLE_OF_PLAY, *ENDINGS),
    ),
    describe=_describe,
    showcase="clubs-2 diamonds-5 spades-A hearts-K",
    presets={
        N_("With jokers"): {"jokers": True},
        N_("With blocks"): {"blocks": True},
        N_("4-5-6"): {"pickups": "escalating"},
        N_("Strict"): {"must_play": True, "no_action_finish": True},
    },
)
