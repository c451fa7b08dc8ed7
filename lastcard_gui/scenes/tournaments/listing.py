"""The list of tournaments at this screen, with a tab for setting up each kind."""

from functools import partial
from typing import Literal

from ...shell.dialogs import confirm
from ...shell.shell import Scene, Shell
from ...storage.games.tournaments import SavedTournament
from ...text import tournaments as words
from ...text.local import _, local_language
from ...text.summary import day
from ...tournaments.tournament import Kind
from ...ui.render.paint import DrawItem
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import Area
from ..framed import FramedScene
from ..parts import add_row_buttons, row_background, title_and_detail
from .new_event import NewEvent
from .scene import TournamentScene

_Tab = Kind | Literal["list"]


class TournamentList(FramedScene):
    def __init__(self, shell: Shell, back: Scene) -> None:
        super().__init__(shell, back)
        self._tab: _Tab = "list" if shell.data.tournaments.all() else "league"
        self._new_event = NewEvent(self)

    def build(self) -> None:
        tabs: dict[_Tab, str] = {
            "list": _("Yours"),
            "league": _("New league"),
            "cup": _("New cup"),
            "knockout": _("New knockout"),
        }
        inside = self.frame(_("Tournaments"), tabs, self._tab, self._choose_tab)
        if self._tab == "list":
            self._add_list(inside)
        else:
            self._new_event.add_form(self._tab, inside)
            self.add_main_button(_("Begin"), partial(self._begin, self._tab))
        self.add_back_button()

    def draw_items(self) -> list[DrawItem]:
        return super().draw_items() + self._new_event.draw_items()

    def leave(self) -> None:
        super().leave()
        self._new_event.leave()

    def _add_list(self, area: Area) -> None:
        language, tournaments = local_language(), self.shell.data.tournaments.all()
        for index, row in self.list_rows(area.pad(top=10), len(tournaments)).items():
            saved = tournaments[index]
            title = words.title(language, saved.tournament)
            details = (
                words.entrants_words(language, saved.tournament),
                words.progress(language, saved.tournament),
                day(language, saved.played_at),
            )
            about = row.pad(left=20).box(840, align="midleft")
            self.add(row_background(row), *title_and_detail(about, title, " · ".join(details)))
            add_row_buttons(
                self.form,
                row,
                (Label(_("Open")), partial(self._open, saved)),
                (Label(_("Delete"), "bin", icon_only=True), partial(self._ask_to_delete, saved)),
            )
        if not tournaments:
            self.add_message(area, _("Tournaments are saved here, between matches and during them."))
        self.add_pager(len(tournaments))

    def _choose_tab(self, tab: _Tab) -> None:
        self._tab = tab
        self.shell.rebuild()

    def _begin(self, kind: Kind) -> None:
        if saved := self._new_event.create(kind):
            self._tab = "list"
            self._open(saved)

    def _open(self, saved: SavedTournament) -> None:
        self.shell.go(TournamentScene(self.shell, self, saved))

    def _ask_to_delete(self, saved: SavedTournament) -> None:
        def delete() -> None:
            self.shell.data.tournaments.discard(saved)
            self.shell.go(self)

        consequence = _("Its finished games stay in “My games”.")
        confirm(self.shell, _("Delete this tournament?"), consequence, _("Delete"), delete)
