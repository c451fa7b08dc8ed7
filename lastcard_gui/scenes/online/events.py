"""A server's tournaments, for a player who has signed in. The protocol calls them events."""

from functools import partial
from typing import Literal

from ...net.client.session import ClientSession
from ...net.protocol import AboutEvent, Listing, NewKnockout, NewLeague
from ...shell.shell import Scene, Shell
from ...text import tournaments as words
from ...text.local import _, local_language
from ...tournaments.tournament import DEFAULT_GAME, KNOCKOUT_ROUNDS, LEAGUE_SIZES, Rounds
from ...ui.render.style import Type
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import Area
from ...ui.widgets.page import Page
from ..parts import add_row_buttons, row_background, title_and_detail
from ..tournaments.board import board
from ..tournaments.game_buttons import GAME_BUTTONS_WIDTH
from .lobby import LobbyScene
from .session_scene import SessionScene

_TURN_UP_MINUTES = (10, 60, 24 * 60, 3 * 24 * 60)


class EventList(SessionScene):
    def __init__(self, shell: Shell, back: Scene, session: ClientSession) -> None:
        super().__init__(shell, back, session)
        self._tab = "list"
        self._game = DEFAULT_GAME
        self._minutes = _TURN_UP_MINUTES[0]
        self._rounds = KNOCKOUT_ROUNDS[-1]

    def fill(self) -> None:
        if not (events := self.session.events):
            self.add_connecting_message(self.frame(_("Tournaments")))
            return
        tabs = {"list": _("On this server"), "league": _("New league"), "knockout": _("New knockout")}
        inside = self.frame(_("Tournaments"), tabs, self._tab, self._choose_tab)
        if self._tab == "list":
            self._add_list(inside, events.listings)
            return
        page = Page(self.form, self.add_game_choice(inside, self._game, self._choose_game))
        if self._tab == "league":
            self._add_league_form(page)
        else:
            self._add_knockout_form(page)
        page.close()

    def _add_list(self, area: Area, listings: tuple[Listing, ...]) -> None:
        language = local_language()
        for index, row in self.list_rows(area.pad(top=10), len(listings)).items():
            tournament = listings[index].tournament
            details = f"{words.entrants_words(language, tournament)} · {words.progress(language, tournament)}"
            about = row.pad(left=20).box(640, align="midleft")
            title = words.title(language, tournament, listings[index].own_title)
            self.add(row_background(row), *title_and_detail(about, title, details))
            add_row_buttons(self.form, row, (Label(_("Open")), partial(self._open, tournament.id)))
        if not listings:
            self.add_message(
                area, _("Nothing is on yet. Set up a league for others to enter, or run the knockout.")
            )
        self.add_pager(len(listings))

    def _add_league_form(self, page: Page) -> None:
        terms = self.settings.terms(self._game, 2).without_needless_rules()
        page.row(_("Rules"), " · ".join(words.terms_words(local_language(), terms, 2)))
        page.choices(
            _("Time to turn up"),
            _("For each round. Whoever doesn’t come to their match in that time forfeits it."),
            {minutes: words.duration_words(local_language(), 60 * minutes) for minutes in _TURN_UP_MINUTES},
            lambda minutes: minutes == self._minutes,
            self._choose_minutes,
        )
        self.add_main_button(_("Set it up"), lambda: self._set_up(NewLeague(terms, self._minutes)))

    def _add_knockout_form(self, page: Page) -> None:
        page.choices(
            _("Wins in a row"),
            _("You meet someone with as many wins, or a computer if nobody is waiting."),
            {rounds: str(rounds) for rounds in KNOCKOUT_ROUNDS},
            lambda rounds: rounds == self._rounds,
            self._choose_rounds,
        )
        game = self.settings.find_game(self._game) or self.settings.variant
        self.add_main_button(
            _("Set it up"), lambda: self._set_up(NewKnockout(game.id, self._rounds, game.text))
        )

    def _choose_tab(self, tab: str) -> None:
        self._tab = tab
        self.shell.rebuild()

    def _choose_game(self, game: str) -> None:
        self._game = game
        self.shell.rebuild()

    def _choose_minutes(self, minutes: int) -> None:
        self._minutes = minutes

    def _choose_rounds(self, rounds: Rounds) -> None:
        self._rounds = rounds

    def _set_up(self, message: NewLeague | NewKnockout) -> None:
        if self.send_if_server_knows(message, message.terms, 2):
            self.page_number = 0
            self._choose_tab("list")

    def _open(self, event_id: str) -> None:
        self.shell.go(EventScene(self.shell, self, self.session, event_id))


class EventScene(SessionScene):
    def __init__(self, shell: Shell, back: Scene, session: ClientSession, event_id: str) -> None:
        super().__init__(shell, back, session)
        self._event_id = event_id

    def fill(self) -> None:
        listing, events = self._listing(), self.session.events
        if not (listing and events):
            self.add_message(self.frame(_("Tournaments")), _("That tournament is full, or has begun."))
            return
        title = words.title(local_language(), listing.tournament, listing.own_title)
        if not (tournament := self.session.with_its_game(listing)):
            self.add_connecting_message(self.frame(title))
            return
        names = [seat.name for seat in tournament.entrants]
        you = names.index(events.you) if events.you in names else None
        inside = self.frame(title, free_width=GAME_BUTTONS_WIDTH)
        self.add(*board(inside, tournament, {you}, hide_rivals=True))
        status = self.countdown()
        if any(you in match.sides for match in tournament.due):
            self.add_main_button(_("Play my match"), self._play)
            if tournament.kind == "knockout":
                self._add_withdraw_button(is_beside_main=True)
        elif not tournament.matches:
            span = words.duration_words(local_language(), 60 * listing.turn_up_minutes)
            status = _("{time} to turn up for each round").format(time=span)
            self._add_entry_buttons(you, len(names))
        self.add(self.footer_middle.box(440, align="midleft").text(status, Type.BODY, align="midleft"))
        self.add_game_buttons(tournament.terms.rules_for(2))

    def countdown(self) -> str:
        listing = self._listing()
        if not listing or listing.closes_in is None or listing.tournament.is_over:
            return ""
        seconds = self.seconds_left(listing.closes_in, self.session.events)
        return _("This round closes in {time}").format(time=words.duration_words(local_language(), seconds))

    def _listing(self) -> Listing | None:
        listings = self.session.events.listings if self.session.events else ()
        return next((listing for listing in listings if listing.tournament.id == self._event_id), None)

    def _add_entry_buttons(self, you: int | None, entrants: int) -> None:
        """The buttons of a league that has not begun. Only its first entrant can begin it."""
        if you is None:
            self.add_main_button(_("Enter"), partial(self._request, "enter"))
            return
        if you == 0:
            begin = self.add_main_button(_("Begin"), partial(self._request, "begin"))
            too_few = _("A league has three to ten entrants.")
            begin.why_not = lambda: "" if entrants in LEAGUE_SIZES else too_few
        self._add_withdraw_button(is_beside_main=you == 0)

    def _add_withdraw_button(self, is_beside_main: bool) -> None:
        area = self.footer.pad(right=292) if is_beside_main else self.footer
        self.form.button(area.box(220, align="midright"), _("Withdraw"), partial(self._request, "withdraw"))

    def _request(self, action: Literal["enter", "withdraw", "begin", "play"]) -> None:
        self.session.send(AboutEvent(self._event_id, action))

    def _play(self) -> None:
        self._request("play")
        self.shell.go(LobbyScene(self.shell, self, self.session))
