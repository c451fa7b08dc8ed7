"""The computers in games that are made up at random."""

from random import Random

import pytest

from lastcard_gui.bots import BOTS, review
from lastcard_gui.bots.inference import Inference
from lastcard_gui.bots.knowledge import Knowledge
from lastcard_gui.bots.shedding.policy import SheddingPolicy
from lastcard_gui.engine import new_game, referee
from lastcard_gui.engine.games import GAMES, variant
from lastcard_gui.engine.view import View
from tests.engine.random_games import random_file

pytestmark = pytest.mark.slow

SHEDDING = [game for name, game in GAMES.items() if name != "ultima"]


@pytest.fixture(autouse=True)
def brief_searches(monkeypatch):
    monkeypatch.setattr("lastcard_gui.bots.expert.PLAYOUTS", 6)
    monkeypatch.setattr("lastcard_gui.bots.search.BATCH", 1)


def any_table(rng):
    """A random file, or a shipped game with random house rules."""
    while True:
        game = variant(random_file(rng)) if rng.random() < 0.6 else rng.choice(SHEDDING)
        options = [each for each in game.options if not each.is_list]
        rules = {each.key: rng.choice([*each.choices]) for each in options if rng.random() < 0.4}
        try:
            return new_game(game, rng.choice(game.seats[:4]), rng.getrandbits(32), rules)
        except ValueError:
            continue


def moments(game, rng, choose, most_moves):
    """Plays on, with interruptions, and gives what each seat has seen before every move."""
    past = [[game.opening().seen_by(seat)] for seat in range(game.rules.seats)]
    for _ in range(most_moves):
        if game.over:
            break
        yield past
        if (interruptions := game.interruptions()) and rng.random() < 0.6:
            move = rng.choice(interruptions)
        else:
            move = choose(game.view(game.turn), past[game.turn], rng)
        events = game.play(move)
        for seat, seen in enumerate(past):
            seen += [event.seen_by(seat) for event in events]


def careless(view, events, rng):
    """It misses calls and challenges freely, but draws only when it cannot play."""
    moves = view.legal_moves()
    return rng.choice([move for move in moves if move.kind not in ("draw", "pass")] or moves)


@pytest.mark.parametrize("seed", range(25))
def test_every_bot_and_every_playout_makes_only_legal_moves(seed, monkeypatch):
    def checked(choose):
        def choose_and_check(policy, state, missing_suits):
            move = choose(policy, state, missing_suits)
            assert referee.why_illegal(state, move) is None
            return move

        return choose_and_check

    monkeypatch.setattr(SheddingPolicy, "choose", checked(SheddingPolicy.choose))
    rng = Random(seed)
    game = any_table(rng)
    for past in moments(game, rng, careless, 70):
        view, events = game.view(game.turn), past[game.turn]
        for name, bot in BOTS.items():
            if name != "expert" or view.challengeable or rng.random() < 0.2:
                assert bot(view, events, rng) in game.legal_moves()
        if rng.random() < 0.1:
            seat = rng.randrange(game.rules.seats)
            assert 0 <= review.chance_to_win(game.view(seat), past[seat]) <= 1 + 1e-9


@pytest.mark.parametrize("seed", range(125))
def test_the_true_hands_always_agree_with_what_is_inferred(seed):
    rng = Random(seed)
    game = any_table(rng)
    for past in moments(game, rng, careless, 120):
        if not game.state.outcome:
            view = game.view(rng.randrange(game.rules.seats))
            knowledge, inference = Knowledge(view, past[view.seat]), Inference(view, past[view.seat])
            assert all(knowledge.could_hold(rival, game.hands[rival]) for rival in view.others(view.seat))
            assert View.of(inference.sample_game(rng), view.seat) == view
