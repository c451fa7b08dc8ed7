"""A list of the buttons that the focus passes by, such as a table's toolbar, for a gamepad to choose from."""

import math
from collections.abc import Callable
from functools import lru_cache, partial

from pygame import Surface

from ..input.actions import DIRECTIONS, Action, Handlers
from ..render.paint import DrawItem
from ..render.style import Style, Type
from .controls import Button, Callback
from .layout import FILL, Area
from .pad_pictures import pad_picture
from .tooltip import tooltip

_COLUMNS = 3
_WIDTH, _ROW_HEIGHT, _GAP, _PADDING = 770, 46, 6, 14


class PadMenu:
    """The game goes on behind it, as it does while a pointer is on the toolbar."""

    def __init__(self, find_buttons: Callable[[], list[Button]], close: Callback) -> None:
        self._find_buttons, self._close = find_buttons, close
        self._chosen: Button | None = None
        self._draw = lru_cache(maxsize=1)(self._draw_list)

    @property
    def buttons(self) -> list[Button]:
        """Those that have no button of their own on the pad come first, since they are why it is opened."""
        return sorted(self._find_buttons(), key=lambda button: button.is_on_pad)

    @property
    def is_needed(self) -> bool:
        return bool(self._find_buttons())

    @property
    def chosen(self) -> Button:
        buttons = self.buttons
        return self._chosen if self._chosen in buttons else buttons[0]

    def actions(self) -> Handlers:
        return {
            **{action: partial(self._move, x + y * _COLUMNS) for action, (x, y) in DIRECTIONS.items()},
            Action.CONFIRM: self._press,
            Action.BACK: self._close,
            Action.MORE: self._close,
        }

    def draw_items(self, style: Style) -> list[DrawItem]:
        return self._draw(style, self.chosen, *((each.label, each.why_not()) for each in self.buttons))

    def _move(self, step: int) -> None:
        buttons = self.buttons
        places = math.ceil(len(buttons) / _COLUMNS) * _COLUMNS
        self._chosen = buttons[min((buttons.index(self.chosen) + step) % places, len(buttons) - 1)]

    def _press(self) -> None:
        if not (button := self.chosen).why_not():
            self._close()
            button.action()

    def _draw_list(self, style: Style, chosen: Button, *_state: object) -> list[DrawItem]:
        theme, buttons = style.theme, self.buttons
        height = math.ceil(len(buttons) / _COLUMNS) * (_ROW_HEIGHT + _GAP) - _GAP + 2 * _PADDING
        panel = Area.window(style).pad(bottom=12).box(_WIDTH, height, "midbottom")
        draw_items = [*style.panel(panel.rect), panel.rounded(18, line=theme.accent, line_width=1.4)]
        cells = panel.pad(_PADDING).grid(len(buttons), _COLUMNS, _ROW_HEIGHT, _GAP)
        for button, cell in zip(buttons, cells, strict=True):
            ink, fill = (theme.text, theme.control) if not button.why_not() else (theme.quiet_text, "none")
            if button is chosen and not button.why_not():
                ink, fill = theme.on_accent, theme.accent
            line = theme.text if button is chosen else theme.control
            draw_items += [cell.rounded(10, fill, line, 2), *_face(cell, button, ink)]
        if reason := chosen.why_not():
            draw_items.append(tooltip(style, panel.rect, "", reason))
        return draw_items


def _face(cell: Area, button: Button, ink: str) -> list[DrawItem]:
    style, label = cell.style, button.label
    icon, words, shortcut = cell.pad(x=10).columns(24, FILL, 36 if button.is_on_pad else 0, gap=6)
    pictures: list[tuple[Area, Surface | None]] = [
        (icon, style.icon(label.icon, 22, ink) if label.icon else None),
        (shortcut, pad_picture(style, button.shortcut)),
    ]
    return [
        words.paragraph(label.words, Type.LABEL, ink, "midleft"),
        *(area.place(picture) for area, picture in pictures if picture),
    ]
