"""The ways to play online. Nothing is connected to until one of them is chosen."""

from functools import partial

from ...net.addresses import CODE_LENGTH, Address, is_loopback, normalise_code, parse_invitation
from ...net.client.link import Fault
from ...net.client.session import ClientSession
from ...net.client.wording import error_words
from ...net.protocol import FromClient, JoinTable, OpenTable, PlayAnyone
from ...net.server.hosting import Hosting
from ...shell.dialogs import report_problem
from ...shell.shell import Scene, Shell
from ...storage.files import reason
from ...storage.settings.values import EVERY_ADDRESS
from ...storage.tickets import Ticket
from ...text.local import _
from ...typed_text import printable
from ...ui.render.style import Type
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import FILL, Area
from ...ui.widgets.page import Page
from ..framed import FramedScene
from ..parts import row_background
from .account import Account
from .connecting import connect, parse_server
from .event_list import signed_in_words
from .lobby import LobbyScene
from .name_row import add_name_row, own_seat
from .server_dialog import LONGEST_ADDRESS, ServerDialog
from .sign_in import SignInScene

_BUTTON_WIDTH = 220


class OnlineHome(FramedScene):
    def __init__(self, shell: Shell, back: Scene) -> None:
        super().__init__(shell, back)
        self._invitation = ""

    def build(self) -> None:
        self.shell.online.end_session()
        inside = self.add_game_choice(self.frame(_("Play online")), self.settings.game, self._choose_game)
        page = Page(self.form, inside)
        add_name_row(self.shell, page)
        self._add_ways_to_play(page, has_rejoin_row=self._add_rejoin_row(page))
        page.close()
        if self.settings.server:
            label = Label(_("Change the server"), "pencil")
            self.form.button(self.footer.box(300, align="midright"), label, self._change_server)
        self.add_back_button()
        if not self.form.focus:
            self.form.focus_first()

    def join(self, invitation: str) -> None:
        if len(normalise_code(invitation)) == CODE_LENGTH and not self.settings.server.strip():
            self.shell.go(ServerDialog(self.shell, lambda address: self.join(invitation)))
            return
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
            self._go_to_own_table(message, ticket)
        elif address := parse_server(self.shell, ticket.server):
            self._go_to_table(address, message, ticket=ticket)

    # Rows

    def _add_rejoin_row(self, page: Page) -> bool:
        """Returns False if there is no seat to go back to."""
        if ticket := self.shell.data.tickets.find():
            about = f"{ticket.title} · {printable(ticket.code)}"
            area = page.row(_("Your seat is waiting"), about, _BUTTON_WIDTH)
            self.form.focus_on(page.button(area, _("Rejoin"), partial(self.rejoin, ticket), "primary"))
        return ticket is not None

    def _add_ways_to_play(self, page: Page, has_rejoin_row: bool) -> None:
        friends, join, anyone, tournaments = page.grid(4, 2, height=180 if has_rejoin_row else 214, gap=12)
        self._add_friends_panel(page, friends, is_main=not has_rejoin_row)

        about = _("Paste a friend’s link, or type their code.")
        box, button = _add_panel(page, join, "clipboard", _("Join a friend"), about).columns(
            FILL, 150, gap=10
        )
        entry = page.entry(box, self._invitation, "", self._set_invitation, LONGEST_ADDRESS)
        entry.on_enter = lambda: self.join(self._invitation)
        page.button(button, _("Join"), entry.on_enter)

        about = _("With whoever is waiting on a server for this game, by standard rules.")
        page.button(
            _add_panel(page, anyone, "hands", _("Play anyone"), about), _("Play anyone"), self._play_anyone
        )

        about = _("Enter a league, a cup or a knockout on a server, or set one up.")
        if (account := self.shell.online.account) and account.session.events:
            about = signed_in_words(account.session)
        area = _add_panel(page, tournaments, "crown", _("Tournaments"), about)
        page.button(area, _("Tournaments"), self._show_tournaments)

    def _add_friends_panel(self, page: Page, area: Area, is_main: bool) -> None:
        is_closed = is_loopback(self.settings.host_on)
        if is_closed:
            about = _("Your settings let nobody join from another computer.")
        else:
            about = _("Host on your network, or use a server for friends anywhere. They only need a link.")
        controls = _add_panel(page, area, "person", _("Play with friends"), about)
        host, on_server = controls.columns(FILL, FILL, gap=10)
        button = page.button(
            host,
            _("Host a table"),
            lambda: self._go_to_own_table(self._new_table()),
            "primary" if is_main else "plain",
        )
        page.button(on_server, _("Use a server"), lambda: self._go_to_server(self._new_table()))
        if is_main:
            self.form.focus_on(button)
        if is_closed:
            label = Label(_("Let my network join"), kind=Type.LABEL)
            page.button(area.pad(x=18, y=14).box(220, 38, "topright"), label, self._open_to_network, "choice")

    # Choices

    def _show_tournaments(self) -> None:
        if account := self.shell.online.account:
            account.open()
        else:
            self.shell.go(SignInScene(self.shell, self))

    def _change_server(self) -> None:
        self.shell.go(ServerDialog(self.shell, lambda address: None))

    def _choose_game(self, game: str) -> None:
        self.settings.game = game
        self.shell.data.save_settings()
        self.shell.rebuild()

    def _open_to_network(self) -> None:
        self.settings.host_on = EVERY_ADDRESS
        self.shell.data.save_settings()
        self.shell.rebuild()

    def _set_invitation(self, invitation: str) -> None:
        self._invitation = invitation

    # Connecting

    @property
    def _name(self) -> str:
        return own_seat(self.settings).name

    @property
    def _face(self) -> str:
        return own_seat(self.settings).face

    def _new_table(self) -> OpenTable:
        settings = self.settings
        terms = settings.terms(settings.game, settings.seats).without_needless_rules()
        return OpenTable(self._name, terms, settings.seats, face=self._face)

    def _play_anyone(self) -> None:
        game = self.settings.variant
        self._go_to_server(PlayAnyone(self._name, game.id, game.text, self._face))

    def _go_to_server(self, message: FromClient) -> None:
        """Asks for a server's address first, if the settings have no good one."""
        try:
            address = Address.parse(self.settings.server)
        except ValueError:
            self.shell.go(ServerDialog(self.shell, lambda given: self._go_to_table(given, message)))
        else:
            self._go_to_table(address, message)

    def _go_to_own_table(self, message: FromClient, ticket: Ticket | None = None) -> None:
        """Use this window's own server, starting it if it is not running where the settings say."""
        online, interface = self.shell.online, self.settings.host_on
        if online.hosting and not (online.hosting.is_running and online.hosting.interface == interface):
            online.hosting.stop()
            online.hosting.wait_until_stopped()
            online.hosting = None
        try:
            online.hosting = online.hosting or Hosting(
                interface, self.shell.data.library, needs_file=ticket is not None
            )
        except OSError as error:
            report_problem(
                self.shell, _("A table can’t be hosted here ({reason}).").format(reason=reason(error))
            )
        else:
            self._go_to_table(online.hosting.address, message, is_hosted=True, ticket=ticket)

    def _go_to_table(
        self, address: Address, message: FromClient, is_hosted: bool = False, ticket: Ticket | None = None
    ) -> None:
        session = connect(self.shell, address, message, is_hosted, ticket)
        self.shell.go(LobbyScene(self.shell, self, session, lambda: self._scene_after_table(session)))

    def _scene_after_table(self, session: ClientSession) -> Scene:
        """A tournament's match that was rejoined leads back to its tournament, and any other table here."""
        if not (match := session.last_match):
            return self
        sign_in = SignInScene(self.shell, self)
        if not session.events:  # an older server does not sign a player in by their seat
            self.shell.notice.show(error_words(Fault.SIGNED_OUT), alarming=False)
            return sign_in
        account = self.shell.online.account
        # A sign-in by password is kept if there is one, since only that survives a dropped connection.
        if not (isinstance(account, Account) and account.is_same_player_as(session)):
            account = Account(self.shell, session, self, sign_in)
            self.shell.online.replace_account(account)
        return account.scene_for(match.event)


def _add_panel(page: Page, area: Area, icon: str, title: str, about: str) -> Area:
    """Draw one of the ways to play. Returns the area for its controls."""
    style = page.style
    heading, words, controls = area.pad(x=18, y=14).rows(38, FILL, 46, gap=4)
    parts = [style.icon(icon, 28, style.theme.accent), style.line(title, Type.HEADING, heading.width - 40)]
    page.put(row_background(area))
    page.put(heading.place(style.row(parts, gap=12), "midleft"))
    page.put(words.place(style.wrapped(about, Type.SMALL, words.width, style.theme.quiet_text), "topleft"))
    return controls
