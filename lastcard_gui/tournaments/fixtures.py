"""Every round of a tournament as it is listed: results, matches to come, and byes."""

from typing import NamedTuple

from .bracket import Pair
from .tournament import Match, Tournament


class Fixture(NamedTuple):
    round: int
    sides: Pair
    match: Match | None  # a bye has none, nor has a cup's match until both its sides are known

    @property
    def is_bye(self) -> bool:
        return None in self.sides

    @property
    def entrants(self) -> list[int]:
        return [side for side in self.sides if isinstance(side, int)]

    @property
    def winner(self) -> int | None:
        """Whoever won the match, or has the bye."""
        if self.match:
            return self.match.winner
        return next(iter(self.entrants), None) if self.is_bye else None


def fixtures(tournament: Tournament) -> list[list[Fixture]]:
    """A list for each round. A cup's are in the bracket's order, and a league's bye comes last."""
    if tournament.kind == "cup":
        matches: dict[Pair, Match] = {match.sides: match for match in tournament.matches}
        return [
            [Fixture(number, pair, matches.get(pair)) for pair in pairs]
            for number, pairs in enumerate(tournament.bracket)
        ]
    rounds: list[list[Fixture]] = [[] for _ in range(tournament.rounds)]
    for match in tournament.matches:
        rounds[match.round].append(Fixture(match.round, match.sides, match))
    for number, listed in enumerate(rounds if tournament.kind == "league" else ()):
        paired = {side for fixture in listed for side in fixture.entrants}
        resting = (each for each in range(len(tournament.entrants)) if each not in paired)
        listed += [Fixture(number, (each, None), None) for each in resting]
    return rounds


def match_numbers(cup: Tournament) -> dict[tuple[int, int], int]:
    """The number by which each of a cup's matches is known, from 1, by its round and its index in that."""
    numbered = (
        (number, index)
        for number, pairs in enumerate(cup.bracket)
        for index, pair in enumerate(pairs)
        if number or None not in pair
    )
    return {place: count for count, place in enumerate(numbered, 1)}
