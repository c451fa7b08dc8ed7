"""The ways to play online. Nothing is connected to until one of them is chosen."""

from functools import partial

from pygame import Rect

from ...engine.games import GAMES
from ...net.addresses import Address, parse_invitation
from ...net.hosting import Hosting
from ...net.protocol import LONGEST_PASSWORD, FromClient, JoinTable, OpenTable, PlayAnyone, SignIn
from ...net.visit import Visit
from ...storage.files import reason
from ...storage.tickets import Ticket
from ...text.i18n import _
from ...text.names import printable
from ...ui.page import Page
from ..dialog import report
from ..framed import Framed
from ..stage import Scene, Stage, wake
from .events import EventList
from .lobby import LobbyScene

_LONGEST_ADDRESS = 300


class OnlineHome(Framed):
    def __init__(self, stage: Stage, back: Scene) -> None:
        super().__init__(stage, back)
        self._at_tables = True
        self._invitation = self._password = ""

    def build(self) -> None:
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
        self._remember(address.url())
        ticket = self.stage.tickets.find(address.url(), code)
        self._go_to_table(address, JoinTable(self._name, code, ticket.token if ticket else ""))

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
        place = page.row(_("Host a table"), _("On this computer, for friends on the same network."), wide)
        page.button(place, _("Host a table"), self._host)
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

    def _tournaments(self, page: Page) -> None:
        look = self.look
        about = _("Eight characters or more. There is no way to recover it.")
        place = page.row(_("Password"), about, look.px(340), look.px(44))
        entry = page.entry(place, self._password, "", partial(setattr, self, "_password"), LONGEST_PASSWORD)
        entry.set_text_hidden(True)  # type: ignore[no-untyped-call]
        entry.on_enter = partial(self._sign_in, False)
        self._server_row(page)
        place = page.row(
            _("First time on this server?"), _("Leagues and knockouts need a name of your own."), look.px(220)
        )
        page.button(place, _("Register"), partial(self._sign_in, True))
        self.onward(_("Sign in"), partial(self._sign_in, False))

    def _server_row(self, page: Page) -> None:
        about = _("There is no public one. Anyone can run one, with “lastcard serve”.")
        place = page.row(_("Server"), about, self.look.px(570), self.look.px(44))
        page.entry(place, self.settings.server, "", self._remember, _LONGEST_ADDRESS)

    def _show(self, at_tables: bool) -> None:
        self._at_tables = at_tables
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

    def _server(self) -> Address | None:
        try:
            return Address.parse(self.settings.server)
        except ValueError as error:
            report(
                self.stage,
                _("Please note"),
                str(error) if self.settings.server else _("Give a server’s address first."),
            )
            return None

    def _on_server(self, message: FromClient) -> None:
        if address := self._server():
            self._go_to_table(address, message)

    def _sign_in(self, is_new: bool) -> None:
        if not self.settings.seated_people[0]:
            report(self.stage, _("Please note"), _("Type a name first."))
        elif address := self._server():
            self.stage.go(
                EventList(self.stage, self, self._visit(address, SignIn(self._name, self._password, is_new)))
            )

    def _host(self) -> None:
        if hosting := self._hosting():
            self._go_to_table(hosting.address, self._opening(), is_hosted=True)

    def rejoin(self, ticket: Ticket) -> None:
        message = JoinTable(self._name, ticket.code, ticket.token)
        if not ticket.is_hosted:
            self._go_to_table(Address.parse(ticket.server), message)
        elif hosting := self._hosting():
            self._go_to_table(hosting.address, message, is_hosted=True)

    def _hosting(self) -> Hosting | None:
        """It lasts until the window closes, so friends can play on while its owner is away."""
        stage = self.stage
        try:
            stage.hosting = stage.hosting or Hosting(
                self.settings.host_on, stage.library.folder / "hosted.sqlite"
            )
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
        self.stage.go(LobbyScene(self.stage, self, self._visit(address, message, is_hosted)))
