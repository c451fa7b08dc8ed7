"""The table during a lesson, with a panel in which the coach explains each step."""

from functools import lru_cache

from ....engine.moves import Move
from ....host.lesson import Lesson
from ....shell.dialogs import Answer
from ....shell.shell import Shell
from ....text.dialect import call_words
from ....text.i18n import N_
from ....text.local import _, local_language
from ....ui.input.actions import fill_in_keys
from ....ui.render import paint
from ....ui.render.paint import DrawItem
from ....ui.render.style import Type
from ....ui.widgets.controls import Button, Callback
from ....ui.widgets.layout import FILL, Area
from ..scene import Table

_TEXT_WIDTH = 246
MISSED_CALL = N_("You didn’t call, so you were fined. Press “{words}” before you play, or straight after.")


class LessonTable(Table):
    def __init__(self, shell: Shell, lesson: Lesson, leave: Callback, play: Callback) -> None:
        super().__init__(shell, lesson, leave)
        self.lesson, self._play_a_game = lesson, play
        self.builder.allows_automatic_call = False
        self._coach_message = ""  # untranslated

    @property
    def coach_words(self) -> str:
        return fill_in_keys(_(self._coach_message), words=call_words(local_language(), self.rules))

    def build(self) -> None:
        super().build()
        self._coach = lru_cache(maxsize=1)(self._draw_coach)
        self._next_button: Button | None = None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        lesson = self.lesson
        if self.animator.busy or lesson.has_news or self.shell.scene is not self:
            return
        if lesson.task:
            self._coach_message = lesson.task.words
        elif not lesson.can_move and not self._next_button:
            self._coach_message = MISSED_CALL if lesson.missed_call else lesson.step.moral
            self._add_next_button()

    def draw_items(self) -> list[DrawItem]:
        _button, panel = self._coach(self.coach_words, self.lesson.index, self._next_button is not None)
        return super().draw_items() + panel

    def _suggestion(self) -> Move | None:
        task = self.lesson.task if self.builder.may_move and not self.animator.busy else None
        return Move.parse(task.move) if task else None

    def _exit_answers(self) -> list[Answer]:
        return [Answer(_("Skip to a game"), self._play_a_game), Answer(_("Leave the lesson"), self._leave)]

    def _add_next_button(self) -> None:
        lesson, index = self.lesson, self.lesson.index
        action: Callback
        if lesson.missed_call:
            words, action = _("Try again"), lambda: self._begin_step(index)
        elif index + 1 < len(lesson.steps):
            words, action = _("Next"), lambda: self._begin_step(index + 1)
        else:
            words, action = _("Play a game"), self._play_a_game
        place, _panel = self._coach(self.coach_words, index, True)
        self._next_button = self.form.button(place, words, action, "primary")
        self.form.focus_on(self._next_button)

    def _begin_step(self, index: int) -> None:
        if self._next_button:
            self.form.remove(self._next_button)
        self._next_button = None
        self._coach_message = ""
        self.cancel_gesture()
        self.lesson.begin(index)

    def _draw_coach(self, words: str, index: int, with_button: bool) -> tuple[Area, list[DrawItem]]:
        """Returns the place for the panel's button, and the panel's pictures."""
        style, theme, room = self.style, self.style.theme, self.style.px(_TEXT_WIDTH)
        step = _("Step {number} of {count}").format(number=index + 1, count=len(self.lesson.steps))
        lines = [
            paint.blank((room, 1)),  # keeps short lines to the left
            style.text(step, Type.SMALL, theme.quiet_text, room),
            style.text(_(self.lesson.step.title), Type.HEADING, theme.accent, room),
            style.paragraph(words, Type.BODY, room, tall=style.px(180)),
        ]
        column = paint.in_a_column(lines, style.px(2))
        text_height = style.units(column.height)
        top = style.units(self.table_cards.layout.centre[1]) - 206
        height = text_height + (104 if with_button else 32)
        panel = Area.window(style).pad(left=22, top=top).box(_TEXT_WIDTH + 40, height, "topleft")
        text, button = panel.pad(x=20, top=12, bottom=18).rows(FILL, 48)
        border = panel.rounded(18, line=theme.accent, line_width=2)
        return button, [*style.panel(panel.rect), border, text.place(column, "midtop")]
