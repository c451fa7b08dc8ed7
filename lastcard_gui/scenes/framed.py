"""A screen of one large panel, with a title and tabs above it and the way back below."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import Rect

from ..engine.games import GAMES
from ..text.i18n import _
from ..ui import felt, paint
from ..ui.deck import whole_deck
from ..ui.look import Type
from ..ui.paint import Piece
from ..ui.widgets import Button, Callback, Label
from .stage import Scene, Stage

T = TypeVar("T")

ROWS = 7
_ROW = 77


class Framed(Scene):
    def __init__(self, stage: Stage, back: Scene) -> None:
        super().__init__(stage)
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
        look, form, self.title = self.look, self.form, title
        self.panel = panel = look.box(
            1200, 620, center=(look.window.centerx, look.window.centery + look.px(4))
        )
        above, self.footer_y = panel.top - look.px(44), panel.bottom + look.px(43)
        width = min(230, 960 // max(len(tabs), 1))
        heading = look.text(title, Type.TITLE, room=look.px(1184 - width * len(tabs)))
        self.stills: list[Piece] = [(felt.backdrop(look.size, look.theme), (0, 0)), *look.panel(panel)]
        self.stills.append(paint.at(heading, midleft=(panel.left + look.px(8), above)))
        for index, (key, words) in enumerate(tabs.items()):
            place = look.box(
                width - 8, 46, midright=(panel.right - width * (len(tabs) - 1 - index) * look.unit, above)
            )
            tab = form.button(place, words, partial(choose, key), chosen=(key == opened).__bool__)
            if key == opened:
                form.focus_on(tab)
        return panel.inflate(-look.px(40), -look.px(24))

    def way_back(self) -> None:
        place = self.look.box(168, 50, midleft=(self.panel.left, self.footer_y))
        self.form.button(place, Label(_("Back"), "left"), self.escape)

    def onward(self, label: Label | str, action: Callback, width: int = 280) -> Button:
        """The main button, opposite the way back."""
        return self.form.button(
            self.look.box(width, 50, midright=(self.panel.right, self.footer_y)), label, action, "primary"
        )

    def game_filter(self, area: Rect, chosen: str | None, choose: Callable[[str | None], None]) -> None:
        """None is all of them."""
        self._strip(area, {None: _("All games")} | _titles(), chosen, choose)

    def game_choice(self, area: Rect, chosen: str, choose: Callable[[str], None]) -> Rect:
        """Returns the room that is left under it."""
        self._strip(area.inflate(-self.look.px(16), 0), _titles(), chosen, choose)
        return Rect(area.left, area.top + self.look.px(54), area.width, area.height - self.look.px(54))

    def band(self, row: Rect, title: str, detail: str, room: int = 640) -> None:
        """One of a list."""
        look, theme, x = self.look, self.look.theme, row.left + self.look.px(20)
        self.stills += [
            (paint.rounded(row.size, look.px(12), paint.mix(theme.panel, theme.control, 0.55)), row.topleft),
            paint.at(
                look.text(title, Type.STRONG, room=look.px(room)), midleft=(x, row.centery - look.px(13))
            ),
            paint.at(
                look.text(detail, Type.SMALL, theme.quiet_text, look.px(room)),
                midleft=(x, row.centery + look.px(13)),
            ),
        ]

    def rows(self, area: Rect) -> list[Rect]:
        look = self.look
        return [
            Rect(area.left, area.top + look.px(_ROW) * index, area.width, look.px(_ROW - 7))
            for index in range(ROWS)
        ]

    def pager(self, page: int, count: int, turn_to: Callable[[int], None]) -> None:
        """For a list of `count`, if it needs one."""
        look, x, pages = self.look, self.look.window.centerx, math.ceil(count / ROWS)
        if pages < 2:
            return
        words = _("Page {number} of {count}").format(number=page + 1, count=pages)
        self.stills.append(
            paint.at(look.text(words, Type.STRONG, room=look.px(220)), center=(x, self.footer_y))
        )
        for step, icon, name in ((-1, "left", _("Newer")), (1, "right", _("Older"))):
            place = look.box(44, 44, center=(x + step * look.px(140), self.footer_y))
            self.form.button(
                place, Label(name, icon, silent=True), partial(turn_to, (page + step) % pages), "round"
            )

    def _strip(self, area: Rect, titles: Mapping[T, str], chosen: T, choose: Callable[[T], None]) -> None:
        gap = self.look.px(6)
        width = (area.width + gap) // len(titles)
        for index, (game, title) in enumerate(titles.items()):
            place = Rect(area.left + index * width, area.top + gap, width - gap, self.look.px(40))
            label = Label(title, kind=Type.LABEL)
            self.form.button(place, label, partial(choose, game), "choice", chosen=(game == chosen).__bool__)

    def say(self, words: str, area: Rect) -> None:
        """For a panel with nothing else in it."""
        line = self.look.paragraph(
            words, Type.BODY, self.look.px(620), self.look.theme.quiet_text, centred=True
        )
        self.stills.append(paint.at(line, center=area.center))

    def leave(self) -> None:
        self.stills = []

    def escape(self) -> None:
        self.stage.go(self._back)

    def pieces(self) -> list[Piece]:
        return self.stills


def _titles() -> dict[str, str]:
    return {game.id: _(game.title) for game in GAMES.values()}
