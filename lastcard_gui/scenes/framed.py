"""A screen of one large panel, with a title and tabs above it and the way back below."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import Rect

from ..engine.games import GAMES
from ..text.i18n import _
from ..ui import felt, paint
from ..ui.look import Type
from ..ui.paint import Piece
from ..ui.widgets import Label
from .stage import Scene, Stage

T = TypeVar("T")


class Framed(Scene):
    def __init__(self, stage: Stage, back: Scene) -> None:
        super().__init__(stage)
        self._back = back

    def frame(self, title: str, tabs: Mapping[T, str], opened: T, choose: Callable[[T], None]) -> Rect:
        """Returns the room inside the panel."""
        look, form, self.title = self.look, self.form, title
        self.panel = panel = look.box(
            1200, 620, center=(look.window.centerx, look.window.centery + look.px(4))
        )
        above, self.footer_y = panel.top - look.px(44), panel.bottom + look.px(43)
        width = min(230, 960 // len(tabs))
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

    def game_filter(self, area: Rect, chosen: str | None, choose: Callable[[str | None], None]) -> None:
        """A row of the games, along the top of an area. None is all of them."""
        titles = {None: _("All games")} | {game.id: _(game.title) for game in GAMES.values()}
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

    def escape(self) -> None:
        self.stage.go(self._back)

    def pieces(self) -> list[Piece]:
        return self.stills
