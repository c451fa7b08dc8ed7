"""The on-screen keyboard, with which a gamepad types in the text box that has the focus."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import Rect

from ...text.local import _, pgettext
from ..input.actions import DIRECTIONS, Action, Handlers
from ..render.paint import DrawItem
from ..render.style import Style, Type
from .controls import Callback, NameEntry, clipboard_text
from .layout import Area
from .pad_pictures import pad_picture

# Each page has the name that the key which leads to it shows.
PAGES = {
    "abc": ("1234567890-_", "qwertyuiop@/", "asdfghjklñ':", "zxcvbnm,.?!&"),
    "á ā ü": ("áéíóúüāēīōūñ", "àèìòùâêîôûçß", "äëïöãõåæøœýÿ", "ẹọṣşğıłčšžćń"),
    "# + ř": ('"#$%()*+;<=>', "[\\]^`{|}~¡¿€", "ąęśźżřěůőűðþ", "ăđơưșțėįųŵŷŋ"),
}
_CAPITALS = {"ß": "ß", "\N{LATIN SMALL LETTER DOTLESS I}": "İ"}  # where `upper` gives SS, and a plain I
_COLUMNS, _ROWS = 12, 5
_WIDTH, _HEIGHT, _GAP = 860, 290, 6


class _Key(NamedTuple):
    words: str
    press: Callback
    shortcut: Action | None = None
    span: int = 1  # in columns


class PadKeyboard:
    """It is given a function that finds the text box, because typing may make a scene build a new one."""

    def __init__(self, find_entry: Callable[[], NameEntry | None], close: Callback) -> None:
        self._find_entry, self._close = find_entry, close
        self._page = self._column = 0
        self._row = 1
        entry = find_entry()
        self._is_shifted = bool(entry and entry.starts_a_name)
        self._draw = lru_cache(maxsize=1)(self._draw_keys)

    @property
    def is_needed(self) -> bool:
        return self._find_entry() is not None

    @property
    def rows(self) -> list[list[str]]:
        """What is printed on the key in each column of each row."""
        return [[key.words for key in row for _column in range(key.span)] for row in self._keys()]

    @property
    def cursor(self) -> tuple[int, int]:
        return self._column, self._row

    def actions(self) -> Handlers:
        return {
            **{action: partial(self._move, *step) for action, step in DIRECTIONS.items()},
            **{key.shortcut: key.press for key in self._keys()[-1] if key.shortcut},
            Action.CONFIRM: self._key_at_cursor().press,
            Action.BACK: self._close,
            Action.CARET_LEFT: partial(self._edit, lambda entry: entry.move_caret(-1)),
            Action.CARET_RIGHT: partial(self._edit, lambda entry: entry.move_caret(1)),
            Action.PASTE: partial(self._edit, lambda entry: entry.insert(clipboard_text())),
        }

    def draw_items(self, style: Style) -> list[DrawItem]:
        """It stands at the foot of the window, or at the top if it would hide the text box there."""
        window, entry = Area.window(style).pad(y=12), self._find_entry()
        panel = window.box(_WIDTH, _HEIGHT, "midbottom")
        if entry and entry.rect.bottom + style.px(10) > panel.rect.top:
            panel = window.box(_WIDTH, _HEIGHT, "midtop")
        return self._draw(style, tuple(panel.rect), self._page, self._is_shifted, self.cursor)

    def _keys(self) -> list[list[_Key]]:
        names = list(PAGES)
        letters = [map(self._in_case, row) for row in PAGES[names[self._page]]]
        return [
            *([_Key(letter, partial(self._type, letter)) for letter in row] for row in letters),
            [
                _Key(pgettext("a key", "Shift"), self._shift, Action.CAPITALS, 2),
                _Key(names[(self._page + 1) % len(names)], self._turn_page, Action.MORE_LETTERS, 2),
                _Key(pgettext("a key", "Space"), partial(self._type, " "), Action.SPACE, 4),
                _Key(pgettext("a key", "Delete"), partial(self._edit, NameEntry.erase), Action.ERASE, 2),
                _Key(_("Done"), self._finish, Action.DONE, 2),
            ],
        ]

    def _in_case(self, letter: str) -> str:
        capital = _CAPITALS.get(letter, letter.upper())
        return capital if self._is_shifted else letter

    def _key_at_cursor(self) -> _Key:
        return [key for key in self._keys()[self._row] for _column in range(key.span)][self._column]

    def _move(self, across: int, down: int) -> None:
        self._row = (self._row + down) % _ROWS
        row = self.rows[self._row]
        start = row[self._column]
        while across and row[self._column] == start:
            self._column = (self._column + across) % _COLUMNS

    def _edit(self, change: Callable[[NameEntry], object]) -> None:
        if entry := self._find_entry():
            change(entry)

    def _type(self, letter: str) -> None:
        self._edit(lambda entry: entry.insert(letter))
        self._is_shifted = False

    def _shift(self) -> None:
        self._is_shifted = not self._is_shifted

    def _turn_page(self) -> None:
        self._page = (self._page + 1) % len(PAGES)

    def _finish(self) -> None:
        entry = self._find_entry()
        self._close()
        if entry and entry.on_enter:
            entry.on_enter()

    def _draw_keys(self, style: Style, place: tuple[int, int, int, int], *_state: object) -> list[DrawItem]:
        theme, panel = style.theme, Area.from_pixels(style, Rect(place))
        draw_items = [*style.panel(panel.rect), panel.rounded(18, line=theme.accent, line_width=1.4)]
        cells = panel.pad(14).grid(_COLUMNS * _ROWS, _COLUMNS, gap=_GAP)
        for row, keys in enumerate(self._keys()):
            column = 0
            for key in keys:
                first, last = (cells[row * _COLUMNS + column + each].rect for each in (0, key.span - 1))
                cell = Area.from_pixels(style, first.union(last))
                is_at_cursor = row == self._row and column <= self._column < column + key.span
                is_lit = key.shortcut is Action.CAPITALS and self._is_shifted
                ink, fill = (theme.on_accent, theme.accent) if is_at_cursor else (theme.text, theme.control)
                face = style.line(key.words, Type.STRONG, max(cell.width - 50, 40), ink)
                if picture := pad_picture(style, key.shortcut):
                    face = style.row([picture, face], gap=7)
                draw_items += [cell.rounded(9, fill, theme.text if is_lit else fill, 2), cell.place(face)]
                column += key.span
        return draw_items
