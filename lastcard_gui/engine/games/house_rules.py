"""The house rules that several games share."""

from dataclasses import replace
from typing import Any, Literal

from ..options import Option, counts, switch
from ..variant import Choices
from ..words import N_

HAND_SIZE = Option(
    "hand_size",
    N_("Cards dealt"),
    N_("How many cards each player starts with. Seven is for up to six players."),
    5,
    counts(5, 7),
    most_seats={7: 6},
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
MULTIPLES = Option[Literal["never", "finish", "always"]](
    "multiples",
    N_("Several cards at once"),
    N_("Play cards of one rank together. Where calls are fined, call before you go out with several."),
    "never",
    {"never": N_("Never"), "finish": N_("To go out"), "always": N_("Always")},
)

STYLE_OF_PLAY = (MUST_PLAY, WILD_BLOCKS, NO_ACTION_FINISH, MULTIPLES)


def style_of_play(choices: Choices) -> dict[str, Any]:
    """The fields of a definition that these house rules set. `wild_blocks` goes on the cards instead."""
    options: tuple[Option[Any], ...] = (MUST_PLAY, NO_ACTION_FINISH, MULTIPLES)
    return {option.key: choices.value(option) for option in options}


def call_fine(default: int) -> Option[int]:
    return replace(CALL_FINE, default=default)
