"""The stars that one player has, and what they open."""

from collections.abc import Mapping
from typing import NamedTuple

from .stops import Prize, Stop, Table, Tour


class Stars(NamedTuple):
    """Which of a table's three stars are earned."""

    win: bool = False
    first_feat: bool = False
    second_feat: bool = False

    @property
    def total(self) -> int:
        return sum(self)

    def merged(self, other: "Stars") -> "Stars":
        return Stars(*(mine or theirs for mine, theirs in zip(self, other, strict=True)))

    def without(self, other: "Stars") -> "Stars":
        return Stars(*(mine and not theirs for mine, theirs in zip(self, other, strict=True)))


class Progress(NamedTuple):
    tour: Tour
    by_table: Mapping[str, Stars]  # by `Table.key`; a key that the tour does not have counts for nothing

    @property
    def total(self) -> int:
        return sum(map(self.total_at, self.tour.stops))

    @property
    def open_stops(self) -> list[Stop]:
        return [stop for stop in self.tour.stops if self.is_open(stop)]

    @property
    def next_stop(self) -> Stop | None:
        """The first stop that is still closed."""
        return next((stop for stop in self.tour.stops if not self.is_open(stop)), None)

    @property
    def prizes(self) -> list[Prize]:
        total = self.total
        return [prize for prize in self.tour.prizes if prize.stars_needed <= total]

    @property
    def next_prize(self) -> Prize | None:
        total = self.total
        return next((prize for prize in self.tour.prizes if prize.stars_needed > total), None)

    def stars(self, table: Table) -> Stars:
        return self.by_table.get(table.key, Stars())

    def total_at(self, stop: Stop) -> int:
        return sum(self.stars(table).total for table in stop.tables)

    def is_open(self, stop: Stop) -> bool:
        """All three tables of an open stop may be played, in any order."""
        return self.total >= stop.stars_needed

    def with_stars(self, table: Table, stars: Stars) -> "Progress":
        return Progress(self.tour, {**self.by_table, table.key: self.stars(table).merged(stars)})


class Award(NamedTuple):
    """What one finished game did for a player."""

    table: Table
    stars: Stars  # earned in this game, whether or not the player had them already
    before: Progress

    @property
    def after(self) -> Progress:
        return self.before.with_stars(self.table, self.stars)

    @property
    def new_stars(self) -> Stars:
        return self.stars.without(self.before.stars(self.table))

    @property
    def new_stops(self) -> list[Stop]:
        return self.after.open_stops[len(self.before.open_stops) :]

    @property
    def new_prizes(self) -> list[Prize]:
        return self.after.prizes[len(self.before.prizes) :]
