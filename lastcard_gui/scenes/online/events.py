"""A server's tournaments, for a player who has signed in."""

from functools import partial
from typing import Literal

from ...net.client.link import Fault
from ...net.client.session import ClientSession
from ...net.protocol import AboutEvent, Listing, NewKnockout, NewLeague, Why
from ...shell.shell import Scene, Shell
from ...text import tournaments as words
from ...text.local import _, local_language
from ...tournaments.tournament import DEFAULT_GAME, KNOCKOUT_ROUNDS, LEAGUE_SIZES
from ...ui.render import paint
from ...ui.render.style import Type
from ...ui.widgets.page import Page
from ..framed import ROWS
from ..tournaments.board import board
from .lobby import LobbyScene
from .session_scene import SessionScene

TURN_UP_MINUTES = (10, 60, 24 * 60, 3 * 24 * 60)


class EventList(SessionScene):
    def __init__(self, shell: Shell, back: Scene, session: ClientSession) -> None:
        super().__init__(shell, back, session)
        self._tab, self._page, self._game = "list", 0, DEFAULT_GAME
        self._minutes, self._rounds = TURN_UP_MINUTES[0], KNOCKOUT_ROUNDS[-1]

    def fill(self) -> None:
        if not (events := self.session.events):
            self.connecting(self.frame(_("Tournaments")))
            return
        tabs = {"list": _("On this server"), "league": _("New league"), "knockout": _("New knockout")}
        area = self.frame(_("Tournaments"), tabs, self._tab, partial(self._set, "_tab"))
        if self._tab != "list":
            page = Page(self.form, self.game_choice(area, self._game, partial(self._set, "_game")))
            (self._new_league if self._tab == "league" else self._new_knockout)(page)
            page.close()
            return
        style, self._page = self.style, min(self._page, max(len(events.listings) - 1, 0) // ROWS)
        rows = self.rows(area.inflate(-style.px(16), -style.px(20)))
        for listing, row in zip(events.listings[self._page * ROWS :], rows, strict=False):
            tournament = listing.tournament
            self.band(
                row,
                words.title(local_language(), tournament),
                " · ".join(part(local_language(), tournament) for part in (words.field, words.progress)),
            )
            place = style.box(176, 44, midright=(row.right - style.px(14), row.centery))
            self.form.button(place, _("Open"), partial(self._open, tournament.id))
        if not events.listings:
            self.say(_("Nothing is on yet. Set up a league for others to enter, or run the knockout."), area)
        self.pager(self._page, len(events.listings), partial(self._set, "_page"))

    def is_stranded_by(self, trouble: Why | Fault) -> bool:
        return not self.session.events or isinstance(trouble, Fault)

    def _set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self.shell.rebuild()

    def _open(self, key: str) -> None:
        self.shell.go(EventScene(self.shell, self, self.session, key))

    def _new_league(self, page: Page) -> None:
        terms = self.settings.terms(self._game, 2)
        page.row(_("Rules"), " · ".join(words.terms_words(local_language(), terms, 2)), 0)
        page.choices(
            _("Time to turn up"),
            _("For each round. Whoever doesn’t come to their match in that time forfeits it."),
            {minutes: words.span(local_language(), 60 * minutes) for minutes in TURN_UP_MINUTES},
            lambda minutes: minutes == self._minutes,
            partial(setattr, self, "_minutes"),
        )
        self.onward(_("Set it up"), lambda: self._send(NewLeague(terms, self._minutes)))

    def _new_knockout(self, page: Page) -> None:
        page.choices(
            _("Wins in a row"),
            _("You meet someone with as many wins, or a computer if nobody is waiting."),
            {rounds: str(rounds) for rounds in KNOCKOUT_ROUNDS},
            lambda rounds: rounds == self._rounds,
            partial(setattr, self, "_rounds"),
        )
        self.onward(_("Set it up"), lambda: self._send(NewKnockout(self._game, self._rounds)))

    def _send(self, message: NewLeague | NewKnockout) -> None:
        self.session.send(message)
        self._page = 0
        self._set("_tab", "list")


class EventScene(SessionScene):
    def __init__(self, shell: Shell, back: Scene, session: ClientSession, key: str) -> None:
        super().__init__(shell, back, session)
        self._key = key

    @property
    def listing(self) -> Listing | None:
        listings = self.session.events.listings if self.session.events else ()
        return next((each for each in listings if each.tournament.id == self._key), None)

    def fill(self) -> None:
        style, listing, events = self.style, self.listing, self.session.events
        if not (listing and events):
            self.say(_("That tournament is full, or has begun."), self.frame(_("Tournaments")))
            return
        tournament = listing.tournament
        names = [seat.name for seat in tournament.entrants]
        you = names.index(events.you) if events.you in names else None
        area = self.frame(words.title(local_language(), tournament))
        self.static_items += board(style, area, tournament, {you}, hide_rivals=True)
        status = self.countdown()
        if any(you in match.sides for match in tournament.due):
            self.onward(_("Play my match"), self._play)
            if tournament.kind == "knockout":
                place = style.box(220, 50, midright=(self.panel.right - style.px(292), self.footer_y))
                self.form.button(place, _("Withdraw"), partial(self._ask, "withdraw"))
        elif not tournament.matches:
            status = _("{time} to turn up for each round").format(
                time=words.span(local_language(), 60 * listing.turn_up_minutes)
            )
            self._entering(you, len(names))
        line = style.text(status, Type.BODY, room=style.px(440))
        self.static_items.append(paint.at(line, midleft=(self.panel.left + style.px(192), self.footer_y)))

    def countdown(self) -> str:
        listing = self.listing
        if not listing or listing.closes_in is None or listing.tournament.is_over:
            return ""
        return _("This round closes in {time}").format(
            time=words.span(local_language(), self.left_of(listing.closes_in, self.session.events))
        )

    def is_stranded_by(self, trouble: Why | Fault) -> bool:
        return not self.session.events or isinstance(trouble, Fault)

    def _entering(self, you: int | None, entrants: int) -> None:
        if you is None:
            self.onward(_("Enter"), partial(self._ask, "enter"))
            return
        if you == 0:
            self.onward(_("Begin"), partial(self._ask, "begin")).allowed = lambda: entrants in LEAGUE_SIZES
        place = self.style.box(
            220, 50, midright=(self.panel.right - self.style.px(292) * (you == 0), self.footer_y)
        )
        self.form.button(place, _("Withdraw"), partial(self._ask, "withdraw"))

    def _ask(self, action: Literal["enter", "withdraw", "begin", "play"]) -> None:
        self.session.send(AboutEvent(self._key, action))

    def _play(self) -> None:
        self._ask("play")
        self.shell.go(LobbyScene(self.shell, self, self.session))
