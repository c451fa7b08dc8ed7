"""The ways to play online. Nothing is connected to until one of them is chosen."""

from functools import partial

from pygame import Rect

from ...engine.games import GAMES
from ...net.addresses import Address, is_loopback, parse_invitation
from ...net.hosting import Hosting
from ...net.link import Fault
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
from ...net.visit import Visit
from ...net.wording import trouble_words
from ...storage.files import reason
from ...storage.settings import EVERY_ADDRESS
from ...storage.tickets import Ticket
from ...text.i18n import _
from ...text.names import printable
from ...ui.page import Page
from ...ui.widgets import Label
from ..dialog import report
from ..framed import Framed
from ..stage import Scene, Stage, wake
from .events import EventList, EventScene
from .lobby import LobbyScene

_LONGEST_ADDRESS = 300


class OnlineHome(Framed):
    def __init__(self, stage: Stage, back: Scene) -> None:
        super().__init__(stage, back)
        self._at_tables = True
        self._invitation = self._password = self._password_again = ""
        self._is_registering = self._shows_password = False

    def build(self) -> None:
        if self.stage.visit and self.stage.visit.events:  # the next visit is by a player who has registered
            self._is_registering = False
        self.stage.end_visit()
        area = self.frame(
            _("Play online"), {True: _("Tables"), False: _("Tournaments")}, self._at_tables, self._show
        )
        if self._at_tables:
            area = self.game_choice(area, self.settings.game, self._choose_game)
        page = Page(self.form, area)
        place = page.row(_("Your name"), "", self.look.px(340), self.look.px(44))
        page.entry(place, self.settings.seated_people[0], "", self._rename)
        (self._tables if self._at_tables else self._tournaments)(page)
        page.close()
        self.way_back()

    def join(self, invitation: str) -> None:
        try:
            address, code = parse_invitation(invitation, self.settings.server)
        except ValueError as error:
            report(self.stage, _("Please note"), str(error))
            return
        if ticket := self.stage.tickets.find(address.url(), code):
            self.rejoin(ticket)
        else:
            self._go_to_table(address, JoinTable(self._name, code))

    @property
    def _name(self) -> str:
        return self.settings.seated_people[0] or _("Player")

    def _tables(self, page: Page) -> None:
        look, wide = self.look, self.look.px(220)
        if ticket := self.stage.tickets.find():
            about = f"{_(GAMES[ticket.game].title)} · {printable(ticket.code)}"
            place = page.row(_("Your seat is waiting"), about, wide)
            self.form.focus_on(page.button(place, _("Rejoin"), partial(self.rejoin, ticket), "primary"))
        place = page.row(
            _("Join a table"), _("Paste a friend’s link, or type their code."), look.px(570), look.px(44)
        )
        box = Rect(place.topleft, (look.px(340), place.height))
        entry = page.entry(box, self._invitation, "", partial(setattr, self, "_invitation"), _LONGEST_ADDRESS)
        entry.on_enter = join = lambda: self.join(self._invitation)
        page.button(look.box(220, 40, midright=place.midright), _("Join"), join)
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
        look, title = self.look, _("Host a table")
        if is_loopback(self.settings.host_on):
            place = page.row(title, _("Your settings let nobody join from another computer."), look.px(570))
            page.button(
                look.box(340, 40, midleft=place.midleft), _("Let my network join"), self._open_to_network
            )
        else:
            place = page.row(title, _("On this computer, for friends on the same network."), look.px(220))
        page.button(look.box(220, 40, midright=place.midright), title, self._host)

    def _open_to_network(self) -> None:
        self.settings.host_on = EVERY_ADDRESS
        self.stage.save()
        self.stage.rebuild()

    def _tournaments(self, page: Page) -> None:
        look, is_new = self.look, self._is_registering
        self._server_row(page)
        about = _("Eight characters or more. There is no way to recover it.") if is_new else ""
        place = page.row(_("Password"), about, look.px(394), look.px(44))
        self._password_box(page, place, "_password", is_last=not is_new)
        eye = Label(
            _("Hide the password") if self._shows_password else _("Show the password"), "eye", silent=True
        )
        button = page.button(look.box(44, 44, midleft=place.midleft), eye, self._toggle_password, "choice")
        button.chosen = lambda: self._shows_password
        if is_new:
            place = page.row(_("Password again"), "", look.px(340), look.px(44))
            self._password_box(page, place, "_password_again", is_last=True)
            place = page.row(_("Been here before?"), "", look.px(220))
        else:
            about = _("Leagues and knockouts need a name of your own.")
            place = page.row(_("First time on this server?"), about, look.px(220))
        page.button(place, _("Sign in") if is_new else _("Register"), self._toggle_registering)
        self.onward(_("Register") if is_new else _("Sign in"), self._sign_in)

    def _password_box(self, page: Page, row: Rect, name: str, is_last: bool) -> None:
        place = self.look.box(340, 44, midright=row.midright)
        entry = page.entry(place, getattr(self, name), "", partial(setattr, self, name), LONGEST_PASSWORD)
        entry.set_text_hidden(not self._shows_password)  # type: ignore[no-untyped-call]
        entry.on_enter = self._sign_in if is_last else None

    def _toggle_password(self) -> None:
        self._shows_password = not self._shows_password
        self.stage.rebuild()

    def _toggle_registering(self) -> None:
        self._is_registering = not self._is_registering
        self.stage.go(self)

    def _forget_password(self) -> None:
        self._password = self._password_again = ""
        self._shows_password = False

    def _server_row(self, page: Page) -> None:
        about = _("There is no public one. Anyone can run one, with “lastcard serve”.")
        place = page.row(_("Server"), about, self.look.px(570), self.look.px(44))
        page.entry(place, self.settings.server, "", self._remember, _LONGEST_ADDRESS)

    def _show(self, at_tables: bool) -> None:
        self._at_tables = at_tables
        self._forget_password()
        self.stage.go(self)

    def _choose_game(self, game: str) -> None:
        self.settings.game = game
        self.stage.save()
        self.stage.rebuild()

    def _rename(self, name: str) -> None:
        self.settings.rename(0, name)
        self.stage.save()

    def _remember(self, server: str) -> None:
        self.settings.server = server[:_LONGEST_ADDRESS]
        self.stage.save()

    def _opening(self) -> OpenTable:
        settings = self.settings
        return OpenTable(self._name, settings.terms(settings.game, settings.seats), settings.seats)

    def _address(self, server: str) -> Address | None:
        try:
            return Address.parse(server)
        except ValueError as error:
            report(
                self.stage,
                _("Please note"),
                str(error) if server else _("Give a server’s address first."),
            )
            return None

    def _on_server(self, message: FromClient) -> None:
        if address := self._address(self.settings.server):
            self._go_to_table(address, message)

    def _sign_in(self) -> None:
        if not self.settings.seated_people[0]:
            report(self.stage, _("Please note"), _("Type a name first."))
        elif self._is_registering and self._password != self._password_again:
            report(self.stage, _("Please note"), _("The two passwords are not the same."))
        elif self._is_registering and len(self._password) < SHORTEST_PASSWORD:
            report(self.stage, _("Please note"), trouble_words(Why.SHORT_PASSWORD))
        elif address := self._address(self.settings.server):
            message = SignIn(self._name, self._password, self._is_registering)
            self._forget_password()
            self.stage.go(EventList(self.stage, self, self._visit(address, message)))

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
        stage = self.stage
        if stage.hosting and not (
            stage.hosting.is_running and stage.hosting.interface == self.settings.host_on
        ):
            stage.hosting.stop()
            stage.hosting.wait_until_stopped()
            stage.hosting = None
        try:
            stage.hosting = stage.hosting or Hosting(self.settings.host_on, stage.library)
        except OSError as error:
            report(
                stage,
                _("Please note"),
                _("A table can’t be hosted here ({reason}).").format(reason=reason(error)),
            )
        return stage.hosting

    def _visit(self, address: Address, message: FromClient, is_hosted: bool = False) -> Visit:
        self.stage.visit = Visit(address, message, self.stage.tickets, wake, is_hosted)
        return self.stage.visit

    def _go_to_table(self, address: Address, message: FromClient, is_hosted: bool = False) -> None:
        visit = self._visit(address, message, is_hosted)
        self.stage.go(LobbyScene(self.stage, self, visit, lambda: self._after_table(visit)))

    def _after_table(self, visit: Visit) -> Scene:
        """A match that was rejoined leads back to its tournament, as it would have done at first."""
        if not (match := visit.last_match):
            return self
        self._at_tables = False
        if not visit.events:  # an older server does not sign a player in by their seat
            self.stage.tell(trouble_words(Fault.SIGNED_OUT), alarming=False)
            return self
        events = EventList(self.stage, self, visit)
        return EventScene(self.stage, events, visit, match.event) if match.event else events
