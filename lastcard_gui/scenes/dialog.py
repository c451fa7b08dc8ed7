"""Scenes that stand in front of another, which waits, blurred, behind them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from ..text.i18n import _
from ..ui import felt, paint
from ..ui.gui_theme import Style
from ..ui.look import Type
from ..ui.paint import Piece
from ..ui.widgets import Callback, NameEntry
from .stage import Scene, Stage


class Answer(NamedTuple):
    words: str
    action: Callback
    style: Style = "plain"


class Overlay(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        stage.thinker.rest()
        self.behind = stage.scene
        self.title = self.behind.title
        self.backdrop: Surface = (
            self.behind.backdrop
            if isinstance(self.behind, Overlay)
            else felt.blurred(stage.snapshot(), self.look.theme)
        )
        self.stills: list[Piece] = []

    def open_panel(self, rect: Rect) -> None:
        self.stills = [
            (pygame.transform.smoothscale(self.backdrop, self.look.size), (0, 0)),
            *self.look.panel(rect),
        ]

    def leave(self) -> None:
        self.stills = []

    def escape(self) -> None:
        self.stage.go(self.behind)

    def pieces(self) -> list[Piece]:
        return self.stills


class Dialog(Overlay):
    """A heading, some words, and a column of answers of which the first has the focus."""

    def __init__(
        self, stage: Stage, heading: str, words: str, answers: Sequence[Answer], width: int = 440
    ) -> None:
        super().__init__(stage)
        self.heading, self.words, self.answers, self._width = heading, words, answers, width
        self._room_between = 0  # the words and the answers

    def build(self) -> None:
        look = self.look
        pad, room = look.px(32), look.px(self._width - 64)
        lines = [look.text(self.heading, Type.TITLE, room=room)]
        if self.words:
            centred = "\n" not in self.words
            lines.append(look.paragraph(self.words, Type.BODY, room, look.theme.quiet_text, centred))
        words = paint.in_a_column(lines, look.px(8), centred=True)
        panel = Rect(
            0,
            0,
            room + 2 * pad,
            words.height + look.px(62 * len(self.answers) + self._room_between) + 2 * pad,
        )
        panel.center = look.window.center
        self.open_panel(panel)
        self.stills.append(paint.at(words, midtop=(panel.centerx, panel.top + look.px(24))))
        place = look.box(340, 50, midtop=(panel.centerx, panel.top + words.height + look.px(44)))
        self._fill_between(place)
        place = place.move(0, round(self._room_between * look.unit))
        for answer in self.answers:
            self.form.button(place, *answer)
            place = place.move(0, look.px(62))
        self.form.focus_on(self.form.stops[0])

    def _fill_between(self, place: Rect) -> None:
        pass


class NameDialog(Dialog):
    """Asks for a name. `accept` returns what is wrong with it, or nothing if it has been taken."""

    def __init__(
        self, stage: Stage, heading: str, words: str, name: str, accept: Callable[[str], str]
    ) -> None:
        answers = [Answer(_("Save"), self._save, "primary"), Answer(_("Cancel"), self.escape)]
        super().__init__(stage, heading, words, answers)
        self._name, self._accept, self._room_between = name, accept, 68

    def _fill_between(self, place: Rect) -> None:
        entry = NameEntry(place, self._name, "", lambda name: setattr(self, "_name", name), self.form.root)
        entry.on_enter = self._save
        self.form.add(entry)

    def _save(self) -> None:
        self.words = self._accept(self._name) if self._name else _("Type a name first.")
        self.stage.go(self if self.words else self.behind)


def confirm(stage: Stage, question: str, consequence: str, words: str, action: Callback) -> None:
    behind = stage.scene
    answers = [Answer(_("No, go back"), lambda: stage.go(behind), "primary"), Answer(words, action)]
    stage.go(Dialog(stage, question, consequence, answers))


def report(stage: Stage, heading: str, words: str) -> None:
    """Say something that must not be missed, without stopping a game to do it."""
    behind = stage.scene
    if behind.may_interrupt:
        stage.go(
            Dialog(stage, heading, words, [Answer(_("Carry on"), lambda: stage.go(behind), "primary")], 720)
        )
    else:
        stage.tell(words)
