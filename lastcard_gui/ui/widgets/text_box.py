"""pygame-gui's text box, lettered like the rest of the game so that it shows any script."""

from collections.abc import Callable

from pygame import Color, Rect, Surface
from pygame_gui.core.gui_font_pygame import GUIFontPygame
from pygame_gui.elements import UITextEntryLine

from ..render import paint, typesetting
from ..render.fonts import Face, font
from ..render.text_runs import is_right_to_left

_HINT_OPACITY = 0.6


class TextBox(UITextEntryLine):
    def rebuild(self) -> None:
        if self.font:
            self.font = _Lettering(self.font.get_point_size(), lambda: self.text)
        super().rebuild()  # type: ignore[no-untyped-call]


class _Lettering(GUIFontPygame):
    def __init__(self, size: int, whole_text: Callable[[], str]) -> None:
        super().__init__(Face.TEXT.path, size)
        self._whole_text = whole_text
        self._ascent = font(Face.TEXT, size).get_ascent()
        self._height = font(Face.TEXT, size).get_height()

    def size(self, text: str) -> tuple[int, int]:
        """The cursor is placed by the size of the text before it, which in Arabic is on its right."""
        wide, high = self.get_rect(text).size
        whole = self._whole_text()
        if whole.startswith(text) and is_right_to_left(whole):
            return max(0, self.get_rect(whole).width - wide), high
        return wide, high

    def get_rect(self, text: str) -> Rect:
        if not text:
            return Rect()
        return Rect(0, self._ascent, typesetting.width(text, Face.TEXT, self.point_size), self._height)

    def render_premul(self, text: str, text_color: Color) -> Surface:
        picture = paint.premultiplied(typesetting.render(text, Face.TEXT, self.point_size, text_color))
        # pygame-gui gives an empty box's hint the colour of typed text, for which it would be mistaken.
        return picture if self._whole_text() else paint.faded(picture, _HINT_OPACITY)

    def render_premul_to(
        self, text: str, text_colour: Color, surf_size: tuple[int, int], surf_position: tuple[int, int]
    ) -> Surface:
        x, baseline = surf_position
        return paint.collage(
            surf_size, [(self.render_premul(text, text_colour), (x, baseline - self._ascent))]
        )
