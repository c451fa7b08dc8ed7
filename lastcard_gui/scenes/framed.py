"""A screen of one large panel, with a title and tabs above it and the way back below."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import Rect

from ..engine.games import GAMES
from ..shell.shell import Scene, Shell
from ..text.local import _
from ..ui.cards.deck import whole_deck
from ..ui.render import felt, paint
from ..ui.render.paint import DrawItem
from ..ui.render.style import Type
from ..ui.widgets.controls import Button, Callback, Label

T = TypeVar("T")

ROWS = 7
_ROW = 77


class Framed(Scene):
    def __init__(self, shell: Shell, back: Scene) -> None:
        super().__init__(shell)
        self._back = back

    def frame(
        self,
        title: str,
        tabs: Mapping[T, str] = {},
        opened: T | None = None,
        choose: Callable[[T], None] = lambda tab: None,
    ) -> Rect:
        """Returns the room inside the panel."""
        whole_deck.cache_clear()  # the last table's
        style, form, self.title = self.style, self.form, title
        self.panel = panel = style.box(
            1200, 620, center=(style.window.centerx, style.window.centery + style.px(4))
        )
        above, self.footer_y = panel.top - style.px(44), panel.bottom + style.px(43)
        width = min(230, 960 // max(len(tabs), 1))
        heading = style.text(title, Type.TITLE, room=style.px(1184 - width * len(tabs)))
        self.static_items: list[DrawItem] = [
            (felt.backdrop(style.size, style.theme), (0, 0)),
            *style.panel(panel),
        ]
        self.static_items.append(paint.at(heading, midleft=(panel.left + style.px(8), above)))
        for index, (key, words) in enumerate(tabs.items()):
            place = style.box(
                width - 8, 46, midright=(panel.right - width * (len(tabs) - 1 - index) * style.unit, above)
            )
            tab = form.button(place, words, partial(choose, key), chosen=(key == opened).__bool__)
            if key == opened:
                form.focus_on(tab)
        return panel.inflate(-style.px(40), -style.px(24))

    def way_back(self) -> None:
        place = self.style.box(168, 50, midleft=(self.panel.left, self.footer_y))
        self.form.button(place, Label(_("Back"), "left"), self.escape)

    def onward(self, label: Label | str, action: Callback, width: int = 280) -> Button:
        """The main button, opposite the way back."""
        return self.form.button(
            self.style.box(width, 50, midright=(self.panel.right, self.footer_y)), label, action, "primary"
        )

    def game_filter(self, area: Rect, chosen: str | None, choose: Callable[[str | None], None]) -> None:
        """None is all of them."""
        self._strip(area, {None: _("All games")} | _titles(), chosen, choose)

    def game_choice(self, area: Rect, chosen: str, choose: Callable[[str], None]) -> Rect:
        """Returns the room that is left under it."""
        self._strip(area.inflate(-self.style.px(16), 0), _titles(), chosen, choose)
        return Rect(area.left, area.top + self.style.px(54), area.width, area.height - self.style.px(54))

    def band(self, row: Rect, title: str, detail: str, room: int = 640) -> None:
        """One of a list."""
        style, theme, x = self.style, self.style.theme, row.left + self.style.px(20)
        self.static_items += [
            (paint.rounded(row.size, style.px(12), paint.mix(theme.panel, theme.control, 0.55)), row.topleft),
            paint.at(
                style.text(title, Type.STRONG, room=style.px(room)), midleft=(x, row.centery - style.px(13))
            ),
            paint.at(
                style.text(detail, Type.SMALL, theme.quiet_text, style.px(room)),
                midleft=(x, row.centery + style.px(13)),
            ),
        ]

    def rows(self, area: Rect) -> list[Rect]:
        style = self.style
        return [
            Rect(area.left, area.top + style.px(_ROW) * index, area.width, style.px(_ROW - 7))
            for index in range(ROWS)
        ]

    def pager(self, page: int, count: int, turn_to: Callable[[int], None]) -> None:
        """For a list of `count`, if it needs one."""
        style, x, pages = self.style, self.style.window.centerx, math.ceil(count / ROWS)
        if pages < 2:
            return
        words = _("Page {number} of {count}").format(number=page + 1, count=pages)
        self.static_items.append(
            paint.at(style.text(words, Type.STRONG, room=style.px(220)), center=(x, self.footer_y))
        )
        for step, icon, name in ((-1, "left", _("Newer")), (1, "right", _("Older"))):
            place = style.box(44, 44, center=(x + step * style.px(140), self.footer_y))
            self.form.button(
                place, Label(name, icon, silent=True), partial(turn_to, (page + step) % pages), "round"
            )

    def _strip(self, area: Rect, titles: Mapping[T, str], chosen: T, choose: Callable[[T], None]) -> None:
        gap = self.style.px(6)
        width = (area.width + gap) // len(titles)
        for index, (game, title) in enumerate(titles.items()):
            place = Rect(area.left + index * width, area.top + gap, width - gap, self.style.px(40))
            label = Label(title, kind=Type.LABEL)
            self.form.button(place, label, partial(choose, game), "choice", chosen=(game == chosen).__bool__)

    def say(self, words: str, area: Rect) -> None:
        """For a panel with nothing else in it."""
        line = self.style.paragraph(
            words, Type.BODY, self.style.px(620), self.style.theme.quiet_text, centred=True
        )
        self.static_items.append(paint.at(line, center=area.center))

    def leave(self) -> None:
        self.static_items = []

    def escape(self) -> None:
        self.shell.go(self._back)

    def draw_items(self) -> list[DrawItem]:
        return self.static_items


def _titles() -> dict[str, str]:
    return {game.id: _(game.title) for game in GAMES.values()}
