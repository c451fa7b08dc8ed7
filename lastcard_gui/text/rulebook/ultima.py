"""The poker hands of ¡Última!, and how they rank."""

from ...engine.cards import Card
from ...engine.definition import Effect
from ...engine.games.ultima import EXAMPLES, FIVE, HIGH_CARD, LOW_TO_HIGH
from ...engine.rules import Rules
from ..i18n import Language
from ..ultima import answering_hands
from .effects import explain

# For the hands that cannot be played to the pile.
_SHOWDOWN_EXAMPLES = {
    FIVE: "clubs-A diamonds-A spades-A hearts-A joker",
    HIGH_CARD: "spades-A",
}

_Hand = tuple[list[Card], str, str]  # an example, its name, and what it does


def poker_hands(language: Language, rules: Rules) -> list[_Hand]:
    """Every poker hand, from best to worst."""
    _ = language.gettext
    hands = {title: (cards, _("Counts only at the showdown.")) for title, cards in _SHOWDOWN_EXAMPLES.items()}
    hands |= {hand.title: (cards, _effect(language, rules, hand)) for hand, cards in EXAMPLES.items()}
    return [
        ([*map(Card.parse, hands[title][0].split())], _(title), hands[title][1])
        for title in sorted(hands, key=LOW_TO_HIGH.index, reverse=True)
    ]


def ranking(language: Language) -> str:
    """The line that goes above the list of `poker_hands`."""
    return language.gettext("From best to worst. At the showdown, the best hand takes the pot.")


def _effect(language: Language, rules: Rules, hand: Effect) -> str:
    if not hand.pick_up:
        return explain(language, hand, rules)
    answering = language.either(answering_hands(language, rules, hand.pick_up))
    line = language.gettext("The next player picks up {count}, or adds to it with {answers}.")
    return line.format(count=hand.pick_up, answers=answering)
