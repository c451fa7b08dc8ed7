"""The log. It draws only the lines in sight: pygame-gui's text box takes three frames to add one."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from pygame import Rect, Surface

from ....engine.rules import Rules
from ....host.messages import TableEvent
from ....host.record import Seat
from ....text.commentary import log_line
from ....text.local import _, local_language
from ....ui.render import paint
from ....ui.render.paint import DrawItem
from ....ui.render.style import Style, Type

Entry = TableEvent | Seat  # a seat is one that has changed hands


class Log:
    """It keeps what happened and not the words, since the language may change."""

    def __init__(self, rules: Rules, names: Callable[[], list[str]]) -> None:
        self._rules, self._names = rules, names
        self._entries: list[Entry] = []
        self.changes = 0

    def __len__(self) -> int:
        return len(self._entries)

    def __getitem__(self, index: int) -> str:
        return self._words(self._entries[index])

    def add(self, entry: Entry) -> None:
        if self._words(entry):
            self._entries.append(entry)
            self.changes += 1

    def start_over(self, entries: Iterable[Entry]) -> None:
        self._entries = [*filter(self._words, entries)]
        self.changes += 1

    def _words(self, entry: Entry) -> str:
        if isinstance(entry, Seat):
            words = _("{name} is back") if entry.is_person else _("A computer plays on for {name}")
            return words.format(name=entry.name)
        return log_line(local_language(), entry, self._names(), self._rules) or ""


class LogPanel:
    def __init__(self, lines: Log) -> None:
        self._lines = lines
        self.open = False
        self._back = 0  # how many of the newest lines are scrolled out of sight
        self._page = lru_cache(maxsize=1)(self._draw)
        self._panel = lru_cache(maxsize=1)(lambda style, rect: style.panel(Rect(rect)))

    def toggle(self) -> None:
        self.open, self._back = not self.open, 0

    def scroll(self, lines: int) -> None:
        self._back = max(0, min(self._back + lines, len(self._lines) - 1))

    def draw_items(self, style: Style, rect: Rect) -> list[DrawItem]:
        if not self.open:
            return []
        inside = rect.inflate(-style.px(36), -style.px(24))
        return [
            *self._panel(style, tuple(rect)),
            (
                self._page(style, inside.size, len(self._lines) - self._back, self._lines.changes),
                inside.topleft,
            ),
        ]

    def _draw(self, style: Style, size: paint.Size, end: int, _changes: int) -> Surface:
        """Newest first."""
        heading = style.text(_("Log"), Type.HEADING, style.theme.accent)
        draw_items, y = [(heading, (0, 0))], heading.height + style.px(4)
        for index in reversed(range(end)):
            ink = style.theme.text if index == len(self._lines) - 1 else style.theme.quiet_text
            line = style.paragraph(self._lines[index], Type.SMALL, size[0], ink)
            if y + line.height > size[1]:
                break
            draw_items.append((line, (0, y)))
            y += line.height + style.px(5)
        return paint.collage(size, draw_items)
