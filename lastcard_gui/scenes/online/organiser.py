"""What the organiser can do once a league or a cup has begun. Each thing is confirmed first."""

from functools import partial

from ...net.client.event_view import EventView
from ...net.client.session import ClientSession
from ...net.event_messages import AwardWalkover, ExtendRound
from ...shell.shell import Scene, Shell
from ...text import tournaments as words
from ...text.club import deadline_words
from ...text.local import _, local_language
from ...tournaments.tournament import Match
from ...ui.render.style import Type
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import FILL
from ...ui.widgets.page import Page
from .entries import add_entrants
from .event_base import EventBase, event_title

_EXTENSION_MINUTES = (10, 60, 24 * 60, 7 * 24 * 60)


class OrganiserScene(EventBase):
    def __init__(self, shell: Shell, back: Scene, session: ClientSession, event_id: str) -> None:
        super().__init__(shell, back, session, event_id)
        self._tab = "round"

    def show(self, event: EventView) -> None:
        tabs = {"round": _("This round"), "entrants": _("Entrants")}
        page = Page(self.form, self.frame(event_title(event), tabs, self._tab, self._choose_tab))
        if self._tab == "entrants":
            page.heading(_("Remove an entrant"))
            page.skip(6)
            add_entrants(page, event, self.ask_to_remove)
        else:
            self._add_round(page, event)
        page.close()

    def update(self, seconds: float) -> None:
        if (event := self.event) and not event.has_powers:
            self.escape()
        else:
            super().update(seconds)

    def _choose_tab(self, tab: str) -> None:
        self._tab = tab
        self.shell.go(self)

    def _add_round(self, page: Page, event: EventView) -> None:
        language = local_language()
        page.heading(words.progress(language, event.tournament))
        page.choices(
            _("Extend the round"),
            self.countdown(),
            {each: "+ " + words.duration_words(language, 60 * each) for each in _EXTENSION_MINUTES},
            lambda minutes: False,
            partial(self._ask_to_extend, event),
        )
        page.heading(_("Award a walkover"))
        for match in event.tournament.due:
            self._add_match(page, event, match)

    def _add_match(self, page: Page, event: EventView, match: Match) -> None:
        names = [seat.name for seat in event.tournament.seats(match)]
        if event.is_being_played(match):
            state = _("Being played…")
        elif came := [name for name in names if name in event.listing.turned_up]:
            state = _("{name} has turned up, and wins if the round closes now.").format(name=came[0])
        else:
            state = _("Neither has turned up. Both lose if the round closes now.")
        row = " – ".join(names)
        areas = page.row(row, state, 540).columns(FILL, FILL, gap=8)
        for area, (winner, loser) in zip(areas, (names, names[::-1]), strict=True):
            label = Label(_("{name} wins").format(name=winner), kind=Type.LABEL)
            ask = partial(self._ask_to_award, event, match, winner, loser)
            page.button(area, label, ask, "choice").row = row

    def _ask_to_extend(self, event: EventView, minutes: int) -> None:
        deadline = deadline_words(local_language(), (event.seconds_left or 0) + 60 * minutes)
        consequence = _("It will close {deadline}. The players will be told.").format(deadline=deadline)
        request = ExtendRound(event.id, event.tournament.due[0].round, minutes)
        self.confirm_request(_("Extend the round?"), consequence, _("Extend it"), request)

    def _ask_to_award(self, event: EventView, match: Match, winner: str, loser: str) -> None:
        consequence = _("{winner} beats {loser} without playing. Both will be told. This can’t be undone.")
        consequence = consequence.format(winner=winner, loser=loser)
        if event.is_being_played(match):
            consequence += " " + _("The game that they are playing will stop.")
        request = AwardWalkover(event.id, match.round, winner)
        self.confirm_request(_("Award a walkover?"), consequence, _("Award it"), request)
