"""What only a tournament's organiser may do."""

from typing import assert_never

from ..event_messages import AwardWalkover, CancelEvent, ExtendRound, OrganiserRequest, RemoveEntrant
from ..protocol import Denial, DenialReason
from .matches import Matches, require_still_in
from .subscribers import Subscribers
from .tournament_data import TournamentData
from .tournaments import Tournaments

FURTHEST_DEADLINE_SECONDS = 90 * 86_400  # or a tournament could hold its entrants' places for ever


class Powers:
    def __init__(self, tournaments: Tournaments, matches: Matches, subscribers: Subscribers) -> None:
        self._tournaments, self._matches, self._subscribers = tournaments, matches, subscribers

    def use(self, name: str, event: TournamentData, message: OrganiserRequest, now: float) -> None:
        """Raises Denial unless `name` is the organiser's, and the request still makes sense."""
        _require(name == event.organiser)
        match message:
            case CancelEvent():
                _require(not event.tournament.matches)
                self.cancel(event, by=name)
            case RemoveEntrant():
                self._remove(event, message.name, now)
            case ExtendRound():
                self._extend(event, message, now)
            case AwardWalkover():
                self._award_walkover(event, message, now)
            case _:
                assert_never(message)

    def cancel(self, event: TournamentData, by: str = "") -> None:
        self._tournaments.delete(event)
        for name in event.people - {by}:
            self._subscribers.tell(name, event.news("cancelled"))

    def _remove(self, event: TournamentData, name: str, now: float) -> None:
        """An organiser who removes themselves goes on organising."""
        entrant = require_still_in(event, name)
        if name != event.organiser:
            event.barred.append(name)
            self._subscribers.tell(name, event.news("removed"))
        self._matches.take_out(event, entrant, now)

    def _extend(self, event: TournamentData, message: ExtendRound, now: float) -> None:
        _require_current_round(event, message.round)
        closes_at = max(event.closes_at, now) + 60 * message.minutes
        _require(closes_at <= now + FURTHEST_DEADLINE_SECONDS)
        event.closes_at = closes_at
        self._tournaments.save(event, now)
        for name in {name for match in event.tournament.due for name in event.names(match)}:
            if name != event.organiser:
                self._subscribers.tell(name, event.news("extended"), keep=False)

    def _award_walkover(self, event: TournamentData, message: AwardWalkover, now: float) -> None:
        _require_current_round(event, message.round)
        if not (match := event.due_match(message.winner)):
            raise Denial(DenialReason.NOT_ALLOWED)
        self._matches.award(event, match, message.winner, now)


def _require_current_round(event: TournamentData, number: int) -> None:
    """The round may have ended since the organiser's screen was drawn."""
    due = event.tournament.due
    _require(bool(due) and due[0].round == event.round == number)


def _require(is_allowed: bool) -> None:
    if not is_allowed:
        raise Denial(DenialReason.NOT_ALLOWED)
