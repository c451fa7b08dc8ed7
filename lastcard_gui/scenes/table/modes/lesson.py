"""The table with a coach beside it."""

from functools import lru_cache

from pygame import Rect

from ....engine.moves import Move
from ....host.lesson import Lesson
from ....shell.dialogs import Answer
from ....shell.shell import Shell
from ....text.i18n import N_
from ....text.local import _
from ....ui.input.actions import fill_in_keys
from ....ui.render import paint
from ....ui.render.paint import DrawItem
from ....ui.render.style import Type
from ....ui.widgets.controls import Button, Callback
from ..scene import Table

MISSED_CALL = N_("You didn’t call, so you were fined. Press “Last card!” before you play, or straight after.")


class LessonTable(Table):
    def __init__(self, shell: Shell, lesson: Lesson, leave: Callback, play: Callback) -> None:
        super().__init__(shell, lesson, leave)
        self.lesson, self._play = lesson, play
        self.builder.may_call_itself = False
        self._said = ""  # untranslated

    @property
    def says(self) -> str:
        return fill_in_keys(_(self._said))

    def build(self) -> None:
        super().build()
        self._coach = lru_cache(maxsize=1)(self._draw)
        self._onward: Button | None = None

    def update(self, seconds: float) -> None:
        super().update(seconds)
        lesson = self.lesson
        if self.animator.busy or lesson.has_news or self.shell.scene is not self:
            return
        if lesson.task:
            self._said = lesson.task.words
        elif not lesson.can_move and not self._onward:
            self._said = MISSED_CALL if lesson.missed_call else lesson.step.moral
            self._offer_the_way_on()

    def draw_items(self) -> list[DrawItem]:
        return super().draw_items() + self._coach(self.says, self.lesson.index, self._onward is not None)[1]

    def _suggestion(self) -> Move | None:
        task = self.lesson.task if self.builder.may_move and not self.animator.busy else None
        return Move.parse(task.move) if task else None

    def _ways_out(self) -> list[Answer]:
        return [Answer(_("Skip to a game"), self._play), Answer(_("Leave the lesson"), self._leave)]

    def _offer_the_way_on(self) -> None:
        lesson, index = self.lesson, self.lesson.index
        action: Callback
        if lesson.missed_call:
            words, action = _("Try again"), lambda: self._begin(index)
        elif index + 1 < len(lesson.steps):
            words, action = _("Next"), lambda: self._begin(index + 1)
        else:
            words, action = _("Play a game"), self._play
        panel, _pieces = self._coach(self.says, index, True)
        place = self.style.box(246, 48, midbottom=(panel.centerx, panel.bottom - self.style.px(18)))
        self._onward = self.form.button(place, words, action, "primary")
        self.form.focus_on(self._onward)

    def _begin(self, index: int) -> None:
        if self._onward:
            self.form.remove(self._onward)
        self._onward, self._said = None, ""
        self.let_go()
        self.lesson.begin(index)

    def _draw(self, words: str, index: int, with_button: bool) -> tuple[Rect, list[DrawItem]]:
        style, theme, room = self.style, self.style.theme, self.style.px(246)
        step = _("Step {number} of {count}").format(number=index + 1, count=len(self.lesson.steps))
        lines = [
            paint.blank((room, 1)),
            style.text(step, Type.SMALL, theme.quiet_text, room),
            style.text(_(self.lesson.step.title), Type.HEADING, theme.accent, room),
            style.paragraph(words, Type.BODY, room, tall=style.px(180)),
        ]
        column = paint.in_a_column(lines, style.px(2))
        panel = style.box(286, 0, topleft=(style.px(22), self.table_cards.layout.centre[1] - style.px(206)))
        panel.height = column.height + style.px(104 if with_button else 32)
        edge = paint.rounded(panel.size, style.px(18), "none", theme.accent, style.px(2))
        words_at = paint.at(column, midtop=(panel.centerx, panel.top + style.px(12)))
        return panel, [*style.panel(panel), (edge, panel.topleft), words_at]
