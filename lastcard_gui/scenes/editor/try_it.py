"""A game to try the rules with. It is neither saved nor counted, and it leads back to the editor."""

from functools import partial

from ...engine.games import new_seed
from ...engine.rules import Rules
from ...host.connection import LocalConnection
from ...host.messages import Update
from ...host.record import Setup
from ...shell.dialogs import Answer
from ...shell.shell import Scene, Shell
from ...text.i18n import N_
from ...text.local import _
from ...ui.input.actions import Action
from ..result import ResultActions
from ..table.hud.toolbar import Tool
from ..table.modes.game import CasualTable

_BACK = N_("Back to the editor")


def try_it(shell: Shell, rules: Rules, editor: Scene) -> None:
    shell.bot_process.stop()
    seats, options = shell.settings.setup().seats[: rules.seats], dict(rules.options)
    if shell.settings.curtain and sum(seat.is_person for seat in seats) > 1:
        options["jump_in"] = False
    setup = Setup(rules.variant.id, seats, new_seed(), options, game_file=rules.variant.text)
    again = partial(try_it, shell, rules, editor)
    actions = ResultActions({N_("Play again"): again, _BACK: partial(shell.go, editor)}, is_tallied=False)
    shell.go(_TrialTable(shell, LocalConnection(setup, None, shell.bot_process), actions, "", again))


class _TrialTable(CasualTable):
    def _tally(self, latest: Update) -> None:
        pass

    def _tools(self) -> dict[Action, Tool]:
        return {Action.EDIT: Tool(_(_BACK), "pencil", self._leave, replaces_title=True)} | super()._tools()

    def _exit_answers(self) -> list[Answer]:
        return [Answer(_("Restart"), self._restart), Answer(_(_BACK), self._leave)]
