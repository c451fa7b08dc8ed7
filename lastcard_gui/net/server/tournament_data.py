"""What a server stores about a tournament. The field names are part of the file format."""

from functools import cached_property

import msgspec

from ...tournaments.tournament import Match, Tournament
from ..event_messages import EventNews, News
from ..features import CLUBS, Features, features_for


class TournamentData(msgspec.Struct, dict=True):
    """A tournament, with the deadline, attendance and organiser that only a server needs."""

    tournament: Tournament
    turn_up_minutes: int = 0
    round: int = -1  # the round of a league or a cup to which `closes_at` applies; -1 before the first
    closes_at: float = 0
    waited: dict[int, str] = {}  # by match index, the name of whoever last waited at its table
    own_title: str = ""  # the name of an own game, so that listing it needs no reading of its file
    set_up_by: str = ""  # empty for a knockout, and for a league that passes to its first entrant
    code: str = ""  # only a private tournament has one
    barred: list[str] = []  # the names of those whom the organiser has removed
    awarded: list[int] = []  # the indexes of the walkovers that the organiser gave, or caused by a removal
    ended_at: float = 0  # the first release stored none

    @property
    def features(self) -> Features:
        """What a client needs to be told of this tournament. The first release needs a first entrant."""
        is_newer = self.tournament.kind == "cup" or not self.tournament.entrants
        return self._game_features | {CLUBS} if is_newer else self._game_features

    @cached_property
    def _game_features(self) -> Features:
        return features_for(self.tournament.terms, 2)

    @property
    def organiser(self) -> str:
        """Empty for a knockout, and for a league whose entrants have all withdrawn."""
        if self.tournament.kind == "league" and not self.set_up_by:
            return next(iter(self.players), "")
        return self.set_up_by

    @property
    def players(self) -> list[str]:
        """Only the first entrant of a knockout plays in it."""
        entrants = self.tournament.entrants
        return [seat.name for seat in (entrants[:1] if self.tournament.kind == "knockout" else entrants)]

    @property
    def people(self) -> set[str]:
        """The players and the organiser."""
        return {*self.players, self.organiser} - {""}

    @property
    def is_listed_for_all(self) -> bool:
        return not (self.code or self.tournament.matches)

    @property
    def is_full(self) -> bool:
        return len(self.tournament.entrants) >= self.tournament.sizes[-1]

    def is_over_for(self, name: str) -> bool:
        """Someone who has withdrawn or been removed has no more part in it, unless they organise it."""
        has_left = name != self.organiser and self.entrant(name) in self.tournament.removed
        return self.tournament.is_over or has_left

    @property
    def walkovers(self) -> set[int]:
        """The indexes of a league's or a cup's matches that were decided without play."""
        matches = [] if self.tournament.kind == "knockout" else self.tournament.matches
        return {index for index, match in enumerate(matches) if match.score and not match.score.margins}

    def entrant(self, name: str) -> int | None:
        """The index of a player among the entrants."""
        return players.index(name) if name in (players := self.players) else None

    def due_match(self, name: str) -> Match | None:
        entrant = self.entrant(name)
        return next((match for match in self.tournament.due if entrant in match.sides), None)

    def names(self, match: Match) -> list[str]:
        return [seat.name for seat in self.tournament.seats(match)]

    def rival(self, name: str) -> str:
        """Whom a player is to meet in the current round, or "" if nobody."""
        match = self.due_match(name)
        return next((each for each in self.names(match) if each != name), "") if match else ""

    def news(self, what: News, rival: str = "") -> EventNews:
        tournament = self.tournament
        assert tournament.kind != "knockout"
        return EventNews(what, tournament.id, tournament.kind, tournament.name, rival)
