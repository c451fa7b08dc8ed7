"""The settings: tabs above a page, and the way back or on to a game."""

from ...shell.shell import Scene, Shell
from ...text.i18n import N_
from ...text.local import _
from ...ui.widgets.controls import Callback
from ..framed import Framed
from . import comfort, game, house_rules, players
from .tab import Tab

_NEXT_GAME = {
    N_("Game"): game.game_tab,
    N_("House rules"): house_rules.rules_tab,
    N_("Players"): players.players_tab,
}
_AT_ANY_TIME = {N_("Table"): comfort.table_tab, N_("Preferences"): comfort.play_tab}


class SettingsScene(Framed):
    """Changes are saved as they are made. With no `play`, a game is under way and cannot be set up."""

    def __init__(self, shell: Shell, back: Scene, play: Callback | None = None) -> None:
        super().__init__(shell, back)
        self._play = play
        self._tabs = _NEXT_GAME | _AT_ANY_TIME if play else _AT_ANY_TIME
        self._open = next(iter(self._tabs))

    def build(self) -> None:
        inside = self.frame(_("Settings"), {name: _(name) for name in self._tabs}, self._open, self._show)
        content = Tab(self.shell, inside, self.footer_y)
        self._tabs[self._open](content)
        content.page.close()
        self.static_items += content.static_items
        self.way_back()
        if self._play:
            place = self.style.box(240, 50, midright=(self.panel.right, self.footer_y))
            self.form.button(place, _("Play"), self._play, "primary")

    def _show(self, name: str) -> None:
        self._open = name
        self.shell.go(self)
