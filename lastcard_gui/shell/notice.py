"""A few words shown at the top of the window for a while, over any scene."""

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

    def show(self, text: str, alarming: bool = True) -> None:
        self.text = text
        self._seconds_left = SECONDS
        self._alarming = alarming

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.text = ""

    def idle_seconds(self) -> float:
        return self._seconds_left if self.text else math.inf

    def draw_items(self, style: Style) -> list[DrawItem]:
        if not self.text:
            return []
        theme = style.theme
        ink, fill = (paint.WHITE, theme.alarm) if self._alarming else (theme.on_accent, theme.accent)
        words = style.wrapped(self.text, Type.LABEL, 760, ink, centred=True)
        box = Area.window(style).pad(top=22).around(words, "midtop").pad(x=-18, y=-10)
        return [box.rounded(12, fill), box.place(words)]
