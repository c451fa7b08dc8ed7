"""A league's table: by wins, then by wins among those tied, then by the game's own margin."""

import math
from typing import NamedTuple

from .tournament import Tournament


class Standing(NamedTuple):
    place: int  # from 1; entrants who are level on everything share a place
    entrant: int
    played: int
    won: int
    margin: int


def standings(league: Tournament) -> list[Standing]:
    entrants = range(len(league.entrants))
    wins = [league.wins(entrant) for entrant in entrants]
    played, wins_among_tied = [0 for _ in entrants], [0 for _ in entrants]
    margins: list[list[int]] = [[] for _ in entrants]
    worst = league.terms.worst_margin
    for match in league.matches:
        if not match.score:
            continue
        for side, entrant in enumerate(match.sides):
            played[entrant] += 1
            if match.winner == entrant and wins[entrant] == wins[match.sides[1 - side]]:
                wins_among_tied[entrant] += 1
            if match.score.margins:
                # Points past the target do not count, or playing on could do worse than resigning.
                margins[entrant].append(min(match.score.margins[side], worst))
            elif match.winner != entrant:  # staying away is no better than resigning
                margins[entrant].append(worst)
    # A win by forfeit has no margin, so it is the averages that are compared.
    keys = [
        (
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
