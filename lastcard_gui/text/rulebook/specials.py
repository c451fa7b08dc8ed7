"""The cards that are not plain, each with its name and what it does."""

from dataclasses import dataclass

from ...engine.cards import JOKER, Card
from ...engine.rules import Rules
from ..cards import by_rank, rank_name, with_suits
from ..i18n import Language, capitalised
from ..names import card_title
from .effects import explain


@dataclass(frozen=True)
class Special:
    cards: tuple[Card, ...]  # of one rank, and all alike
    title: str
    explanation: str

    @property
    def card(self) -> Card:
        return self.cards[0]


def special(language: Language, card: Card, rules: Rules) -> Special | None:
    """What one card does, unless it is plain."""
    words = _words(language, card, rules, says_if_never_last=True) if card in rules.effects else None
    return Special((card,), *words) if words else None


def specials(language: Language, rules: Rules) -> list[Special]:
    """One entry for each rank that is not plain, or several if its cards differ."""
    entries = []
    for cards in by_rank(rules, rules.cards).values():
        alike: dict[tuple[str, str], list[Card]] = {}
        for card in cards:
            # The page says this once for all the action cards, under the ways of going out.
            is_said_once = rules.definition.no_action_finish and (rules.is_action_card(card) or card is JOKER)
            if words := _words(language, card, rules, says_if_never_last=not is_said_once):
                alike.setdefault(words, []).append(card)
        entries += [
            Special(tuple(group), _heading(language, rules, title, group), explanation)
            for (title, explanation), group in sorted(alike.items(), key=lambda item: -len(item[1]))
        ]
    return entries


def _heading(language: Language, rules: Rules, title: str, cards: list[Card]) -> str:
    """Says which cards are meant, as in "Queen (spades): Pick up five", unless the title already does."""
    rank = rank_name(language, cards[0].rank)
    if (
        cards[0] in rules.pack.wilds
        or (rank.lower() in title.lower() and not rank.isdigit())
        or rank == title
    ):
        return with_suits(language, rules, title, cards)
    return f"{with_suits(language, rules, capitalised(rank), cards)}: {title}"


def _words(language: Language, card: Card, rules: Rules, says_if_never_last: bool) -> tuple[str, str] | None:
    """A card's title and what it does."""
    _ = language.gettext
    effect = rules.effects[card]
    parts = [explain(language, effect, rules, card)]
    if card is JOKER and rules.stand_ins:
        parts = [_("Play it as any card that would be legal.")]
    if answer := effect.as_answer:
        when = _("Plain, unless it answers a pick-up. Then: {effect}")
        parts.insert(0, when.format(effect=explain(language, answer, rules, card)))
    if effect.finish == "in_suit":
        parts.append(_("As your last card, it must follow suit."))
    if effect.finish == "never" and says_if_never_last:
        parts.append(_("It can’t be your last card."))
    explanation = " ".join(filter(None, parts))
    titles = dict.fromkeys(
        card_title(language, rules.variant, each.title) for each in (effect, answer) if each and each.title
    )
    if not (explanation or titles):
        return None
    return (
        " / ".join(titles) or capitalised(rank_name(language, card.rank)),
        explanation or _("The table announces it, but it plays as a plain card."),
    )
