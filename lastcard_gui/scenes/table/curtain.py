"""Covers the place of the hand until the next person is at the screen."""

from ...text.i18n import _
from ...ui import paint
from ...ui.look import Type
from ...ui.widgets import Callback
from ..stage import Stage


class Curtain:
    def __init__(self, stage: Stage, seat: int, name: str, lift: Callback) -> None:
        look, self._form = stage.look, stage.form
        self.seat = seat
        self.may_lift = False
        rect = look.box(1240, 236, midbottom=(look.window.centerx, look.window.bottom - look.px(12)))
        rect.width, rect.left = look.window.width - look.px(40), look.px(20)
        ask = look.text(_("Pass to {name}").format(name=name), Type.NAMED, room=look.px(760))
        warn = look.text(_("Everyone else, look away."), Type.BODY, look.theme.quiet_text)
        words = paint.in_a_row([look.emblem(seat, 96), paint.in_a_column([ask, warn], 0)], look.px(22))
        self.pieces = [*look.panel(rect, 24), paint.at(words, center=(rect.centerx, rect.top + look.px(78)))]
        place = look.box(300, 56, center=(rect.centerx, rect.bottom - look.px(56)))
        self._button = self._form.button(
            place, _("Show my cards"), lift, "primary", allowed=lambda: self.may_lift
        )
        self._form.focus_on(self._button)

    def close(self) -> None:
        self._form.remove(self._button)
