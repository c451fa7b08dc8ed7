"""Judging a position: the fitted odds, and playouts."""

import math
from random import Random

import pytest

from lastcard_gui.bots.chances import chance
from lastcard_gui.bots.playouts import look_ahead, odds_for, play_out, policy_for
from lastcard_gui.bots.shedding.odds import FEATURES, can_be_judged
from lastcard_gui.bots.tuned import TUNED
from lastcard_gui.bots.weights import (
    GENERAL,
    SCORED,
    TUNED_SEATS,
    Betting,
    SheddingWeights,
    UltimaWeights,
    tuned,
    weights_name,
)
from lastcard_gui.engine import new_game, read_game, referee, write_game
from lastcard_gui.engine.games import GAMES, rules_for
from lastcard_gui.engine.moves import DRAW, Move
from tests.helpers import set_game

TABLES = [(name, seats) for name in GAMES for seats in TUNED_SEATS if seats in GAMES[name].seats]
ONE_HAND = [table for table in TABLES if not rules_for(*table).definition.is_match]


@pytest.mark.parametrize(("name", "seats"), TABLES)
def test_every_table_has_tuned_weights(name, seats):
    rules = rules_for(name, seats)
    fields = (UltimaWeights if rules.definition.chips else SheddingWeights)._fields
    assert {"draw"} < {*tuned(rules, "play")} <= {*fields}
    assert {*tuned(rules, "bets")} == ({*Betting._fields} if rules.definition.chips else set())
    assert rules.definition.is_match or {"cards"} < {*tuned(rules, "odds")} <= {*FEATURES}


@pytest.mark.slow
@pytest.mark.parametrize(("name", "seats"), ONE_HAND)
def test_the_odds_foretell_the_winner_better_than_an_even_guess(name, seats):
    rng, misses, even_misses = Random(1), 0, 0
    for seed in range(500):
        game, missing_suits = new_game(name, seats, seed).state, [None] * seats
        for _ in range(rng.randrange(10, 40)):
            if not game.over:
                referee.apply(game, policy_for(game.rules).choose(game, missing_suits))
        if not game.over and can_be_judged(game):
            odds = [odds_for(game.rules).chances(game)[seat] for seat in range(seats)]
            assert sum(odds) == pytest.approx(1)
            play_out(game, missing_suits)
            misses += sum((odds[seat] - chance(game, seat)) ** 2 for seat in range(seats))
            even_misses += sum((1 / seats - chance(game, seat)) ** 2 for seat in range(seats))
    assert misses < even_misses


@pytest.mark.parametrize("name", ["checkup", "wildfour"])
def test_the_odds_weigh_the_same_features_that_they_are_fitted_to(name):
    state = new_game(name, 3, seed=5).state
    weights, odds = tuned(state.rules, "odds"), odds_for(state.rules)
    shares = [
        math.exp(sum(weights.get(feature, 0) * value for feature, value in zip(FEATURES, row, strict=True)))
        for row in odds.features(state)
    ]
    assert list(odds.chances(state).values()) == pytest.approx([share / sum(shares) for share in shares])


def test_points_count_for_more_than_cards_as_a_tender_nears():
    def odds(stock_size):
        hands = ("star-3 circle-4 cross-3 square-3", "cross-13 triangle-12")
        game = set_game("checkup", *hands, top="circle-7", stock_size=stock_size)
        return odds_for(game.rules).chances(game.state)[0]

    assert odds(40) < 0.5 < odds(2)


def test_a_look_ahead_stops_short_in_a_long_hand_and_a_match_plays_its_hand_out():
    game = new_game("eights", 2, seed=1).state
    assert 0 < look_ahead(game, [None] * 2, 0) < 1
    assert not game.outcome and can_be_judged(game)
    game = new_game("points", 2, seed=1).state
    assert look_ahead(game, [None] * 2, 0) == chance(game, 0)
    assert game.outcome


@pytest.mark.parametrize("name", [GENERAL, SCORED])
@pytest.mark.parametrize("seats", TUNED_SEATS)
def test_the_weights_for_any_game_leave_nothing_untuned(name, seats):
    assert {*TUNED[name, seats, "play"]} == {*SheddingWeights._fields}


@pytest.mark.parametrize("name", [name for name in GAMES if name != "ultima"])
def test_a_copy_of_a_game_is_played_by_the_same_weights(name):
    assert weights_name(rules_for(read_game(write_game(name)), 2)) == weights_name(rules_for(name, 2))


@pytest.mark.parametrize(
    ("ending", "seats", "expected"),
    [("wins", 2, GENERAL), ("points", 2, SCORED), ("elimination", 2, GENERAL), ("elimination", 3, SCORED)],
)
def test_a_new_game_gets_the_weights_for_its_ending(ending, seats, expected):
    file = read_game('name = "Plain"\npack = "french"')
    assert weights_name(rules_for(file, seats, {"ending": ending})) == expected


def chances_at(scores, **rules):
    state = new_game("maumau", len(scores), 1, rules).state
    state.scores = scores
    return [chance(state, seat) for seat in range(len(scores))]


@pytest.mark.parametrize(
    ("scores", "exact"), [((1, 1), 1 / 2), ((2, 1), 3 / 4), ((2, 0), 7 / 8), ((1, 0), 11 / 16)]
)
def test_the_chance_in_a_match_of_wins_is_near_the_exact_one(scores, exact):
    assert chances_at(scores, ending="wins") == pytest.approx([exact, 1 - exact], abs=0.02)


def test_more_points_are_better_in_a_match_of_points():
    chances = chances_at((90, 40, 0), ending="points")
    assert (chances, sum(chances)) == (sorted(chances, reverse=True), pytest.approx(1))
    assert chances[0] > 0.4


def test_an_eliminated_seat_has_no_chance_and_the_rest_share_it():
    hands = ("hearts-9", "clubs-A spades-A", "clubs-9 spades-9")
    game = set_game("maumau", *hands, top="hearts-10", rules={"ending": "elimination"})
    game.play("play hearts-9")
    assert [chance(game.state, seat) for seat in range(3)] == [0.5, 0, 0.5]


def test_a_look_ahead_goes_for_the_best_place_that_is_still_open():
    hands = ("hearts-9", "hearts-K", "hearts-Q")
    game = set_game("maumau", *hands, top="hearts-10", stock="clubs-A", rules={"ending": "places"})
    game.play("play hearts-9")
    moves = (Move.parse("play hearts-K"), DRAW)
    assert [look_ahead(game.state.clone(), [None] * 3, 1, move) for move in moves] == [1, 0]
