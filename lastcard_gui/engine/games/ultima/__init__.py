"""¡Última!, devised for Manita in 2026: a shedding game with melds, poker hands and chips.

Code outside the engine imports only the names here, apart from the computers that play this game.
"""

from ...definition import Effect, GameDefinition
from ...options import Option, counts
from ...variant import Choices, Note, Variant
from ...words import N_
from .hands import EXAMPLES, FULL_HOUSE, THREE, answers, hand_of
from .poker import FIVE, HIGH_CARD, LOW_TO_HIGH, best_hand

__all__ = [
    "EXAMPLES",
    "FIVE",
    "FULL_HOUSE",
    "HIGH_CARD",
    "LOW_TO_HIGH",
    "THREE",
    "ULTIMA",
    "answers",
    "best_hand",
    "hand_of",
]

HANDS = Option(
    "hands", N_("Hands in a match"), N_("The most chips after this many hands wins."), 10, counts(5, 10)
)


def _define(choices: Choices) -> GameDefinition:
    return GameDefinition(
        pack="french",
        jokers=2,
        effects={"joker": Effect(N_("Joker"), wild=True, names_suit=True)},
        hand_size=7,
        after_draw="play",
        poker_hands=True,
        hands=choices.value(HANDS),
        chips=20,
        ante=1,
    )


ULTIMA = Variant(
    id="ultima",
    title=N_("¡Última!"),
    blurb=N_("Melds, poker hands and a pot to bet for. Devised for Manita (2026)."),
    seats=range(2, 5),
    options=(HANDS,),
    describe=_define,
    showcase="spades-J spades-Q spades-K joker",
    dialect="ultima",
    notes=(
        Note(
            N_("Poker hands"),
            N_(
                "Instead of one card you may play a poker hand, if one of its real cards matches. "
                "A joker stands for any card in it, but a real card goes on top."
            ),
            "clubs-9 joker hearts-9",
        ),
        Note(
            N_("Melds"),
            N_(
                "Before you play or draw, you may lay one meld (three or four of a rank, or three or more "
                "in a row of one suit), or add to anyone’s. Melded cards belong to the meld’s owner."
            ),
            "spades-4 spades-5 spades-6",
        ),
        Note(
            N_("Going out"),
            N_("You go out only by playing the single card that you began your turn with."),
            "diamonds-Q",
        ),
        Note(
            N_("Betting"),
            N_(
                "The first time a turn ends with someone on one card, there is a round of betting: "
                "1 to 5 chips, with up to three raises. If you fold you play on, but cannot win the pot."
            ),
        ),
        Note(
            N_("The tab and the pot"),
            N_(
                "Whoever goes out collects the tab: a chip for each card that a rival holds, three for a "
                "joker. Then the best poker hand, from hand and melds together, takes the pot."
            ),
            "clubs-K hearts-K spades-K diamonds-7 clubs-7",
        ),
        Note(
            N_("Credit"),
            N_("¡Última! was devised for Manita in 2026. The rulings on its edge cases are our own."),
        ),
    ),
    presets={N_("Short match"): {"hands": 5}},
)
