"""The house rules that several games share."""

from dataclasses import replace
from typing import Any, Literal

from .definition import AfterDraw, GameEnding, MissedCall, Multiples
from .options import Option, counts, switch
from .words import N_

SPARE_CARDS = 10  # that the hands dealt must leave

HAND_SIZE = Option(
    "hand_size",
    N_("Cards dealt"),
    N_("How many cards each player starts with. From seven players, seven needs two packs."),
    5,
    counts(5, 7),
)
CALL_FINE = Option(
    "call_fine",
    N_("Fine for a missed call"),
    N_("Cards you draw if you forget to call “Last card!”. At 0 the table calls it for you."),
    2,
    counts(0, 1, 2, 3, 4, 5),
)
PACKS = Option[Literal[1, 2]](
    "packs",
    N_("Packs"),
    N_("Shuffle two packs together. Worth it from six players, when one often runs out."),
    1,
    counts(1, 2),
)
MUST_PLAY = switch(
    "must_play",
    N_("Play if you can"),
    N_("You may draw only when nothing fits. Wild cards and jokers may always be kept."),
)
WILD_BLOCKS = switch(
    "wild_blocks",
    N_("Wild cards block"),
    N_("A wild card may be played against a pick-up, and cancels it."),
)
NO_ACTION_FINISH = switch(
    "no_action_finish",
    N_("Finish on a plain card"),
    N_("You cannot go out on a wild card, a joker or any other special card."),
)
MULTIPLES = Option[Multiples](
    "multiples",
    N_("Several cards at once"),
    N_("Play cards of one rank together. Where calls are fined, call before you go out with several."),
    "never",
    {"never": N_("Never"), "finish": N_("To go out"), "always": N_("Always")},
)

AFTER_DRAW = Option[AfterDraw](
    "after_draw",
    N_("After drawing"),
    N_("Your turn ends, or you may play the card that you drew, or you keep drawing until one fits."),
    "end",
    {"end": N_("Turn ends"), "play": N_("May play it"), "until_fits": N_("Until one fits")},
    is_in_first_release=False,
)
PLAY_AFTER_PAYING = replace(
    switch(
        "play_after_paying",
        N_("Play after picking up"),
        N_("Whoever takes a pick-up then has an ordinary turn."),
    ),
    is_in_first_release=False,
)
MISSED_CALL = Option[MissedCall](
    "missed_call",
    N_("A missed call"),
    N_("The table fines it at once, or it costs nothing unless a rival catches it before the next move."),
    "fine",
    {"fine": N_("Is fined"), "catch": N_("Must be caught")},
    is_in_first_release=False,
)
JUMP_IN = replace(
    switch(
        "jump_in",
        N_("Jumping in"),
        N_("Play out of turn if you hold the very same card as the one just played, as with two packs."),
    ),
    is_in_first_release=False,
)
ENDING = Option[GameEnding](
    "ending",
    N_("How the game ends"),
    N_(
        "With the first player out, or by playing on for places. Or play a match: for wins, for the points "
        "left in the losers’ hands, or with the highest hand leaving after each deal."
    ),
    "first_out",
    {
        "first_out": N_("First out"),
        "places": N_("Places"),
        "wins": N_("Wins"),
        "points": N_("Points"),
        "elimination": N_("Elimination"),
    },
    is_in_first_release=False,
)
WINS_TO = Option(
    "wins_to",
    N_("Wins needed"),
    N_("In a match for wins, the first to win this many hands is the champion."),
    3,
    counts(*range(2, 11)),
    is_in_first_release=False,
)
POINTS_TO = Option(
    "points_to",
    N_("Points needed"),
    N_("A match for points ends when somebody has this many."),
    100,
    counts(50, 100, 200, 250, 500),
    is_in_first_release=False,
)

ENDINGS = (ENDING, WINS_TO, POINTS_TO)
STYLE_OF_PLAY = (
    *(MUST_PLAY, WILD_BLOCKS, NO_ACTION_FINISH, MULTIPLES),
    *(AFTER_DRAW, PLAY_AFTER_PAYING, MISSED_CALL, JUMP_IN),
)

ANY_HAND_SIZE = replace(
    HAND_SIZE, explanation=N_("How many cards each player starts with."), choices=counts(*range(1, 16))
)
FOR_FILES: tuple[Option[Any], ...] = (ANY_HAND_SIZE, CALL_FINE, PACKS, *STYLE_OF_PLAY, *ENDINGS)


def call_fine(default: int) -> Option[int]:
    return replace(CALL_FINE, default=default)
