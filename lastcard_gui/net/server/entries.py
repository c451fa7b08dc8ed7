"""A tournament before it begins: setting it up, entering, withdrawing and beginning."""

import secrets

from msgspec.structs import replace

from ...host.record import Seat
from ...text.i18n import ENGLISH
from ...text.names import table_names
from ...text.tournaments import clean_event_name
from ...tournaments.tournament import Tournament, ladder
from ..event_messages import NewEvent, NewKnockout, NewLeague
from ..protocol import TURN_SECONDS, Denial, DenialReason
from .admission import Admission
from .guest import Guest
from .tournament_data import TournamentData
from .tournaments import Tournaments


class Entries:
    def __init__(self, tournaments: Tournaments, admission: Admission) -> None:
        self._tournaments, self._admission = tournaments, admission

    def set_up(self, guest: Guest, name: str, message: NewLeague | NewEvent, now: float) -> None:
        terms = replace(message.terms, turn_seconds=message.terms.turn_seconds or TURN_SECONDS)
        terms = self._admission.admit(guest, terms, 2, now)
        key, entrants = secrets.token_hex(16), [Seat(name, face=guest.face)]
        if isinstance(message, NewLeague):
            event = TournamentData(Tournament(key, "league", terms, entrants), message.turn_up_minutes)
        else:
            tournament = Tournament(
                key,
                message.kind,
                terms,
                entrants if message.plays else [],
                name=clean_event_name(message.name),
            )
            code = self._tournaments.unused_code() if message.is_private else ""
            event = TournamentData(tournament, message.turn_up_minutes, set_up_by=name, code=code)
        self._tournaments.add(event, name, now)

    def start_knockout(self, guest: Guest, name: str, message: NewKnockout, now: float) -> None:
        terms = self._admission.admit(guest, message.terms, 2, now)
        entrants = [Seat(name, face=guest.face), *ladder(table_names(ENGLISH, [name], message.rounds)[1:])]
        knockout = Tournament(secrets.token_hex(16), "knockout", terms, entrants).draw_up()
        self._tournaments.add(TournamentData(knockout), name, now)

    def enter(self, guest: Guest, name: str, event: TournamentData, now: float) -> None:
        if name in event.barred:
            raise Denial(DenialReason.BARRED)
        if event.tournament.matches or event.is_full or name in event.players:
            raise Denial(DenialReason.LEAGUE_CLOSED)
        if name != event.organiser:
            self._tournaments.require_room_for(name)
        event.tournament.entrants.append(Seat(name, face=guest.face))
        self._tournaments.save(event, now)

    def withdraw(self, name: str, event: TournamentData, now: float) -> None:
        _require_not_begun(event)
        if (entrant := event.entrant(name)) is None:
            raise Denial(DenialReason.NOT_ALLOWED)
        event.tournament.remove(entrant)
        self._tournaments.save(event, now)

    def begin(self, name: str, event: TournamentData, now: float) -> None:
        _require_not_begun(event)
        if name != event.organiser or len(event.players) not in event.tournament.sizes:
            raise Denial(DenialReason.NOT_ALLOWED)
        event.tournament.draw_up()
        self._tournaments.save(event, now)


def _require_not_begun(event: TournamentData) -> None:
    if event.tournament.matches:
        raise Denial(DenialReason.LEAGUE_CLOSED)
