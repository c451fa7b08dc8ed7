"""Hooks that let msgspec write and read cards and rules, which are not plain data."""

from typing import Any

from .cards import Card
from .games import rules_for
from .rules import Rules


def to_plain(value: object) -> object:
    if isinstance(value, Rules):
        return value.variant.id, value.seats, value.options
    if isinstance(value, Card):
        return str(value)
    raise NotImplementedError(type(value))


def from_plain(kind: type, plain: Any) -> object:
    return rules_for(*plain) if kind is Rules else Card.parse(plain)
