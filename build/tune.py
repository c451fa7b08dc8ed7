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
from lastcard_gui.bots.weights import TUNED_SEATS
from lastcard_gui.engine.games import GAMES, rules_for
from tuning import bets, odds, play

SLOWER_FOR_CHIPS = 5  # so it takes that many times fewer decisions


def tune(name: str, seats: int, rounds: int, count: int, seed: int) -> None:
    rules, rng = rules_for(name, seats), Random(f"tuning {name} {seats} {seed}")
    count //= SLOWER_FOR_CHIPS if rules.definition.chips else 1

    def adopt(part: str, weights: dict[str, float]) -> None:
        TUNED[name, seats, part] = {key: round(value, 2) + 0.0 for key, value in weights.items()}
        playouts.policy_for.cache_clear()
        playouts.odds_for.cache_clear()

    if not rules.definition.is_match and (name, seats, "odds") not in TUNED:
        adopt("odds", odds.fit(rules, count, rng))
    examples: list[play.Decision] = []  # a move's worth changes little between rounds, so all are kept
    for _round in trange(rounds, desc=f"{name}, {seats} seats", disable=None):
        examples += islice(play.decisions(rules, rng), count)
        adopt("play", play.improved(rules, examples))
        if rules.definition.chips:
            adopt("bets", bets.improved(rules, count // 5, rng))
    if not rules.definition.is_match:
        adopt("odds", odds.fit(rules, count * 5, rng))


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
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--seats", type=int, nargs="+", choices=TUNED_SEATS, default=TUNED_SEATS)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--decisions", type=int, default=30_000, help="in a round")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for name in args.games:
        for seats in (seats for seats in args.seats if seats in GAMES[name].seats):
            tune(name, seats, args.rounds, args.decisions, args.seed)
            save(name, seats)


if __name__ == "__main__":
    main()
