"""Judging a position: the fitted odds, and playouts."""

from random import Random

import pytest

from lastcard_gui.bots.chances import chance
from lastcard_gui.bots.playouts import look_ahead, odds_for, play_out, policy_for
from lastcard_gui.bots.shedding.odds import FEATURES, can_be_judged
from lastcard_gui.bots.weights import TUNED_SEATS, Betting, SheddingWeights, UltimaWeights, tuned
from lastcard_gui.engine import new_game, referee
from lastcard_gui.engine.games import GAMES, rules_for
from tests.helpers import set_game

TABLES = [(name, seats) for name in GAMES for seats in TUNED_SEATS if seats in GAMES[name].seats]
ONE_HAND = [table for table in TABLES if not rules_for(*table).definition.is_match]


@pytest.mark.parametrize(("name", "seats"), TABLES)
def test_every_table_has_been_tuned_for_the_weights_as_they_are_now(name, seats):
    rules = rules_for(name, seats)
    assert {*tuned(rules, "play")} == {
        *(UltimaWeights if rules.definition.chips else SheddingWeights)._fields
    }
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
