"""A screen that shows what a server has said, and is laid out again whenever that changes."""

import math
import time

from pygame import Rect

from ...net.link import Fault
from ...net.protocol import Why
from ...net.visit import Visit
from ...net.wording import trouble_words
from ...text.i18n import _
from ..dialog import report
from ..framed import Framed
from ..stage import Scene, Stage


class Visiting(Framed):
    def __init__(self, stage: Stage, back: Scene, visit: Visit) -> None:
        super().__init__(stage, back)
        self.visit = visit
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
        return max(0.0, seconds - (time.monotonic() - self.visit.told_at[type(message)]))

    def is_stranded_by(self, trouble: Why | Fault) -> bool:
        """Whether there is nothing left to show here."""
        raise NotImplementedError

    def connecting(self, area: Rect) -> None:
        self.say(_("Connecting to {server}…").format(server=self.visit.address.host), area)

    def update(self, seconds: float) -> None:
        visit = self.visit
        visit.pump()
        if visit.troubles:
            trouble = visit.troubles[0]
            if self.is_stranded_by(trouble):
                self.escape()
            # A screen further back may be stranded by it too.
            if not (isinstance(self.stage.scene, Visiting) and self.stage.scene.is_stranded_by(trouble)):
                report(self.stage, _("Please note"), trouble_words(visit.troubles.pop(0)))
        elif self._shown != self._state():
            self.stage.refresh()

    def rests_for(self) -> float:
        return 0 if self.visit.troubles else 0.25 if self.countdown() else math.inf

    def _state(self) -> object:
        return self.visit.changes, self.visit.link.is_up, self.countdown()
