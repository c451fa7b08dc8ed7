"""Choosing one house rule. Some do nothing without another, so that one is set too."""

from collections.abc import Mapping

from ..definition import GameDefinition
from ..files.game_file import GameFile
from ..house_rules import CALL_FINE
from ..options import Value
from ..rules import Rules
from ..variant import Variant


def is_editable(game: Variant) -> bool:
    return isinstance(game.describe(game.choose(game.seats[0], {})), GameFile)


def has_twins(definition: GameDefinition) -> bool:
    """True if some card with a suit is there twice, as jumping in needs."""
    cards = [card for card in definition.cards if card.suit]
    return len(set(cards)) < len(cards)


def changes_for(rules: Rules, key: str, value: Value) -> dict[str, Value]:
    """The choice itself, with two packs for jumping in, or a fine for catching, if the table lacks them."""
    changes = {key: value}
    if changes == {"jump_in": True} and not has_twins(rules.definition):
        return _if_possible(rules, changes, {"packs": 2})
    if changes == {"missed_call": "catch"} and not rules.definition.call_fine:
        return _if_possible(rules, changes, {"call_fine": CALL_FINE.default})
    return changes


def _if_possible(rules: Rules, changes: dict[str, Value], extra: Mapping[str, Value]) -> dict[str, Value]:
    is_offered = extra.keys() <= rules.options.keys()
    is_possible = is_offered and not rules.variant.fault_in(
        rules.seats, {**rules.options, **changes, **extra}
    )
    return {**changes, **extra} if is_possible else changes
