"""The panel that covers the hand until the next person is at the screen."""

from collections.abc import Sequence

from ....host.record import Seat
from ....shell.shell import Shell
from ....text.cast import faces_for
from ....text.local import _
from ....ui.render import paint
from ....ui.render.faces import face
from ....ui.render.style import Type
from ....ui.widgets.controls import Callback
from ....ui.widgets.layout import FILL, Area


class Curtain:
    def __init__(self, shell: Shell, seat: int, seats: Sequence[Seat], lift: Callback) -> None:
        self.seat = seat
        self.may_lift = False
        style, self._form = shell.style, shell.form
        panel = Area.window(style).pad(x=20, bottom=12).box(FILL, 236, "midbottom")
        message, button = panel.pad(top=30, bottom=28).rows(96, 56, gap=26)
        lines = [
            style.text(_("Pass to {name}").format(name=seats[seat].name), Type.TITLE, room=style.px(760)),
            style.text(_("Everyone else, look away."), Type.BODY, style.theme.quiet_text),
        ]
        words = paint.in_a_row(
            [face(style, faces_for(seats)[seat], 104), paint.in_a_column(lines, 0)], style.px(22)
        )
        self.draw_items = [*style.panel(panel.rect, 24), message.place(words)]
        self._button = self._form.button(
            button.box(300),
            _("Show my cards"),
            lift,
            "primary",
            why_not=lambda: "" if self.may_lift else _("One moment…"),
        )
        self._form.focus_on(self._button)

    def close(self) -> None:
        self._form.remove(self._button)
