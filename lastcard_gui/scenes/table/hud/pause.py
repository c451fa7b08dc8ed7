"""The pause menu. A local table's clocks stop while it is open, because only the table advances them."""

from collections.abc import Callable

from ....engine.rules import Rules
from ....shell.dialogs import Answer, Dialog
from ....shell.shell import Shell
from ....text.local import _
from ...rules import RulesPage
from ...settings import SettingsScene


class PauseMenu(Dialog):
    def __init__(
        self, shell: Shell, rules: Rules, exit_answers: Callable[[], list[Answer]], can_pause: bool
    ) -> None:
        super().__init__(shell, "", "", [])
        self._rules, self._exit_answers, self._can_pause = rules, exit_answers, can_pause

    def build(self) -> None:
        # The words are looked up here, since the language can be changed from this menu.
        shell = self.shell
        self.heading = _("Paused") if self._can_pause else _("The game goes on")
        self.answers = [
            Answer(_("Resume"), self.escape, "primary"),
            Answer(_("Rules"), lambda: shell.go(RulesPage(shell, self._rules))),
            Answer(_("Settings"), lambda: shell.go(SettingsScene(shell, self))),
            *self._exit_answers(),
        ]
        super().build()
