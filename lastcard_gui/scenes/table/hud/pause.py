"""The pause menu. A local table's clocks stop here because nothing advances them."""

from collections.abc import Callable

from ....engine.rules import Rules
from ....shell.dialogs import Answer, Dialog
from ....shell.shell import Shell
from ....text.local import _
from ...rules import RulesPage
from ...settings import SettingsScene


class PauseMenu(Dialog):
    def __init__(
        self, shell: Shell, rules: Rules, ways_out: Callable[[], list[Answer]], can_pause: bool
    ) -> None:
        super().__init__(shell, "", "", [])
        self._rules, self._ways_out, self._can_pause = rules, ways_out, can_pause

    def build(self) -> None:
        """Worded afresh, since the language can be changed from here."""
        shell, self.heading = self.shell, _("Paused") if self._can_pause else _("The game goes on")
        self.answers = [
            Answer(_("Resume"), self.escape, "primary"),
            Answer(_("Rules"), lambda: shell.go(RulesPage(shell, self._rules))),
            Answer(_("Settings"), lambda: shell.go(SettingsScene(shell, self))),
            *self._ways_out(),
        ]
        super().build()
