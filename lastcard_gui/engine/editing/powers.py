"""The things that a card can be made to do with one click."""

from typing import Literal

from msgspec.structs import replace

from ..definition import PLAIN, Effect

Power = Literal[
    "plain",
    "stand_in",  # a joker is played as any other card
    "skip",
    "reverse",
    "again",
    "pick_up",
    "rivals_draw",
    "cancel",
    "wild",  # goes on anything and names a suit
    "names_suit",
    "fits_anything",
    "swap",
    "rotate",
]

# The greatest value of each power that has a number, by its field in `Effect`.
MOST = {"skip": 7, "rivals_draw": 5, "pick_up": 20}

CHANGES_OF_TURN = ("skip", "reverse", "again", "rivals_draw")
ANSWER_LISTS = ("answered_by", "answered_in_suit_by")
PICK_UP_LISTS = (*ANSWER_LISTS, "cancelled_by")
ABOUT_A_PICK_UP = (*PICK_UP_LISTS, "answering", "ignores_wild_blocks", "challenge")

_MATCHING = ("wild", "names_suit", "see_through")
_ACTIONS = (*CHANGES_OF_TURN, "hands", "pick_up", "as_answer")
_FIELDS: dict[Power, dict[str, object]] = {
    "skip": {"skip": 1},
    "reverse": {"reverse": True},
    "again": {"again": True},
    "pick_up": {"pick_up": 2},
    "rivals_draw": {"rivals_draw": 1},
    "wild": {"wild": True, "names_suit": True},
    "names_suit": {"names_suit": True},
    "fits_anything": {"wild": True},
    "swap": {"hands": "swap"},
    "rotate": {"hands": "rotate"},
}


def powers_in(effect: Effect) -> list[Power]:
    """The powers that the effect's own fields give. The one that matters most to the rivals is first."""
    held: dict[Power, object] = {
        "pick_up": effect.pick_up,
        "swap": effect.hands == "swap",
        "rotate": effect.hands == "rotate",
        "rivals_draw": effect.rivals_draw,
        "skip": effect.skip,
        "reverse": effect.reverse,
        "again": effect.again,
        "wild": effect.wild and effect.names_suit,
        "names_suit": effect.names_suit and not effect.wild,
        "fits_anything": effect.wild and not effect.names_suit,
    }
    return [power for power, is_held in held.items() if is_held]


def with_only(effect: Effect, power: Power, is_suitless: bool) -> Effect:
    """The effect with this power in place of its others. A power that it had already keeps its number."""
    fields = _FIELDS.get(power, {})
    fields = {field: (field in MOST and getattr(effect, field)) or value for field, value in fields.items()}
    # A card with no suit is wild whatever else it does.
    keeps_matching = is_suitless and not fields.get("wild")
    changed = replace(cleared(effect, *_ACTIONS, *(() if keeps_matching else _MATCHING)), **fields)
    if power == "plain":
        return cleared(changed, "not_on", "finish", "singly")
    if effect.wild and not changed.wild:  # these two limits are there to hold back a wild card
        return cleared(changed, "not_on", *(["finish"] if effect.finish == "in_suit" else []))
    return changed


def cleared(effect: Effect, *fields: str) -> Effect:
    return replace(effect, **{field: getattr(PLAIN, field) for field in fields})
