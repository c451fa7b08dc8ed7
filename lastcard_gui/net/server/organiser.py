"""Runs a server's tournaments, for players who have signed in. The protocol calls a tournament an event."""

from typing import assert_never

from ..addresses import normalise_code
from ..event_messages import (
    AboutEvent,
    AskForEvents,
    AskForGame,
    ClubRequest,
    EnterByCode,
    NewEvent,
    NewKnockout,
    NewLeague,
    TournamentRequest,
)
from ..features import CLUBS
from ..protocol import Denial, DenialReason
from .admission import Admission
from .entries import Entries
from .guest import Guest
from .limits import AddressLimiter, Limits
from .matches import Matches
from .powers import Powers
from .rooms import Rooms
from .store import Store
from .subscribers import Subscribers
from .tournament_data import TournamentData
from .tournaments import Tournaments


class Organiser:
    """Passes each request about a tournament to the part that handles it, and moves them on in time."""

    def __init__(
        self,
        store: Store,
        rooms: Rooms,
        admission: Admission,
        guesses: AddressLimiter,
        limits: Limits,
        now: float,
    ) -> None:
        self._guesses = guesses
        self._tournaments = tournaments = Tournaments(store, limits, now)
        self.subscribers = Subscribers(store, tournaments)
        self._entries = Entries(tournaments, admission)
        self._matches = Matches(rooms, tournaments, self.subscribers)
        self._powers = Powers(tournaments, self._matches, self.subscribers)

    def handle(self, guest: Guest, message: TournamentRequest, now: float) -> None:
        if not (name := guest.account):
            raise Denial(DenialReason.NOT_ALLOWED)
        if isinstance(message, ClubRequest):
            guest.require(frozenset({CLUBS}))
        self._matches.count_finished(now)  # or a match could be played again before its result was known
        match message:
            case NewLeague() | NewEvent():
                self._entries.set_up(guest, name, message, now)
            case NewKnockout():
                self._entries.start_knockout(guest, name, message, now)
            case EnterByCode():
                self._enter_by_code(guest, name, message.code, now)
            case AskForEvents():
                self.subscribers.turn_page(guest, message.page, now)
            case AskForGame():
                event = self._tournaments.find(message.event, name)
                guest.require(event.features)
                guest.send_game_once(event.tournament.terms)
            case AboutEvent():
                self._act(guest, name, message, now)
            case _:
                self._powers.use(name, self._unfinished(guest, name, message.event), message, now)

    def tick(self, now: float) -> None:
        self._matches.count_finished(now)
        for event in list(self._tournaments.unfinished.values()):
            if event.tournament.matches:
                self._matches.apply_deadline(event, now)
            elif now >= event.closes_at:
                self._powers.cancel(event)
        self._matches.update_waiting_rooms()
        self.subscribers.send_changes(self._matches.attendance(), now)

    def _unfinished(self, guest: Guest, name: str, key: str) -> TournamentData:
        event = self._tournaments.find(key, name)
        if event.tournament.is_over:
            raise Denial(DenialReason.LEAGUE_CLOSED)
        guest.require(event.features)
        return event

    def _act(self, guest: Guest, name: str, message: AboutEvent, now: float) -> None:
        event = self._unfinished(guest, name, message.event)
        match message.action:
            case "play":
                self._matches.seat(guest, name, event, now)
            # A client without clubs offers to leave a league only before it begins, so its request is late.
            case "withdraw" if event.tournament.kind == "knockout" or (
                event.tournament.matches and CLUBS in guest.features
            ):
                self._matches.withdraw(event, name, now)
            case "withdraw":
                self._entries.withdraw(name, event, now)
            case "enter":
                self._entries.enter(guest, name, event, now)
            case "begin":
                self._entries.begin(name, event, now)
            case _:
                assert_never(message.action)

    def _enter_by_code(self, guest: Guest, name: str, code: str, now: float) -> None:
        self._guesses.spend(guest.address, now)
        if not (event := self._tournaments.with_code(normalise_code(code))):
            raise Denial(DenialReason.NO_SUCH_EVENT)
        self._guesses.refund(guest.address, now)
        guest.require(event.features)
        if name in event.players and name not in event.barred:
            self.subscribers.send_listings(guest, now)
        else:
            self._entries.enter(guest, name, event, now)
