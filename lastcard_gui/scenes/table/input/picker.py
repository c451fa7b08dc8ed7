"""The small panel by the pile that asks a question about a move, with a picture button for each choice."""

import math
from collections.abc import Callable
from functools import partial

from ....engine.moves import Move
from ....shell.shell import Shell
from ....text.local import _
from ....ui.input.actions import Action
from ....ui.render.style import Type
from ....ui.widgets.controls import Button, Callback, Label
from ....ui.widgets.layout import FILL, Area
from ..layout import TableLayout
from .questions import Question

_WIDEST_GRID = 750
_NARROWEST_PANEL = 340
_HEADER_HEIGHT, _PADDING, _GAP = 46, 14, 6
_HAND_OVERLAP = 22  # how far the panel may reach into the hand's area


class Picker:
    def __init__(
        self,
        shell: Shell,
        layout: TableLayout,
        question: Question,
        choose: Callable[[list[Move]], None],
        cancel: Callback,
    ) -> None:
        style, choices = shell.style, question.choices
        pictures = [choice.label.picture for choice in choices if choice.label.picture]
        cell_width = style.units(max(picture.width for picture in pictures)) + 10
        cell_height = style.units(max(picture.height for picture in pictures)) + 10
        rows = math.ceil(len(choices) / (_WIDEST_GRID // (cell_width + _GAP)))
        columns = math.ceil(len(choices) / rows)
        grid_width = columns * (cell_width + _GAP) - _GAP
        grid_height = rows * (cell_height + _GAP) - _GAP

        width = max(grid_width + 2 * _PADDING, _NARROWEST_PANEL)
        panel = _place_panel(layout, width, _HEADER_HEIGHT + grid_height + _PADDING)
        header, body = panel.pad(x=_PADDING).rows(_HEADER_HEIGHT, grid_height)
        heading, corner = header.columns(FILL, 34, gap=18)
        cells = body.box(grid_width).grid(len(choices), columns, gap=_GAP)

        self.rect = panel.rect
        self.draw_items = [
            *style.panel(self.rect),
            heading.text(question.heading, Type.STRONG, align="midleft"),
        ]
        self._form = shell.form
        self.buttons: dict[Move, Button] = {  # each under the first move that it leads to
            choice.moves[0]: self._form.button(cell, choice.label, partial(choose, choice.moves), "cream")
            for choice, cell in zip(choices, cells, strict=True)
        }
        self.seat_choices: dict[int | None, Callback] = {
            choice.seat: partial(choose, choice.moves) for choice in choices if choice.seat is not None
        }
        self._cancel = self._form.button(
            corner.box(34, 34),
            Label(_("Take it back"), "close", icon_only=True),
            cancel,
            shortcut=Action.BACK,
        )
        self._form.focus_on(next(iter(self.buttons.values())))

    def close(self) -> None:
        for button in (*self.buttons.values(), self._cancel):
            self._form.remove(button)


def _place_panel(layout: TableLayout, width: float, height: float) -> Area:
    """The panel goes under the pile. A tall one covers the pile, since the choice depends on the hand."""
    style = layout.style
    top = style.units(layout.pile.y + layout.pile.height / 2) + 10
    bottom = style.units(layout.hand.top) + _HAND_OVERLAP
    _above, space = Area.window(style).rows(top, bottom - top)
    return space.box(width, height, "midtop" if height <= space.height else "midbottom")
