"""What is said at the shipped games' tables, in the words that the table shows."""

from collections.abc import Iterator

from lastcard_gui.engine.games import GAMES, rules_for
from lastcard_gui.engine.games.ultima.hands import EXAMPLES as POKER_HANDS
from lastcard_gui.engine.rules import Rules
from lastcard_gui.text.dialect import call_words, out_words, shout, suit_call
from lastcard_gui.text.i18n import Language

_RETORTS = ("Got you!", "Jump in!", "Challenge!", "Blocked!")  # the same in every game
# No take of these was understood, so they are shown and not spoken. Remove one to have it tried again.
UNSPOKEN = {
    "en/man/laatste-kaart.mp3",
    "en/woman/laatste-kaart.mp3",
    "es/man/laatste-kaart.mp3",
    "es/man/oros.mp3",
    "es/woman/color.mp3",
    "es/woman/laatste-kaart.mp3",
    "es/woman/mau-mau.mp3",
}


def calls(language: Language) -> list[str]:
    found = {language.gettext(words) for words in _RETORTS}
    found |= {shout(language, language.gettext(hand.title)) for hand in POKER_HANDS}
    for game in GAMES.values():
        switched_on = ({option.key: True} for option in game.options if option.default is False)
        for options in ({}, *game.presets.values(), *switched_on):
            if not game.fault_in(game.seats[0], options):
                found.update(_calls_under(rules_for(game, game.seats[0], options), language))
    return sorted(found)


def _calls_under(rules: Rules, language: Language) -> Iterator[str]:
    yield call_words(language, rules)
    yield out_words(language, rules)
    yield from (suit_call(language, rules, card.suit) for card in rules.pack.cards if card.suit)
    for effects in (rules.effects, rules.effects_as_answers):
        for face, effect in effects.items():
            if effect.title and face not in rules.silent_faces:
                yield shout(language, language.gettext(effect.title))
