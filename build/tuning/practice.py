"""The games that tuning learns from. Their 128-bit seeds are not those of `simulate`."""

from collections.abc import Iterator, Sequence
from random import Random

from lastcard_gui.bots.playouts import LONGEST_PLAYOUT, policy_for
from lastcard_gui.bots.policy import MissingSuits
from lastcard_gui.bots.ultima import betting
from lastcard_gui.bots.weights import GENERAL, SCORED, Betting, tuned, weights_name
from lastcard_gui.engine import referee
from lastcard_gui.engine.games import GAMES, rules_for
from lastcard_gui.engine.moves import Move
from lastcard_gui.engine.rules import Rules
from lastcard_gui.engine.state import State
from lastcard_gui.engine.view import View

from .households import SHEDDING_GAMES, household

HOUSE_RULES = 0.2  # the share of deals, so that the weights which only they use are tuned too
HOUSEHOLDS = 0.65  # the share of made-up games in the mix for the general weights
DEALS_A_TABLE = 10  # working out a table's rules takes as long as several deals


def deals(name: str, seats: int, rng: Random) -> Iterator[State]:
    """Games that are played by the weights of this name."""
    while True:
        rules = _any_table(name, seats, rng)
        if weights_name(rules) == name:
            yield from (referee.dealt(rules, rng.getrandbits(128)) for _ in range(DEALS_A_TABLE))


def _any_table(name: str, seats: int, rng: Random) -> Rules:
    ending = {"ending": rng.choice(["points", "points", "elimination"])} if name == SCORED else {}
    if name in (GENERAL, SCORED) and rng.random() < HOUSEHOLDS:
        return rules_for(household(rng), seats, ending)
    game = GAMES.get(name) or rng.choice(SHEDDING_GAMES)
    presets = [*game.presets.values()]
    chosen = rng.choice(presets) if presets and rng.random() < HOUSE_RULES else {}
    return rules_for(game, seats, {**chosen, **ending})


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
