"""A server's tournaments, for a player who has signed in. The protocol calls them events."""

from functools import partial
from typing import Literal

from pygame import Surface

from ...net.client.event_view import EventView
from ...net.client.session import ClientSession
from ...net.event_messages import AskForEvents, Events
from ...shell.shell import Scene, Shell
from ...text import tournaments as words
from ...text.local import _, local_language
from ...text.names import clean_name
from ...tournaments.standings import champions
from ...tournaments.tournament import Kind
from ...ui.render.style import Type
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import FILL, Area
from ..parts import add_row_buttons, row_background, title_and_detail
from .change_password import PasswordScene
from .code_dialog import CodeDialog
from .event import EventScene
from .event_base import event_title
from .new_event import NewEventForm
from .session_scene import SessionScene

Tab = Literal["list"] | Kind


def signed_in_words(session: ClientSession) -> str:
    name = clean_name(session.events.you) if session.events else ""
    return _("Signed in as {name} on {server}").format(name=name, server=session.address.host)


class EventList(SessionScene):
    def __init__(self, shell: Shell, back: Scene, session: ClientSession, sign_in: Scene) -> None:
        """`sign_in` takes the place of `back` for a player who is not signed in."""
        super().__init__(shell, back, session)
        self._sign_in = sign_in
        self._tab: Tab = "list"
        self._new_event = NewEventForm(self)
        self._known_before: set[str] | None = None  # the events' ids, while a new one is awaited

    def fill(self) -> None:
        if not (events := self.session.events):
            self.add_connecting_message(self.frame(_("Tournaments")))
            return
        tabs: dict[Tab, str] = {"list": _("On this server"), "league": _("New league")}
        if self.session.has_clubs:
            tabs["cup"] = _("New cup")
        tabs["knockout"] = _("New knockout")
        inside = self.frame(_("Tournaments"), tabs, self._tab, self._choose_tab)
        if self._tab == "list":
            strip, rows = inside.pad(top=2).rows(44, FILL, gap=10)
            self._add_list(rows, events)
            if self.session.has_clubs:
                self.add_main_button(_("Join by code"), self._ask_for_code)
            self._add_account(strip.pad(x=8))
        else:
            self._new_event.add_to(inside, self._tab)
            self.add_main_button(_("Set it up"), partial(self._set_up, self._tab))

    def state(self) -> object:
        """News of other tournaments must not disturb the typing of a new one's name."""
        return super().state() if self._tab == "list" else None

    def update(self, seconds: float) -> None:
        self.session.poll()
        if self.session.errors:
            self._known_before = None
        if new := self._newly_set_up():
            self._new_event.name = ""
            self.open_event(new.id)
        else:
            super().update(seconds)

    def escape(self) -> None:
        self.shell.go(self.back if self.session.events else self._sign_in)

    def open_event(self, event_id: str) -> None:
        self._known_before = None
        self.shell.go(EventScene(self.shell, self, self.session, event_id))

    def _add_account(self, area: Area) -> None:
        who, password, sign_out = area.columns(FILL, 260, 176, gap=8)
        is_up, theme = self.session.link.is_up, self.style.theme
        state = signed_in_words(self.session) if is_up else _("Connection lost. Trying again…")
        self.add(who.pad(left=12).text(state, Type.BODY, theme.quiet_text, "midleft"))
        label = Label(_("Change password"), kind=Type.LABEL)
        self.form.button(
            password.box(height=40), label, self._change_password, "choice", why_not=self._why_no_new_password
        )
        label = Label(_("Sign out"), kind=Type.LABEL)
        self.form.button(sign_out.box(height=40), label, partial(self.shell.go, self._sign_in), "choice")

    def _why_no_new_password(self) -> str:
        if not self.session.has_clubs:
            return _("This server has an older version of Last Card, which can’t change a password.")
        return "" if self.session.has_password else _("Sign out, and sign in with your password first.")

    def _add_list(self, area: Area, events: Events) -> None:
        listed = sorted(self.session.event_views(), key=_rank)
        count = len(listed) + (events.pages > 1)
        for index, row in self.list_rows(area, count).items():
            if index < len(listed):
                self._add_event(row, listed[index])
            else:
                self._add_older_row(row, events)
        if not listed:
            self.add_message(area, _("Nothing is on yet. Set up a tournament for others to enter."))
        self.add_pager(count)

    def _add_event(self, row: Area, event: EventView) -> None:
        language, tournament = local_language(), event.tournament
        details = [words.progress(language, tournament)]
        if tournament.name:
            details.insert(0, words.game_and_kind(language, tournament, event.listing.own_title))
        if event.organiser and not event.is_organiser:
            details.append(_("Organised by {name}").format(name=event.organiser))
        about, status = row.pad(left=20, right=204).columns(FILL, 300, gap=10)
        ink = self.style.theme.quiet_text if tournament.is_over else None
        self.add(row_background(row), *title_and_detail(about, event_title(event), " · ".join(details), ink))
        if picture := self._status(event, status.width):
            self.add(status.place(picture, "midright"))
        add_row_buttons(self.form, row, (Label(_("Open")), partial(self.open_event, event.id)))

    def _status(self, event: EventView, width: float) -> Surface | None:
        """What the event has to do with the player."""
        style, theme, tournament = self.style, self.style.theme, event.tournament
        if event.is_rival_waiting:
            return style.tag(_("Your rival is waiting"), Type.LABEL, theme.on_accent, theme.accent)
        if event.match:
            return style.tag(_("You have a match to play"), Type.LABEL, theme.on_accent, theme.accent)
        if event.you in champions(tournament):
            return style.row(
                [style.icon("crown", 22, theme.accent), style.text(_("You won"), Type.LABEL)], gap=8
            )
        if tournament.is_over:
            part = _("Finished")
        elif event.is_organiser:
            part = _("You organise it")
        elif event.you is None:
            return None
        else:
            part = _("You have entered") if tournament.is_still_in(event.you) else _("You are out")
        return style.line(part, Type.LABEL, width, theme.quiet_text)

    def _add_older_row(self, row: Area, events: Events) -> None:
        """The server sends the finished tournaments a few at a time."""
        title = row.pad(left=20, right=400).text(_("More finished tournaments"), Type.BODY, align="midleft")
        self.add(row_background(row), title)
        pages = {_("Show newer"): events.page - 1, _("Show older"): events.page + 1}
        buttons = [
            (Label(label), partial(self.send, AskForEvents(page)))
            for label, page in pages.items()
            if page in range(events.pages)
        ]
        add_row_buttons(self.form, row, *buttons)

    def _choose_tab(self, tab: Tab) -> None:
        self._tab = tab
        self.shell.rebuild()

    def _set_up(self, kind: Kind) -> None:
        request, known = self._new_event.request(kind), {each.id for each in self.session.event_views()}
        if self.send_if_server_knows(request, request.terms, 2):
            self._known_before = known
            self.page_number = 0
            self._choose_tab("list")

    def _newly_set_up(self) -> EventView | None:
        if (known := self._known_before) is None:
            return None
        new = (each for each in self.session.event_views() if each.id not in known)
        return next((each for each in new if each.is_organiser or each.match), None)

    def _ask_for_code(self) -> None:
        self.shell.go(CodeDialog(self.shell, self.session, self.open_event))

    def _change_password(self) -> None:
        self.shell.go(PasswordScene(self.shell, self, self.session))


def _rank(event: EventView) -> tuple[bool, ...]:
    """First come those that need the player, then their others, then the open ones, and last the finished."""
    is_own = event.you is not None or event.is_organiser
    return event.tournament.is_over, not event.is_rival_waiting, not event.match, not is_own
