"""Points Duel: two players, the Spanish pack, and a match in which points are bad."""

from ..cards import SPANISH
from ..definition import Effect, GameDefinition
from ..options import Option, counts
from ..variant import Choices, Note, Variant
from ..words import N_
from .house_rules import call_fine

TARGET = Option(
    "target", N_("Play to"), N_("Whoever reaches this many points loses the match."), 100, counts(100, 200)
)
CALL_FINE = call_fine(1)
JOKER_CAUGHT = Option(
    "joker_caught",
    N_("Caught with a joker"),
    N_("What it costs to be holding a joker when your rival goes out."),
    "match",
    {"match": N_("The match"), "points": N_("50 points")},
)

_ANSWERS = ("2", "joker")
EFFECTS = {
    "2": Effect(N_("Pick up two"), pick_up=2, answered_by=_ANSWERS),
    "4": Effect(N_("Skip"), skip=1),
    "10": Effect(N_("Change of suit"), names_suit=True),
    "joker": Effect(N_("Pick up four"), wild=True, see_through=True, pick_up=4, answered_by=_ANSWERS),
}

WORTH = {rank: min(int(rank), 10) for rank in SPANISH.ranks} | {"1": 20, "2": 20, "joker": 50}


def _define(choices: Choices) -> GameDefinition:
    return GameDefinition(
        pack="spanish",
        jokers=2,
        effects=EFFECTS,
        hand_size=7,
        call_fine=choices.value(CALL_FINE),
        must_play=True,
        never_start=tuple(EFFECTS),
        draws=1,
        only_drawn_card=True,
        worth=WORTH,
        target=choices.value(TARGET),
        caught_joker_loses=choices.value(JOKER_CAUGHT) == "match",
    )


POINTS = Variant(
    id="points",
    title=N_("Points Duel"),
    blurb=N_("Argentine style, for two: go out fast, and never be caught with a joker."),
    seats=range(2, 3),
    options=(TARGET, JOKER_CAUGHT, CALL_FINE),
    define=_define,
    showcase="bastos-4 espadas-2 copas-10 oros-12",
    notes=(
        Note(
            N_("Counting"),
            N_("A 1 or 2 counts 20, a figure 10, a joker 50, and any other card its number."),
            "oros-1 copas-12 joker bastos-6",
        ),
    ),
    presets={N_("Long match"): {"target": 200}, N_("Forgiving"): {"joker_caught": "points", "call_fine": 0}},
)
