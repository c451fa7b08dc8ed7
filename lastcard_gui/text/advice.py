"""A move in words, and what is to be said for it."""

from ..engine.cards import JOKER, without
from ..engine.games.ultima import hand_of
from ..engine.moves import DRAW, FOLD, PASS, Move
from ..engine.view import View
from .cards import card_count, point_count, suit_name, the_cards
from .i18n import Language
from .prompts import bet_words, draw_words
from .summary import percentage

_SHORT_HAND = 2
_LOW_STOCK = 16
_DEAR_CARD = 10  # points


def move_words(language: Language, move: Move, view: View) -> str:
    _ = language.gettext
    if view.stakes and view.stakes.betting:
        return bet_words(language, move, view.stakes.betting.to_call(view.seat))
    if not move.cards:
        return draw_words(language, view) if move == DRAW else _("Pass")
    hand = hand_of(move.cards) if view.stakes and move.kind == "play" else None
    few = the_cards(language, move.cards) if len(move.cards) < 3 else card_count(language, len(move.cards))
    if move.kind != "play":
        return (_("Meld {cards}") if move.kind == "meld" else _("Add {cards} to a meld")).format(cards=few)
    line = _("Play {cards} and name {suit}") if move.suit else _("Play {cards}")
    line = line.format(
        cards=_(hand.title) if hand else few, suit=move.suit and suit_name(language, move.suit)
    )
    return _("{play}, and call").format(play=line) if move.last and view.call_matters(move) else line


def reason(language: Language, move: Move, view: View, pot_chance: float | None = None) -> str:
    """The first thing that is true of the move, and sets it apart."""
    _ = language.gettext
    if view.phase == "betting":
        return _betting_reason(language, move, pot_chance)
    if not move.cards:
        return _reason_not_to_play(language, move, view)
    left = without(view.hand, move.cards)
    if move.kind != "play":
        return _("It sheds cards, and you still have your play.")
    if not left:
        return _("It takes you out.")
    rules, top = view.rules, move.cards[-1]
    effect = (hand_of(move.cards) if view.stakes else None) or rules.effect(top, view.pending > 0)
    game, suit = view.blind(), move.suit or top.suit
    rival, suits = view.sizes[game.after(view.seat)], [card.suit for card in left]
    denies = effect.skip or effect.reverse
    points = sum(rules.worth[card.held] for card in move.cards) if rules.worth else 0
    counts_soon = view.stock <= _LOW_STOCK if rules.definition.tender else rival <= _SHORT_HAND + 1
    could_play = view.available_actions().playable - {top.held}
    specials = [card for card in could_play if card is JOKER or rules.effects[card].is_special]
    reasons = (
        (view.pending and effect.blocks, _("It cancels the pick-up.")),
        (view.pending, _("It passes the pick-up on.")),
        (
            rival <= _SHORT_HAND and (effect.pick_up or effect.rivals_draw or denies),
            _("The next player is nearly out, and this holds them up."),
        ),
        (effect.again or (denies and len(game.in_play()) == 2), _("It gives you another turn.")),
        (
            len(move.cards) > 1,
            _("It sheds {cards} at once.").format(cards=card_count(language, len(move.cards))),
        ),
        (
            move.suit and suits.count(suit) == max(map(suits.count, suits)),
            _("It names what you hold most of."),
        ),
        (
            points >= _DEAR_CARD and counts_soon,
            _("It sheds {points} before the count.").format(points=point_count(language, points)),
        ),
        (effect.pick_up, _("It makes the next player pick up.")),
        (not could_play, _("It is the only card that fits.")),
        (
            specials and not effect.is_special,
            _("It keeps {card} for later.").format(card=the_cards(language, sorted(specials, key=str)[:1])),
        ),
        (suits.count(suit) > 1, _("You have more of the same to follow it with.")),
        (suit not in suits, _("It goes with few of your other cards, so shed it while you can.")),
    )
    return next(
        (words for applies, words in reasons if applies), _("It did best when the moves were tried out.")
    )


def _reason_not_to_play(language: Language, move: Move, view: View) -> str:
    _ = language.gettext
    playable = sorted(view.available_actions().playable, key=str)
    if not playable:
        return _("You have no answer worth making.") if view.pending else _("No single card fits.")
    if len(playable) == 1 or move == PASS:
        return _("It keeps {card} for later.").format(card=the_cards(language, playable[:1]))
    return _("Your cards will do more for you later.")


def _betting_reason(language: Language, move: Move, pot_chance: float | None) -> str:
    _ = language.gettext
    if pot_chance is None:
        return _("The pot isn’t worth the price.") if move == FOLD else _("The pot is worth playing for.")
    if move.number and pot_chance < 0.5:
        line = _("A bluff: your cards take the pot only about {share} of the time.")
    else:
        line = _("Your cards take the pot about {share} of the time.")
    return line.format(share=percentage(language, round(pot_chance * 20) / 20))
