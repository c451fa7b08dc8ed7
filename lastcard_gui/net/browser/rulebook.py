"""The rules in force, as the page is sent them."""

from functools import lru_cache
from zlib import crc32

from ...engine.cards import Card
from ...engine.rules import Rules
from ...text import rulebook
from ...text.i18n import Language
from ...text.names import game_title
from .cards import card_words
from .messages import Rulebook, RulesEntry, RulesSection

_MOST_EXAMPLES = 5


def version_of(rules: Rules) -> int:
    """It is the same on every connection, so a page may keep its rulebook when it returns."""
    return crc32(repr((rules.variant.id, rules.variant.text, rules.choices)).encode())


@lru_cache(maxsize=64)
def rulebook_for(language: Language, rules: Rules) -> Rulebook:
    _, row = language.gettext, card_words(language, rules).row
    basics = [RulesEntry("", rulebook.basics(language, rules), ())]
    basics += [
        RulesEntry(_(note.title), _(note.words), row(map(Card.parse, note.cards.split())))
        for note in rules.variant.notes
    ]
    sections = [RulesSection(_("How to play"), tuple(basics))]
    if rules.definition.poker_hands:
        hands = (
            RulesEntry(title, words, row(cards))
            for cards, title, words in rulebook.poker_hands(language, rules)
        )
        sections.append(
            RulesSection(_("Poker hands"), (RulesEntry("", rulebook.ranking(language), ()), *hands))
        )
    for section in rulebook.sections(language, rules):
        entries = (
            RulesEntry(title, words, row(cards[:_MOST_EXAMPLES])) for title, words, cards in section.entries
        )
        sections.append(RulesSection(section.heading, tuple(entries)))
    return Rulebook(version_of(rules), game_title(language, rules.variant), tuple(sections))
