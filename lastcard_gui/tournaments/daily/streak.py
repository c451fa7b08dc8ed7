"""A player's first tries, and the streak of days that they make.

The streak is worked out afresh from the tries and never stored, so a wrong clock cannot damage it.
"""

from collections.abc import Iterable
from datetime import date
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from .outcome import Outcome

GRACE_DAYS = 1  # a journey can skip a date or bring one back, but never more than one


class FirstTry(Struct, frozen=True, forbid_unknown_fields=True):
    day: date  # of the deal
    profile: str
    key: Annotated[str, Meta(pattern="^[0-9a-f]{32}$")]  # the id of its record
    seed: Annotated[str, Meta(pattern="^-?[0-9a-f]+$")]  # any that a record may have
    begun_on: date  # by this computer's clock
    last_rename: Annotated[float, Meta(ge=0, le=1e12)] = 0  # the time of the last that `profile` includes
    outcome: Outcome | None = None  # None until it is finished

    @property
    def is_late(self) -> bool:
        return (self.begun_on - self.day).days > GRACE_DAYS

    @property
    def counts_for_streak(self) -> bool:
        return self.outcome is not None and not self.is_late


class Streak(NamedTuple):
    current: int
    best: int
    needs_yesterday: bool  # a streak will be lost unless yesterday's deal is played today


def streak_of(tries: Iterable[FirstTry], today: date) -> Streak:
    """Days in a row with a finished try, won or lost."""
    now = today.toordinal()
    days = sorted({each.day.toordinal() for each in tries if each.counts_for_streak})
    runs: dict[int, int] = {}  # the length of the run that ends on each day
    for day in days:
        runs[day] = runs.get(day - 1, 0) + 1
    alive = [day for day in days if now - 1 - GRACE_DAYS <= day <= now + GRACE_DAYS]
    needs_yesterday = now - 2 in runs and now - 1 not in runs
    return Streak(
        max(map(runs.__getitem__, alive), default=0), max(runs.values(), default=0), needs_yesterday
    )
