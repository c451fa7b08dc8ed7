"""The wording of a hint: the move to make, and a reason for it."""

from collections.abc import Sequence

from ..engine.cards import JOKER, without
from ..engine.moves import CHALLENGE, DRAW, PASS, Move
from ..engine.play.shedding import WRONG_CHALLENGE_COST
from ..engine.view import View
from . import ultima
from .cards import any_of_suit, card_count, cards_or_count, point_count, suit_name, the_card
from .i18n import Language
from .prompts import draw_words

_NEARLY_OUT_CARDS = 2
_LOW_STOCK_CARDS = 16
_COSTLY_PLAY_POINTS = 10


def move_words(language: Language, move: Move, view: View, names: Sequence[str]) -> str:
    """A move as an instruction, such as "Play the 7 of hearts"."""
    _ = language.gettext
    cards = cards_or_count(language, move.cards)
    if words := ultima.move_words(language, move, view, cards):
        return words
    if move == CHALLENGE:
        return _("Challenge")
    if not move.cards:
        return draw_words(language, view) if move == DRAW else _("Pass")
    if hand := ultima.poker_hand(view.rules, move.cards):
        cards = _(hand.title)
    if move.suit:
        line = _("Play {cards} and name {suit}").format(cards=cards, suit=suit_name(language, move.suit))
    else:
        line = _("Play {cards}").format(cards=cards)
    if move.swap_with is not None:
        return _("{play}, and swap with {name}").format(play=line, name=names[move.swap_with])
    return _("{play}, and call").format(play=line) if move.last and view.call_matters(move) else line


def reason(language: Language, move: Move, view: View, pot_chance: float | None = None) -> str:
    """One sentence in favour of a move. The search gives no reasons, so this picks the first that is true."""
    if words := ultima.reason(language, move, view, pot_chance):
        return words
    if move == CHALLENGE:
        return _reason_to_challenge(language, view)
    return _reason_to_play(language, move, view) if move.cards else _reason_not_to_play(language, move, view)


def _reason_to_play(language: Language, move: Move, view: View) -> str:
    _ = language.gettext
    cards_left = without(view.hand, move.cards)
    if not cards_left:
        return _("It takes you out.")
    rules, game, top = view.rules, view.state_for_legality(), move.cards[-1]
    effect = ultima.poker_hand(rules, move.cards) or rules.effect(top, view.pending > 0)
    if view.pending:
        return _("It passes the pick-up on.") if effect.pick_up else _("It cancels the pick-up.")
    if effect.moves_hands:
        return _reason_to_move_hands(language, move, view)

    next_hand_size = view.sizes[game.after(view.seat)]
    denies_next_turn = effect.skip or effect.reverse
    if next_hand_size <= _NEARLY_OUT_CARDS and (effect.pick_up or effect.rivals_draw or denies_next_turn):
        return _("The next player is nearly out, and this holds them up.")
    if effect.again or (denies_next_turn and len(game.in_play()) == 2):
        return _("It gives you another turn.")
    if len(move.cards) > 1:
        return _("It sheds {cards} at once.").format(cards=card_count(language, len(move.cards)))

    suit, suits_left = move.suit or top.suit, [card.suit for card in cards_left]
    if move.suit and suits_left.count(suit) == max(map(suits_left.count, suits_left)):
        return _("It names what you hold most of.")
    is_counted = rules.definition.hands_are_counted or rules.definition.ending in ("points", "elimination")
    points = rules.worth[top.held] if is_counted else 0
    if rules.definition.tender:
        is_count_near = view.stock <= _LOW_STOCK_CARDS
    else:
        is_count_near = next_hand_size <= _NEARLY_OUT_CARDS + 1
    if points >= _COSTLY_PLAY_POINTS and is_count_near:
        return _("It sheds {points} before the count.").format(points=point_count(language, points))
    if effect.pick_up:
        return _("It makes the next player pick up.")

    alternatives = view.available_actions().playable - {top.held}
    if not alternatives:
        return _("It is the only card that fits.")
    specials = [card for card in alternatives if card is JOKER or rules.is_action_card(card)]
    if specials and not rules.is_action_card(top):
        return _("It keeps {card} for later.").format(card=the_card(language, min(specials, key=str)))
    if suits_left.count(suit) > 1:
        return _("You have more of the same to follow it with.")
    if suit not in suits_left:
        return _("It goes with few of your other cards, so shed it while you can.")
    return _("It did best when the moves were tried out.")


def _reason_to_move_hands(language: Language, move: Move, view: View) -> str:
    _ = language.gettext
    giver = view.others(view.seat)[-1] if move.swap_with is None else move.swap_with
    given, taken = len(view.hand) - 1, view.sizes[giver]
    if taken < given:
        line = _("You give away {given} and get only {taken}.")
        return line.format(given=card_count(language, given), taken=taken)
    if len(view.available_actions().playable) == 1:
        return _("It is the only card that fits.")
    return _("It did best when the moves were tried out.")


def _reason_to_challenge(language: Language, view: View) -> str:
    _ = language.gettext
    if not (play := view.challengeable) or not play.suit or not play.kept:
        return _("It did best when the moves were tried out.")
    line = _("They kept {cards}, and may well have held {card}.")
    return line.format(cards=card_count(language, play.kept), card=any_of_suit(language, play.suit))


def _reason_not_to_play(language: Language, move: Move, view: View) -> str:
    _ = language.gettext
    playable = view.available_actions().playable
    if view.challengeable and not playable:
        return _("A wrong challenge would cost {cards} more.").format(
            cards=card_count(language, WRONG_CHALLENGE_COST)
        )
    if view.draws and view.rules.only_drawn_card and not playable:
        return _("The card you drew doesn’t fit.")
    if not playable:
        return _("You have no answer worth making.") if view.pending else _("No single card fits.")
    if len(playable) == 1 or move == PASS:
        return _("It keeps {card} for later.").format(card=the_card(language, min(playable, key=str)))
    return _("Your cards will do more for you later.")
