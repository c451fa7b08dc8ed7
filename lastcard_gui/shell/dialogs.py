"""Scenes that stand in front of another, which waits, blurred, behind them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from ..text.local import _
from ..ui.render import felt, paint
from ..ui.render.paint import DrawItem
from ..ui.render.style import Type
from ..ui.widgets.controls import Callback, NameEntry
from ..ui.widgets.gui_theme import ButtonStyle
from .shell import Scene, Shell


class Answer(NamedTuple):
    words: str
    action: Callback
    button_style: ButtonStyle = "plain"


class Overlay(Scene):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        shell.bot_process.rest()
        self.behind = shell.scene
        self.title = self.behind.title
        self.backdrop: Surface = (
            self.behind.backdrop
            if isinstance(self.behind, Overlay)
            else felt.blurred(shell.snapshot(), self.style.theme)
        )
        self.static_items: list[DrawItem] = []

    def open_panel(self, rect: Rect) -> None:
        self.static_items = [
            (pygame.transform.smoothscale(self.backdrop, self.style.size), (0, 0)),
            *self.style.panel(rect),
        ]

    def leave(self) -> None:
        self.static_items = []

    def escape(self) -> None:
        self.shell.go(self.behind)

    def draw_items(self) -> list[DrawItem]:
        return self.static_items


class Dialog(Overlay):
    """A heading, some words, and a column of answers of which the first has the focus."""

    def __init__(
        self, shell: Shell, heading: str, words: str, answers: Sequence[Answer], width: int = 440
    ) -> None:
        super().__init__(shell)
        self.heading, self.words, self.answers, self._width = heading, words, answers, width
        self._room_between = 0  # the words and the answers

    def build(self) -> None:
        style = self.style
        pad, room = style.px(32), style.px(self._width - 64)
        lines = [style.text(self.heading, Type.TITLE, room=room)]
        if self.words:
            centred = "\n" not in self.words
            lines.append(style.paragraph(self.words, Type.BODY, room, style.theme.quiet_text, centred))
        words = paint.in_a_column(lines, style.px(8), centred=True)
        panel = Rect(
            0,
            0,
            room + 2 * pad,
            words.height + style.px(62 * len(self.answers) + self._room_between) + 2 * pad,
        )
        panel.center = style.window.center
        self.open_panel(panel)
        self.static_items.append(paint.at(words, midtop=(panel.centerx, panel.top + style.px(24))))
        place = style.box(340, 50, midtop=(panel.centerx, panel.top + words.height + style.px(44)))
        self._fill_between(place)
        place = place.move(0, round(self._room_between * style.unit))
        for answer in self.answers:
            self.form.button(place, *answer)
            place = place.move(0, style.px(62))
        self.form.focus_on(self.form.stops[0])

    def _fill_between(self, place: Rect) -> None:
        pass


class NameDialog(Dialog):
    """Asks for a name. `accept` returns what is wrong with it, or nothing if it has been taken."""

    def __init__(
        self, shell: Shell, heading: str, words: str, name: str, accept: Callable[[str], str]
    ) -> None:
        answers = [Answer(_("Save"), self._save, "primary"), Answer(_("Cancel"), self.escape)]
        super().__init__(shell, heading, words, answers)
        self._name, self._accept, self._room_between = name, accept, 68

    def _fill_between(self, place: Rect) -> None:
        entry = NameEntry(place, self._name, "", lambda name: setattr(self, "_name", name), self.form.root)
        entry.on_enter = self._save
        self.form.add(entry)

    def _save(self) -> None:
        self.words = self._accept(self._name) if self._name else _("Type a name first.")
        self.shell.go(self if self.words else self.behind)


def confirm(shell: Shell, question: str, consequence: str, words: str, action: Callback) -> None:
    behind = shell.scene
    answers = [Answer(_("No, go back"), lambda: shell.go(behind), "primary"), Answer(words, action)]
    shell.go(Dialog(shell, question, consequence, answers))


def report(shell: Shell, heading: str, words: str) -> None:
    """Say something that must not be missed, without stopping a game to do it."""
    behind = shell.scene
    if behind.may_interrupt:
        shell.go(
            Dialog(shell, heading, words, [Answer(_("Carry on"), lambda: shell.go(behind), "primary")], 720)
        )
    else:
        shell.notice.show(words)
