"""The settings' tabs for the game, its clocks and its house rules, as they apply at a games night."""

from ...net.night.night import Night
from ...shell.shell import Scene, Shell
from ...text.i18n import N_
from ...text.local import _
from ..framed import FramedScene
from ..settings import game, house_rules
from ..settings.tab import Tab

_TABS = {N_("Game"): game.fill, N_("House rules"): house_rules.fill}
_SHARED_SETTINGS = ("game", "rules", "turn_seconds", "game_minutes", "presets")


class NightRules(FramedScene):
    """The tabs work on a copy of the settings that has the night's seats, and nobody behind a curtain."""

    def __init__(self, shell: Shell, back: Scene, night: Night, tab: str) -> None:
        super().__init__(shell, back)
        self._night, self._open_tab = night, tab
        self.settings = shell.settings.for_table(shell.settings.game, night.plan.seats)

    def build(self) -> None:
        self._keep_changes()  # a dialog may have made some
        titles = {name: _(name) for name in _TABS}
        tab = Tab(self, self.frame(_("Games night"), titles, self._open_tab, self._choose_tab), None)
        _TABS[self._open_tab](tab)
        tab.page.close()
        self.add_back_button()

    def leave(self) -> None:
        super().leave()
        self._keep_changes()

    def _keep_changes(self) -> None:
        changed = self.settings.copy()
        for name in _SHARED_SETTINGS:
            setattr(self.shell.settings, name, getattr(changed, name))
        self.shell.data.save_settings()
        self._night.follow_settings()
        self.settings.opponents = self._night.plan.seats - 1

    def _choose_tab(self, name: str) -> None:
        self._open_tab = name
        self.shell.go(self)
