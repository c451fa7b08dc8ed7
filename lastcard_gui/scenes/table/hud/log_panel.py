"""The panel that shows the log, beside the hand.

It draws its own lines, because pygame-gui's text box takes three frames to add one.
"""

from functools import lru_cache

from pygame import Rect, Surface

from ....text.local import _
from ....ui.render import paint
from ....ui.render.paint import DrawItem
from ....ui.render.style import Style, Type
from ..animation.log import Log
from ..animation.table_cards import TableCards


class LogPanel:
    def __init__(self, lines: Log, table_cards: TableCards) -> None:
        self._lines, self._table_cards = lines, table_cards
        self.is_open = False
        self._scrolled = 0  # how many of the newest lines are scrolled out of sight
        self._page = lru_cache(maxsize=1)(self._draw)
        self._panel = lru_cache(maxsize=1)(lambda style, rect: style.panel(Rect(rect)))

    def toggle(self) -> None:
        self.is_open = not self.is_open
        self._scrolled = 0
        self._table_cards.layout.make_room_for_log(self.is_open)

    def scroll(self, lines: int) -> None:
        self._scrolled = max(0, min(self._scrolled + lines, len(self._lines) - 1))

    def draw_items(self, floor: int) -> list[DrawItem]:
        """The panel reaches no lower than `floor`."""
        if not self.is_open:
            return []
        layout = self._table_cards.layout
        style, rect = layout.style, layout.log.clip(0, 0, layout.log.right, floor)
        inside = rect.inflate(-style.px(32), -style.px(18))
        return [
            *self._panel(style, tuple(rect)),
            (
                self._page(style, inside.size, len(self._lines) - self._scrolled, self._lines.version),
                inside.topleft,
            ),
        ]

    def _draw(self, style: Style, size: paint.Size, end: int, _version: int) -> Surface:
        """Draw the lines before `end`, newest first. `_version` only serves as part of the cache's key."""
        heading = style.text(_("Log"), Type.STRONG, style.theme.accent)
        draw_items, y = [(heading, (0, 0))], heading.height + style.px(1)
        for index in reversed(range(end)):
            ink = style.theme.text if index == len(self._lines) - 1 else style.theme.quiet_text
            line = style.paragraph(self._lines[index], Type.SMALL, size[0], ink)
            if y + line.height > size[1]:
                break
            draw_items.append((line, (0, y)))
            y += line.height + style.px(2)
        return paint.collage(size, draw_items)
