"""Hooks that let msgspec write and read cards and rules, which are not plain data."""

from typing import Any

import msgspec

from .cards import Card
from .definition import GameDefinition
from .games import GAMES, rules_for
from .rules import Rules


def to_plain(value: object) -> object:
    if isinstance(value, Rules):
        return value.variant.id if value.variant.id in GAMES else value.definition, value.seats, value.options
    if isinstance(value, Card):
        return str(value)
    raise NotImplementedError(type(value))


def from_plain(kind: type, plain: Any) -> object:
    if kind is not Rules:
        return Card.parse(plain)
    game, seats, options = plain
    return rules_for(msgspec.convert(game, str | GameDefinition), seats, options)
