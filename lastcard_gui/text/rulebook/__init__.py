"""A game's rules in words, made from the rules in force so that they are never out of step."""

from .effects import explain
from .page import Entry, Section, house_rules, matching, sections, value_words
from .specials import Special, special, specials
from .topics import basics
from .ultima import poker_hands, ranking

__all__ = [
    "Entry",
    "Section",
    "Special",
    "basics",
    "explain",
    "house_rules",
    "matching",
    "poker_hands",
    "ranking",
    "sections",
    "special",
    "specials",
    "value_words",
]
