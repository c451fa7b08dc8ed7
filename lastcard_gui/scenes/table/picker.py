"""The small panel by the pile that completes a move: which suit, or which card a joker stands for."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec.structs import replace
from pygame import Rect

from ...engine.cards import JOKER
from ...engine.moves import Move
from ...text.cards import card_name, suit_name
from ...text.dialect import name_a_suit
from ...text.i18n import _
from ...ui import paint
from ...ui.look import Type
from ...ui.widgets import Action, Label
from ..stage import Stage
from .spread import Spread

_MOST_IN_A_ROW = 10

Choose = Callable[[Move], None]


class Picker:
    def __init__(
        self,
        stage: Stage,
        spread: Spread,
        heading: str,
        labels: Mapping[Move, Label],
        choose: Choose,
        cancel: Action,
    ) -> None:
        look, self._form = stage.look, stage.form
        pad, gap, header = look.px(14), look.px(6), look.px(46)
        picture = next(iter(labels.values())).picture
        assert picture
        cell = picture.get_rect().inflate(look.px(10), look.px(10))
        rows = math.ceil(len(labels) / _MOST_IN_A_ROW)
        columns = math.ceil(len(labels) / rows)
        grid = Rect(0, 0, columns * (cell.width + gap) - gap, rows * (cell.height + gap) - gap)
        self.rect = Rect(0, 0, max(grid.width + 2 * pad, look.px(340)), header + grid.height + pad)
        self.rect.midtop = (round(spread.layout.picker_top[0]), round(spread.layout.picker_top[1]))
        grid.midtop = (self.rect.centerx, self.rect.top + header)
        title = look.text(heading, Type.STRONG, room=self.rect.width - look.px(80))
        self.pieces = [
            *look.panel(self.rect),
            paint.at(title, midleft=(self.rect.left + pad, self.rect.top + header / 2)),
        ]
        self._buttons = []
        for index, (move, label) in enumerate(labels.items()):
            row, column = divmod(index, columns)
            cell.topleft = (grid.left + column * (cell.width + gap), grid.top + row * (cell.height + gap))
            self._buttons.append(self._form.button(cell.copy(), label, partial(choose, move), "cream"))
        corner = look.box(34, 34, midright=(self.rect.right - pad, self.rect.top + header / 2))
        self._buttons.append(
            self._form.button(corner, Label(_("Take the card back"), "close", silent=True), cancel)
        )
        self._form.focus_on(self._buttons[0])

    def close(self) -> None:
        for button in self._buttons:
            self._form.remove(button)

    @classmethod
    def of_suits(cls, stage: Stage, spread: Spread, move: Move, choose: Choose, cancel: Action) -> "Picker":
        look, labels = stage.look, {}
        for suit in spread.rules.pack.suits:
            name = look.text(suit_name(suit), Type.LABEL, paint.INK, look.px(84))
            parts = [paint.blank((look.px(88), 1)), spread.deck.sign(suit, look.px(50)), name]
            labels[replace(move, suit=suit)] = Label(
                suit_name(suit), picture=paint.in_a_column(parts, look.px(3), True)
            )
        return cls(stage, spread, name_a_suit(spread.rules), labels, choose, cancel)

    @classmethod
    def of_stand_ins(
        cls, stage: Stage, spread: Spread, moves: Sequence[Move], choose: Choose, cancel: Action
    ) -> "Picker":
        labels = {}
        for move in moves:
            meant = [card.meant for card in move.cards if card.held is JOKER]
            picture = paint.in_a_row([spread.deck.plain(card, stage.look.px(82)) for card in meant], 2)
            labels[move] = Label(", ".join(map(card_name, meant)), picture=picture)
        return cls(stage, spread, _("Play the joker as"), labels, choose, cancel)
