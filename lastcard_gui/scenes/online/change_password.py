"""Where a player who has signed in changes their password."""

from ...net.client.session import ClientSession
from ...net.client.wording import error_words
from ...net.event_messages import ChangePassword, PasswordChanged
from ...net.protocol import DenialReason
from ...shell.shell import Scene, Shell
from ...text.local import _
from ...ui.widgets.page import Page
from .fault import fault_picture
from .password_boxes import Box, PasswordBoxes
from .session_scene import SessionScene


class PasswordScene(SessionScene):
    def __init__(self, shell: Shell, back: Scene, session: ClientSession) -> None:
        super().__init__(shell, back, session)
        self._boxes = PasswordBoxes(shell)
        self._fault = ""
        self._box_to_mend: Box = "old"
        self._last_changed = session.received_at.get(PasswordChanged)

    def fill(self) -> None:
        page = Page(self.form, self.frame(_("Change password")))
        rows: dict[Box, tuple[str, str]] = {
            "old": (_("Current password"), _("Forgotten it? Whoever runs the server can reset it.")),
            "password": (_("New password"), _("Eight characters or more.")),
            "again": (_("New password again"), ""),
        }
        entries = self._boxes.add_to(page, rows, self._submit)
        page.skip(12)
        if self._fault:
            page.picture(fault_picture(self.style, self._fault, page.width), gap=14)
        page.note(_("Any other window that is signed in with your name will be signed out."))
        page.close()
        self.add_main_button(_("Change it"), self._submit)
        self.form.focus_on(entries[self._box_to_mend])

    def state(self) -> object:
        return None  # news of tournaments must not disturb the typing

    def update(self, seconds: float) -> None:
        session = self.session
        session.poll()
        if session.received_at.get(PasswordChanged) != self._last_changed:
            self.escape()
            self.shell.notice.show(_("Your password has been changed."), alarming=False)
        elif session.errors and session.events:
            why = session.errors.pop(0)
            if why == DenialReason.WRONG_OLD_PASSWORD:
                self._boxes.typed["old"] = ""
            self._say(error_words(why), "old")
        else:
            super().update(seconds)

    def _submit(self) -> None:
        typed = self._boxes.typed
        request = ChangePassword(typed["old"], typed["password"])
        if not request.old:
            self._say(_("Type your current password first."), "old")
        elif fault := self._boxes.fault_in_new_password():
            self._say(fault, "password")
        elif self.is_connected() and not self.session.awaited:
            self.session.ask(request)

    def _say(self, fault: str, box: Box) -> None:
        self._fault, self._box_to_mend = fault, box
        self.shell.go(self)
