"""The questions that complete a play: what a joker stands for, the top card, the suit and the rival."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ....engine.cards import JOKER, Card
from ....engine.events import Struck
from ....engine.moves import Move
from ....engine.refusals import Reason
from ....engine.view import View
from ....host.record import Seat
from ....text.cards import card_count, card_name, suit_name
from ....text.cast import faces_for
from ....text.dialect import name_a_suit
from ....text.local import _, local_language
from ....text.names import seat_name
from ....ui.render import paint
from ....ui.render.faces import face
from ....ui.render.style import Type
from ....ui.widgets.controls import Label
from ..animation.table_cards import TableCards

_CARD_HEIGHT = 82


class Choice(NamedTuple):
    label: Label
    moves: list[Move]  # those that are still possible after this choice
    seat: int | None = None  # a click on this seat also makes the choice


class Question(NamedTuple):
    heading: str
    choices: list[Choice]


# Given the moves that some cards could be, it returns what to ask next, or None if it has nothing to ask.
QuestionSource = Callable[[TableCards, Sequence[Move], View], Question | None]


def next_question(
    table_cards: TableCards, moves: Sequence[Move], view: View, seats: Sequence[Seat]
) -> Question | None:
    """What to ask next, or None if there is just one move and it is complete."""
    if question := which_stand_in(table_cards, moves, lambda move: _stand_in_label(table_cards, move, view)):
        return question
    if len(moves) > 1:
        return _which_on_top(table_cards, moves)
    refusal = view.why_illegal(moves[0])
    if refusal and refusal.reason == Reason.NEEDS_SUIT:
        return _which_suit(table_cards, moves[0])
    if refusal and refusal.reason == Reason.NEEDS_RIVAL:
        return _which_rival(table_cards, moves[0], view, seats)
    return None


def which_stand_in(
    table_cards: TableCards, moves: Sequence[Move], label: Callable[[Move], Label]
) -> Question | None:
    """Ask what a joker stands for, if the moves differ in that."""
    groups = grouped(moves, lambda move: frozenset(move.cards))
    if len(groups) == 1:
        return None

    def rank_then_suit(group: list[Move]) -> tuple[int, int]:
        suit, rank = table_cards.rules.pack.order(group[0].cards[-1])
        return rank, suit

    choices = [Choice(label(group[0]), group) for group in sorted(groups, key=rank_then_suit)]
    return Question(_("Play the joker as"), choices)


def grouped(moves: Sequence[Move], key: Callable[[Move], object]) -> list[list[Move]]:
    """Group the moves that have the same key, keeping their order."""
    groups: dict[object, list[Move]] = {}
    for move in moves:
        groups.setdefault(key(move), []).append(move)
    return list(groups.values())


def cards_label(
    table_cards: TableCards,
    cards: tuple[Card, ...],
    caption: str = "",
    height: int = _CARD_HEIGHT,
    widest: int = 230,
) -> Label:
    """A label that shows a row of cards, over its caption if it has one."""
    style = table_cards.layout.style
    parts = [table_cards.deck.row(cards, style.px(height), style.px(widest))]
    if caption:
        parts.append(style.text(caption, Type.LABEL, paint.INK))
    words = caption or ", ".join(card_name(local_language(), card) for card in cards)
    return Label(words, picture=paint.in_a_column(parts, 0, centred=True))


def _stand_in_label(table_cards: TableCards, move: Move, view: View) -> Label:
    """The cards that the jokers stand for. Several cards are captioned with what they make together."""
    preview = view.preview(move) if len(move.cards) > 1 else []
    titles = [_(event.title) for event in preview if isinstance(event, Struck)]
    stand_ins = tuple(card.meant for card in move.cards if card.held is JOKER)
    return cards_label(table_cards, stand_ins, titles[-1] if titles else "")


def _which_on_top(table_cards: TableCards, moves: Sequence[Move]) -> Question:
    height, choices = table_cards.layout.style.px(_CARD_HEIGHT), []
    for move in moves:
        top = move.cards[-1]
        label = Label(card_name(local_language(), top), picture=table_cards.deck.plain(top, height))
        choices.append(Choice(label, [move]))
    return Question(_("Which card goes on top?"), choices)


def _which_suit(table_cards: TableCards, move: Move) -> Question:
    style, choices = table_cards.layout.style, []
    for suit in table_cards.rules.pack.suits:
        name = suit_name(local_language(), suit)
        parts = [
            paint.blank((style.px(88), 1)),  # makes every picture the same width
            table_cards.deck.sign(suit, style.px(50)),
            style.text(name, Type.LABEL, paint.INK, style.px(84)),
        ]
        label = Label(name, picture=paint.in_a_column(parts, style.px(3), centred=True))
        choices.append(Choice(label, [replace(move, suit=suit)]))
    return Question(name_a_suit(local_language(), table_cards.rules), choices)


def _which_rival(table_cards: TableCards, move: Move, view: View, seats: Sequence[Seat]) -> Question:
    """The rivals are offered from left to right, as they sit."""
    style, choices = table_cards.layout.style, []
    names, faces = [seat_name(local_language(), seat) for seat in seats], faces_for(seats)
    for seat in sorted(view.in_play(), key=table_cards.place_of_seat):
        if not view.why_illegal(swap := replace(move, swap_with=seat)):
            parts = [
                paint.blank((style.px(88), 1)),  # makes every picture the same width
                face(style, faces[seat], 44),
                style.short_text(names[seat], Type.LABEL, paint.INK, style.px(86)),
                style.text(
                    card_count(local_language(), view.sizes[seat]), Type.SMALL, paint.INK, style.px(86)
                ),
            ]
            label = Label(names[seat], picture=paint.in_a_column(parts, 0, centred=True))
            choices.append(Choice(label, [swap], seat))
    return Question(_("Swap hands with whom?"), choices)
