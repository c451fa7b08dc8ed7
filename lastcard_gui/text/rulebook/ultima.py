"""The poker hands of ¡Última!, and how they rank."""

from ...engine.cards import Card
from ...engine.games.ultima import EXAMPLES, LOW_TO_HIGH
from ...engine.rules import Rules
from ..i18n import Language
from ..ultima import answering_hands
from .effects import explain


def poker_hands(language: Language, rules: Rules) -> list[tuple[list[Card], str, str]]:
    """Each hand that may be played: an example, its name, and what it does."""
    _ = language.gettext
    entries = []
    for hand, example in EXAMPLES.items():
        explanation = explain(language, hand, rules)
        if hand.pick_up:
            answering = language.either(answering_hands(language, rules, hand.pick_up))
            explanation = _("The next player picks up {count}, or adds to it with {answers}.")
            explanation = explanation.format(count=hand.pick_up, answers=answering)
        entries.append(([*map(Card.parse, example.split())], _(hand.title), explanation))
    return entries


def ranking(language: Language) -> str:
    _ = language.gettext
    hands = ", ".join(_(title).lower() for title in reversed(LOW_TO_HIGH[1:]))
    return _("At the showdown, from best to worst: {hands}.").format(hands=hands)
