"""Who is ahead in a league or a cup, and who has won."""

import math
from typing import NamedTuple

from .fixtures import fixtures
from .tournament import Tournament


class Standing(NamedTuple):
    place: int  # from 1; entrants who are level on everything share a place
    entrant: int
    played: int
    won: int
    margin: int


def standings(tournament: Tournament) -> list[Standing]:
    """Everyone, from first to last."""
    table = _league_table(tournament)
    return _cup_placings(tournament, table) if tournament.kind == "cup" else table


def champions(tournament: Tournament) -> list[int]:
    """Who has won, once it is over. Only a league's title can be shared."""
    if not tournament.is_over:
        return []
    if tournament.kind == "cup":
        return [] if (winner := tournament.cup_winner) is None else [winner]
    if tournament.kind == "knockout":
        return [0] if tournament.wins(0) == tournament.rounds else []
    leaders = (row.entrant for row in standings(tournament) if row.place == 1 and row.won)
    return [each for each in leaders if each not in tournament.removed]


def has_place(tournament: Tournament, standing: Standing) -> bool:
    """False for someone who has not played in a league, or who may yet win a cup."""
    if tournament.kind == "cup":
        return tournament.is_over or not tournament.is_still_in(standing.entrant)
    return standing.played > 0


def rounds_reached(cup: Tournament) -> dict[int, int]:
    """The latest round in which each entrant has a place."""
    return {
        each: fixture.round for listed in fixtures(cup) for fixture in listed for each in fixture.entrants
    }


def _cup_placings(cup: Tournament, table: list[Standing]) -> list[Standing]:
    """Those who went out in a round share the place below all who can go on from it. The rest have 1."""
    reached, pairs = rounds_reached(cup), [len(listed) for listed in cup.bracket]

    def place(entrant: int) -> int:
        return 1 if cup.is_still_in(entrant) else 1 + pairs[reached[entrant]]

    placed = (row._replace(place=place(row.entrant)) for row in table)
    return sorted(placed, key=lambda row: (row.place, row.entrant in cup.removed, row.entrant))


def _league_table(league: Tournament) -> list[Standing]:
    """By wins, then by wins among those tied, then by the game's own margin. Anyone removed comes last."""
    entrants = range(len(league.entrants))
    wins = [league.wins(entrant) for entrant in entrants]
    level = [(entrant in league.removed, wins[entrant]) for entrant in entrants]
    played, wins_among_tied = [0 for _ in entrants], [0 for _ in entrants]
    margins: list[list[int]] = [[] for _ in entrants]
    worst = league.terms.worst_margin
    for match in league.matches:
        if not match.score:
            continue
        for side, entrant in enumerate(match.sides):
            played[entrant] += 1
            if match.winner == entrant and level[entrant] == level[match.sides[1 - side]]:
                wins_among_tied[entrant] += 1
            if match.score.margins:
                # Points past the target do not count, or playing on could do worse than resigning.
                margins[entrant].append(min(match.score.margins[side], worst))
            elif match.winner != entrant:  # staying away is no better than resigning
                margins[entrant].append(worst)
    # A win by forfeit has no margin, so it is the averages that are compared.
    keys = [
        (
            each in league.removed,
            -wins[each],
            -wins_among_tied[each],
            sum(margins[each]) / len(margins[each]) if margins[each] else math.inf,
        )
        for each in entrants
    ]
    ranked_keys = sorted(keys)
    return [
        Standing(1 + ranked_keys.index(keys[each]), each, played[each], wins[each], sum(margins[each]))
        for each in sorted(entrants, key=keys.__getitem__)
    ]
