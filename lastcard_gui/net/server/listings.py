"""Chooses the tournaments that a player is told of."""

from collections.abc import Iterable, Reversible

from ..protocol import Events, Listing
from .guest import Guest
from .store import TournamentData

MAX_LISTED = 20  # a player is sent this many of their own tournaments, and as many open leagues


def listings_for(
    guest: Guest, entered: Iterable[TournamentData], unfinished: Reversible[TournamentData], now: float
) -> Events:
    """Both collections have the oldest first. Whatever the guest's client could not read is left out."""
    name = guest.account or ""
    # Unfinished tournaments come first, and the newest first among equals.
    own = sorted(entered, key=lambda event: not event.tournament.is_over)[::-1]
    others = [
        each for each in reversed(unfinished) if not each.tournament.matches and each.entrant(name) is None
    ]
    listed = (
        event
        for events in (own, others)
        for event in [each for each in events if each.features <= guest.features][:MAX_LISTED]
    )
    return Events(name, tuple(_listing(event, now) for event in listed))


def _listing(event: TournamentData, now: float) -> Listing:
    closes_in = event.closes_at - now if event.round >= 0 else None
    return Listing(event.tournament.without_file(), event.turn_up_minutes, closes_in, event.own_title)
