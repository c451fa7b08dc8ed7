"""The names of cards, suits and ranks."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..engine.cards import JOKER, Card
from ..engine.rules import Rules
from .i18n import N_, Language


class _SuitWords(NamedTuple):
    name: str
    any_card: str
    one_card: str


class _RankWords(NamedTuple):
    name: str
    any_card: str


_SUITS = {
    "clubs": _SuitWords(N_("Clubs"), N_("a club"), N_("{rank} of clubs")),
    "diamonds": _SuitWords(N_("Diamonds"), N_("a diamond"), N_("{rank} of diamonds")),
    "hearts": _SuitWords(N_("Hearts"), N_("a heart"), N_("{rank} of hearts")),
    "spades": _SuitWords(N_("Spades"), N_("a spade"), N_("{rank} of spades")),
    "red": _SuitWords(N_("Red"), N_("a red card"), N_("red {rank}")),
    "yellow": _SuitWords(N_("Yellow"), N_("a yellow card"), N_("yellow {rank}")),
    "purple": _SuitWords(N_("Purple"), N_("a purple card"), N_("purple {rank}")),
    "blue": _SuitWords(N_("Blue"), N_("a blue card"), N_("blue {rank}")),
    "circle": _SuitWords(N_("Circle"), N_("a circle"), N_("circle {rank}")),
    "triangle": _SuitWords(N_("Triangle"), N_("a triangle"), N_("triangle {rank}")),
    "cross": _SuitWords(N_("Cross"), N_("a cross"), N_("cross {rank}")),
    "square": _SuitWords(N_("Square"), N_("a square"), N_("square {rank}")),
    "star": _SuitWords(N_("Star"), N_("a star"), N_("star {rank}")),
    "oros": _SuitWords(N_("Coins"), N_("a coin"), N_("{rank} of coins")),
    "copas": _SuitWords(N_("Cups"), N_("a cup"), N_("{rank} of cups")),
    "espadas": _SuitWords(N_("Swords"), N_("a sword"), N_("{rank} of swords")),
    "bastos": _SuitWords(N_("Batons"), N_("a baton"), N_("{rank} of batons")),
}
# A rank that is a number needs no entry.
_RANKS = {
    "A": _RankWords(N_("Ace"), N_("an Ace")),
    "J": _RankWords(N_("Jack"), N_("a Jack")),
    "Q": _RankWords(N_("Queen"), N_("a Queen")),
    "K": _RankWords(N_("King"), N_("a King")),
    "draw2": _RankWords(N_("Draw 2"), N_("a Draw 2")),
    "draw3": _RankWords(N_("Draw 3"), N_("a Draw 3")),
    "skip": _RankWords(N_("Skip"), N_("a Skip")),
    "reverse": _RankWords(N_("Reverse"), N_("a Reverse")),
    "wild": _RankWords(N_("wild card"), N_("a wild card")),
    "wild4": _RankWords(N_("Wild Four"), N_("a Wild Four")),
    "joker": _RankWords(N_("joker"), N_("a joker")),
}


def suit_name(language: Language, suit: str) -> str:
    return language.gettext(_SUITS[suit].name)


def any_of_suit(language: Language, suit: str) -> str:
    return language.gettext(_SUITS[suit].any_card)


def rank_name(language: Language, rank: str) -> str:
    return language.gettext(_RANKS[rank].name) if rank in _RANKS else rank


def any_of_rank(language: Language, rank: str) -> str:
    _ = language.gettext
    if rank in _RANKS:
        return _(_RANKS[rank].any_card)
    return (_("an {number}") if rank in ("8", "11") else _("a {number}")).format(number=rank)


def card_name(language: Language, card: Card) -> str:
    _ = language.gettext
    if card.suit is None:
        return rank_name(language, card.rank)
    name = _(_SUITS[card.suit].one_card).format(rank=rank_name(language, card.rank))
    return _("joker (as {card})").format(card=the_card(language, card.meant)) if card.held is JOKER else name


def the_card(language: Language, card: Card) -> str:
    """A card's name with its definite article, which in some languages depends on the rank."""
    articles = {
        "A": language.pgettext("an Ace", "the {card}"),
        "J": language.pgettext("a Jack", "the {card}"),
        "Q": language.pgettext("a Queen", "the {card}"),
        "K": language.pgettext("a King", "the {card}"),
    }
    return articles.get(card.held.rank, language.gettext("the {card}")).format(card=card_name(language, card))


def the_cards(language: Language, cards: Iterable[Card]) -> str:
    return language.both([the_card(language, card) for card in cards])


def by_rank(rules: Rules, cards: Iterable[Card]) -> dict[str, list[Card]]:
    """The different cards of each rank, all in the pack's order."""
    ranks: dict[str, list[Card]] = {}
    for card in sorted(set(cards), key=lambda card: rules.pack.order(card)[::-1]):
        ranks.setdefault(card.rank, []).append(card)
    return ranks


def any_of(language: Language, rules: Rules, cards: Iterable[Card], others: Sequence[str] = ()) -> str:
    """Says "a 2, a black Jack or the Queen of hearts", and ends the list with `others`. No cards give ""."""
    phrases = []
    for rank, alike in by_rank(rules, cards).items():
        suits = {card.suit for card in alike}
        if suits in ({"clubs", "spades"}, {"diamonds", "hearts"}):
            phrases.append(_any_of_colour(language, rank, is_black="clubs" in suits))
        elif len(alike) > len(_suits_left_out(rules, alike)):
            phrases.append(with_suits(language, rules, any_of_rank(language, rank), alike))
        else:
            phrases += [the_card(language, card) for card in alike]
    return language.either([*phrases, *others])


def with_suits(language: Language, rules: Rules, words: str, cards: Sequence[Card]) -> str:
    """Adds which suits are meant, as in "Skip (except spades)", unless the cards are the whole of a rank."""
    _ = language.gettext
    if not (left_out := _suits_left_out(rules, cards)):
        return words
    if len(left_out) < len(cards):
        line, suits = _("{words} (except {suits})"), left_out
    else:
        line, suits = "{words} ({suits})", [card.suit for card in cards if card.suit]
    return line.format(
        words=words, suits=language.both([suit_name(language, suit).lower() for suit in suits])
    )


def _suits_left_out(rules: Rules, cards: Sequence[Card]) -> list[str]:
    others = (card for card in rules.pack.cards if card.rank == cards[0].rank and card not in cards)
    return list(dict.fromkeys(card.suit for card in others if card.suit))


def _any_of_colour(language: Language, rank: str, is_black: bool) -> str:
    """In some languages the words depend on the rank, as they do in `the_card`."""
    _ = language.gettext
    black = {"J": _("a black Jack"), "Q": _("a black Queen")}.get(rank, _("a black {rank}"))
    red = {"J": _("a red Jack"), "Q": _("a red Queen")}.get(rank, _("a red {rank}"))
    return (black if is_black else red).format(rank=rank_name(language, rank))


def cards_or_count(language: Language, cards: Sequence[Card]) -> str:
    """One or two cards by name, and more by their number."""
    return the_cards(language, cards) if len(cards) < 3 else card_count(language, len(cards))


def card_count(language: Language, count: int) -> str:
    return language.ngettext("{count} card", "{count} cards", count).format(count=count)


def point_count(language: Language, count: int) -> str:
    return language.ngettext("{count} point", "{count} points", count).format(count=count)
