"""The games that tuning learns from. Their 128-bit seeds are not those of `simulate`."""

from collections.abc import Iterator, Sequence
from random import Random

from lastcard_gui.bots import betting
from lastcard_gui.bots.outlook import LONGEST_PLAYOUT, policy_for
from lastcard_gui.bots.shedding import Lacks
from lastcard_gui.bots.weights import Betting, tuned
from lastcard_gui.engine import new_game
from lastcard_gui.engine.game import Game
from lastcard_gui.engine.moves import Move
from lastcard_gui.engine.rules import Rules

HOUSE_RULES = 0.2  # the share of deals, so that the weights which only they use are tuned too


def deal(rules: Rules, rng: Random) -> Game:
    presets = [*rules.variant.presets.values()]
    chosen = rng.choice(presets) if presets and rng.random() < HOUSE_RULES else {}
    return new_game(rules.variant.id, rules.seats, rng.getrandbits(128), chosen)


def moments(game: Game, lacks: Lacks, rng: Random, bets: Sequence[Betting] = ()) -> Iterator[Move]:
    """Plays the hand out as `normal` would, stopping before each move. `bets` are for each seat."""
    policy, usual = policy_for(game.rules), Betting(**tuned(game.rules, "bets"))
    for _ in range(LONGEST_PLAYOUT):
        if game.outcome:
            break
        if game.phase == "betting":
            view = game.view(game.mover)
            chance = betting.chance_as_it_stands(view, rng)
            move = betting.stake(view, chance, bets[game.mover] if bets else usual)
        else:
            move = policy.choose(game, lacks)
        yield move
        game.play(move)


def finish(game: Game, lacks: Lacks, rng: Random, bets: Sequence[Betting] = ()) -> Game:
    for _move in moments(game, lacks[:], rng, bets):
        pass
    return game
