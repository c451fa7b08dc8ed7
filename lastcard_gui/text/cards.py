"""What cards, suits and ranks are called."""

from collections.abc import Iterable

from ..engine.cards import JOKER, Card
from ..engine.games.ultima import FULL_HOUSE, THREE, answers
from ..engine.rules import Rules
from .i18n import N_, Language

# For each suit: its name, any card of it, and one card of it.
_SUITS = {
    "clubs": (N_("Clubs"), N_("a club"), N_("{rank} of clubs")),
    "diamonds": (N_("Diamonds"), N_("a diamond"), N_("{rank} of diamonds")),
    "hearts": (N_("Hearts"), N_("a heart"), N_("{rank} of hearts")),
    "spades": (N_("Spades"), N_("a spade"), N_("{rank} of spades")),
    "red": (N_("Red"), N_("a red card"), N_("red {rank}")),
    "yellow": (N_("Yellow"), N_("a yellow card"), N_("yellow {rank}")),
    "purple": (N_("Purple"), N_("a purple card"), N_("purple {rank}")),
    "blue": (N_("Blue"), N_("a blue card"), N_("blue {rank}")),
    "circle": (N_("Circle"), N_("a circle"), N_("circle {rank}")),
    "triangle": (N_("Triangle"), N_("a triangle"), N_("triangle {rank}")),
    "cross": (N_("Cross"), N_("a cross"), N_("cross {rank}")),
    "square": (N_("Square"), N_("a square"), N_("square {rank}")),
    "star": (N_("Star"), N_("a star"), N_("star {rank}")),
    "oros": (N_("Coins"), N_("a coin"), N_("{rank} of coins")),
    "copas": (N_("Cups"), N_("a cup"), N_("{rank} of cups")),
    "espadas": (N_("Swords"), N_("a sword"), N_("{rank} of swords")),
    "bastos": (N_("Batons"), N_("a baton"), N_("{rank} of batons")),
}
# For each rank that is not a number: its name, and any card of it.
_RANKS = {
    "A": (N_("Ace"), N_("an Ace")),
    "J": (N_("Jack"), N_("a Jack")),
    "Q": (N_("Queen"), N_("a Queen")),
    "K": (N_("King"), N_("a King")),
    "draw2": (N_("Draw 2"), N_("a Draw 2")),
    "draw3": (N_("Draw 3"), N_("a Draw 3")),
    "skip": (N_("Skip"), N_("a Skip")),
    "reverse": (N_("Reverse"), N_("a Reverse")),
    "wild": (N_("wild card"), N_("a wild card")),
    "joker": (N_("joker"), N_("a joker")),
}


def suit_name(language: Language, suit: str) -> str:
    return language.gettext(_SUITS[suit][0])


def any_of_suit(language: Language, suit: str) -> str:
    return language.gettext(_SUITS[suit][1])


def rank_name(language: Language, rank: str) -> str:
    return language.gettext(_RANKS[rank][0]) if rank in _RANKS else rank


def any_of_rank(language: Language, rank: str) -> str:
    _ = language.gettext
    if rank in _RANKS:
        return _(_RANKS[rank][1])
    return (_("an {number}") if rank in ("8", "11") else _("a {number}")).format(number=rank)


def card_name(language: Language, card: Card) -> str:
    _ = language.gettext
    if card.suit is None:
        return rank_name(language, card.rank)
    name = _(_SUITS[card.suit][2]).format(rank=rank_name(language, card.rank))
    return _("joker (as {card})").format(card=the_card(language, card.meant)) if card.held is JOKER else name


def the_card(language: Language, card: Card) -> str:
    """In some languages the article depends on the rank."""
    articles = {
        "A": language.pgettext("an Ace", "the {card}"),
        "J": language.pgettext("a Jack", "the {card}"),
        "Q": language.pgettext("a Queen", "the {card}"),
        "K": language.pgettext("a King", "the {card}"),
    }
    return articles.get(card.held.rank, language.gettext("the {card}")).format(card=card_name(language, card))


def the_cards(language: Language, cards: Iterable[Card]) -> str:
    return language.both([the_card(language, card) for card in cards])


def answering_hands(language: Language, rules: Rules, pending: int) -> list[str]:
    """The poker hands that pass a pick-up on, in a game that has them."""
    _ = language.gettext
    words = {THREE: _("three of a kind"), FULL_HOUSE: _("a full house")}
    return [words[hand] for hand in rules.definition.poker_hands if answers(hand, pending)]


def card_count(language: Language, count: int) -> str:
    return language.ngettext("{count} card", "{count} cards", count).format(count=count)


def point_count(language: Language, count: int) -> str:
    return language.ngettext("{count} point", "{count} points", count).format(count=count)


def chip_count(language: Language, count: int) -> str:
    return language.ngettext("{count} chip", "{count} chips", count).format(count=count)


def caption(language: Language, rules: Rules, card: Card) -> str:
    """What a special card is called under these rules; a plain card is called nothing."""
    return language.gettext(rules.effects[card].title)
