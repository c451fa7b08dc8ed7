"""The pictures for the choices of a question that completes a move."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Surface

from ....engine.moves import Move
from ....host.record import Seat
from ....text import questions
from ....text.cast import faces_for
from ....ui.render import paint
from ....ui.render.faces import face
from ....ui.render.style import Style, Type
from ....ui.widgets.controls import Label
from ..animation.table_cards import TableCards

_CARD_HEIGHT = 82


class Choice(NamedTuple):
    label: Label
    moves: list[Move]  # those that are still possible after this choice
    seat: int | None  # a click on this seat also makes the choice


class Question(NamedTuple):
    heading: str
    choices: list[Choice]


def with_pictures(question: questions.Question, table_cards: TableCards, seats: Sequence[Seat]) -> Question:
    style = table_cards.layout.style

    def picture(choice: questions.Choice) -> Surface:
        if choice.seat is not None:
            return _rival(style, choice, faces_for(seats)[choice.seat])
        if choice.suit:
            return _suit(table_cards, choice)
        if question.kind == "top":
            return table_cards.deck.plain(choice.cards[0], style.px(_CARD_HEIGHT))
        return _cards(table_cards, choice, *(56, 130) if question.kind == "meld" else (_CARD_HEIGHT, 230))

    choices = [
        Choice(Label(each.label, picture=picture(each)), each.moves, each.seat) for each in question.choices
    ]
    return Question(question.heading, choices)


def _cards(table_cards: TableCards, choice: questions.Choice, height: int, widest: int) -> Surface:
    style = table_cards.layout.style
    parts = [table_cards.deck.row(choice.cards, style.px(height), style.px(widest))]
    if choice.caption:
        parts.append(style.text(choice.caption, Type.LABEL, paint.INK))
    return paint.in_a_column(parts, 0, centred=True)


def _suit(table_cards: TableCards, choice: questions.Choice) -> Surface:
    style = table_cards.layout.style
    parts = [
        paint.blank((style.px(88), 1)),  # makes every picture the same width
        table_cards.deck.sign(choice.suit, style.px(50)),
        style.text(choice.label, Type.LABEL, paint.INK, style.px(84)),
    ]
    return paint.in_a_column(parts, style.px(3), centred=True)


def _rival(style: Style, choice: questions.Choice, their_face: str) -> Surface:
    parts = [
        paint.blank((style.px(88), 1)),  # makes every picture the same width
        face(style, their_face, 44),
        style.short_text(choice.label, Type.LABEL, paint.INK, style.px(86)),
        style.text(choice.caption, Type.SMALL, paint.INK, style.px(86)),
    ]
    return paint.in_a_column(parts, 0, centred=True)
