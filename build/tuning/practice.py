"""The games that tuning learns from. Their 128-bit seeds are not those of `simulate`."""

from collections.abc import Iterator, Sequence
from random import Random

from lastcard_gui.bots.playouts import LONGEST_PLAYOUT, policy_for
from lastcard_gui.bots.policy import MissingSuits
from lastcard_gui.bots.ultima import betting
from lastcard_gui.bots.weights import Betting, tuned
from lastcard_gui.engine import new_game, referee
from lastcard_gui.engine.moves import Move
from lastcard_gui.engine.rules import Rules
from lastcard_gui.engine.state import State
from lastcard_gui.engine.view import View

HOUSE_RULES = 0.2  # the share of deals, so that the weights which only they use are tuned too


def deal(rules: Rules, rng: Random) -> State:
    presets = [*rules.variant.presets.values()]
    chosen = rng.choice(presets) if presets and rng.random() < HOUSE_RULES else {}
    return new_game(rules.variant.id, rules.seats, rng.getrandbits(128), chosen).state


def decision_points(
    state: State, missing_suits: MissingSuits, rng: Random, bets: Sequence[Betting] = ()
) -> Iterator[Move]:
    """Plays the hand out as `normal` would, stopping before each move. `bets` are for each seat."""
    policy, usual = policy_for(state.rules), Betting(**tuned(state.rules, "bets"))
    for _ in range(LONGEST_PLAYOUT):
        if state.outcome:
            break
        if state.phase == "betting":
            view = View.of(state, state.mover)
            chance = betting.chance_as_it_stands(view, rng)
            move = betting.stake(view, chance, bets[state.mover] if bets else usual)
        else:
            move = policy.choose(state, missing_suits)
        yield move
        referee.apply(state, move)


def finish(state: State, missing_suits: MissingSuits, rng: Random, bets: Sequence[Betting] = ()) -> State:
    for _move in decision_points(state, missing_suits[:], rng, bets):
        pass
    return state
