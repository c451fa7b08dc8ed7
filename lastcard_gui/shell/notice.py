"""A few words shown for a while, over any scene."""

import math

from ..ui.render import paint
from ..ui.render.paint import DrawItem
from ..ui.render.style import Style, Type
from ..ui.widgets.layout import Area

SECONDS = 7.0


class Notice:
    def __init__(self) -> None:
        self.text = ""
        self._seconds_left = 0.0
        self._alarming = False
        self._has_been_seen = False

    def show(self, text: str, alarming: bool = True) -> None:
        self.text = text
        self._seconds_left = SECONDS
        self._alarming = alarming
        self._has_been_seen = False

    def leave_behind(self) -> None:
        """Good news belongs to the screen that it was seen on. A warning stays for its whole time."""
        if self._has_been_seen and not self._alarming:
            self.text = ""

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        self._has_been_seen = True
        if self._seconds_left <= 0:
            self.text = ""

    def idle_seconds(self) -> float:
        return self._seconds_left if self.text else math.inf

    def draw_items(self, style: Style, foot: Area | None) -> list[DrawItem]:
        """It stands on the bottom of `foot`, or else is at the top of the window."""
        if not self.text:
            return []
        theme = style.theme
        ink, fill = (paint.WHITE, theme.alarm) if self._alarming else (theme.on_accent, theme.accent)
        words = style.wrapped(self.text, Type.LABEL, 1100 if foot else 760, ink, centred=True)
        place = (
            foot.around(words, "midbottom")
            if foot
            else Area.window(style).pad(top=22).around(words, "midtop")
        )
        box = place.pad(x=-18, y=-8)
        return [box.rounded(12, fill), box.place(words)]
