"""All of a server's tournaments, and the limits on them."""

import logging
from collections import defaultdict
from collections.abc import Iterable

from ...engine.variant import Variant
from ..addresses import new_code
from ..protocol import Denial, DenialReason
from .limits import Limits
from .store import Store
from .tournament_data import TournamentData

RESTART_GRACE_SECONDS = 300  # after a restart, every deadline is at least this far away
EXPIRY_SECONDS = 14 * 86_400  # for a tournament that is not begun, or a knockout that is not played
PRIVATE_EXPIRY_SECONDS = 4 * EXPIRY_SECONDS  # a club may take entries long before its season


class Tournaments:
    """Stores each change, and notes whose listings it has put out of date."""

    def __init__(self, store: Store, limits: Limits, now: float) -> None:
        self._store, self._limits = store, limits
        self.unfinished: dict[str, TournamentData] = {}  # by id, oldest first
        self._games_in_use: dict[str, Variant] = {}  # while one is held, its file is not read again
        self._finished_own: dict[str, TournamentData] = {}  # of own games, oldest first
        self._by_person: dict[str, dict[str, TournamentData]] = defaultdict(dict)
        self._people: dict[str, set[str]] = {}  # by id, those under whom `_by_person` has it
        self._listed_for_all: set[str] = set()
        self._outdated: set[str] | None = set()
        for event in store.tournaments():
            event.closes_at = max(event.closes_at, now + RESTART_GRACE_SECONDS)
            try:
                self._index(event)
            except ValueError as error:
                logging.getLogger(__name__).warning(
                    "tournament %s cannot go on: %s", event.tournament.id, error
                )

    def of(self, name: str) -> Iterable[TournamentData]:
        """Those that someone is in or organises, finished or not."""
        return self._by_person[name].values()

    def find(self, key: str, name: str) -> TournamentData:
        """Raises Denial, in the same way for someone else's private tournament as for an unknown id."""
        if event := self._by_person[name].get(key):
            return event
        if (event := self.unfinished.get(key)) and not event.code:
            return event
        raise Denial(DenialReason.LEAGUE_CLOSED)

    def with_code(self, code: str) -> TournamentData | None:
        return next((event for event in self.unfinished.values() if code and event.code == code), None)

    def unused_code(self) -> str:
        while self.with_code(code := new_code()):
            pass
        return code

    def require_room_for(self, name: str) -> None:
        """Raises Denial if this person may not have another tournament under way."""
        under_way = (self.unfinished[key] for key in self._by_person[name].keys() & self.unfinished.keys())
        if sum(not event.is_over_for(name) for event in under_way) >= self._limits.events_per_player:
            raise Denial(DenialReason.TOO_MANY_EVENTS)

    def add(self, event: TournamentData, name: str, now: float) -> None:
        self.require_room_for(name)
        if len(self.unfinished) >= self._limits.events:
            raise Denial(DenialReason.TOO_MANY_EVENTS)
        if (terms := event.tournament.terms).is_own_game:
            event.own_title = terms.variant.title
        event.closes_at = now + (PRIVATE_EXPIRY_SECONDS if event.code else EXPIRY_SECONDS)
        self.save(event, now)

    def save(self, event: TournamentData, now: float) -> None:
        """A league that has nobody left is deleted instead."""
        if not event.people:
            self.delete(event)
            return
        if event.tournament.is_over:
            event.ended_at = now
        self._store.save_tournament(event)
        self._index(event)

    def save_unseen_change(self, event: TournamentData) -> None:
        self._store.save_tournament(event)

    def delete(self, event: TournamentData) -> None:
        key = event.tournament.id
        self._store.delete_tournament(key)
        for index in (self.unfinished, self._games_in_use, self._finished_own):
            index.pop(key, None)
        self._show(event, set(), to_all=False)
        del self._people[key]

    def take_outdated(self) -> set[str] | None:
        """The people whose listings have changed since the last call. None means everyone."""
        outdated, self._outdated = self._outdated, set()
        return outdated

    def _index(self, event: TournamentData) -> None:
        """Raises ValueError if a stored tournament's game cannot be played."""
        tournament = event.tournament
        if tournament.is_over:
            self.unfinished.pop(tournament.id, None)
            self._games_in_use.pop(tournament.id, None)
        else:
            self._games_in_use[tournament.id] = tournament.terms.rules_for(2).variant
            self.unfinished[tournament.id] = event
        self._show(event, event.people, event.is_listed_for_all)
        if tournament.is_over and tournament.terms.is_own_game:
            self._finished_own[tournament.id] = event
        if len(self._finished_own) > self._limits.finished_own_events:
            self.delete(next(iter(self._finished_own.values())))

    def _show(self, event: TournamentData, people: set[str], to_all: bool) -> None:
        """Set who sees a tournament. Those who saw it until now need new listings too."""
        key = event.tournament.id
        before, self._people[key] = self._people.get(key, set()), people
        for name in before - people:
            del self._by_person[name][key]
        for name in people:
            self._by_person[name][key] = event
        if to_all or key in self._listed_for_all:
            self._outdated = None
        elif self._outdated is not None:
            self._outdated |= before | people
        if to_all:
            self._listed_for_all.add(key)
        else:
            self._listed_for_all.discard(key)
