"""The questions that complete a move: which meld, what a joker stands for, the top card, the suit, the rival.

The window and the web page both ask them, and each draws the choices in its own way.
"""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from ..engine.cards import JOKER, Card
from ..engine.events import Melded, Struck
from ..engine.moves import Move
from ..engine.refusals import Reason
from ..engine.view import View
from .cards import card_count, card_name, suit_name
from .dialect import name_a_suit
from .i18n import Language


class Choice(NamedTuple):
    moves: list[Move]  # those that are still possible after this choice
    label: str
    cards: tuple[Card, ...] = ()
    suit: str = ""
    seat: int | None = None
    caption: str = ""  # what the cards or the seat do not show by themselves


class Question(NamedTuple):
    kind: Literal["meld", "stand_in", "top", "suit", "rival"]
    heading: str
    choices: list[Choice]


def next_step(language: Language, moves: Sequence[Move], view: View, names: Sequence[str]) -> Question | Move:
    """The next question that narrows down the moves that some cards could be, or else the whole move."""
    while question := _next_question(language, moves, view, names):
        if len(question.choices) > 1:
            return question
        moves = question.choices[0].moves
    return moves[0]


def _next_question(
    language: Language, moves: Sequence[Move], view: View, names: Sequence[str]
) -> Question | None:
    if len(by_meld := _grouped(moves, lambda move: move.number)) > 1:
        return _which_meld(language, by_meld, view)
    if len(by_stand_in := _grouped(moves, lambda move: frozenset(move.cards))) > 1:
        return _which_stand_in(language, by_stand_in, view)
    if len(moves) > 1:
        choices = [_of_cards(language, [move], move.cards[-1:]) for move in moves]
        return Question("top", language.gettext("Which card goes on top?"), choices)
    refusal = view.why_illegal(moves[0])
    if refusal and refusal.reason == Reason.NEEDS_SUIT:
        return _which_suit(language, moves[0], view)
    if refusal and refusal.reason == Reason.NEEDS_RIVAL:
        return _which_rival(language, moves[0], view, names)
    return None


def _grouped(moves: Sequence[Move], key: Callable[[Move], object]) -> list[list[Move]]:
    """Group the moves that have the same key, keeping their order."""
    groups: dict[object, list[Move]] = {}
    for move in moves:
        groups.setdefault(key(move), []).append(move)
    return list(groups.values())


def _of_cards(language: Language, moves: list[Move], cards: tuple[Card, ...], caption: str = "") -> Choice:
    label = caption or ", ".join(card_name(language, card) for card in cards)
    return Choice(moves, label, cards, caption=caption)


def _which_meld(language: Language, groups: list[list[Move]], view: View) -> Question:
    _ = language.gettext

    def choice(moves: list[Move]) -> Choice:
        if (number := moves[0].number) is None:
            return _of_cards(language, moves, tuple(card.held for card in moves[0].cards), _("A new meld"))
        return _of_cards(language, moves, view.melds[number].cards, _("Add to this"))

    return Question("meld", _("Which meld?"), [*map(choice, groups)])


def _which_stand_in(language: Language, groups: list[list[Move]], view: View) -> Question:
    """A meld is shown whole. A play shows what its jokers stand for, and names what several cards make."""
    _ = language.gettext

    def choice(moves: list[Move]) -> Choice:
        move = moves[0]
        if move.kind != "play":
            melded = next(event for event in view.preview(move) if isinstance(event, Melded))
            return _of_cards(language, moves, melded.meld.cards)
        preview = view.preview(move) if len(move.cards) > 1 else []
        titles = [_(event.title) for event in preview if isinstance(event, Struck)]
        stand_ins = tuple(card.meant for card in move.cards if card.held is JOKER)
        return _of_cards(language, moves, stand_ins, titles[-1] if titles else "")

    by_rank = sorted(groups, key=lambda moves: view.rules.pack.order(moves[0].cards[-1])[::-1])
    return Question("stand_in", _("Play the joker as"), [*map(choice, by_rank)])


def _which_suit(language: Language, move: Move, view: View) -> Question:
    choices = [
        Choice([replace(move, suit=suit)], suit_name(language, suit), suit=suit)
        for suit in view.rules.pack.suits
    ]
    return Question("suit", name_a_suit(language, view.rules), choices)


def _which_rival(language: Language, move: Move, view: View, names: Sequence[str]) -> Question:
    """The rivals are offered from left to right, as they sit."""
    choices = [
        Choice([swap], names[seat], seat=seat, caption=card_count(language, view.sizes[seat]))
        for seat in sorted(view.in_play(), key=lambda seat: (seat - view.seat) % view.rules.seats)
        if not view.why_illegal(swap := replace(move, swap_with=seat))
    ]
    return Question("rival", language.gettext("Swap hands with whom?"), choices)
