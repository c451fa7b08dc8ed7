"""What to say to a player with a gamepad, in place of advice that is for a mouse or a keyboard."""

from functools import lru_cache

from .i18n import N_, Language

PAD_WORDS = {
    "Get rid of your cards by matching the pile. Drag the 7 of hearts onto the Queen.": N_(
        "Get rid of your cards by matching the pile. Press {confirm} on the 7 of hearts."
    ),
    "Get rid of your cards by matching the pile. Drag your red 7 onto the red 5.": N_(
        "Get rid of your cards by matching the pile. Press {confirm} on your red 7."
    ),
    "Get rid of your cards by matching the call card. Drag your circle 7 onto it.": N_(
        "Get rid of your cards by matching the call card. Press {confirm} on your circle 7."
    ),
    "Get rid of your cards by matching the pile. Drag the 7 of coins onto it.": N_(
        "Get rid of your cards by matching the pile. Press {confirm} on the 7 of coins."
    ),
    "You have no club and no 6. Click the stock to draw a card.": N_(
        "You have no club and no 6. Press {draw} to draw a card."
    ),
    "You have no club and no 9. Click the stock to draw a card.": N_(
        "You have no club and no 9. Press {draw} to draw a card."
    ),
    "You have no cup and no 6. Click the stock to draw a card.": N_(
        "You have no cup and no 6. Press {draw} to draw a card."
    ),
    "You have no blue card and no 6. Click the stock to draw a card.": N_(
        "You have no blue card and no 6. Press {draw} to draw a card."
    ),
    "You have no blue card and no 9. Click the stock to draw a card.": N_(
        "You have no blue card and no 9. Press {draw} to draw a card."
    ),
    "You have no cross and no 10. Click the market to take a card.": N_(
        "You have no cross and no 10. Press {draw} to go to market."
    ),
    "Ada’s joker adds five, and you have no 2 or joker. Click the stock to take seven.": N_(
        "Ada’s joker adds five, and you have no 2 or joker. Press {draw} to take seven."
    ),
    "If nothing fits, click the stock to draw. You may play the card you drew, if it fits.": N_(
        "If nothing fits, press {draw} to draw. You may play the card you drew, if it fits."
    ),
    "You may play a poker hand if a card in it matches. Click both 9s, then the pile.": N_(
        "You may play a poker hand if a card in it matches. Press {up} on both 9s, then {confirm}."
    ),
    "Three of a kind made Ada pick up two. Every hand does something: {poker_hands} lists them.": N_(
        "Three of a kind made Ada pick up two. Every hand does something: see {more}, then “Poker hands”."
    ),
    "First you may meld three in a row, or three alike. Click your spades, then “Meld”.": N_(
        "First you may meld three in a row, or three alike. Press {up} on each spade, then {meld}."
    ),
    "She has one card left, and she didn’t call! Click Ada to catch her.": N_(
        "She has one card left, and she didn’t call! Press {catch} to catch her."
    ),
    "Caught! {catch} does it too. In a game nobody tells you, and you have only until the next move.": N_(
        "Caught! In a game nobody tells you, and you have only until the next move."
    ),
    "A meld: drag it to your area": N_("A meld: press {meld} to lay it"),
    "Drag onto a meld to add to it": N_("Press {meld} to add to a meld"),
    "Nothing special. Click a card above, and then a power.": N_(
        "Nothing special. Choose a card above, and then a power."
    ),
    "{full_screen} does this anywhere.": N_("The game fills the screen."),
}


def for_pad(language: Language, text: str) -> str:
    """Reword a text that has been translated already. Most texts suit any device, and stay as they are."""
    return _translated(language).get(text, text)


@lru_cache(maxsize=1)
def _translated(language: Language) -> dict[str, str]:
    return {language.gettext(usual): language.gettext(words) for usual, words in PAD_WORDS.items()}
