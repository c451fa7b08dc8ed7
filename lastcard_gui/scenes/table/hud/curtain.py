"""Covers the place of the hand until the next person is at the screen."""

from ....shell.shell import Shell
from ....text.local import _
from ....ui.render import paint
from ....ui.render.style import Type
from ....ui.widgets.controls import Callback


class Curtain:
    def __init__(self, shell: Shell, seat: int, name: str, lift: Callback) -> None:
        style, self._form = shell.style, shell.form
        self.seat = seat
        self.may_lift = False
        rect = style.box(1240, 236, midbottom=(style.window.centerx, style.window.bottom - style.px(12)))
        rect.width, rect.left = style.window.width - style.px(40), style.px(20)
        ask = style.text(_("Pass to {name}").format(name=name), Type.NAMED, room=style.px(760))
        warn = style.text(_("Everyone else, look away."), Type.BODY, style.theme.quiet_text)
        words = paint.in_a_row([style.emblem(seat, 96), paint.in_a_column([ask, warn], 0)], style.px(22))
        self.draw_items = [
            *style.panel(rect, 24),
            paint.at(words, center=(rect.centerx, rect.top + style.px(78))),
        ]
        place = style.box(300, 56, center=(rect.centerx, rect.bottom - style.px(56)))
        self._button = self._form.button(
            place, _("Show my cards"), lift, "primary", allowed=lambda: self.may_lift
        )
        self._form.focus_on(self._button)

    def close(self) -> None:
        self._form.remove(self._button)
