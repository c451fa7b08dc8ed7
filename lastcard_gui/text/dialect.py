"""The words that differ between traditions, such as "Stock" in one game and "Market" in another."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from ..engine.rules import Rules
from .cards import suit_name
from .i18n import N_, Language

_LONGEST_LABEL = 14  # letters
# A call that is answered by another on going out. It goes by the call, so that a copy of the game has it too.
_OUT_CALLS = {"Mau!": "Mau-Mau!"}


@dataclass(frozen=True)
class Dialect:
    stock: str
    pile: str
    draw: str
    play_or_draw: str
    play_or_draw_until: str  # where a player draws until a card fits
    drew_one: str
    went_out: str
    out_shout: str  # announced when someone goes out
    how_to_play: str
    how_to_win: str
    call: str = N_("Last card!")
    one_card: str = N_("Last card")  # the label for a player who has one card left
    asks_for_suit: bool = False  # players say "I need star", and do not just name the suit


class _SuitTerms(NamedTuple):
    """Phrases that depend on whether a pack has suits, colours or shapes."""

    name_a_suit: str
    what_matches: str
    same_suit: str


_DIALECTS = {
    "plain": Dialect(
        stock=N_("Stock"),
        pile=N_("Pile"),
        draw=N_("Draw"),
        play_or_draw=N_("Play {cards}, or draw"),
        play_or_draw_until=N_("Play {cards}, or draw until a card fits"),
        drew_one=N_("{name} drew a card"),
        went_out=N_("{name} went out"),
        out_shout=N_("Out!"),
        how_to_play=N_("On your turn, match the top card of the pile, or draw a card."),
        how_to_win=N_("The first to play all their cards wins."),
    ),
    "market": Dialect(
        stock=N_("Market"),
        pile=N_("Call card"),
        draw=N_("Go to market"),
        play_or_draw=N_("Play {cards}, or go to market"),
        play_or_draw_until=N_("Play {cards}, or go to market until a card fits"),
        drew_one=N_("{name} went to market"),
        went_out=N_("{name} checked up"),
        out_shout=N_("Check up!"),
        how_to_play=N_("On your turn, match the call card, or go to market for a card."),
        how_to_win=N_("The first to check up, by playing all their cards, wins."),
        asks_for_suit=True,
    ),
}
_DIALECTS["ultima"] = replace(
    _DIALECTS["plain"],
    play_or_draw=N_("Play {cards}, select a hand or a meld, or draw"),
    call=N_("¡Última!"),
    one_card=N_("¡Última!"),
)
_SUIT_WORDS = {
    "suit": _SuitTerms(N_("Name a suit"), N_("A card matches by its suit or its rank."), N_("Same suit")),
    "colour": _SuitTerms(
        N_("Choose a colour"),
        N_("A card matches by its colour, number or picture."),
        N_("Same colour"),
    ),
    "shape": _SuitTerms(
        N_("Ask for a shape"), N_("A card matches by its shape or its number."), N_("Same shape")
    ),
}


def dialect(rules: Rules) -> Dialect:
    return _DIALECTS[rules.variant.dialect]


def call_words(language: Language, rules: Rules) -> str:
    """What players say on going down to one card. A game's own call is the same in every language."""
    return rules.variant.call or language.gettext(dialect(rules).call)


def out_words(language: Language, rules: Rules) -> str:
    """What players say as they play their last card."""
    return _OUT_CALLS.get(rules.variant.call) or language.gettext(dialect(rules).out_shout)


def suit_call(language: Language, rules: Rules, suit: str) -> str:
    """What players say to name a suit: "Hearts!" in one game, and "I need star" in another."""
    name = suit_name(language, suit)
    if dialect(rules).asks_for_suit:
        return language.gettext("I need {suit}").format(suit=name.lower())
    return shout(language, name)


def one_card_words(language: Language, rules: Rules) -> str:
    """The label for a player who has one card left. A game's own call is used if it is short enough."""
    call = rules.variant.call
    return call if 0 < len(call) <= _LONGEST_LABEL else language.gettext(dialect(rules).one_card)


def shout(language: Language, words: str) -> str:
    """A title or a suit as the table announces it. A title may have brought its own punctuation."""
    return words if words.endswith(("!", "?", ".", "…")) else language.gettext("{card}!").format(card=words)


def name_a_suit(language: Language, rules: Rules) -> str:
    return language.gettext(_SUIT_WORDS[rules.variant.suit_word].name_a_suit)


def what_matches(language: Language, rules: Rules) -> str:
    return language.gettext(_SUIT_WORDS[rules.variant.suit_word].what_matches)


def same_suit(language: Language, rules: Rules) -> str:
    return language.gettext(_SUIT_WORDS[rules.variant.suit_word].same_suit)
