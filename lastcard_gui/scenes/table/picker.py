"""The small panel by the pile that completes a move: what a joker is, which card is on top, which suit."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from ...engine.cards import JOKER
from ...engine.events import Melded, Struck
from ...engine.moves import Move
from ...engine.view import View
from ...text.cards import card_name, suit_name
from ...text.dialect import name_a_suit
from ...text.i18n import _
from ...ui import paint
from ...ui.look import Type
from ...ui.widgets import Button, Callback, Label
from ..stage import Stage
from .spread import Spread

_WIDEST = 750
_CARD = 82

Question = tuple[str, Mapping[Move, Label]]


class Picker:
    def __init__(
        self,
        stage: Stage,
        spread: Spread,
        question: Question,
        choose: Callable[[Move], None],
        cancel: Callback,
    ) -> None:
        look, self._form, (heading, labels) = stage.look, stage.form, question
        pad, gap, header = look.px(14), look.px(6), look.px(46)
        pictures = [label.picture.get_rect() for label in labels.values() if label.picture]
        cell = pictures[0].unionall(pictures).inflate(look.px(10), look.px(10))
        rows = math.ceil(len(labels) / (look.px(_WIDEST) // (cell.width + gap)))
        columns = math.ceil(len(labels) / rows)
        grid = Rect(0, 0, columns * (cell.width + gap) - gap, rows * (cell.height + gap) - gap)
        self.rect = Rect(0, 0, max(grid.width + 2 * pad, look.px(340)), header + grid.height + pad)
        self.rect.midtop = (round(spread.layout.picker_top[0]), round(spread.layout.picker_top[1]))
        # The hand is what the choice depends on, so a tall panel covers the pile instead.
        self.rect.bottom = min(self.rect.bottom, spread.layout.hand.top + look.px(22))
        grid.midtop = (self.rect.centerx, self.rect.top + header)
        title = look.text(heading, Type.STRONG, room=self.rect.width - look.px(80))
        self.pieces = [
            *look.panel(self.rect),
            paint.at(title, midleft=(self.rect.left + pad, self.rect.top + header / 2)),
        ]
        self.buttons: dict[Move, Button] = {}
        for index, (move, label) in enumerate(labels.items()):
            row, column = divmod(index, columns)
            cell.topleft = (grid.left + column * (cell.width + gap), grid.top + row * (cell.height + gap))
            self.buttons[move] = self._form.button(cell.copy(), label, partial(choose, move), "cream")
        corner = look.box(34, 34, midright=(self.rect.right - pad, self.rect.top + header / 2))
        self._cancel = self._form.button(corner, Label(_("Take it back"), "close", silent=True), cancel)
        self._form.focus_on(next(iter(self.buttons.values())))

    def close(self) -> None:
        for button in (*self.buttons.values(), self._cancel):
            self._form.remove(button)


def which_suit(spread: Spread, move: Move) -> Question:
    look, labels = spread.layout.look, {}
    for suit in spread.rules.pack.suits:
        name = look.text(suit_name(suit), Type.LABEL, paint.INK, look.px(84))
        parts = [paint.blank((look.px(88), 1)), spread.deck.sign(suit, look.px(50)), name]
        labels[replace(move, suit=suit)] = Label(
            suit_name(suit), picture=paint.in_a_column(parts, look.px(3), True)
        )
    return name_a_suit(spread.rules), labels


def which_on_top(spread: Spread, moves: Sequence[Move]) -> Question:
    height = spread.layout.look.px(_CARD)
    labels = {
        move: Label(card_name(move.cards[-1]), picture=spread.deck.plain(move.cards[-1], height))
        for move in moves
    }
    return _("Which card goes on top?"), labels


def which_meld(spread: Spread, moves: Sequence[Move], view: View) -> Question:
    look, labels = spread.layout.look, {}
    for move in moves:
        cards = (
            tuple(card.held for card in move.cards) if move.number is None else view.melds[move.number].cards
        )
        words = _("A new meld") if move.number is None else _("Add to this")
        parts = [spread.deck.row(cards, look.px(56), look.px(130)), look.text(words, Type.LABEL, paint.INK)]
        labels[move] = Label(words, picture=paint.in_a_column(parts, 0, True))
    return _("Which meld?"), labels


def which_stand_in(spread: Spread, moves: Sequence[Move], view: View) -> Question:
    look, labels = spread.layout.look, {}
    for move in sorted(moves, key=lambda move: spread.rules.pack.order(move.cards[-1])[::-1]):
        cards, title = tuple(card.meant for card in move.cards if card.held is JOKER), ""
        for event in view.preview(move) if len(move.cards) > 1 or move.kind != "play" else ():
            if isinstance(event, Melded):
                cards = event.meld.cards
            elif isinstance(event, Struck):
                title = _(event.title)
        parts = [spread.deck.row(cards, look.px(_CARD), look.px(230))]
        parts += [look.text(title, Type.LABEL, paint.INK)] if title else []
        labels[move] = Label(
            title or ", ".join(map(card_name, cards)), picture=paint.in_a_column(parts, 0, True)
        )
    return _("Play the joker as"), labels
