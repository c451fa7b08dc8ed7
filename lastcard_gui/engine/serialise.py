"""Hooks that let msgspec write and read cards and rules, which are not plain data."""

from typing import Any

from .cards import Card
from .games import rules_for, variant
from .rules import Rules


def to_plain(value: object) -> object:
    """Rules are written as the game's id, the seats and the house rules, and for an own game its file."""
    if isinstance(value, Rules):
        plain = value.variant.id, value.seats, value.options_to_store
        return (*plain, value.variant.text) if value.variant.text else plain
    if isinstance(value, Card):
        return str(value)
    raise NotImplementedError(type(value))


def from_plain(kind: type, plain: Any) -> object:
    if kind is not Rules:
        return Card.parse(plain)
    game, seats, options, *text = plain
    return rules_for(variant(game, *text), seats, options)
