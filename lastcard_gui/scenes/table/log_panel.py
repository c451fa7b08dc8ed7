"""The log. It draws only the lines in sight: pygame-gui's text box takes three frames to add one."""

from functools import lru_cache

from pygame import Rect, Surface

from ...text.i18n import _
from ...ui import paint
from ...ui.look import Look, Type
from ...ui.paint import Piece


class LogPanel:
    def __init__(self, lines: list[str]) -> None:
        self._lines = lines
        self.open = False
        self._back = 0  # how many of the newest lines are scrolled out of sight
        self._page = lru_cache(maxsize=1)(self._draw)
        self._panel = lru_cache(maxsize=1)(lambda look, rect: look.panel(Rect(rect)))

    def toggle(self) -> None:
        self.open, self._back = not self.open, 0

    def scroll(self, lines: int) -> None:
        self._back = max(0, min(self._back + lines, len(self._lines) - 1))

    def pieces(self, look: Look, rect: Rect) -> list[Piece]:
        if not self.open:
            return []
        inside = rect.inflate(-look.px(36), -look.px(24))
        return [
            *self._panel(look, tuple(rect)),
            (self._page(look, inside.size, len(self._lines) - self._back), inside.topleft),
        ]

    def _draw(self, look: Look, size: paint.Size, end: int) -> Surface:
        """Newest first."""
        heading = look.text(_("Log"), Type.HEADING, look.theme.accent)
        pieces, y = [(heading, (0, 0))], heading.height + look.px(4)
        for index in reversed(range(end)):
            ink = look.theme.text if index == len(self._lines) - 1 else look.theme.quiet_text
            line = look.paragraph(self._lines[index], Type.SMALL, size[0], ink)
            if y + line.height > size[1]:
                break
            pieces.append((line, (0, y)))
            y += line.height + look.px(5)
        return paint.collage(size, pieces)
