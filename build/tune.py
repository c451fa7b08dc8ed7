"""Tunes `normal` by the cross-entropy method, and writes lastcard_gui/bots/tuned.py.

A generation plays candidates on the same fresh two-seat deals, from both seats, against the weights so far
(or, half of the time in the shedding games, `random`). Its seeds are not those of `simulate`.
"""

import argparse
import json
import runpy
import statistics
import subprocess
import sys
from pathlib import Path
from random import Random

from tqdm import trange

from lastcard_gui.bots import betting, tuned
from lastcard_gui.bots.melding import Melder
from lastcard_gui.bots.outlook import LONGEST_PLAYOUT, Policy, chance, policy_with
from lastcard_gui.bots.shedding import Lacks
from lastcard_gui.bots.simple import any_card
from lastcard_gui.bots.weights import Melding, Shedding
from lastcard_gui.engine import new_game
from lastcard_gui.engine.game import Game
from lastcard_gui.engine.games import GAMES, rules_for

CANDIDATES, ELITE = 24, 8
SHRINK = 0.9  # of the spread, in each generation
Weights = dict[str, float]


def result(game: Game, seat: int, own: Policy, rival: Policy | None) -> float:
    rng = Random(game.seed)
    lacks: Lacks = [None, None]
    for _ in range(LONGEST_PLAYOUT):
        if game.outcome:
            break
        policy = own if game.mover == seat else rival
        if game.phase == "betting" and isinstance(policy, Melder):
            view = game.view(game.mover)
            game.play(betting.stake(view, betting.chance_as_it_stands(view, rng), policy.weights))
        elif policy:
            game.play(policy.choose(game, lacks))
        else:
            move = any_card(game.legal_moves(), rng)
            lacks[game.mover] = lacks[game.mover] if move.cards else game.named or game.top.suit
            game.play(move)
    return chance(game, seat)


def tune(name: str, generations: int, deals: int, seed: int) -> Weights:
    rules, rng = rules_for(name, 2), Random(f"tuning {name} {seed}")
    for_chips = bool(rules.book.chips)
    start: Weights = (Melding() if for_chips else Shedding())._asdict()
    spread = {
        key: (0.08 if key.endswith(("_from", "_margin")) else 0.35) if for_chips else 1.2 for key in start
    }
    mean = start | tuned.TUNED.get(name, {})
    unused = idle(name, mean)
    for generation in trange(generations, desc=name, disable=None):
        games, champion = (
            [new_game(name, 2, rng.getrandbits(128)) for _ in range(deals)],
            policy_with(rules, mean),
        )
        rivals = [champion if for_chips or deal % 2 else None for deal in range(deals)]
        steps = [
            {key: rng.gauss(0, spread[key] * SHRINK**generation) * (key not in unused) for key in mean}
            for _ in range(CANDIDATES // 2)
        ]
        scored = []
        for weights in (
            {key: mean[key] + sign * step[key] for key in mean} for step in steps for sign in (1, -1)
        ):
            own = policy_with(rules, weights)
            score = sum(
                result(game.clone(), seat, own, rival)
                for game, rival in zip(games, rivals, strict=True)
                for seat in (0, 1)
            )
            scored.append((score, weights))
        elite = [weights for _score, weights in sorted(scored, key=lambda each: -each[0])[:ELITE]]
        mean = {key: statistics.fmean(weights[key] for weights in elite) for key in mean}
    return {key: round(value, 2) for key, value in mean.items() if key not in unused}


def idle(name: str, weights: Weights) -> set[str]:
    """Weights that the standard rules never consult would only drift, and spoil play under house rules."""
    rules, games = rules_for(name, 2), [new_game(name, 2, seed) for seed in range(60)]

    def endings(weights: Weights) -> list[object]:
        policy, played = policy_with(rules, weights), [game.clone() for game in games]
        return [(result(game, 0, policy, policy), game.pile) for game in played]

    usual = endings(weights)
    return {key for key in weights if all(endings(weights | {key: far}) == usual for far in (50.0, -50.0))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES), help="it goes on from their present weights")
    parser.add_argument("--generations", type=int, default=14)
    parser.add_argument("--deals", type=int, default=400, help="in a generation")
    parser.add_argument("--seed", type=int, default=1)
    args, path = parser.parse_args(), Path(tuned.__file__)
    for name in args.games:
        weights = tune(name, args.generations, args.deals, args.seed)
        # Another run may have written another game's meanwhile.
        known = runpy.run_path(str(path))["TUNED"] | {name: weights}
        entries = "".join(f'    "{game}": {json.dumps(known[game])},\n' for game in GAMES if game in known)
        path.write_text(f'"""{tuned.__doc__}"""\n\nTUNED: dict[str, dict[str, float]] = {{\n{entries}}}\n')
    subprocess.run([Path(sys.executable).with_name("ruff"), "format", path], check=False)


if __name__ == "__main__":
    main()
