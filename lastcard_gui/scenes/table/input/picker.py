"""The small panel by the pile that asks a question about a move, with a picture button for each choice."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import pygame

from ....engine.moves import Move
from ....shell.shell import Shell
from ....text.local import _
from ....ui.input.actions import Action
from ....ui.render.style import Type
from ....ui.widgets.controls import Button, Callback, Label
from ..layout import TableLayout
from .picker_layout import arrange
from .questions import Question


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
        size = (
            style.units(max(each.width for each in pictures)),
            style.units(max(each.height for each in pictures)),
        )
        panel, heading, corner, cells, scale = arrange(layout, len(choices), size)

        self.rect = panel.rect
        self.draw_items = [
            *style.panel(self.rect),
            heading.paragraph(question.heading, Type.STRONG, align="midleft"),
        ]
        self._form = shell.form
        self.buttons: dict[Move, Button] = {  # each under the first move that it leads to
            choice.moves[0]: self._form.button(
                cell, _scaled(choice.label, scale), partial(choose, choice.moves), "cream"
            )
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


def _scaled(label: Label, scale: float) -> Label:
    if scale == 1 or not label.picture:
        return label
    return replace(label, picture=pygame.transform.smoothscale_by(label.picture, scale))
