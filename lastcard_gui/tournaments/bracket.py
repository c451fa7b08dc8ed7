"""A cup's bracket: the draw, and who has reached each place in it."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple


class WinnerOf(NamedTuple):
    """A place that waits for a result: that of the pair with this index in the round before."""

    pair: int


Place = int | WinnerOf | None  # an entrant, someone not yet known, or nobody
Pair = tuple[Place, Place]


def round_count(entrants: int) -> int:
    return (entrants - 1).bit_length()


def drawn_places(entrants: int, lot: Random) -> list[int | None]:
    """The first round's places from top to bottom. Neighbours meet, and whoever has None has a bye."""
    pairs = 2 ** (round_count(entrants) - 1)
    # Sorting by the reversed binary number alternates between the halves, then the quarters, and so on.
    spread = sorted(range(pairs), key=lambda pair: f"{pair:08b}"[::-1])
    empty = {2 * pair + 1 for pair in spread[: 2 * pairs - entrants]}
    drawn = iter(lot.sample(range(entrants), entrants))
    return [None if place in empty else next(drawn) for place in range(2 * pairs)]


def is_a_draw_of(places: Sequence[int | None], entrants: int) -> bool:
    has_everyone_once = sorted(each for each in places if each is not None) == list(range(entrants))
    return has_everyone_once and len(places) == 2 ** round_count(entrants) and None not in places[::2]


def pairs_by_round(
    draw: Sequence[int | None], winners: Mapping[Pair, int | None]
) -> tuple[list[list[Pair]], Place]:
    """Every round's pairs, and the champion's place. `winners` has None for a match that both sides lost."""
    rounds: list[list[Pair]] = []
    places: list[Place] = list(draw)
    while len(places) > 1:
        rounds.append(list(zip(places[::2], places[1::2], strict=True)))
        places = [_who_goes_on(pair, index, winners) for index, pair in enumerate(rounds[-1])]
    return rounds, places[0] if places else None


def _who_goes_on(pair: Pair, index: int, winners: Mapping[Pair, int | None]) -> Place:
    if None in pair:
        unopposed = pair[1] if pair[0] is None else pair[0]
        return WinnerOf(index) if isinstance(unopposed, WinnerOf) else unopposed
    return winners.get(pair, WinnerOf(index))
