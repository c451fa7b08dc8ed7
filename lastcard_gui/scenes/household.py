"""The household's table in Statistics: a column for each player, and a row for each game and each rival."""

import math
from collections.abc import Mapping
from functools import partial

from ..host.record import Seat
from ..storage.games.household import Household
from ..storage.games.statistics import Tally
from ..storage.settings.chosen_faces import face_of
from ..text.cast import faces_for
from ..text.local import _, local_language, ngettext
from ..text.names import profile_name
from ..text.summary import percentage
from ..ui.render.faces import face
from ..ui.render.style import Type
from ..ui.widgets.controls import Label
from ..ui.widgets.layout import FILL, Area
from ..ui.widgets.page import Page
from .framed import FramedScene
from .parts import row_background

_MOST_COLUMNS = 6  # further players are on further pages
_WIDEST_COLUMN = 240
_TITLE_WIDTH = 250
_ROW_HEIGHT = 58
_NOTHING = "·"


class HouseholdTable:
    def __init__(self, scene: FramedScene, household: Household) -> None:
        self._scene = scene
        self._style = scene.style
        self._household = household
        self._pages = math.ceil(len(household.players) / _MOST_COLUMNS)
        scene.page_number %= self._pages
        self._shown = household.players[scene.page_number * _MOST_COLUMNS :][:_MOST_COLUMNS]

    def build(self, area: Area, titles: Mapping[str, str]) -> None:
        """`titles` names the games that have a row of their own, by their ids."""
        names, body = area.rows(84, FILL)
        page = Page(self._scene.form, body)
        self._add_names(names.pad(left=8).box(page.width, align="midleft"))
        self._add_wins(page, None, _("Games won"))
        self._add_head_to_head(page)
        if titles:
            page.heading(_("Wins by game"))
        for game, title in titles.items():
            self._add_wins(page, game, title)
        page.close()

    def _cells(self, row: Area) -> tuple[Area, dict[str, Area]]:
        """The place of a row's title, and of each player's figures."""
        title, rest = row.columns(_TITLE_WIDTH, FILL)
        width = min(_WIDEST_COLUMN, rest.width / min(len(self._household.players), _MOST_COLUMNS))
        cells = [cell.pad(x=3) for cell in rest.columns(*[width] * len(self._shown))]
        return title.pad(x=14), dict(zip(self._shown, cells, strict=True))

    def _add_names(self, row: Area) -> None:
        chosen = self._scene.settings.faces
        seats = [Seat(each, profile=each, face=face_of(chosen, each)) for each in self._household.players]
        faces = dict(zip(self._household.players, faces_for(seats), strict=True))
        corner, cells = self._cells(row)
        for player, cell in cells.items():
            picture, name = cell.rows(54, FILL)
            self._scene.add(
                picture.place(face(self._style, faces[player], 52)),
                name.text(profile_name(local_language(), player), Type.STRONG),
            )
        if self._pages > 1:
            self._add_pager(corner)

    def _add_pager(self, area: Area) -> None:
        scene = self._scene
        before, middle, after = area.box(height=44).columns(44, FILL, 44, gap=4)
        words = _("Page {number} of {count}").format(number=scene.page_number + 1, count=self._pages)
        scene.add(middle.text(words, Type.SMALL))
        for cell, name, icon, step in (
            (before, _("Previous players"), "left", -1),
            (after, _("Next players"), "right", 1),
        ):
            turn = partial(scene.turn_to, scene.page_number + step)
            scene.form.button(cell, Label(name, icon, icon_only=True), turn, "round")

    def _add_wins(self, page: Page, game: str | None, title: str) -> None:
        tallies = {player: self._household.tally(player, game) for player in self._shown}
        figures = {player: _wins(tally) for player, tally in tallies.items() if tally.played}
        self._add_row(page, title, figures, self._household.leaders(game))

    def _add_head_to_head(self, page: Page) -> None:
        page.heading(_("Head to head"))
        has_rows = False
        for rival in self._household.players:
            scores = {player: self._household.head_to_head(player, rival) for player in self._shown}
            figures = {
                player: (f"{score.won}–{score.rival_won}", _games(score.played))
                for player, score in scores.items()
                if score.played
            }
            if figures:
                has_rows = True
                title = _("Against {name}").format(name=rival) if rival else _("Against you")
                ahead = {player for player, score in scores.items() if score.won > score.rival_won}
                self._add_row(page, title, figures, ahead)
        if not has_rows:
            page.note(_("When two of you play at one table under your own names, the score is kept here."))

    def _add_row(self, page: Page, title: str, figures: dict[str, tuple[str, str]], ahead: set[str]) -> None:
        theme, row = self._style.theme, page.take(_ROW_HEIGHT, gap=4)
        title_area, cells = self._cells(row)
        page.put(row_background(row))
        page.put(title_area.text(title, Type.STRONG, align="midleft"))
        for player, cell in cells.items():
            if player not in figures:
                page.put(cell.text(_NOTHING, Type.STRONG, theme.quiet_text))
                continue
            if player in ahead:
                page.put(cell.pad(y=2).rounded(10, theme.control, theme.accent, 1.5))
            upper, lower = cell.pad(x=6, top=4, bottom=7).rows(25, FILL)
            figure, detail = figures[player]
            page.put(upper.text(figure, Type.STRONG, theme.accent if player in ahead else None))
            page.put(lower.text(detail, Type.SMALL, theme.quiet_text))


def _wins(tally: Tally) -> tuple[str, str]:
    words = _("{won} of {played}").format(won=tally.won, played=tally.played)
    return words, percentage(local_language(), tally.win_rate)


def _games(count: int) -> str:
    return ngettext("in {count} game", "in {count} games", count).format(count=count)
