"""One of a server's tournaments: its entrants before it begins, and its boards during and after."""

from functools import partial
from typing import Literal

from ...net.client.event_view import EventView
from ...net.client.session import ClientSession
from ...net.event_messages import AboutEvent, AskForEvents, CancelEvent
from ...shell.shell import Scene, Shell
from ...text import tournaments as words
from ...text.local import _, local_language
from ...tournaments.tournament import Tournament
from ...ui.render.style import Type
from ...ui.widgets.controls import Callback, Label
from ...ui.widgets.layout import FILL
from ...ui.widgets.page import Page
from ..tournaments.boards import Boards
from ..tournaments.game_buttons import GAME_BUTTONS_WIDTH
from .entries import add_details, add_entrants
from .event_base import EventBase, event_title
from .lobby import LobbyScene
from .organiser import OrganiserScene

_MAIN_WIDTH, _BUTTON_WIDTH, _GAP = 240, 170, 10


class EventScene(EventBase):
    def __init__(self, shell: Shell, back: Scene, session: ClientSession, event_id: str) -> None:
        super().__init__(shell, back, session, event_id)
        self._boards = Boards(self)
        event = self.event
        if session.events and session.events.page and event and not event.tournament.is_over:
            session.send(AskForEvents(0))  # where it will be listed once it is over

    def show(self, event: EventView) -> None:
        if not (tournament := self.session.with_its_game(event.listing)):
            self.add_connecting_message(self.frame(event_title(event)))
        elif tournament.matches:
            self._show_boards(event, tournament)
        else:
            self._show_entries(event, tournament)

    def play(self) -> None:
        if self.send(AboutEvent(self.event_id, "play")):
            self.shell.go(LobbyScene(self.shell, self, self.session))

    def _show_entries(self, event: EventView, tournament: Tournament) -> None:
        inside = self.frame(event_title(event), free_width=GAME_BUTTONS_WIDTH)
        main: tuple[str, Callback] | None = None
        others: dict[str, Callback] = {}
        if event.is_organiser:
            main = _("Begin"), partial(self._request, "begin")
        if event.you is not None:
            others[_("Withdraw")] = partial(self._ask_to_withdraw, event)
        elif main:
            others[_("Enter")] = partial(self._request, "enter")
        else:
            main = _("Enter"), partial(self._request, "enter")
        if event.has_powers:
            others[_("Call it off")] = self._ask_to_cancel
        if main:
            button = self.add_main_button(*main, _MAIN_WIDTH)
            button.why_not = partial(_why_not_begin, tournament) if event.is_organiser else button.why_not
        is_waiting = event.you is not None and not event.is_organiser
        status = _("Waiting for {name} to start").format(name=event.organiser) if is_waiting else ""
        self._finish_footer(main is not None, others, status)

        entrants, details = inside.pad(y=6).columns(FILL, 410, gap=10)
        self.add(*add_details(self.shell, details.pad(top=8, right=8), event, tournament.terms))
        page = Page(self.form, entrants)
        page.heading(words.progress(local_language(), tournament))
        page.skip(6)
        add_entrants(page, event, self.ask_to_remove)
        page.close()
        self.add_game_buttons(tournament.terms.rules_for(2))

    def _show_boards(self, event: EventView, tournament: Tournament) -> None:
        inside = self.frame(event_title(event), free_width=GAME_BUTTONS_WIDTH)
        playing = [*filter(event.is_being_played, tournament.unplayed)]
        others: dict[str, Callback] = {}
        if event.match:
            self.add_main_button(_("Play my match"), self.play, _MAIN_WIDTH)
        if event.has_powers:
            others[_("Organise")] = self._organise  # where they can also take themselves out
        elif event.can_withdraw or (event.match and tournament.kind == "knockout"):
            others[_("Withdraw")] = partial(self._ask_to_withdraw, event)
        self._finish_footer(event.match is not None, others, _own_part(event), self.countdown())
        awarded = [match for index, match in enumerate(tournament.matches) if index in event.listing.awarded]
        self._boards.add(inside, tournament, {event.you}, hide_rivals=True, playing=playing, awarded=awarded)
        self.add_game_buttons(tournament.terms.rules_for(2))

    def _finish_footer(
        self, has_main_button: bool, buttons: dict[str, Callback], status: str, deadline: str = ""
    ) -> None:
        """Add the lesser buttons from right to left, and the words in the space that is left."""
        area = self.footer.pad(left=186, right=_MAIN_WIDTH + _GAP if has_main_button else 0)
        for label, action in buttons.items():
            self.form.button(area.box(_BUTTON_WIDTH, align="midright"), Label(label), action)
            area = area.pad(right=_BUTTON_WIDTH + _GAP)
        if not self.session.link.is_up:
            status = _("Connection lost. Trying again…")
        lines = [(status, Type.STRONG), (deadline, Type.SMALL)]
        pictures = [self.style.line(line, kind, area.width) for line, kind in lines if line]
        if pictures:
            self.add(area.place(self.style.column(pictures), "midleft"))

    def _request(self, action: Literal["enter", "begin"]) -> None:
        self.send(AboutEvent(self.event_id, action))

    def _organise(self) -> None:
        self.shell.go(OrganiserScene(self.shell, self, self.session, self.event_id))

    def _ask_to_withdraw(self, event: EventView) -> None:
        if event.tournament.kind == "knockout":
            consequence = _("It counts as a loss, and ends your run.")
        elif event.tournament.matches:
            consequence = _("Your results stand, and your rivals get walkovers. This can’t be undone.")
        elif event.listing.code and not event.is_organiser:
            consequence = _("You will need its code to enter again.")
        else:
            consequence = _("You can enter again until it begins.")
        self.confirm_request(_("Withdraw?"), consequence, _("Withdraw"), AboutEvent(event.id, "withdraw"))

    def _ask_to_cancel(self) -> None:
        consequence = _("Everyone who has entered will be told.")
        self.confirm_request(_("Call it off?"), consequence, _("Call it off"), CancelEvent(self.event_id))


def _why_not_begin(tournament: Tournament) -> str:
    return "" if len(tournament.entrants) in tournament.sizes else _("It needs at least three entrants.")


def _own_part(event: EventView) -> str:
    """What the player is to do in a league or a cup that is under way."""
    tournament = event.tournament
    if event.match and (rival := event.rival_seat):
        if event.is_being_played(event.match):
            return _("Your match has begun")
        line = _("{name} is waiting for you") if event.is_rival_waiting else _("You play {name}")
        return line.format(name=rival.name)
    if event.you is None or tournament.is_over or tournament.kind == "knockout":
        return ""
    if not tournament.is_still_in(event.you):
        return _("You are out")
    current = [match for match in tournament.matches if match.round == tournament.due[0].round]
    has_bye = not any(event.you in match.sides for match in current)
    return _("You have a bye in this round") if has_bye else _("You have no match left in this round")
