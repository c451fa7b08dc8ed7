"""Where a player signs in to a server's tournaments, or registers."""

from ...net.client.session import ClientSession
from ...net.protocol import SignIn
from ...shell.dialogs import report_problem
from ...shell.shell import Scene, Shell
from ...text.local import _
from ...ui.widgets.page import Page
from ..framed import FramedScene
from .account import Account
from .connecting import connect, parse_server
from .name_row import add_name_row, own_seat
from .password_boxes import Box, PasswordBoxes
from .server_dialog import LONGEST_ADDRESS, about_servers


class SignInScene(FramedScene):
    def __init__(self, shell: Shell, back: Scene) -> None:
        super().__init__(shell, back)
        self._boxes = PasswordBoxes(shell)
        self._is_registering = False
        self._attempt: ClientSession | None = None

    def build(self) -> None:
        if self._attempt and self._attempt.has_signed_in:  # the player has an account now, even if it is new
            self._is_registering = False
        self._attempt = None
        self.shell.online.sign_out()

        page = Page(self.form, self.frame(_("Online tournaments")))
        add_name_row(self.shell, page)
        area = page.row(_("Server"), about_servers(), 570, 44)
        page.entry(area, self.settings.server, "", self._set_server, LONGEST_ADDRESS)
        self._boxes.add_to(page, self._password_rows(), self._submit)
        if self._is_registering:
            page.button(page.row(_("Been here before?"), width=220), _("Sign in"), self._toggle_registering)
        else:
            area = page.row(_("First time on this server?"), _("Tournaments need a name of your own."), 220)
            page.button(area, _("Register"), self._toggle_registering)
        page.close()
        self.add_main_button(_("Register") if self._is_registering else _("Sign in"), self._submit)
        self.add_back_button()
        self.form.focus_first()

    def _password_rows(self) -> dict[Box, tuple[str, str]]:
        if self._is_registering:
            advice = _("Eight characters or more.")
            return {"password": (_("Password"), advice), "again": (_("Password again"), "")}
        return {"password": (_("Password"), _("Forgotten it? Whoever runs the server can reset it."))}

    def _set_server(self, server: str) -> None:
        self.settings.server = server[:LONGEST_ADDRESS]
        self.shell.data.save_settings()

    def _toggle_registering(self) -> None:
        self._is_registering = not self._is_registering
        self.shell.go(self)

    def _submit(self) -> None:
        if not self.settings.seated_people[0]:
            report_problem(self.shell, _("Type a name first."))
        elif self._is_registering and (fault := self._boxes.fault_in_new_password()):
            report_problem(self.shell, fault)
        elif address := parse_server(self.shell, self.settings.server):
            seat = own_seat(self.settings)
            message = SignIn(seat.name, self._boxes.typed["password"], self._is_registering, seat.face)
            self._boxes.forget()
            self._attempt = connect(self.shell, address, message)
            self.shell.online.account = account = Account(self.shell, self._attempt, self.back, self)
            account.open()
