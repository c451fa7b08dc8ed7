"""The words that are printed on a card, so that its face says what it does under the rules in force."""

from ..engine.cards import Card
from ..engine.definition import PLAIN, WILD_CARD, Effect
from ..engine.rules import Rules
from .i18n import Language, capitalised
from .names import card_title

# What the pictures of the colour packs lead a player to expect.
_PICTURED = {
    "skip": Effect(skip=1),
    "reverse": Effect(reverse=True),
    "draw2": Effect(pick_up=2),
    "draw3": Effect(pick_up=3),
    "wild": WILD_CARD,
    "wild4": Effect(wild=True, names_suit=True, pick_up=4),
}
_POWERS = ("wild", "names_suit", "skip", "reverse", "again", "rivals_draw", "hands", "pick_up")


def caption(language: Language, rules: Rules, card: Card) -> str:
    """A special shape has its name. A colour card has words only if its picture does not say what it does."""
    effect = rules.effects[card]
    if rules.pack.art == "shapes":
        return card_title(language, rules.variant, effect.title) or _powers(language, effect)
    pictured = _PICTURED.get(card.rank, PLAIN)
    if rules.pack.art != "colour" or all(
        getattr(effect, each) == getattr(pictured, each) for each in _POWERS
    ):
        return ""
    return _powers(language, effect) or language.gettext("Plain card")


def shows_true_count(rules: Rules, card: Card) -> bool:
    """False if the card's usual face has a count, such as +2, that is not its pick-up in this game."""
    return _PICTURED.get(card.rank, PLAIN).pick_up in (0, rules.effects[card].pick_up)


def _powers(language: Language, effect: Effect) -> str:
    """As few words as will do for each of an effect's powers."""
    _ = language.gettext
    phrases = (
        (effect.pick_up, _("pick up {count}")),
        (effect.rivals_draw, _("all draw {count}")),
        (not effect.again and effect.skip, language.ngettext("skip", "skip {count}", effect.skip)),
        (effect.reverse, _("reverse")),
        (effect.again, _("play again")),
        (effect.hands == "swap", _("swap hands")),
        (effect.hands == "rotate", _("pass the hands")),
        (effect.wild, _("wild") if effect.names_suit else _("wild, naming nothing")),
        (effect.names_suit and not effect.wild, _("name what follows")),
    )
    return capitalised(", ".join(words.format(count=count) for count, words in phrases if count))
