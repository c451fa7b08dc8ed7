"""The pause menu. A local table's clocks stop while it is open, because only the table advances them."""

from collections.abc import Callable
from functools import partial

from ....engine.rules import Rules
from ....host.clock import ClockName
from ....host.connection import Connection, LocalConnection
from ....shell.dialogs import Answer, Dialog
from ....shell.shell import Shell
from ....text.local import _, local_language
from ....text.summary import time_limit_words, turn_clock_words
from ....ui.input.actions import Action, Handlers
from ....ui.render.style import Type
from ....ui.widgets.controls import Label
from ....ui.widgets.layout import FILL, Area
from ...rules import RulesPage
from ...settings import SettingsScene

_ROW_HEIGHT, _ROW_GAP = 38, 8


class PauseMenu(Dialog):
    def __init__(
        self, shell: Shell, rules: Rules, exit_answers: Callable[[], list[Answer]], connection: Connection
    ) -> None:
        super().__init__(shell, "", "", [])
        self._rules, self._exit_answers, self._connection = rules, exit_answers, connection
        self._clocks = _clocks_to_offer(connection)
        self._turned_off: set[ClockName] = set()
        self.field_height = (_ROW_HEIGHT + _ROW_GAP) * len(self._clocks) + 10 if self._clocks else 0

    def build(self) -> None:
        # The words are looked up here, since the language can be changed from this menu.
        shell = self.shell
        self.heading = _("Paused") if self._connection.can_pause else _("The game goes on")
        self.answers = [
            Answer(_("Resume"), self.escape, "primary"),
            Answer(_("Rules"), lambda: shell.go(RulesPage(shell, self._rules))),
            Answer(_("Settings"), lambda: shell.go(SettingsScene(shell, self))),
            *self._exit_answers(),
        ]
        super().build()
        self.form.focus_on(self.form.focusable[-len(self.answers)])

    def actions(self) -> Handlers:
        return {**super().actions(), Action.PAUSE: self.escape}

    def add_field(self, area: Area) -> None:
        """A row for each clock, with a button that turns it off."""
        style, language = self.style, local_language()
        rows = area.grid(len(self._clocks), height=_ROW_HEIGHT, gap=_ROW_GAP)
        for row, (clock, seconds) in zip(rows, self._clocks.items(), strict=True):
            icon, text = row.columns(22, FILL, gap=8)
            self.add(icon.place(style.icon("clock", 20, style.theme.quiet_text)))
            if clock in self._turned_off:
                words = _("No turn clock from now on") if clock == "turn" else _("No time limit from now on")
                self.add(text.text(words, Type.BODY, style.theme.quiet_text, "midleft"))
                continue
            text, button = text.columns(FILL, 112, gap=8)
            words = (turn_clock_words if clock == "turn" else time_limit_words)(language, seconds)
            self.add(text.text(words, Type.BODY, align="midleft"))
            label = Label(_("Turn off"), kind=Type.LABEL)
            self.form.button(button, label, partial(self._turn_off, clock), "choice").row = words

    def _turn_off(self, clock: ClockName) -> None:
        """The choice is also kept for this game's later deals, until it is changed from the menu."""
        assert isinstance(self._connection, LocalConnection)
        self._connection.turn_off_clock(clock)
        self._turned_off.add(clock)
        settings, game = self.settings, self._rules.variant.id
        if settings.find_game(game):
            (settings.turn_seconds if clock == "turn" else settings.game_minutes)[game] = 0
            self.shell.data.save_settings()
        self.shell.go(self)


def _clocks_to_offer(connection: Connection) -> dict[ClockName, int]:
    """The clocks that can be turned off, with their seconds. A tournament or a server sets its own."""
    if not isinstance(connection, LocalConnection):
        return {}
    record, game = connection.host.record, connection.clocks.game
    if record.setup.event or record.result:
        return {}
    has_time_left = game is not None and game.left_at(connection.now) > 0
    clocks: dict[ClockName, int] = {
        "turn": record.setup.turn_seconds,
        "game": record.setup.game_seconds if has_time_left else 0,
    }
    return {clock: seconds for clock, seconds in clocks.items() if seconds}
