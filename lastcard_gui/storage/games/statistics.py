"""Statistics made from a player's results."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, groupby
from typing import Literal, NamedTuple

Outcome = Literal["won", "drawn", "lost"]

PEOPLE = "people"  # stands for the level at a table that had no computer
MAX_CHART_POINTS = 60
MIN_GAMES_AVERAGED = 10


class Finish(NamedTuple):
    """How one game ended for one player."""

    played_at: float
    outcome: Outcome
    level: str  # of the strongest computer


class Tally(NamedTuple):
    played: int
    won: int
    drawn: int

    @staticmethod
    def of(finishes: Sequence[Finish]) -> "Tally":
        counts = Counter(finish.outcome for finish in finishes)
        return Tally(len(finishes), counts["won"], counts["drawn"])

    @property
    def win_rate(self) -> float:
        return self.won / max(self.played, 1)


class Statistics:
    def __init__(self, finishes: Sequence[Finish]) -> None:
        """`finishes` must be oldest first. A draw ends a winning streak."""
        self.tally = Tally.of(finishes)
        levels = {finish.level for finish in finishes}
        self.by_level = {
            level: Tally.of([each for each in finishes if each.level == level]) for level in levels
        }
        wins = [finish.outcome == "won" for finish in finishes]
        runs = [len(list(run)) if won else 0 for won, run in groupby(wins)] or [0]
        self.streak, self.best_streak = runs[-1], max(runs)
        # Each point of the chart is a time, and the share of wins in the games just before it.
        self.averaged = max(MIN_GAMES_AVERAGED, len(wins) // 20)
        self.chart: list[tuple[float, float]] = []
        sums, points = [0, *accumulate(wins)], min(len(wins), MAX_CHART_POINTS)
        for point in range(1, points + 1):
            end = len(wins) * point // points
            start = max(0, end - self.averaged)
            self.chart.append((finishes[end - 1].played_at, (sums[end] - sums[start]) / (end - start)))
