"""What the table tells the player to move: what they can do, and why not."""

from ..engine.cards import JOKER
from ..engine.moves import DRAW, PASS, Move
from ..engine.refusals import Reason, Refusal
from ..engine.view import View
from .cards import any_of_rank, any_of_suit, caption, card_name, rank_name, the_cards
from .dialect import dialect, name_a_suit
from .i18n import N_, _, either

_REFUSALS = {
    Reason.MALFORMED: N_("That is not a move"),
    Reason.GAME_OVER: N_("The game is over"),
    Reason.NOT_NOW: N_("You can’t do that just now"),
    Reason.NOT_YOUR_TURN: N_("It isn’t your turn yet"),
    Reason.STALE: N_("Too late: the game has moved on"),
    Reason.NOT_HELD: N_("You don’t hold the {card}"),
    Reason.NO_MATCH: N_("The {card} doesn’t match: you need {wanted}"),
    Reason.NO_ANSWER: N_("The {card} can’t stop a pick-up"),
    Reason.MUST_PLAY: N_("You must play when you can, and the {card} fits"),
    Reason.MUST_DRAW: N_("You can’t pass yet: play a card, or draw"),
    Reason.DRAWN_ENOUGH: N_("You can’t draw again this turn"),
    Reason.ONLY_DRAWN_CARD: N_("After drawing, you may play only the card you drew"),
    Reason.NEEDS_SUIT: N_("{name_a_suit} first"),
    Reason.NAMES_NO_SUIT: N_("The {card} doesn’t change the suit"),
    Reason.UNKNOWN_SUIT: N_("This pack has no such suit"),
    Reason.JOKER_NEEDS_CARD: N_("Choose the card that the joker stands for"),
    Reason.JOKER_IS_PLAIN: N_("A joker doesn’t stand for another card here"),
    Reason.ONE_AT_A_TIME: N_("Play one card at a time"),
    Reason.PLAYED_SINGLY: N_("The {card} must be played on its own"),
    Reason.MIXED_RANKS: N_("Cards played together must be of one rank"),
    Reason.SEVERAL_ONLY_TO_FINISH: N_("You may play several cards only to go out"),
    Reason.SEVERAL_NEED_CALL: N_("You didn’t call, so these go one at a time"),
    Reason.CANNOT_FINISH: N_("You can’t go out on the {card}"),
    Reason.FINISH_NEEDS_SUIT: N_("To go out on the {card}, it must follow suit"),
}


def refusal_words(refusal: Refusal, view: View) -> str:
    return _(_REFUSALS[refusal.reason]).format(
        card=card_name(refusal.card) if refusal.card else "",
        wanted=_wanted(view),
        name_a_suit=name_a_suit(view.rules),
    )


def prompt(view: View) -> str:
    """One line for the seat to move."""
    if view.pending:
        answers = _answers(view)
        line = _("Answer with {cards}, or pick up {count}") if answers else _("Pick up {count}")
        return line.format(cards=either(answers), count=view.pending)
    moves = view.legal_moves()
    if view.draws and view.rules.book.only_drawn_card:
        if moves == [PASS]:
            return _("The card you drew doesn’t fit: pass")
        return _("Play the card you drew, or pass") if PASS in moves else _("Play the card you drew")
    if DRAW in moves:
        line = _(dialect(view.rules).play_or_draw)
    else:
        line = _("Play {cards}, or pass") if PASS in moves else _("Play {cards}")
    return line.format(cards=_wanted(view))


def draw_words(view: View) -> str:
    return _("Pick up {count}").format(count=view.pending) if view.pending else _(dialect(view.rules).draw)


def selection_words(play: Move, view: View) -> str:
    """What a legal selection makes, before it is played."""
    cards = play.cards
    if len(cards) == 1:
        return _("Play {cards}, or add more of its rank").format(cards=the_cards(cards))
    what = caption(view.rules, cards[-1]) or rank_name(cards[-1].rank)
    return _("{count} × {what}, with the {card} on top").format(
        count=len(cards), what=what, card=card_name(cards[-1])
    )


def _wanted(view: View) -> str:
    ranks = [] if view.named else [any_of_rank(view.lead.rank)]
    return either([any_of_suit(view.suit), *ranks] if view.suit else ranks)


def _answers(view: View) -> list[str]:
    """Whole ranks that answer the pick-up, and then single cards."""
    fitting = view.rules.fitting(view.top, None, True)
    cards = dict.fromkeys(view.rules.book.cards)
    spoilt = {card.rank for card in cards if card not in fitting}
    ranks = dict.fromkeys(card.rank for card in cards if card.rank not in spoilt)
    singles = [card for card in cards if card in fitting and card.rank in spoilt and card is not JOKER]
    return [*map(any_of_rank, ranks), *(the_cards([card]) for card in singles)]
