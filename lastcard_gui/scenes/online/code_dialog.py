"""Asks for a tournament's code, and enters the player in it."""

from collections.abc import Callable

from pygame import Surface

from ...net.addresses import CODE_LENGTH, normalise_code
from ...net.client.event_view import EventView
from ...net.client.session import ClientSession
from ...net.client.wording import error_words
from ...net.event_messages import EnterByCode
from ...shell.dialogs import Answer, Dialog
from ...shell.shell import Shell
from ...text.local import _
from ...ui.widgets.controls import NameEntry
from ...ui.widgets.layout import Area
from .fault import fault_picture

_LONGEST_TEXT = 40  # leaves room for the spaces that may be pasted with a code


class CodeDialog(Dialog):
    field_height = 68

    def __init__(self, shell: Shell, session: ClientSession, open_event: Callable[[str], None]) -> None:
        answers = [Answer(_("Join"), self._join, "primary"), Answer(_("Cancel"), self.escape)]
        words = _("Type or paste the code that the organiser gave you.")
        super().__init__(shell, _("Join by code"), words, answers, width=520)
        self._session, self._open_event = session, open_event
        self._text = self._sent = self._fault = ""

    def add_field(self, area: Area) -> None:
        box = area.box(height=50, align="midtop")
        entry = NameEntry(box.rect, self._text, "", self._set_text, self.form.root, _LONGEST_TEXT)
        entry.suggestion = self._text
        entry.on_enter = self._join
        self.form.add(entry)

    def update(self, seconds: float) -> None:
        session = self._session
        session.poll()
        if not session.events:  # the screen behind says why the player has been signed out
            self.escape()
        elif session.errors:
            self._say(error_words(session.errors.pop(0)))
        elif self._sent and (event := self._event_with(self._sent)):
            self._open_event(event.id)

    def _event_with(self, code: str) -> EventView | None:
        return next((each for each in self._session.event_views() if each.listing.code == code), None)

    def _set_text(self, text: str) -> None:
        self._text = text

    def _join(self) -> None:
        code = normalise_code(self._text)
        if len(code) != CODE_LENGTH:
            self._say(_("A code has six letters and digits."))
        elif not self._session.link.is_up:
            self._say(_("Connection lost. Trying again…"))
        else:
            self._sent = code
            if not self._event_with(code):
                self._session.ask(EnterByCode(code))

    def _message(self, width: float) -> Surface:
        fault = [fault_picture(self.style, self._fault, width)] if self._fault else []
        return self.style.column([super()._message(width), *fault], gap=12, centred=True)

    def _say(self, fault: str) -> None:
        self._fault = fault
        self.shell.go(self)
