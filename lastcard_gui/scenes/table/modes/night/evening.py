"""Leads a games night from its lobby to each game, to its result, and back."""

from collections.abc import Callable
from functools import partial

from .....host.messages import Update
from .....host.record import Record
from .....net.night.night import Night
from .....net.night.server import NightServer
from .....shell.dialogs import Answer, confirm, report
from .....shell.leaving import leave_table
from .....shell.online import wake
from .....shell.shell import Scene, Shell
from .....storage.files import reason
from .....storage.games.night_file import SavedNight
from .....storage.games.saves import Save
from .....text.i18n import N_
from .....text.local import _
from .....ui.widgets.controls import Callback
from ....night.lobby import NightLobby
from ....night.phones import PhonesScene
from ....result import ResultActions
from .pages import NightResult
from .scene import BigScreen, Exits

LookBack = Callable[[Save], dict[str, Callback]]  # the buttons that open a finished game's review and replay


class Evening:
    def __init__(self, shell: Shell, menu: Scene, server: NightServer, look_back: LookBack) -> None:
        self._shell, self._menu, self._server, self._look_back = shell, menu, server, look_back
        self._night = server.night

    @staticmethod
    def open(shell: Shell, menu: Scene, look_back: LookBack, saved: SavedNight) -> "Evening | None":
        """Start listening for phones. If that fails, say why and return None."""
        shell.online.end_session()
        night = Night(shell.settings, saved.code, saved.port)
        try:
            server = NightServer(night, shell.settings.host_on, shell.data.library.problems, wake)
        except OSError as error:
            words = _("This computer can’t take connections from phones ({reason}).")
            report(shell, _("Games night"), words.format(reason=reason(error)))
            return None
        shell.online.night = server
        return Evening(shell, menu, server, look_back)

    def show_lobby(self) -> None:
        self._shell.bot_process.stop()
        self._night.return_to_lobby()
        self._shell.go(NightLobby(self._shell, self._menu, self._server, self.deal))

    def deal(self) -> None:
        """Start the next game, or go to the lobby if the people who are here don't suit it."""
        night, data = self._night, self._shell.data
        night.follow_settings()
        if not night.may_deal:
            self.show_lobby()
            return
        setup = night.plan.setup(night.next_players)
        data.tallies.begin_game(setup.game, setup.seats)
        self._shell.go(self._new_table(Record(setup), data.library.begin()))

    def resume(self, record: Record, save: Save, saved: SavedNight) -> None:
        """The game stays paused, behind the QR code, while the phones come back."""
        self._night.seat_saved_players(record, saved)
        table = self._new_table(record, save)
        table.connection.is_paused = True
        play = partial(self._shell.go, table)
        self._shell.go(PhonesScene(self._shell, self._menu, self._server, table.connection, play))

    def _new_table(self, record: Record, save: Save) -> BigScreen:
        self._shell.bot_process.stop()
        connection = self._night.begin(record, save, self._shell.bot_process)
        exits = Exits(
            partial(self._exit_answers, save), partial(self._tally, save), partial(self._show_result, save)
        )
        return BigScreen(self._shell, self._server, connection, exits)

    def _exit_answers(self, save: Save) -> list[Answer]:
        def abandon() -> None:
            self._shell.data.library.discard(save.path)
            self.show_lobby()

        words = _("Start another game")
        ask = partial(
            confirm, self._shell, _("Start another game?"), _("This game will be lost."), words, abandon
        )
        return [
            Answer(words, ask),
            Answer(_("Save and leave"), partial(leave_table, self._shell, self._leave)),
        ]

    def _leave(self) -> None:
        self._shell.go(self._menu)

    def _tally(self, save: Save, update: Update) -> None:
        assert update.result
        game = update.view.rules.variant.id
        self._shell.data.tallies.count(game, update.seats, update.result.winners, save.key)

    def _show_result(self, save: Save, update: Update) -> None:
        self._shell.bot_process.stop()
        actions = ResultActions(
            {N_("Play again"): self.deal, N_("Change game or players"): self.show_lobby},
            {**self._look_back(save), N_("Menu"): self._leave},
        )
        self._shell.go(NightResult(self._shell, update, self._night, actions, self.deal))
