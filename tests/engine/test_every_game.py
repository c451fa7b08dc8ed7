"""What must hold in every game, under any house rules, whatever is played."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lastcard_gui.engine import new_game
from lastcard_gui.engine.events import Reshuffled
from lastcard_gui.engine.games import GAMES
from lastcard_gui.host.record import Record, Seat, Setup
from lastcard_gui.host.trace import Trace
from tests.engine.soundness import play_and_check
from tests.helpers import state


@st.composite
def tables(draw, name):
    variant = GAMES[name]
    seats = draw(st.sampled_from(variant.seats))
    rules = {}
    for option in variant.options:
        values = st.sampled_from([*option.choices])
        rules[option.key] = draw(st.lists(values) if option.is_list else values)
    rules = variant.fitted(seats, rules)
    return Setup(name, (Seat("someone"),) * seats, draw(st.integers(0, 2**128)), rules)


def check_a_game(data, name):
    setup = data.draw(tables(name))
    rng, game = Random(setup.seed), setup.deal()
    moves = play_and_check(game, rng, checked_moves=150, time_at=rng.choice([2000, 2000, rng.randrange(60)]))
    assert state(Trace(Record(setup, moves)).game) == state(game)


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=3)
@given(data=st.data())
def test_a_few_games_are_sound(name, data):
    check_a_game(data, name)


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=40)
@given(data=st.data())
def test_many_games_are_sound(name, data):
    check_a_game(data, name)


def test_a_hand_is_blocked_when_every_seat_has_drawn_nothing():
    game = new_game("lastcard", players=3, seed=2)
    while game.state.stock:
        game.play("draw")
    for _ in range(2):
        game.play("draw")
    assert not game.over
    game.play("draw")
    fewest = min(map(len, game.hands))
    assert game.winners == [seat for seat, hand in enumerate(game.hands) if len(hand) == fewest]
    assert game.state.outcome.ending == "blocked"


def test_a_play_between_empty_draws_unblocks_the_hand():
    game = new_game("colours", seed=3)
    while game.state.stock:
        game.play("draw")
    game.play("draw")
    game.play(next(move for move in game.legal_moves() if move.cards and move.cards[0].rank.isdigit()))
    assert any(isinstance(event, Reshuffled) for event in game.play("draw"))
    game.play("draw")
    assert not game.over
