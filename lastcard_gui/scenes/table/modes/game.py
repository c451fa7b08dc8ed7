"""The table of a game that is played to a result."""

from functools import partial

from ....host.connection import Connection
from ....host.messages import Update
from ....host.replay import starting_scores
from ....host.results import may_resign
from ....shell.dialogs import Answer, confirm
from ....shell.leaving import leave_table
from ....shell.shell import Shell
from ....text.local import _
from ....ui.input.actions import Action
from ....ui.widgets.controls import Callback
from ...result import ResultActions, ResultScene
from ..hud.toolbar import Tool
from ..input.reasons import Reasons
from ..scene import Table


class GameTable(Table):
    def __init__(
        self, shell: Shell, connection: Connection, result_actions: ResultActions, key: str = ""
    ) -> None:
        """`key` is the record's id, which stops a win being tallied twice. An online game has none."""
        super().__init__(shell, connection, result_actions.leave)
        self._result_actions = result_actions
        self._key = key
        self._is_counted = False

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._tally(self.builder.update)  # at once, in case the window is closed before the result is shown

    def _tally(self, latest: Update) -> None:
        if latest.result and not self._is_counted:
            self._is_counted = True
            self._count(latest)

    def _count(self, last: Update) -> None:
        """Called once, as soon as the game is over, which is before its last events have been shown."""
        assert last.result
        key = self._key or repr((last.number, last.view.pile, last.view.hand))
        self.shell.data.tallies.count(self.rules.variant.id, last.seats, last.result.winners, key)

    def _exit_answers(self) -> list[Answer]:
        return [
            *self._resign_answers(),
            Answer(_("Save and leave"), partial(leave_table, self.shell, self._leave)),
        ]

    def _resign_answers(self) -> list[Answer]:
        """There is none for a player who has gone out and taken a place."""
        seat = self.table_cards.viewer

        def resign() -> None:
            self.connection.resign(seat)
            self.shell.go(self)

        answer = self._confirmed_answer(_("Resign"), _("Resign?"), self._cost_of_resigning(), resign)
        return [answer] if may_resign(self.builder.view) else []

    def _cost_of_resigning(self) -> str:
        return _("{name} will give up this game.").format(name=self.animator.names[self.table_cards.viewer])

    def _confirmed_answer(self, words: str, question: str, consequence: str, action: Callback) -> Answer:
        """A menu button that asks for confirmation before it acts."""
        return Answer(words, partial(confirm, self.shell, question, consequence, words, action))

    def _show_result(self, update: Update) -> None:
        self._tally(update)
        self.shell.bot_process.stop()
        result = self._new_result(update)
        result.starting_scores = starting_scores(self.connection)
        self.shell.go(result)

    def _new_result(self, update: Update) -> ResultScene:
        return ResultScene(self.shell, update, self.connection.seats, self._result_actions)


class CasualTable(GameTable):
    """A local game outside a tournament, which offers hints, undo and a fresh deal."""

    def __init__(
        self, shell: Shell, connection: Connection, result_actions: ResultActions, key: str, restart: Callback
    ) -> None:
        super().__init__(shell, connection, result_actions, key)
        self._restart = restart
        self._reasons = Reasons(self.builder)
        self._is_alone = len(connection.seats) == 1

    def _tools(self) -> dict[Action, Tool]:
        undo = Tool(_("Undo"), "undo", self._undo, corner="bottomleft", why_not=self._why_not_undo)
        hint = Tool(_("Hint"), "hint", self._hint, corner="bottomright", why_not=self._reasons.against_moving)
        return super()._tools() | {Action.HINT: hint} | ({Action.UNDO: undo} if self._is_alone else {})

    def _exit_answers(self) -> list[Answer]:
        restart = self._confirmed_answer(
            _("Restart"), _("Deal again?"), self._cost_of_restarting(), self._restart
        )
        return [restart, *super()._exit_answers()]

    def _cost_of_restarting(self) -> str:
        return _("This game will be lost.")

    def _hint(self) -> None:
        if self.builder.may_move and not self.builder.hint:
            self.cancel_gesture()
            self.animator.catch_up()
            self.builder.clear_selection()
            self.connection.hint(self.table_cards.viewer)

    def _why_not_undo(self) -> str:
        return "" if self.builder.update.may_undo else _("There is no move of yours to take back.")

    def _undo(self) -> None:
        if self.builder.update.may_undo:
            self.cancel_gesture()
            self.connection.undo(self.table_cards.viewer)
