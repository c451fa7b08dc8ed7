"""The panel that covers the hand until the next person is at the screen."""

from ....shell.shell import Shell
from ....text.local import _
from ....ui.render import paint
from ....ui.render.style import Type
from ....ui.widgets.controls import Callback
from ....ui.widgets.layout import FILL, Area


class Curtain:
    def __init__(self, shell: Shell, seat: int, name: str, lift: Callback) -> None:
        self.seat = seat
        self.may_lift = False
        style, self._form = shell.style, shell.form
        panel = Area.window(style).pad(x=20, bottom=12).box(FILL, 236, "midbottom")
        message, button = panel.pad(top=30, bottom=28).rows(96, 56, gap=26)
        lines = [
            style.text(_("Pass to {name}").format(name=name), Type.NAMED, room=style.px(760)),
            style.text(_("Everyone else, look away."), Type.BODY, style.theme.quiet_text),
        ]
        words = paint.in_a_row([style.emblem(seat, 96), paint.in_a_column(lines, 0)], style.px(22))
        self.draw_items = [*style.panel(panel.rect, 24), message.place(words)]
        self._button = self._form.button(
            button.box(300), _("Show my cards"), lift, "primary", allowed=lambda: self.may_lift
        )
        self._form.focus_on(self._button)

    def close(self) -> None:
        self._form.remove(self._button)
