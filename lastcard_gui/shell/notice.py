"""A few words shown at the top of the window for a while, over any scene."""

import math

from ..ui.render import paint
from ..ui.render.paint import DrawItem
from ..ui.render.style import Style, Type

SECONDS = 7.0


class Notice:
    def __init__(self) -> None:
        self.text = ""
        self._seconds_left, self._alarming = 0.0, False

    def show(self, text: str, alarming: bool = True) -> None:
        self.text, self._seconds_left, self._alarming = text, SECONDS, alarming

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.text = ""

    def rests_for(self) -> float:
        return self._seconds_left if self.text else math.inf

    def draw_items(self, style: Style) -> list[DrawItem]:
        if not self.text:
            return []
        theme = style.theme
        ink, fill = (paint.WHITE, theme.alarm) if self._alarming else (theme.on_accent, theme.accent)
        words = style.paragraph(self.text, Type.LABEL, style.px(760), ink, centred=True)
        box = words.get_rect(midtop=(style.window.centerx, style.px(22))).inflate(style.px(36), style.px(20))
        return [
            (paint.rounded(box.size, style.px(12), fill), box.topleft),
            paint.at(words, center=box.center),
        ]
