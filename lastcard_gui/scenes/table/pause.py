"""The pause menu. A local table's clocks stop here because nothing advances them."""

from collections.abc import Callable

from ...engine.rules import Rules
from ...text.i18n import _
from ..dialog import Answer, Dialog
from ..rules import RulesPage
from ..settings import SettingsScene
from ..stage import Stage


class PauseMenu(Dialog):
    def __init__(
        self, stage: Stage, rules: Rules, ways_out: Callable[[], list[Answer]], can_pause: bool
    ) -> None:
        super().__init__(stage, "", "", [])
        self._rules, self._ways_out, self._can_pause = rules, ways_out, can_pause

    def build(self) -> None:
        """Worded afresh, since the language can be changed from here."""
        stage, self.heading = self.stage, _("Paused") if self._can_pause else _("The game goes on")
        self.answers = [
            Answer(_("Resume"), self.escape, "primary"),
            Answer(_("Rules"), lambda: stage.go(RulesPage(stage, self._rules))),
            Answer(_("Settings"), lambda: stage.go(SettingsScene(stage, self))),
            *self._ways_out(),
        ]
        super().build()
