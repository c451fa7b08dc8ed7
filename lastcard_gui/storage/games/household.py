"""How everyone who plays at this computer compares, game by game and head to head."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from .statistics import Outcome, Tally


class Finishes(NamedTuple):
    """How many games of one kind ended in one way for a player."""

    profile: str
    game: str
    outcome: Outcome
    times: int


class Meetings(NamedTuple):
    """How many games ended in one way for a player while `rival` was at the table."""

    profile: str
    rival: str
    outcome: Outcome
    times: int


class HeadToHead(NamedTuple):
    """A game that a third player wins is a win for neither."""

    played: int
    won: int
    rival_won: int


class Household:
    def __init__(
        self, profiles: Sequence[str], finishes: Sequence[Finishes], meetings: Sequence[Meetings]
    ) -> None:
        self._finishes: dict[tuple[str, str | None], Counter[Outcome]] = {}
        for each in finishes:
            for game in (each.game, None):
                self._finishes.setdefault((each.profile, game), Counter())[each.outcome] += each.times
        self._meetings: dict[tuple[str, str], Counter[Outcome]] = {}
        for meeting in meetings:
            pair = meeting.profile, meeting.rival
            self._meetings.setdefault(pair, Counter())[meeting.outcome] += meeting.times
        self.games = {each.game for each in finishes}
        self.players = sorted(profiles, key=self._rank)

    def tally(self, profile: str, game: str | None = None) -> Tally:
        """With no `game`, it is of all the games together."""
        counts = self._finishes.get((profile, game), Counter())
        return Tally(counts.total(), counts["won"], counts["drawn"])

    def leaders(self, game: str | None = None) -> set[str]:
        """Those who have won a game most often. Nobody leads a game that only one player has played."""
        tallies = {player: self.tally(player, game) for player in self.players}
        wins = {player: tally.won for player, tally in tallies.items() if tally.played}
        most = max(wins.values()) if len(wins) > 1 else 0
        return {player for player, won in wins.items() if won == most > 0}

    def head_to_head(self, profile: str, rival: str) -> HeadToHead:
        own = self._meetings.get((profile, rival), Counter())
        theirs = self._meetings.get((rival, profile), Counter())
        return HeadToHead(own.total(), own["won"], theirs["won"])

    def _rank(self, profile: str) -> tuple[int, float, int, str]:
        tally = self.tally(profile)
        return -tally.won, -tally.win_rate, -tally.played, profile.casefold()
