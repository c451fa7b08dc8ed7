"""Check Up!, by the rules that Nigeria plays with the pack of shapes."""

from msgspec.structs import replace

from ..definition import Effect
from ..files.game_file import GameFile
from ..house_rules import ENDINGS, STYLE_OF_PLAY, call_fine
from ..options import Option, counts, switch
from ..variant import Choices, Variant
from ..words import N_

HAND_SIZE = Option(
    "hand_size", N_("Cards dealt"), N_("How many cards each player starts with."), 5, counts(3, 4, 5, 6)
)
CALL_FINE = call_fine(0)
PICK_DEFENCE = Option(
    "pick_defence",
    N_("Defending a pick"),
    N_("Answer Pick Two with a 2, or Pick Three with a 5: to add to it, to pass it on unchanged, or never."),
    "stack",
    {"stack": N_("Add up"), "pass": N_("Pass on"), "none": N_("Never")},
)
STAR_EIGHT = switch(
    "star_eight_skips_two", N_("Star 8 suspends two"), N_("The star 8 skips two players, not one.")
)
EMPTY_MARKET = Option(
    "empty_market",
    N_("When the market runs out"),
    N_("Count the hands at once, or shuffle the played cards into a new market and play on."),
    "tender",
    {"tender": N_("Tender"), "reshuffle": N_("Reshuffle")},
)
PLAIN_RANKS = Option[tuple[int, ...]](
    "plain_ranks",
    N_("Play as plain cards"),
    N_("Choose any special numbers that your table does without."),
    (),
    counts(1, 2, 5, 8, 14),
)


def _describe(choices: Choices) -> GameFile:
    def pick(title: str, count: int, rank: str) -> Effect:
        defence = choices.value(PICK_DEFENCE)
        answers = () if defence == "none" else (rank,)
        return Effect(
            title, pick_up=count, answered_by=answers, answering="keep" if defence == "pass" else "add"
        )

    effects = {
        "1": Effect(N_("Hold On"), again=True),
        "2": pick(N_("Pick Two"), 2, "2"),
        "5": pick(N_("Pick Three"), 3, "5"),
        "8": Effect(N_("Suspension"), skip=1),
        "14": Effect(N_("General Market"), rivals_draw=1, again=True),
    }
    for rank in choices.value(PLAIN_RANKS):
        del effects[str(rank)]
    # Every card is worth its number, which an action card would not be by default.
    cards = {rank: replace(effect, points=int(rank)) for rank, effect in effects.items()}
    if choices.value(STAR_EIGHT) and "8" in cards:
        cards["star-8"] = replace(cards["8"], skip=2)
    return GameFile(
        name=CHECKUP.title,
        pack="shapes",
        two_packs_from=5,
        table_talk="market",
        out_wins_at_once=True,
        tender=choices.value(EMPTY_MARKET) == "tender",
        hands_are_counted=True,
        stars_count_double=True,
        cards=cards | {"wild": Effect(N_("Wild 20"), wild=True, names_suit=True, points=20)},
    )


CHECKUP = Variant(
    id="checkup",
    title=N_("Check Up!"),
    blurb=N_("Nigeria’s game of shapes: Hold On, Pick Two and General Market."),
    seats=range(2, 9),
    options=(
        HAND_SIZE,
        PICK_DEFENCE,
        EMPTY_MARKET,
        STAR_EIGHT,
        PLAIN_RANKS,
        CALL_FINE,
        *STYLE_OF_PLAY,
        *ENDINGS,
    ),
    describe=_describe,
    showcase="triangle-14 cross-2 star-8 circle-1",
    dialect="market",
    suit_word="shape",
    turn_seconds=20,
    game_minutes=25,
    presets={
        N_("No defence"): {"pick_defence": "none"},
        N_("Doubles"): {"multiples": "always"},
        N_("No tender"): {"empty_market": "reshuffle"},
        N_("Strict"): {"call_fine": 2, "no_action_finish": True},
    },
)
