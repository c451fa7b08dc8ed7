"""Profiles that have been renamed.

Another window may hold a game, a tournament or settings under the old name. So nothing is rewritten at the
time: whoever holds names applies the renames that were made since those names were last known to be right.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ..host.record import Seat


class Rename(NamedTuple):
    at: float
    old: str
    new: str


def current_name(profile: str, renames: Iterable[Rename], since: float) -> str:
    """The name of a profile that was called `profile` at the time `since`."""
    for rename in renames:
        if rename.at > since and rename.old == profile:
            profile = rename.new
    return profile


def with_current_names(seats: Iterable[Seat], renames: Sequence[Rename], since: float) -> tuple[Seat, ...]:
    """The seats with their profiles' current names, given that their names were right at the time `since`."""

    def renamed(seat: Seat) -> Seat:
        name = seat.profile if seat.profile is None else current_name(seat.profile, renames, since)
        return replace(seat, name=name, profile=name) if name and name != seat.profile else seat

    return tuple(map(renamed, seats))
