"""The part of the online screen where a player signs in to a server's tournaments, or registers."""

from collections.abc import Callable

from ...net.client.wording import error_words
from ...net.protocol import LONGEST_PASSWORD, SHORTEST_PASSWORD, DenialReason, SignIn
from ...text.local import _
from ...ui.widgets.controls import Callback, Label, NameEntry
from ...ui.widgets.layout import FILL, Area
from ...ui.widgets.page import Page
from ..framed import FramedScene


class SignInForm:
    def __init__(self, scene: FramedScene, submit: Callback) -> None:
        self._scene = scene
        self._submit = submit
        self.is_registering = False
        self.forget_password()

    def forget_password(self) -> None:
        self._password = ""
        self._password_again = ""
        self._shows_password = False

    def add_to(self, page: Page) -> None:
        advice = _("Eight characters or more. There is no way to recover it.") if self.is_registering else ""
        eye, box = page.row(_("Password"), advice, width=394, height=44).columns(44, FILL, gap=10)
        last_box = self._add_box(page, box, self._password, self._set_password)
        if self.is_registering:
            box = page.row(_("Password again"), width=340, height=44)
            last_box = self._add_box(page, box, self._password_again, self._set_password_again)
        # This is added after both boxes, so that Tab goes straight from one to the other.
        label = Label(
            _("Hide the password") if self._shows_password else _("Show the password"), "eye", icon_only=True
        )
        page.button(eye, label, self._toggle_showing, "choice", chosen=lambda: self._shows_password)
        if self.is_registering:
            page.button(page.row(_("Been here before?"), width=220), _("Sign in"), self._toggle_registering)
        else:
            why = _("Leagues and knockouts need a name of your own.")
            page.button(
                page.row(_("First time on this server?"), why, 220), _("Register"), self._toggle_registering
            )
        last_box.on_enter = self._submit
        self._scene.add_main_button(_("Register") if self.is_registering else _("Sign in"), self._submit)

    def problem(self) -> str:
        """What is wrong with a new password, or "" if it can be sent."""
        if self.is_registering and self._password != self._password_again:
            return _("The two passwords are not the same.")
        if self.is_registering and len(self._password) < SHORTEST_PASSWORD:
            return error_words(DenialReason.SHORT_PASSWORD)
        return ""

    def message(self, name: str, face: str) -> SignIn:
        return SignIn(name, self._password, self.is_registering, face)

    def _add_box(self, page: Page, area: Area, text: str, on_change: Callable[[str], None]) -> NameEntry:
        entry = page.entry(area, text, "", on_change, LONGEST_PASSWORD)
        entry.set_text_hidden(not self._shows_password)  # type: ignore[no-untyped-call]
        return entry

    def _set_password(self, password: str) -> None:
        self._password = password

    def _set_password_again(self, password: str) -> None:
        self._password_again = password

    def _toggle_showing(self) -> None:
        self._shows_password = not self._shows_password
        self._scene.shell.rebuild()

    def _toggle_registering(self) -> None:
        self.is_registering = not self.is_registering
        self._scene.shell.go(self._scene)
