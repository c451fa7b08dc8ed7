"""How often a fixed stand-in player wins at each of the tour's tables, and does each feat.

The stand-in is the `normal` computer. It plays to win, and never aims at a feat.
"""

import argparse
import math
import time
from collections.abc import Iterator
from itertools import count

from lastcard_gui.bots.simulate import interval
from lastcard_gui.engine.shuffle import numbers
from lastcard_gui.host.record import Record, Seat
from lastcard_gui.storage.tour_file import shipped_tour
from lastcard_gui.text.i18n import ENGLISH
from lastcard_gui.text.tour import star_words
from lastcard_gui.tournaments.play_out import let_computers_play
from lastcard_gui.tournaments.tour.judge import stars_of
from lastcard_gui.tournaments.tour.progress import Stars
from lastcard_gui.tournaments.tour.stops import Table

STAND_IN = Seat("Stand-in", "normal")


def play(table: Table, seed: int) -> Record:
    """One try at a table, on a real host, so that the computers lapse, forget and react as they do there."""
    return next(filter(None, let_computers_play(shipped_tour().setup(table, STAND_IN, seed))))


def tries(table: Table, seed: int) -> Iterator[tuple[Record, Stars]]:
    for index in count():
        record = play(table, numbers(seed, f"{table.key} {index}", 1)[0])
        yield record, stars_of(table, record)


def games_at(table: Table, games: int) -> int:
    """Fewer are played where a game costs more: against `expert`, and in a match."""
    rules = shipped_tour().setup(table, STAND_IN, 0).deal().rules.definition
    if any(each.level == "expert" for each in table.opponents):
        return max(2, games // (20 if rules.is_match else 6))
    return max(2, games // (5 if rules.poker_hands else 2 if rules.is_match else 1))


def measure(table: Table, seed: int, games: int) -> float:
    """Print a table's row, and return its share of wins."""
    begun, moves, earned = time.process_time(), 0, []
    for _index, (record, stars) in zip(range(games), tries(table, seed), strict=False):
        moves += len(record.moves)
        earned.append(stars)
    wins, *feats = map(sum, zip(*earned, strict=True))
    low, high = interval(wins, games)
    words = star_words(ENGLISH, table)[1:]
    done = " | ".join(f"{each}: {times / games:.0%}" for each, times in zip(words, feats, strict=True))
    print(
        f"| {table.key} | {1 + len(table.opponents)} seats | {games} games | {moves / games:.0f} moves",
        f"| {wins / games:.1%} ({low:.1%}–{high:.1%}) | {done} | {time.process_time() - begun:.0f} s |",
        flush=True,
    )
    return float(wins / games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="stops or tables, such as eights or eights/house")
    parser.add_argument("--games", type=int, default=1000, help="at a table that is quick to play")
    parser.add_argument("--seed", type=int, default=2031)
    args = parser.parse_args()
    for stop in shipped_tour().stops:
        tables = [table for table in stop.tables if not args.only or {stop.id, table.key} & {*args.only}]
        counts = [games_at(table, args.games) for table in tables]
        shares = [measure(table, args.seed, games) for table, games in zip(tables, counts, strict=True)]
        if len(tables) == len(stop.tables):
            # The three tables count equally, though they are not played equally often.
            variance = sum(share * (1 - share) / games for share, games in zip(shares, counts, strict=True))
            mean, reach = sum(shares) / len(shares), 1.96 * math.sqrt(variance) / len(shares)
            print(f"{stop.id}: {mean:.1%} ({mean - reach:.1%}–{mean + reach:.1%})", flush=True)


if __name__ == "__main__":
    main()
