"""Scenes that stand in front of another, which waits, blurred, behind them."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from ..storage.files import printable_path
from ..text.local import _
from ..text.names import LONGEST_NAME
from ..ui.render import felt
from ..ui.render.style import Type
from ..ui.widgets.controls import Callback, NameEntry, copy_to_clipboard
from ..ui.widgets.gui_theme import ButtonStyle
from ..ui.widgets.layout import FILL, Area
from .shell import Shell
from .static_scene import StaticScene

_ANSWER_HEIGHT = 50
_ANSWER_GAP = 12


class Answer(NamedTuple):
    words: str
    action: Callback
    button_style: ButtonStyle = "plain"


class Overlay(StaticScene):
    """A panel over the scene that was showing when it was made. Esc returns to that scene."""

    is_dialog = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        shell.bot_process.rest()
        self.behind = shell.scene
        self.title = self.behind.title
        self.theme_name = self.behind.theme_name
        self._blur: Surface = (
            self.behind._blur
            if isinstance(self.behind, Overlay)
            else felt.blurred(shell.snapshot(), self.style.theme)
        )

    def open_panel(self, width: float, height: float) -> Area:
        """Start `build` with this. It draws a panel in the middle of the window, and returns its area."""
        panel = self.window.box(width, height)
        self.set_backdrop(pygame.transform.smoothscale(self._blur, self.style.size))
        self.add(*self.style.panel(panel.rect))
        return panel

    def escape(self) -> None:
        self.shell.go(self.behind)


class Dialog(Overlay):
    """A heading, some words, and a column of answers of which the first has the focus."""

    field_height = 0  # of the space between the words and the answers, which `add_field` fills

    def __init__(
        self, shell: Shell, heading: str, words: str, answers: Sequence[Answer], width: int = 440
    ) -> None:
        super().__init__(shell)
        self.heading = heading
        self.words = words
        self.answers = answers
        self._width = width

    def build(self) -> None:
        message = self._message(self._width - 64)
        message_height = self.style.units(message.height)
        answers_height = (_ANSWER_HEIGHT + _ANSWER_GAP) * len(self.answers)
        panel = self.open_panel(self._width, message_height + self.field_height + answers_height + 64)
        top, controls = panel.pad(top=24).rows(message_height, FILL, gap=20)
        field, answers = controls.box(width=340).rows(self.field_height, FILL)

        self.add(top.place(message, "midtop"))
        self.add_field(field)
        areas = answers.grid(len(self.answers), height=_ANSWER_HEIGHT, gap=_ANSWER_GAP)
        for area, answer in zip(areas, self.answers, strict=True):
            self.form.button(area, *answer)
        self.form.focus_first()

    def add_field(self, area: Area) -> None:
        pass

    def _message(self, width: float) -> Surface:
        style = self.style
        lines = [style.line(self.heading, Type.TITLE, width)]
        if self.words:
            is_list = "\n" in self.words
            lines.append(style.wrapped(self.words, Type.BODY, width, style.theme.quiet_text, not is_list))
        return style.column(lines, gap=8, centred=True)


class NameDialog(Dialog):
    """Asks for a name. `accept` either uses it and returns "", or returns what is wrong with it."""

    field_height = 68

    def __init__(
        self,
        shell: Shell,
        heading: str,
        words: str,
        name: str,
        accept: Callable[[str], str],
        longest: int = LONGEST_NAME,
    ) -> None:
        answers = [Answer(_("Save"), self._save, "primary"), Answer(_("Cancel"), self.escape)]
        super().__init__(shell, heading, words, answers)
        self._name = name
        self._accept = accept
        self._longest = longest

    def add_field(self, area: Area) -> None:
        box = area.box(height=_ANSWER_HEIGHT, align="midtop")
        entry = self.form.add(
            NameEntry(box.rect, self._name, "", self._set_name, self.form.root, self._longest)
        )
        entry.suggestion = self._name
        entry.on_enter = self._save

    def _set_name(self, name: str) -> None:
        self._name = name

    def _save(self) -> None:
        self.words = self._accept(self._name) if self._name else _("Type a name first.")
        self.shell.go(self if self.words else self.behind)


def confirm(shell: Shell, question: str, consequence: str, words: str, action: Callback) -> None:
    """Ask before doing `action`. `words` is the label of the button that does it."""
    behind = shell.scene
    answers = [Answer(_("No, go back"), lambda: shell.go(behind), "primary"), Answer(words, action)]
    shell.go(Dialog(shell, question, consequence, answers))


def report(shell: Shell, heading: str, words: str) -> None:
    """Show a message that must not be missed: in a dialog, or in a notice if a dialog would stop a game."""
    behind = shell.scene
    if behind.may_interrupt:
        carry_on = Answer(_("Carry on"), lambda: shell.go(behind), "primary")
        shell.go(Dialog(shell, heading, words, [carry_on], width=720))
    else:
        shell.notice.show(words)


def report_problem(shell: Shell, words: str) -> None:
    report(shell, _("Please note"), words)


def report_export(shell: Shell, path: Path) -> None:
    """Say where a file has been written, for as long as the player needs to find it."""
    behind = shell.scene

    def copy() -> None:
        copy_to_clipboard(printable_path(path))
        shell.notice.show(_("The path has been copied."), alarming=False)

    answers = [Answer(_("Carry on"), lambda: shell.go(behind), "primary"), Answer(_("Copy the path"), copy)]
    shell.go(Dialog(shell, _("Exported"), printable_path(path), answers, width=720))
