"""The parts of the rules page, in the order in which they are shown."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ...engine.cards import Card
from ...engine.house_rules import FOR_FILES
from ...engine.options import Option, Value
from ...engine.rules import Rules
from ..cards import any_of, by_rank, point_count
from ..dialect import same_suit
from ..i18n import Language, capitalised
from .specials import specials
from .topics import file_of, topics

_MOST_EXAMPLES = 4
_WORDED_AS_TOPICS = {option.key for option in FOR_FILES}


class Entry(NamedTuple):
    title: str
    words: str = ""
    cards: tuple[Card, ...] = ()  # shown beside it


class Section(NamedTuple):
    heading: str
    entries: list[Entry]
    has_large_cards: bool = False


def sections(language: Language, rules: Rules) -> list[Section]:
    """All that follows the basics. A section with nothing to say is left out."""
    _ = language.gettext
    special_cards = [Entry(each.title, each.explanation, each.cards) for each in specials(language, rules)]
    found = (
        Section(_("Special cards"), special_cards, has_large_cards=True),
        Section(_("The rest of the rules"), [Entry(*topic) for topic in topics(language, rules)]),
        Section(_("What cards are worth"), _worths(language, rules)),
        Section(_("House rules"), _house_rule_entries(language, rules)),
    )
    return [section for section in found if section.entries]


def matching(language: Language, rules: Rules) -> list[tuple[Card, str]]:
    """A top card, two cards that could follow it and one that could not, each with a caption.

    They are plain cards wherever the game has any that will do.
    """
    _ = language.gettext

    def plainest(cards: Iterable[Card]) -> Card:
        effects = rules.effects
        return min(
            cards, key=lambda card: (effects[card].wild, rules.is_action_card(card) or card.rank == "A")
        )

    pack = rules.pack.cards
    top = plainest(sorted(pack, key=lambda card: card.rank not in ("7", "9")))
    by_suit = plainest(card for card in pack if card.suit == top.suit and card is not top)
    by_rank = plainest(card for card in reversed(pack) if card.rank == top.rank and card is not top)
    neither = plainest(
        card for card in reversed(pack) if card.suit not in (top.suit, by_rank.suit) and card.rank != top.rank
    )
    captions = _("Top card"), same_suit(language, rules), _("Same number"), _("No match")
    return list(zip((top, by_suit, by_rank, neither), captions, strict=True))


def house_rules(language: Language, rules: Rules) -> list[tuple[str, str]]:
    """The options that differ from the standard game: each with its value, and its explanation.

    A guest does not know an own game's defaults, so it is compared with a file that sets none.
    """
    plain = {option.key: option.default for option in FOR_FILES}
    return [
        (_setting(language, rules, option), language.gettext(option.explanation))
        for option in rules.variant.options
        if rules.choices.value(option)
        != (plain.get(option.key, False) if rules.variant.text else option.default)
    ]


def value_words(language: Language, option: Option[Any], value: Value) -> str:
    values = value if isinstance(value, tuple) else (value,)
    return language.both([language.gettext(option.choices[each]) for each in values])


def _setting(language: Language, rules: Rules, option: Option[Any]) -> str:
    return f"{language.gettext(option.title)}: {value_words(language, option, rules.choices.value(option))}"


def _house_rule_entries(language: Language, rules: Rules) -> list[Entry]:
    """The options that differ from the standard game, and the game's own switches."""
    _ = language.gettext
    switches = file.switches if (file := file_of(rules)) else {}
    entries, unused = [], []
    for option in rules.variant.options:
        value = rules.choices.value(option)
        if option.key in switches and not value:
            unused.append(_(option.title))
        elif option.key in switches or value != option.default:
            explanation = "" if option.key in _WORDED_AS_TOPICS else _(option.explanation)
            entries.append(Entry(_setting(language, rules, option), explanation))
    return [*entries, Entry(_("Switched off"), " · ".join(unused))] if unused else entries


def _worths(language: Language, rules: Rules) -> list[Entry]:
    """The cards by their worth, highest first, in a game in which that decides something."""
    _, definition = language.gettext, rules.definition
    if not (
        definition.hands_are_counted or definition.target or definition.ending in ("points", "elimination")
    ):
        return []
    stars = [card for card in rules.worth if card.suit == "star" and definition.stars_count_double]
    numbers: list[Card] = []
    by_worth: dict[int, list[Card]] = {}
    for card, worth in rules.worth.items():
        undoubled = worth // 2 if card in stars else worth
        (numbers if card.rank == str(undoubled) else by_worth.setdefault(undoubled, [])).append(card)

    def entry(title: str, words: str, cards: list[Card]) -> Entry:
        examples = [alike[0] for alike in by_rank(rules, cards).values()]
        return Entry(title, f"{capitalised(words)}.", tuple(examples[:_MOST_EXAMPLES]))

    entries = [
        entry(point_count(language, worth), any_of(language, rules, cards), cards)
        for worth, cards in sorted(by_worth.items(), key=lambda item: -item[0])
    ]
    if numbers:
        entries.append(entry(_("Its number"), _("any other card") if by_worth else _("every card"), numbers))
    if stars:
        entries.append(entry(_("Twice as much"), _("a star"), stars))
    return entries
