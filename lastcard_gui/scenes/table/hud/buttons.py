"""The buttons that make moves: Draw or Pass, Play, Challenge, and the call."""

from functools import partial

from ....engine.moves import CHALLENGE, DRAW, PLAY
from ....host.connection import Connection
from ....shell.shell import Shell
from ....text.dialect import call_words, dialect
from ....text.local import _, local_language
from ....text.prompts import draw_words
from ....ui.input.actions import Action, with_key
from ....ui.render import paint
from ....ui.render.paint import DrawItem
from ....ui.render.style import Type
from ....ui.widgets.controls import Button, Callback, Condition, Label
from ..input.calls import Calls
from ..input.move_builder import MoveBuilder
from ..input.reasons import Reasons
from ..layout import TableLayout
from .pad_prompts import pad_prompts


class Buttons:
    def __init__(
        self,
        shell: Shell,
        layout: TableLayout,
        builder: MoveBuilder,
        calls: Calls,
        connection: Connection,
        *,
        hides_draw: Condition,
        may_skip: Condition,
        skip: Callback,
    ) -> None:
        """While `may_skip` holds, the Draw button offers to skip to the result."""
        self._layout = layout
        self._builder = builder
        self._reasons = Reasons(builder)
        self._connection = connection
        self._may_skip = may_skip
        self._skip = skip
        form = shell.form
        self._draw = form.button(
            layout.action, self._draw_label(), self._press_draw, why_not=self._why_not_draw, focusable=False
        )
        self._draw.should_show = lambda: not builder.selected and not hides_draw()
        # Play is a second button in the same place, because relabelling would make selecting a card slow.
        play = form.button(
            layout.action,
            _("Play"),
            lambda: builder.play(builder.selected),
            "primary",
            focusable=False,
            shortcut=Action.CONFIRM,
        )
        play.why_not = lambda: self._reasons.against_selection(PLAY)
        play.should_show = lambda: bool(builder.selected)
        rules = builder.view.rules
        if rules.has_challenges:
            label = Label(with_key(_("Challenge"), Action.CHALLENGE), "eye")
            challenge = form.button(
                layout.challenge, label, partial(builder.make, CHALLENGE), "primary", focusable=False
            )
            challenge.should_show = lambda: (
                CHALLENGE in builder.available_actions.others and builder.may_move and not builder.picker
            )
        self._calls = calls
        self._call: Button | None = None
        if rules.definition.call_fine and not builder.calls_automatically:
            words = call_words(local_language(), rules)
            self._call_words = layout.style.shortened(words, Type.STRONG, layout.style.px(150))
            self._call = form.button(
                layout.call,
                self._call_words,
                calls.call,
                "plain" if rules.definition.has_catching else "alarm",  # there it is lit all the time
                chosen=lambda: calls.is_ready,
                why_not=calls.why_not_offered,
                shortcut=Action.CALL,
                focusable=False,
            )

    def refresh(self) -> None:
        self._draw.relabel(self._draw_label())
        self._draw.shortcut = Action.HURRY if self._may_skip() else Action.DRAW
        if self._call:
            self._call.relabel(Label(self._call_words, "check" if self._calls.is_ready else ""))

    def draw_items(self) -> list[DrawItem]:
        return [*pad_prompts(self._layout, self._builder.view.rules), *self._call_glow()]

    def _call_glow(self) -> list[DrawItem]:
        """The call's button glows while a late call would still count."""
        if not self._connection.clocks.grace:
            return []
        style, call = self._layout.style, self._layout.call
        size = call.inflate(style.px(14), style.px(14)).size
        return [
            paint.at(paint.halo(size, style.px(16), style.px(18), style.theme.accent, 1), center=call.center)
        ]

    def draw_items_above(self) -> list[DrawItem]:
        """A bar along the foot of that button shows how much time is left to call."""
        if not (grace := self._connection.clocks.grace):
            return []
        style = self._layout.style
        track = self._layout.call.inflate(-style.px(24), -style.px(10))
        length = max(1, round(track.width * grace.left_at(self._connection.now) / grace.total))
        bar = paint.rounded((length, style.px(4)), style.px(2), paint.WHITE)
        return [paint.at(bar, bottomleft=track.bottomleft)]

    def _draw_label(self) -> Label:
        builder = self._builder
        if self._may_skip():
            return Label(_("Skip to the result"))
        if builder.draw_or_pass != DRAW:
            return Label(_("Pass"))
        if builder.may_move:
            return Label(draw_words(local_language(), builder.view))
        return Label(_(dialect(builder.view.rules).draw))

    def _why_not_draw(self) -> str:
        return "" if self._may_skip() else self._reasons.against(self._builder.draw_or_pass)

    def _press_draw(self) -> None:
        if self._may_skip():
            self._skip()
        else:
            self._builder.make(self._builder.draw_or_pass)
