"""The small panel by the pile that completes a move: what a joker is, which card is on top, which suit."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from ....engine.cards import JOKER
from ....engine.events import Melded, Struck
from ....engine.moves import Move
from ....engine.view import View
from ....shell.shell import Shell
from ....text.cards import card_name, suit_name
from ....text.dialect import name_a_suit
from ....text.local import _, local_language
from ....ui.render import paint
from ....ui.render.style import Type
from ....ui.widgets.controls import Button, Callback, Label
from ..animation.table_cards import TableCards

_WIDEST = 750
_CARD = 82

Question = tuple[str, Mapping[Move, Label]]


class Picker:
    def __init__(
        self,
        shell: Shell,
        table_cards: TableCards,
        question: Question,
        choose: Callable[[Move], None],
        cancel: Callback,
    ) -> None:
        style, self._form, (heading, labels) = shell.style, shell.form, question
        pad, gap, header = style.px(14), style.px(6), style.px(46)
        pictures = [label.picture.get_rect() for label in labels.values() if label.picture]
        cell = pictures[0].unionall(pictures).inflate(style.px(10), style.px(10))
        rows = math.ceil(len(labels) / (style.px(_WIDEST) // (cell.width + gap)))
        columns = math.ceil(len(labels) / rows)
        grid = Rect(0, 0, columns * (cell.width + gap) - gap, rows * (cell.height + gap) - gap)
        self.rect = Rect(0, 0, max(grid.width + 2 * pad, style.px(340)), header + grid.height + pad)
        self.rect.midtop = (round(table_cards.layout.picker_top[0]), round(table_cards.layout.picker_top[1]))
        # The hand is what the choice depends on, so a tall panel covers the pile instead.
        self.rect.bottom = min(self.rect.bottom, table_cards.layout.hand.top + style.px(22))
        grid.midtop = (self.rect.centerx, self.rect.top + header)
        title = style.text(heading, Type.STRONG, room=self.rect.width - style.px(80))
        self.draw_items = [
            *style.panel(self.rect),
            paint.at(title, midleft=(self.rect.left + pad, self.rect.top + header / 2)),
        ]
        self.buttons: dict[Move, Button] = {}
        for index, (move, label) in enumerate(labels.items()):
            row, column = divmod(index, columns)
            cell.topleft = (grid.left + column * (cell.width + gap), grid.top + row * (cell.height + gap))
            self.buttons[move] = self._form.button(cell.copy(), label, partial(choose, move), "cream")
        corner = style.box(34, 34, midright=(self.rect.right - pad, self.rect.top + header / 2))
        self._cancel = self._form.button(corner, Label(_("Take it back"), "close", silent=True), cancel)
        self._form.focus_on(next(iter(self.buttons.values())))

    def close(self) -> None:
        for button in (*self.buttons.values(), self._cancel):
            self._form.remove(button)


def which_suit(table_cards: TableCards, move: Move) -> Question:
    style, labels = table_cards.layout.style, {}
    for suit in table_cards.rules.pack.suits:
        name = style.text(suit_name(local_language(), suit), Type.LABEL, paint.INK, style.px(84))
        parts = [paint.blank((style.px(88), 1)), table_cards.deck.sign(suit, style.px(50)), name]
        labels[replace(move, suit=suit)] = Label(
            suit_name(local_language(), suit), picture=paint.in_a_column(parts, style.px(3), True)
        )
    return name_a_suit(local_language(), table_cards.rules), labels


def which_on_top(table_cards: TableCards, moves: Sequence[Move]) -> Question:
    height = table_cards.layout.style.px(_CARD)
    labels = {
        move: Label(
            card_name(local_language(), move.cards[-1]),
            picture=table_cards.deck.plain(move.cards[-1], height),
        )
        for move in moves
    }
    return _("Which card goes on top?"), labels


def which_meld(table_cards: TableCards, moves: Sequence[Move], view: View) -> Question:
    style, labels = table_cards.layout.style, {}
    for move in moves:
        cards = (
            tuple(card.held for card in move.cards) if move.number is None else view.melds[move.number].cards
        )
        words = _("A new meld") if move.number is None else _("Add to this")
        parts = [
            table_cards.deck.row(cards, style.px(56), style.px(130)),
            style.text(words, Type.LABEL, paint.INK),
        ]
        labels[move] = Label(words, picture=paint.in_a_column(parts, 0, True))
    return _("Which meld?"), labels


def which_stand_in(table_cards: TableCards, moves: Sequence[Move], view: View) -> Question:
    style, labels = table_cards.layout.style, {}
    for move in sorted(moves, key=lambda move: table_cards.rules.pack.order(move.cards[-1])[::-1]):
        cards, title = tuple(card.meant for card in move.cards if card.held is JOKER), ""
        for event in view.preview(move) if len(move.cards) > 1 or move.kind != "play" else ():
            if isinstance(event, Melded):
                cards = event.meld.cards
            elif isinstance(event, Struck):
                title = _(event.title)
        parts = [table_cards.deck.row(cards, style.px(_CARD), style.px(230))]
        parts += [style.text(title, Type.LABEL, paint.INK)] if title else []
        labels[move] = Label(
            title or ", ".join(card_name(local_language(), card) for card in cards),
            picture=paint.in_a_column(parts, 0, True),
        )
    return _("Play the joker as"), labels
