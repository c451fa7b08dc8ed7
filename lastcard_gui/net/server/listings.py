"""Chooses the tournaments that a player is told of, and what they are told of each."""

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from ..features import CLUBS
from ..protocol import Events, Listing
from .guest import Guest
from .tournament_data import TournamentData
from .tournaments import Tournaments

# These keep `Events` within `Limits.unsent_bytes`, even if every cup is full of the longest names.
MAX_LISTED = 20  # open tournaments; a client that cannot turn pages is sent as many of the player's own
MAX_OPEN_ENTRANTS = 240  # in all the open tournaments together
FINISHED_PER_PAGE = 10


class Attendance(NamedTuple):
    """Who is at the tables of one league or cup."""

    waiting: frozenset[str] = frozenset()
    playing: frozenset[int] = frozenset()  # the indexes of matches


def listings_for(
    guest: Guest, tournaments: Tournaments, attendance: Mapping[str, Attendance], page: int, now: float
) -> Events:
    """The player's unfinished tournaments, their finished ones, and then the open ones, each newest first.

    Whatever the guest's client could not read is left out.
    """
    name = guest.account or ""
    own = [each for each in tournaments.of(name) if each.features <= guest.features][::-1]
    under_way = [each for each in own if not each.is_over_for(name)]
    finished = [each for each in own if each.is_over_for(name)]
    others = _open_to(guest, reversed(tournaments.unfinished.values()))
    if CLUBS not in guest.features:
        listed = [*(under_way + finished)[:MAX_LISTED], *others]
        return Events(name, tuple(_listing(event, now) for event in listed))
    finished.sort(key=lambda event: -event.ended_at if event.tournament.is_over else -math.inf)
    pages = max(1, math.ceil(len(finished) / FINISHED_PER_PAGE))
    page = min(page, pages - 1)
    listed = [*under_way, *finished[page * FINISHED_PER_PAGE :][:FINISHED_PER_PAGE], *others]
    listings = (
        _club_listing(event, name, attendance.get(event.tournament.id, Attendance()), now) for event in listed
    )
    return Events(name, tuple(listings), page, pages)


def _open_to(guest: Guest, events: Iterable[TournamentData]) -> Iterator[TournamentData]:
    name, count, entrants = guest.account or "", 0, 0
    for event in events:
        if not event.is_listed_for_all or name in event.people or name in event.barred:
            continue
        if event.features <= guest.features:
            count, entrants = count + 1, entrants + len(event.tournament.entrants)
            if count > MAX_LISTED or entrants > MAX_OPEN_ENTRANTS:
                return
            yield event


def _listing(event: TournamentData, now: float) -> Listing:
    closes_in = event.closes_at - now if event.round >= 0 else None
    return Listing(event.tournament.without_file(), event.turn_up_minutes, closes_in, event.own_title)


def _club_listing(event: TournamentData, name: str, attendance: Attendance, now: float) -> Listing:
    matches, rival = event.tournament.matches, event.rival(name) if attendance.waiting else ""
    turned_up = [each for index, each in event.waited.items() if not matches[index].score]
    return replace(
        _listing(event, now),
        organiser=event.organiser,
        code=event.code,
        rival_waiting=rival if rival in attendance.waiting else "",
        playing=tuple(sorted(attendance.playing)),
        awarded=tuple(event.awarded),
        turned_up=tuple(turned_up) if name == event.organiser else (),
    )
