"""The ways to play online. Nothing is connected to until one of them is chosen."""

from functools import partial

from ...host.record import Seat
from ...net.addresses import Address, is_loopback, parse_invitation
from ...net.client.link import Fault
from ...net.client.session import ClientSession
from ...net.client.wording import error_words
from ...net.protocol import FromClient, JoinTable, OpenTable, PlayAnyone
from ...net.server.hosting import Hosting
from ...shell.dialogs import report_problem
from ...shell.online import wake
from ...shell.shell import Scene, Shell
from ...storage.files import reason
from ...storage.settings.values import EVERY_ADDRESS
from ...storage.tickets import Ticket
from ...text.cast import face_for
from ...text.local import _
from ...typed_text import printable
from ...ui.widgets.layout import FILL
from ...ui.widgets.page import Page
from ..face_chooser import FaceChooser, face_label
from ..framed import FramedScene
from .events import EventList, EventScene
from .lobby import LobbyScene
from .sign_in import SignInForm

_LONGEST_ADDRESS = 300
_BUTTON_WIDTH = 220
_WIDE_CONTROL = 570


class OnlineHome(FramedScene):
    def __init__(self, shell: Shell, back: Scene) -> None:
        super().__init__(shell, back)
        self._tab = "tables"
        self._invitation = ""
        self._sign_in_form = SignInForm(self, self._sign_in)

    def build(self) -> None:
        session = self.shell.online.session
        if session and session.events:  # the player has an account now, even if it is new
            self._sign_in_form.is_registering = False
        self.shell.online.end_session()

        tabs = {"tables": _("Tables"), "tournaments": _("Tournaments")}
        inside = self.frame(_("Play online"), tabs, self._tab, self._choose_tab)
        if self._tab == "tables":
            inside = self.add_game_choice(inside, self.settings.game, self._choose_game)
        page = Page(self.form, inside)
        self._add_name_row(page)
        if self._tab == "tables":
            self._add_joining_rows(page)
            self._add_hosting_row(page)
            self._add_server_row(page)
            self._add_server_table_rows(page)
        else:
            self._add_server_row(page)
            self._sign_in_form.add_to(page)
        page.close()
        self.add_back_button()

    def join(self, invitation: str) -> None:
        try:
            address, code = parse_invitation(invitation, self.settings.server)
        except ValueError as error:
            report_problem(self.shell, str(error))
            return
        if ticket := self.shell.data.tickets.find(address.url(), code):
            self.rejoin(ticket)
        else:
            self._go_to_table(address, JoinTable(self._name, code, face=self._face))

    def rejoin(self, ticket: Ticket) -> None:
        message = JoinTable(self._name, ticket.code, ticket.token, sign_in=True, face=self._face)
        if ticket.is_hosted:
            self._go_to_own_table(message)
        elif address := self._parse_server(ticket.server):
            self._go_to_table(address, message)

    # Rows

    def _add_name_row(self, page: Page) -> None:
        def shown_face() -> str:
            return face_for(Seat(self._name, face=self._face))

        def type_name(name: str) -> None:
            self.settings.type_name(0, name)
            self.shell.data.save_settings()
            button.relabel(face_label(self.style, shown_face(), 42))

        def ask_for_a_face() -> None:
            self.shell.go(FaceChooser(self.shell, shown_face(), self._choose_face))

        self.settings.finish_typing()
        box, picture = page.row(_("Your name"), width=430, height=48).columns(FILL, 80, gap=10)
        page.entry(box.box(height=44), self.settings.seated_people[0], "", type_name)
        button = page.button(picture, face_label(self.style, shown_face(), 42), ask_for_a_face, "choice")

    def _add_joining_rows(self, page: Page) -> None:
        if ticket := self.shell.data.tickets.find():
            about = f"{ticket.title} · {printable(ticket.code)}"
            area = page.row(_("Your seat is waiting"), about, _BUTTON_WIDTH)
            self.form.focus_on(page.button(area, _("Rejoin"), partial(self.rejoin, ticket), "primary"))
        area = page.row(_("Join a table"), _("Paste a friend’s link, or type their code."), _WIDE_CONTROL, 44)
        box, button = area.columns(FILL, _BUTTON_WIDTH, gap=10)
        entry = page.entry(box, self._invitation, "", self._set_invitation, _LONGEST_ADDRESS)
        entry.on_enter = lambda: self.join(self._invitation)
        page.button(button.box(height=40), _("Join"), entry.on_enter)

    def _add_hosting_row(self, page: Page) -> None:
        title = _("Host a table")
        if is_loopback(self.settings.host_on):
            area = page.row(title, _("Your settings let nobody join from another computer."), _WIDE_CONTROL)
            allow, host = area.columns(FILL, _BUTTON_WIDTH, gap=10)
            page.button(allow, _("Let my network join"), self._open_to_network)
        else:
            host = page.row(title, _("On this computer, for friends on the same network."), _BUTTON_WIDTH)
        page.button(host, title, lambda: self._go_to_own_table(self._new_table()))

    def _add_server_row(self, page: Page) -> None:
        about = _("There is no public one. Anyone can run one, with “lastcard serve”.")
        area = page.row(_("Server"), about, _WIDE_CONTROL, 44)
        page.entry(area, self.settings.server, "", self._set_server, _LONGEST_ADDRESS)

    def _add_server_table_rows(self, page: Page) -> None:
        about = _("For friends anywhere. Your house rules and clocks apply.")
        area = page.row(_("A table on the server"), about, _BUTTON_WIDTH)
        page.button(area, _("Open a table"), lambda: self._go_to_server(self._new_table()))
        about = _("With whoever is waiting there for this game, by standard rules.")
        area = page.row(_("Play anyone"), about, _BUTTON_WIDTH)
        page.button(area, _("Play anyone"), self._play_anyone)

    # Choices

    def _choose_tab(self, tab: str) -> None:
        self._tab = tab
        self._sign_in_form.forget_password()
        self.shell.go(self)

    def _choose_game(self, game: str) -> None:
        self.settings.game = game
        self.shell.data.save_settings()
        self.shell.rebuild()

    def _open_to_network(self) -> None:
        self.settings.host_on = EVERY_ADDRESS
        self.shell.data.save_settings()
        self.shell.rebuild()

    def _choose_face(self, face: str) -> None:
        self.settings.choose_face(0, face)
        self.shell.data.save_settings()

    def _set_server(self, server: str) -> None:
        self.settings.server = server[:_LONGEST_ADDRESS]
        self.shell.data.save_settings()

    def _set_invitation(self, invitation: str) -> None:
        self._invitation = invitation

    # Connecting

    @property
    def _name(self) -> str:
        return self.settings.seated_people[0] or _("Player")

    @property
    def _face(self) -> str:
        return self.settings.chosen_face(0)

    def _new_table(self) -> OpenTable:
        settings = self.settings
        terms = settings.terms(settings.game, settings.seats).without_needless_rules()
        return OpenTable(self._name, terms, settings.seats, face=self._face)

    def _play_anyone(self) -> None:
        game = self.settings.variant
        self._go_to_server(PlayAnyone(self._name, game.id, game.text, self._face))

    def _parse_server(self, server: str) -> Address | None:
        """Returns None, having told the player why, if the address is no good."""
        try:
            return Address.parse(server)
        except ValueError as error:
            report_problem(self.shell, str(error) if server else _("Give a server’s address first."))
            return None

    def _sign_in(self) -> None:
        if not self.settings.seated_people[0]:
            report_problem(self.shell, _("Type a name first."))
        elif problem := self._sign_in_form.problem():
            report_problem(self.shell, problem)
        elif address := self._parse_server(self.settings.server):
            session = self._connect(address, self._sign_in_form.message(self._name, self._face))
            self._sign_in_form.forget_password()
            self.shell.go(EventList(self.shell, self, session))

    def _go_to_server(self, message: FromClient) -> None:
        if address := self._parse_server(self.settings.server):
            self._go_to_table(address, message)

    def _go_to_own_table(self, message: FromClient) -> None:
        """Use this window's own server, starting it if it is not running where the settings say."""
        online, interface = self.shell.online, self.settings.host_on
        if online.hosting and not (online.hosting.is_running and online.hosting.interface == interface):
            online.hosting.stop()
            online.hosting.wait_until_stopped()
            online.hosting = None
        is_rejoining = isinstance(message, JoinTable)
        try:
            online.hosting = online.hosting or Hosting(
                interface, self.shell.data.library, needs_file=is_rejoining
            )
        except OSError as error:
            report_problem(
                self.shell, _("A table can’t be hosted here ({reason}).").format(reason=reason(error))
            )
        else:
            self._go_to_table(online.hosting.address, message, is_hosted=True)

    def _go_to_table(self, address: Address, message: FromClient, is_hosted: bool = False) -> None:
        session = self._connect(address, message, is_hosted)
        self.shell.go(LobbyScene(self.shell, self, session, lambda: self._scene_after_table(session)))

    def _connect(self, address: Address, message: FromClient, is_hosted: bool = False) -> ClientSession:
        self.shell.online.session = ClientSession(address, message, self.shell.data.tickets, wake, is_hosted)
        return self.shell.online.session

    def _scene_after_table(self, session: ClientSession) -> Scene:
        """A tournament's match that was rejoined leads back to its tournament, and any other table here."""
        if not (match := session.last_match):
            return self
        self._tab = "tournaments"
        if not session.events:  # an older server does not sign a player in by their seat
            self.shell.notice.show(error_words(Fault.SIGNED_OUT), alarming=False)
            return self
        events = EventList(self.shell, self, session)
        return EventScene(self.shell, events, session, match.event) if match.event else events
