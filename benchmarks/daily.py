"""Measures the search for each daily deal's cards, and the games that it finds, over a run of dates."""

import argparse
import time
from collections import defaultdict
from datetime import date, timedelta
from statistics import median

from lastcard_gui.tournaments.daily.outcome import Outcome
from lastcard_gui.tournaments.daily.plan import plan_for
from lastcard_gui.tournaments.daily.search import ExpertJob, play_as_expert, search


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--start", type=date.fromisoformat, default=date(2027, 1, 1))
    parser.add_argument("--days", type=int, default=365)
    parser.add_argument("--expert-days", type=int, default=20, help="of those, how many the expert plays")
    args = parser.parse_args()
    searches, turns, longest_step, expert_games = [], defaultdict(list), 0.0, []
    for offset in range(args.days):
        plan = plan_for(args.start + timedelta(offset))
        began = last = time.process_time()
        for won in search(plan):  # noqa: B007
            now = time.process_time()
            longest_step, last = max(longest_step, now - last), now
        assert won
        searches.append(last - began)
        turns[plan.game].append(Outcome.of(won).turns)
        if offset < args.expert_days:
            *_moves, end = play_as_expert(ExpertJob(won.setup))
            assert end.record
            expert_games.append((time.process_time() - last, Outcome.of(end.record).ending == "won"))
    print(f"Search: median {median(searches):.3f} s, worst {max(searches):.2f} s")
    print(f"Longest step of a search: {1000 * longest_step:.0f} ms")
    for game, counts in turns.items():
        print(f"{game}: the player takes {min(counts)} to {max(counts)} turns, median {median(counts):.0f}")
    if expert_games:
        seconds, wins = zip(*expert_games, strict=True)
        print(f"Expert: median {median(seconds):.1f} s, worst {max(seconds):.1f} s")
        print(f"The expert won {sum(wins)} of {len(wins)}")


if __name__ == "__main__":
    main()
