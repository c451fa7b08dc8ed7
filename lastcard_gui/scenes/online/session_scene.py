"""The base of the screens that show what a server has sent, and are built again whenever that changes."""

import math
import time
from functools import partial

from ...engine.rules import Rules
from ...net.client.link import Fault
from ...net.client.session import ClientSession
from ...net.client.wording import error_words
from ...net.protocol import DenialReason, FromClient
from ...shell.dialogs import report_problem
from ...shell.shell import Scene, Shell
from ...text.local import _
from ...tournaments.tournament import Terms
from ...ui.widgets.layout import Area
from ..framed import FramedScene
from ..rules import RulesPage
from ..tournaments.game_buttons import add_game_buttons

_COUNTDOWN_SECONDS = 0.25  # between updates of a countdown
_EXPLAINED_BY_NEWS = (DenialReason.MATCH_AWARDED, DenialReason.REMOVED_FROM_EVENT)
_TOO_LATE_TO_REJOIN = (DenialReason.NO_SUCH_TABLE, DenialReason.TABLE_FULL, DenialReason.ALREADY_PLAYING)


class _WaitingRulesPage(RulesPage):
    """Closes by itself when a game is dealt or the server has bad news, so that neither is missed."""

    def __init__(self, session: ClientSession, shell: Shell, rules: Rules) -> None:
        super().__init__(shell, rules)
        self._session = session

    def update(self, seconds: float) -> None:
        self._session.poll()
        if self._session.table or self._session.errors:
            self.escape()


class SessionScene(FramedScene):
    def __init__(self, shell: Shell, back: Scene, session: ClientSession) -> None:
        super().__init__(shell, back)
        self.session = session
        self._state_shown: object = None

    def build(self) -> None:
        self._state_shown = self.state()
        self.fill()
        self.add_back_button()
        if not self.form.focus:
            self.form.focus_first()

    def fill(self) -> None:
        """Lay out everything but the back button, starting with `frame`."""
        raise NotImplementedError

    def add_game_buttons(self, rules: Rules) -> None:
        add_game_buttons(self, rules, partial(_WaitingRulesPage, self.session))

    def is_connected(self) -> bool:
        """Returns False, having told the player, if a message would be lost."""
        if not self.session.link.is_up:
            self.shell.notice.show(_("Connection lost. Trying again…"))
        return self.session.link.is_up

    def send(self, message: FromClient) -> bool:
        if is_connected := self.is_connected():
            self.session.send(message)
        return is_connected

    def send_if_server_knows(self, message: FromClient, terms: Terms, seats: int) -> bool:
        """Returns False, having told the player why, if the server is too old for what the message asks."""
        if self.session.server_knows(terms, seats):
            return self.send(message)
        report_problem(self.shell, error_words(Fault.RULES_TOO_NEW))
        return False

    def countdown(self) -> str:
        """Any words on the screen that change with time."""
        return ""

    def seconds_to_deadline(self) -> float | None:
        """For a countdown in minutes, which need not be looked at so often."""
        return None

    def is_ended_by(self, problem: DenialReason | Fault) -> bool:
        """True if this problem leaves nothing to show here, so that the screen should close."""
        return not self.session.events

    def seconds_left(self, seconds: float, message: object) -> float:
        """What is left of a time that began when `message` arrived."""
        return max(0.0, seconds - (time.monotonic() - self.session.received_at[type(message)]))

    def add_connecting_message(self, area: Area) -> None:
        self.add_message(area, _("Connecting to {server}…").format(server=self.session.address.host))

    def update(self, seconds: float) -> None:
        self.session.poll()
        if self.session.errors:
            self._handle_problem(self.session.errors[0])
        elif self._state_shown != self.state():
            self.shell.refresh()

    def idle_seconds(self) -> float:
        if self.session.errors:
            return 0
        if (seconds := self.seconds_to_deadline()) is not None:
            return seconds % 60 + _COUNTDOWN_SECONDS if seconds else math.inf
        return _COUNTDOWN_SECONDS if self.countdown() else math.inf

    def _handle_problem(self, problem: DenialReason | Fault) -> None:
        if self.is_ended_by(problem):
            self.escape()
        # If it ends the screen that we went back to as well, it stays queued for that screen to handle.
        showing = self.shell.scene
        if not (isinstance(showing, SessionScene) and showing.is_ended_by(problem)):
            words = error_words(self.session.errors.pop(0))
            if self.session.has_kept_record and problem in _TOO_LATE_TO_REJOIN:
                words += " " + _("The game that you were in has ended, and is in “My games”.")
            if problem not in _EXPLAINED_BY_NEWS:
                report_problem(self.shell, words)

    def state(self) -> object:
        """The screen is built again whenever this changes."""
        return self.session.changes, self.session.link.is_up, self.countdown()
