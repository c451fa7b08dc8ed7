"""The questions that complete a meld: which meld the cards are for, and what a joker stands for in it."""

from collections.abc import Sequence

from ....engine.events import Melded
from ....engine.moves import Move
from ....engine.view import View
from ....text.local import _
from ....ui.widgets.controls import Label
from ..animation.table_cards import TableCards
from ..input.questions import Choice, Question, cards_label, grouped, which_stand_in


def meld_question(table_cards: TableCards, moves: Sequence[Move], view: View) -> Question | None:
    if moves[0].kind == "play":
        return None
    by_meld = grouped(moves, lambda move: move.number)
    if len(by_meld) > 1:
        choices = [Choice(_meld_label(table_cards, group[0], view), group) for group in by_meld]
        return Question(_("Which meld?"), choices)
    return which_stand_in(table_cards, moves, lambda move: _finished_meld_label(table_cards, move, view))


def _meld_label(table_cards: TableCards, move: Move, view: View) -> Label:
    if move.number is None:
        cards, words = tuple(card.held for card in move.cards), _("A new meld")
    else:
        cards, words = view.melds[move.number].cards, _("Add to this")
    return cards_label(table_cards, cards, words, height=56, widest=130)


def _finished_meld_label(table_cards: TableCards, move: Move, view: View) -> Label:
    melded = next(event for event in view.preview(move) if isinstance(event, Melded))
    return cards_label(table_cards, melded.meld.cards)
