from collections import Counter
from random import Random

import pytest

from lastcard_gui.bots import BOTS
from lastcard_gui.bots.knowledge import find_missing_suits
from lastcard_gui.bots.simulate import Contest, interval
from lastcard_gui.engine import new_game
from lastcard_gui.engine.games import GAMES
from tests.helpers import set_game


@pytest.fixture(autouse=True)
def brief_searches(monkeypatch):
    monkeypatch.setattr("lastcard_gui.bots.expert.PLAYOUTS", 20)
    monkeypatch.setattr("lastcard_gui.bots.expert.PLAYOUTS_FOR_CHIPS", 3)
    monkeypatch.setattr("lastcard_gui.bots.search.BATCH", 1)


def choices(bot, game, tries=1):
    return Counter(str(BOTS[bot](game.view(game.turn), [], Random(seed))) for seed in range(tries))


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_bot_plays_legally_under_any_rules(game):
    rng, variant = Random(1), GAMES[game]
    for index in range(3 if variant.id in ("ultima", "points") else 5):
        bots = tuple(rng.choices(list(BOTS), k=rng.choice(variant.seats[:4])))
        rules = {each.key: rng.choice(list(each.choices)) for each in variant.options if not each.is_list}
        rules |= {key: short for key, short in (("wins_to", 2), ("points_to", 50)) if key in rules}
        bots = (list(BOTS)[index - 3], *bots[1:]) if index < len(BOTS) else bots
        assert sum(Contest(game, bots, 1, variant.fitted(len(bots), rules)).play(index)) == pytest.approx(1)


def test_the_yardstick_chooses_among_cards_evenly_and_always_calls():
    game = set_game("lastcard", "hearts-4 spades-A", "clubs-3", top="hearts-9")
    made = choices("random", game, 400)
    assert all(move.startswith("play") and move.endswith("last") for move in made)
    assert 170 < made["play hearts-4 last"] < 230


def test_easy_sometimes_forgets_to_call_and_normal_never_does():
    game = set_game("lastcard", "hearts-4 spades-6", "clubs-3", top="hearts-9")
    assert 0 < choices("easy", game, 200)["play hearts-4"] < 40
    assert set(choices("normal", game, 50)) == {"play hearts-4 last"}


@pytest.mark.parametrize(
    ("hands", "expected"),
    [
        (("wild circle-3 cross-10", "star-1 star-2 star-3"), "play circle-3"),
        (("wild cross-3 cross-10 star-4", "star-1 star-2 star-3"), "play wild suit=cross"),
        (("circle-2 circle-3 cross-10", "star-1"), "play circle-2"),
        (("circle-1 circle-3", "star-1 star-2 star-3"), "play circle-1"),
    ],
    ids=["keeps its wild", "names its best suit", "stops a rival on one card", "uses a free turn"],
)
def test_normal_plays_sensibly(hands, expected):
    assert set(choices("normal", set_game("checkup", *hands, top="circle-7"), 10)) == {expected}


def test_a_draw_shows_the_suit_that_a_player_lacks():
    game = set_game(
        "lastcard", "clubs-4 clubs-6", "hearts-3 spades-4 spades-6", top="hearts-9", stock="hearts-K"
    )
    events = [game.opening(), *game.play("draw"), *game.play("play hearts-3")]
    assert find_missing_suits(game.view(1), events) == ["hearts", None]
    events += game.play("play hearts-K")
    assert find_missing_suits(game.view(1), events) == [None, None]


@pytest.mark.slow
def test_normal_beats_the_yardstick():
    wins = sum(shares[0] for shares in Contest("checkup", ("normal", "random"), 1, {}).results(400))
    assert interval(wins, 400)[0] > 0.5


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.slow
@pytest.mark.parametrize("bot", ["easy", "normal"])
def test_computers_use_all_of_ultima(bot):
    rng, made = Random(1), Counter()
    for game in (new_game("ultima", 3, seed) for seed in range(6)):
        while not game.over:
            move = BOTS[bot](game.view(game.turn), [], rng)
            made["hand" if move.kind == "play" and len(move.cards) > 1 else move.kind] += 1
            game.play(move)
    assert {"meld", "extend", "hand", "bet", "call", "fold"} <= set(made)


@pytest.mark.parametrize("bot", ["easy", "normal"])
def test_computers_answer_a_pick_up_with_a_poker_hand(bot):
    hands = ("hearts-4 spades-4 diamonds-4 clubs-J clubs-2", "diamonds-7 spades-7 clubs-7 hearts-J hearts-2")
    game = set_game("ultima", *hands, top="hearts-9")
    game.play("play hearts-4 spades-4 diamonds-4")
    assert choices(bot, game, 20).most_common(1)[0][0].count("-7") == 3


@pytest.mark.parametrize("bot", ["easy", "normal"])
@pytest.mark.parametrize(
    ("hand", "kind"), [("clubs-K diamonds-K spades-K joker", "raise"), ("clubs-2 diamonds-7", "fold")]
)
def test_computers_bet_by_the_strength_of_their_hand(bot, hand, kind):
    game = set_game("ultima", "hearts-4 hearts-6", "clubs-3 clubs-4 spades-9", hand, top="hearts-9")
    for move in ("play hearts-4", "bet 4"):
        game.play(move)
    assert {move.split()[0] for move in choices(bot, game, 10)} == {kind}


def test_the_yardstick_never_melds_bets_or_folds():
    game, rng, kinds = new_game("ultima", 3, seed=2), Random(1), set()
    while not game.over:
        move = BOTS["random"](game.view(game.turn), [], rng)
        kinds.add((move.kind, len(move.cards)))
        game.play(move)
    assert kinds == {("play", 1), ("draw", 0), ("pass", 0), ("check", 0), ("deal", 0)}


@pytest.mark.parametrize("hand", ["spades-A diamonds-7", "spades-A clubs-A diamonds-7"])
def test_easy_names_a_suit_that_it_will_still_need(hand):
    game = set_game("lastcard", hand, "clubs-3", top="hearts-9")
    assert {move.split()[2] for move in choices("easy", game, 40)} == {"suit=diamonds"}
