"""Points Duel: two players, the Spanish pack, and a match in which points are bad."""

from ..definition import Effect
from ..files.game_file import GameFile
from ..house_rules import call_fine
from ..options import Option, counts
from ..variant import Choices, Variant
from ..words import N_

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
CARDS = {
    "1": Effect(points=20),
    "2": Effect(N_("Pick up two"), pick_up=2, answered_by=_ANSWERS, points=20),
    "4": Effect(N_("Skip"), skip=1, points=4),
    "10": Effect(N_("Change of suit"), names_suit=True, points=10),
    "11": Effect(points=10),
    "12": Effect(points=10),
    "joker": Effect(N_("Pick up four"), wild=True, see_through=True, pick_up=4, answered_by=_ANSWERS),
}


def _describe(choices: Choices) -> GameFile:
    return GameFile(
        name=POINTS.title,
        pack="spanish",
        jokers=2,
        never_start=("2", "4"),
        hands_are_counted=True,
        target=choices.value(TARGET),
        caught_joker_loses=choices.value(JOKER_CAUGHT) == "match",
        rules={"hand_size": 7, "must_play": True, "after_draw": "play"},
        cards=CARDS,
    )


POINTS = Variant(
    id="points",
    title=N_("Points Duel"),
    blurb=N_("Argentine style, for two: go out fast, and never be caught with a joker."),
    seats=range(2, 3),
    options=(TARGET, JOKER_CAUGHT, CALL_FINE),
    describe=_describe,
    showcase="bastos-4 espadas-2 copas-10 oros-12",
    presets={N_("Long match"): {"target": 200}, N_("Forgiving"): {"joker_caught": "points", "call_fine": 0}},
)
