"""The ways to play online. Nothing is connected to until one of them is chosen."""

from functools import partial

from pygame import Rect

from ...engine.games import GAMES
from ...net.addresses import Address, is_loopback, parse_invitation
from ...net.client.link import Fault
from ...net.client.session import ClientSession
from ...net.client.wording import trouble_words
from ...net.protocol import (
    LONGEST_PASSWORD,
    SHORTEST_PASSWORD,
    FromClient,
    JoinTable,
    OpenTable,
    PlayAnyone,
    SignIn,
    Why,
)
from ...net.server.hosting import Hosting
from ...shell.dialogs import report
from ...shell.online import wake
from ...shell.shell import Scene, Shell
from ...storage.files import reason
from ...storage.settings.values import EVERY_ADDRESS
from ...storage.tickets import Ticket
from ...text.local import _
from ...text.names import printable
from ...ui.widgets.controls import Label
from ...ui.widgets.page import Page
from ..framed import Framed
from .events import EventList, EventScene
from .lobby import LobbyScene

_LONGEST_ADDRESS = 300


class OnlineHome(Framed):
    def __init__(self, shell: Shell, back: Scene) -> None:
        super().__init__(shell, back)
        self._at_tables = True
        self._invitation = self._password = self._password_again = ""
        self._is_registering = self._shows_password = False

    def build(self) -> None:
        if (
            self.shell.online.session and self.shell.online.session.events
        ):  # the next visit is by a player who has registered
            self._is_registering = False
        self.shell.online.end_session()
        area = self.frame(
            _("Play online"), {True: _("Tables"), False: _("Tournaments")}, self._at_tables, self._show
        )
        if self._at_tables:
            area = self.game_choice(area, self.settings.game, self._choose_game)
        page = Page(self.form, area)
        place = page.row(_("Your name"), "", self.style.px(340), self.style.px(44))
        page.entry(place, self.settings.seated_people[0], "", self._rename)
        (self._tables if self._at_tables else self._tournaments)(page)
        page.close()
        self.way_back()

    def join(self, invitation: str) -> None:
        try:
            address, code = parse_invitation(invitation, self.settings.server)
        except ValueError as error:
            report(self.shell, _("Please note"), str(error))
            return
        if ticket := self.shell.data.tickets.find(address.url(), code):
            self.rejoin(ticket)
        else:
            self._go_to_table(address, JoinTable(self._name, code))

    @property
    def _name(self) -> str:
        return self.settings.seated_people[0] or _("Player")

    def _tables(self, page: Page) -> None:
        style, wide = self.style, self.style.px(220)
        if ticket := self.shell.data.tickets.find():
            about = f"{_(GAMES[ticket.game].title)} · {printable(ticket.code)}"
            place = page.row(_("Your seat is waiting"), about, wide)
            self.form.focus_on(page.button(place, _("Rejoin"), partial(self.rejoin, ticket), "primary"))
        place = page.row(
            _("Join a table"), _("Paste a friend’s link, or type their code."), style.px(570), style.px(44)
        )
        box = Rect(place.topleft, (style.px(340), place.height))
        entry = page.entry(box, self._invitation, "", partial(setattr, self, "_invitation"), _LONGEST_ADDRESS)
        entry.on_enter = join = lambda: self.join(self._invitation)
        page.button(style.box(220, 40, midright=place.midright), _("Join"), join)
        self._hosting_row(page)
        self._server_row(page)
        place = page.row(
            _("A table on the server"), _("For friends anywhere. Your house rules and clocks apply."), wide
        )
        page.button(place, _("Open a table"), lambda: self._on_server(self._opening()))
        place = page.row(
            _("Play anyone"), _("With whoever is waiting there for this game, by standard rules."), wide
        )
        page.button(
            place, _("Play anyone"), lambda: self._on_server(PlayAnyone(self._name, self.settings.game))
        )

    def _hosting_row(self, page: Page) -> None:
        style, title = self.style, _("Host a table")
        if is_loopback(self.settings.host_on):
            place = page.row(title, _("Your settings let nobody join from another computer."), style.px(570))
            page.button(
                style.box(340, 40, midleft=place.midleft), _("Let my network join"), self._open_to_network
            )
        else:
            place = page.row(title, _("On this computer, for friends on the same network."), style.px(220))
        page.button(style.box(220, 40, midright=place.midright), title, self._host)

    def _open_to_network(self) -> None:
        self.settings.host_on = EVERY_ADDRESS
        self.shell.data.save_settings()
        self.shell.rebuild()

    def _tournaments(self, page: Page) -> None:
        style, is_new = self.style, self._is_registering
        self._server_row(page)
        about = _("Eight characters or more. There is no way to recover it.") if is_new else ""
        place = page.row(_("Password"), about, style.px(394), style.px(44))
        self._password_box(page, place, "_password", is_last=not is_new)
        eye = Label(
            _("Hide the password") if self._shows_password else _("Show the password"), "eye", silent=True
        )
        button = page.button(style.box(44, 44, midleft=place.midleft), eye, self._toggle_password, "choice")
        button.chosen = lambda: self._shows_password
        if is_new:
            place = page.row(_("Password again"), "", style.px(340), style.px(44))
            self._password_box(page, place, "_password_again", is_last=True)
            place = page.row(_("Been here before?"), "", style.px(220))
        else:
            about = _("Leagues and knockouts need a name of your own.")
            place = page.row(_("First time on this server?"), about, style.px(220))
        page.button(place, _("Sign in") if is_new else _("Register"), self._toggle_registering)
        self.onward(_("Register") if is_new else _("Sign in"), self._sign_in)

    def _password_box(self, page: Page, row: Rect, name: str, is_last: bool) -> None:
        place = self.style.box(340, 44, midright=row.midright)
        entry = page.entry(place, getattr(self, name), "", partial(setattr, self, name), LONGEST_PASSWORD)
        entry.set_text_hidden(not self._shows_password)  # type: ignore[no-untyped-call]
        entry.on_enter = self._sign_in if is_last else None

    def _toggle_password(self) -> None:
        self._shows_password = not self._shows_password
        self.shell.rebuild()

    def _toggle_registering(self) -> None:
        self._is_registering = not self._is_registering
        self.shell.go(self)

    def _forget_password(self) -> None:
        self._password = self._password_again = ""
        self._shows_password = False

    def _server_row(self, page: Page) -> None:
        about = _("There is no public one. Anyone can run one, with “lastcard serve”.")
        place = page.row(_("Server"), about, self.style.px(570), self.style.px(44))
        page.entry(place, self.settings.server, "", self._remember, _LONGEST_ADDRESS)

    def _show(self, at_tables: bool) -> None:
        self._at_tables = at_tables
        self._forget_password()
        self.shell.go(self)

    def _choose_game(self, game: str) -> None:
        self.settings.game = game
        self.shell.data.save_settings()
        self.shell.rebuild()

    def _rename(self, name: str) -> None:
        self.settings.rename(0, name)
        self.shell.data.save_settings()

    def _remember(self, server: str) -> None:
        self.settings.server = server[:_LONGEST_ADDRESS]
        self.shell.data.save_settings()

    def _opening(self) -> OpenTable:
        settings = self.settings
        return OpenTable(self._name, settings.terms(settings.game, settings.seats), settings.seats)

    def _address(self, server: str) -> Address | None:
        try:
            return Address.parse(server)
        except ValueError as error:
            report(
                self.shell,
                _("Please note"),
                str(error) if server else _("Give a server’s address first."),
            )
            return None

    def _on_server(self, message: FromClient) -> None:
        if address := self._address(self.settings.server):
            self._go_to_table(address, message)

    def _sign_in(self) -> None:
        if not self.settings.seated_people[0]:
            report(self.shell, _("Please note"), _("Type a name first."))
        elif self._is_registering and self._password != self._password_again:
            report(self.shell, _("Please note"), _("The two passwords are not the same."))
        elif self._is_registering and len(self._password) < SHORTEST_PASSWORD:
            report(self.shell, _("Please note"), trouble_words(Why.SHORT_PASSWORD))
        elif address := self._address(self.settings.server):
            message = SignIn(self._name, self._password, self._is_registering)
            self._forget_password()
            self.shell.go(EventList(self.shell, self, self._connect(address, message)))

    def _host(self) -> None:
        if hosting := self._hosting():
            self._go_to_table(hosting.address, self._opening(), is_hosted=True)

    def rejoin(self, ticket: Ticket) -> None:
        message = JoinTable(self._name, ticket.code, ticket.token, sign_in=True)
        if not ticket.is_hosted:
            if address := self._address(ticket.server):
                self._go_to_table(address, message)
        elif hosting := self._hosting():
            self._go_to_table(hosting.address, message, is_hosted=True)

    def _hosting(self) -> Hosting | None:
        """It lasts until the window closes, so friends can play on while its owner is away."""
        shell = self.shell
        if shell.online.hosting and not (
            shell.online.hosting.is_running and shell.online.hosting.interface == self.settings.host_on
        ):
            shell.online.hosting.stop()
            shell.online.hosting.wait_until_stopped()
            shell.online.hosting = None
        try:
            shell.online.hosting = shell.online.hosting or Hosting(self.settings.host_on, shell.data.library)
        except OSError as error:
            report(
                shell,
                _("Please note"),
                _("A table can’t be hosted here ({reason}).").format(reason=reason(error)),
            )
        return shell.online.hosting

    def _connect(self, address: Address, message: FromClient, is_hosted: bool = False) -> ClientSession:
        self.shell.online.session = ClientSession(address, message, self.shell.data.tickets, wake, is_hosted)
        return self.shell.online.session

    def _go_to_table(self, address: Address, message: FromClient, is_hosted: bool = False) -> None:
        session = self._connect(address, message, is_hosted)
        self.shell.go(LobbyScene(self.shell, self, session, lambda: self._after_table(session)))

    def _after_table(self, session: ClientSession) -> Scene:
        """A match that was rejoined leads back to its tournament, as it would have done at first."""
        if not (match := session.last_match):
            return self
        self._at_tables = False
        if not session.events:  # an older server does not sign a player in by their seat
            self.shell.notice.show(trouble_words(Fault.SIGNED_OUT), alarming=False)
            return self
        events = EventList(self.shell, self, session)
        return EventScene(self.shell, events, session, match.event) if match.event else events
