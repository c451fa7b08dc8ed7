"""Tunes the computers by self-play, in which they go by their present weights, and rewrites bots/tuned.py."""

import argparse
import runpy
import textwrap
from itertools import islice
from pathlib import Path
from random import Random

from tqdm import trange

from lastcard_gui.bots import playouts, tuned
from lastcard_gui.bots.tuned import TUNED
from lastcard_gui.bots.weights import GENERAL, SCORED, TUNED_SEATS, weights_name
from lastcard_gui.engine.games import GAMES, rules_for
from tuning import bets, odds, play, practice

SLOWER_FOR_CHIPS = 5  # so it takes that many times fewer decisions


def tune(name: str, seats: int, rounds: int, count: int, seed: int) -> None:
    rng = Random(f"tuning {name} {seats} {seed}")
    is_for_chips = name in GAMES and rules_for(name, seats).definition.chips > 0
    count //= SLOWER_FOR_CHIPS if is_for_chips else 1

    def adopt(part: str, found: dict[str, float]) -> None:
        TUNED[name, seats, part] = {key: round(value, 2) + 0.0 for key, value in found.items()}
        for cached in (playouts.policy_for, playouts.odds_for, weights_name):
            cached.cache_clear()

    # Scored hands are slow to practise, being played to the end, so they start from the general weights.
    start = TUNED[GENERAL, seats, "play"] if name == SCORED else play.starting(is_for_chips)
    adopt("play", start | TUNED.get((name, seats, "play"), {}))
    deals = practice.deals(name, seats, rng)
    has_odds = not playouts.is_played_out(next(deals).rules)
    if has_odds and (name, seats, "odds") not in TUNED:
        adopt("odds", odds.fit(deals, count, rng))
    examples: list[play.Decision] = []  # a move's worth changes little between rounds, so all are kept
    for _round in trange(rounds, desc=f"{name}, {seats} seats", disable=None):
        examples += islice(play.decisions(deals, TUNED[name, seats, "play"], rng), count)
        adopt("play", play.improved(start, examples))
        if is_for_chips:
            adopt("bets", bets.improved(rules_for(name, seats), count // 5, rng))
    if has_odds:
        adopt("odds", odds.fit(deals, count * 5, rng))


def save(name: str, seats: int) -> None:
    path = Path(tuned.__file__)
    # Another run may have written another table's meanwhile.
    known = runpy.run_path(str(path))["TUNED"]
    known |= {key: weights for key, weights in TUNED.items() if key[:2] == (name, seats)}
    entries = ""
    for (game, size, part), weights in sorted(known.items()):
        pairs = textwrap.fill(", ".join(f'"{key}":{value}' for key, value in weights.items()), 94)
        entries += f'    ("{game}", {size}, "{part}"): {{\n{textwrap.indent(pairs, " " * 8)},\n    }},\n'
    table = f"TUNED: dict[tuple[str, int, str], dict[str, float]] = {{\n{entries}}}  # fmt: skip"
    path.write_text(f'"""{tuned.__doc__}"""\n\n' + table.replace('":', '": ') + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=sorted({name for name, _seats, _part in TUNED}))
    parser.add_argument("--seats", type=int, nargs="+", choices=TUNED_SEATS, default=TUNED_SEATS)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--decisions", type=int, default=30_000, help="in a round")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for name in args.games:
        for seats in (seats for seats in args.seats if name not in GAMES or seats in GAMES[name].seats):
            tune(name, seats, args.rounds, args.decisions, args.seed)
            save(name, seats)


if __name__ == "__main__":
    main()
