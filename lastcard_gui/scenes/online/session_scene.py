"""A screen that shows what a server has said, and is laid out again whenever that changes."""

import math
import time

from pygame import Rect

from ...net.client.link import Fault
from ...net.client.session import ClientSession
from ...net.client.wording import trouble_words
from ...net.protocol import Why
from ...shell.dialogs import report
from ...shell.shell import Scene, Shell
from ...text.local import _
from ..framed import Framed


class SessionScene(Framed):
    def __init__(self, shell: Shell, back: Scene, session: ClientSession) -> None:
        super().__init__(shell, back)
        self.session = session
        self._shown: object = None

    def build(self) -> None:
        self._shown = self._state()
        self.fill()
        self.way_back()
        if not self.form.focus:
            self.form.focus_on(self.form.stops[0])

    def fill(self) -> None:
        raise NotImplementedError

    def countdown(self) -> str:
        """Words on the screen that change with time."""
        return ""

    def left_of(self, seconds: float, message: object) -> float:
        return max(0.0, seconds - (time.monotonic() - self.session.told_at[type(message)]))

    def is_stranded_by(self, trouble: Why | Fault) -> bool:
        """Whether there is nothing left to show here."""
        raise NotImplementedError

    def connecting(self, area: Rect) -> None:
        self.say(_("Connecting to {server}…").format(server=self.session.address.host), area)

    def update(self, seconds: float) -> None:
        session = self.session
        session.pump()
        if session.troubles:
            trouble = session.troubles[0]
            if self.is_stranded_by(trouble):
                self.escape()
            # A screen further back may be stranded by it too.
            if not (isinstance(self.shell.scene, SessionScene) and self.shell.scene.is_stranded_by(trouble)):
                report(self.shell, _("Please note"), trouble_words(session.troubles.pop(0)))
        elif self._shown != self._state():
            self.shell.refresh()

    def rests_for(self) -> float:
        return 0 if self.session.troubles else 0.25 if self.countdown() else math.inf

    def _state(self) -> object:
        return self.session.changes, self.session.link.is_up, self.countdown()
