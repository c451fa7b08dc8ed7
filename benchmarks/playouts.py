"""Moves a second in random Check Up! playouts through the public surface, against RLCard's UnoGame.step.

Both play any card that fits, and draw only with none. Dealing is not timed. RLCard is given the more
favourable count: only the time inside `step`, while ours includes listing and choosing the moves.
"""

import statistics
from random import Random
from time import perf_counter

from rlcard.games.uno.game import UnoGame

from lastcard_gui.engine import new_game

ROUNDS = 15  # of each in turn, so that both meet the same drift in the machine's speed
GAMES = 500


def ours(rng: Random) -> float:
    games, count, chance = [new_game("checkup", 2, rng.getrandbits(64)) for _ in range(GAMES)], 0, rng.random
    begun = perf_counter()
    for game in games:
        while moves := game.legal_moves():
            game.play(moves[int(chance() * (len(moves) - 1))])  # the draw is listed last
            count += 1
    return count / (perf_counter() - begun)


def theirs(rng: Random) -> float:
    game, count, seconds = UnoGame(), 0, 0.0
    game.np_random.seed(rng.getrandbits(32))
    for _ in range(GAMES):
        state, _player = game.init_game()
        while not game.is_over():
            action = rng.choice(state["legal_actions"])
            begun = perf_counter()
            state, _player = game.step(action)
            seconds += perf_counter() - begun
            count += 1
    return count / seconds


def main() -> None:
    rng = Random(1)
    rounds = [(ours(rng), theirs(rng)) for _ in range(ROUNDS)]
    for name, rates in zip(("Last Card", "RLCard"), zip(*rounds, strict=True), strict=True):
        print(f"{name:10}{statistics.median(rates):10,.0f} moves a second")
    ratios = sorted(one / other for one, other in rounds)
    print(f"ratio: median {statistics.median(ratios):.2f}, from {ratios[0]:.2f} to {ratios[-1]:.2f}")


if __name__ == "__main__":
    main()
