"""The frame of the settings, and the list of their tabs."""

from ...shell.shell import Scene, Shell
from ...text.i18n import N_
from ...text.local import _
from ...ui.widgets.controls import Callback
from ..framed import FramedScene
from . import game, house_rules, players, preferences, table
from .tab import Edit, Tab

_TABS_FOR_THE_NEXT_GAME = {
    N_("Game"): game.fill,
    N_("House rules"): house_rules.fill,
    N_("Players"): players.fill,
}
_TABS_FOR_ANY_TIME = {N_("Table"): table.fill, N_("Preferences"): preferences.fill}


class SettingsScene(FramedScene):
    """Changes are saved as they are made. Without `play`, a game is under way and cannot be set up."""

    def __init__(
        self, shell: Shell, back: Scene, play: Callback | None = None, edit: Edit | None = None, tab: str = ""
    ) -> None:
        super().__init__(shell, back)
        self._edit = edit
        self._play = play
        self._tabs = _TABS_FOR_THE_NEXT_GAME | _TABS_FOR_ANY_TIME if play else _TABS_FOR_ANY_TIME
        self.open_tab = tab or next(iter(self._tabs))

    def build(self) -> None:
        titles = {name: _(name) for name in self._tabs}
        tab = Tab(self, self.frame(_("Settings"), titles, self.open_tab, self._choose_tab), self._edit)
        self._tabs[self.open_tab](tab)
        tab.page.close()
        self.add_back_button()
        if self._play:
            self.add_main_button(_("Play"), self._play, width=240)

    def _choose_tab(self, name: str) -> None:
        self.open_tab = name
        self.shell.go(self)
