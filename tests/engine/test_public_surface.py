import copy

import pytest

from lastcard_gui.engine import IllegalMove, Position, new_game
from lastcard_gui.engine.events import Called
from lastcard_gui.engine.games import GAMES
from lastcard_gui.engine.refusals import MalformedMove
from lastcard_gui.engine.shuffle import shuffled
from tests.helpers import position, set_game, state


def listed(game):
    return sorted(map(str, game.legal_moves()))


def test_the_shuffle_never_changes():
    assert shuffled(range(10), 7, "hand 1") == [9, 1, 8, 7, 3, 6, 4, 0, 5, 2]


@pytest.mark.parametrize(
    ("name", "deal"),
    [
        ("lastcard", "0 clubs-4 clubs-2 diamonds-2 diamonds-7 spades-4"),
        ("colours", "0 red-4 red-2 yellow-3 yellow-8 purple-6"),
        ("checkup", "0 triangle-3 circle-2 circle-4 circle-5 wild"),
    ],
)
def test_a_seed_always_gives_the_same_deal(name, deal):
    game = new_game(name, seed=2**127 + 7)
    assert " ".join(map(str, [game.turn, *game.hands[0][:3], game.top, game.state.stock[-1]])) == deal


@pytest.mark.parametrize("name", GAMES)
def test_any_seat_may_deal_first_and_no_wild_starts(name):
    games = [new_game(name, seed=seed) for seed in range(200)]
    assert {game.turn for game in games} == {0, 1}
    assert not any(game.top.suit is None or game.rules.effects[game.top].names_suit for game in games)


def test_games_without_a_seed_differ():
    assert new_game("checkup").state.stock != new_game("checkup").state.stock


@pytest.mark.parametrize("suit_only", [True, False])
def test_the_rank_of_the_first_card_counts_only_by_house_rule(suit_only):
    games = [new_game("lastcard", seed=seed, rules={"start_suit_only": suit_only}) for seed in range(40)]
    by_rank = [
        m for game in games for m in game.legal_moves() if m.cards and m.cards[0].rank == game.top.rank
    ]
    assert bool(by_rank) is not suit_only


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"game": "snap"}, "game"),
        ({"game": ["checkup"]}, "game"),
        ({"players": 1}, "players"),
        ({"players": 9}, "players"),
        ({"players": 2.0}, "players"),
        ({"seed": "7"}, "seed"),
        ({"rules": ["jokers"]}, "rules"),
        ({"rules": {"wibble": 1}}, "wibble"),
        ({"rules": {"call_fine": 6}}, "call_fine"),
        ({"rules": {"call_fine": True}}, "call_fine"),
        ({"rules": {"jokers": 1}}, "jokers"),
        ({"rules": {"hand_size": 7}, "players": 7}, "hand_size"),
        ({"game": "checkup", "rules": {"plain_ranks": [3]}}, "plain_ranks"),
        ({"game": "checkup", "rules": {"plain_ranks": 5}}, "plain_ranks"),
        ({"position": "hearts-9"}, "position"),
        ({"players": 3, "position": position("clubs-3", "clubs-4", top="clubs-5")}, "players"),
    ],
)
def test_a_bad_argument_is_named(arguments, named):
    with pytest.raises(ValueError, match=named):
        new_game(**{"game": "lastcard"} | arguments)


@pytest.mark.parametrize(
    "impossible",
    [
        position("clubs-3", "clubs-3", top="clubs-5"),
        position("clubs-3", "red-3", top="clubs-5"),
        position("clubs-3", "clubs-33", top="clubs-5"),
        position("clubs-3", "joker=clubs-4", top="clubs-5"),
        position("clubs-3", "", top="clubs-5"),
        position("clubs-3", top="clubs-5"),
        position("clubs-3", "clubs-4", top="joker"),
        position("clubs-3", "clubs-4", top="clubs-5", stock="clubs-5"),
        position("clubs-3", "clubs-4", top="clubs-5", stock="clubs-6", stock_size=0),
        position("clubs-3", "clubs-4", top="clubs-5", stock_size=99),
        position("clubs-3", "clubs-4", top="clubs-5", scores=[0]),
        position("clubs-3", "clubs-4", top="clubs-5", scores=[0, 5]),
        position("clubs-3", "clubs-4", top="clubs-5", melds=[(0, ["hearts-2", "hearts-3", "hearts-4"])]),
        Position(["clubs-3", "clubs-4"], "clubs-5"),
    ],
)
def test_an_impossible_position_is_refused(impossible):
    with pytest.raises(ValueError):
        new_game("lastcard", rules={"jokers": True}, position=impossible)


@pytest.mark.parametrize(
    "text",
    ["", "play", "play last", "play hearts-1", "draw 2", "play hearts-4 suit=", "PLAY hearts-4", None, 7],
)
def test_text_that_is_no_move_is_told_apart_from_an_illegal_move(text):
    game = set_game("lastcard", "hearts-4 clubs-6", "spades-3", top="hearts-9")
    with pytest.raises(MalformedMove):
        game.play(text)
    with pytest.raises(IllegalMove, match=r"no match \(clubs-6\)") as illegal:
        game.play("play clubs-6")
    assert not isinstance(illegal.value, MalformedMove)


def test_the_call_is_listed_only_where_it_matters():
    def calls(hand, **rules):
        game = set_game("lastcard", hand, "spades-3", top="hearts-9", rules=rules)
        return [move for move in listed(game) if move.endswith("last")]

    assert calls("hearts-4 clubs-6") == ["play hearts-4 last"]
    assert calls("hearts-4 clubs-6", call_fine=0) == []
    assert calls("hearts-4 clubs-6 spades-6") == []
    assert calls("hearts-4 clubs-6 spades-6", multiples="finish") == ["play hearts-4 last"]
    assert calls("hearts-4 clubs-6 spades-7", multiples="finish") == []
    assert calls("hearts-4 clubs-10 spades-10", multiples="finish", no_action_finish=True) == []


def test_several_cards_are_listed_once_for_each_top_card():
    rules = {"multiples": "always", "call_fine": 0}
    game = set_game("lastcard", "clubs-4 spades-4 hearts-4 clubs-6", "spades-3", top="hearts-9", rules=rules)
    assert listed(game) == [
        "draw",
        "play hearts-4",
        "play hearts-4 clubs-4",
        "play hearts-4 clubs-4 spades-4",
        "play hearts-4 spades-4",
        "play hearts-4 spades-4 clubs-4",
    ]


@pytest.mark.parametrize("duplicate", [lambda game: game.clone(), copy.deepcopy])
def test_a_copy_plays_on_alone(duplicate):
    game = new_game("checkup", players=3, seed=5)
    before, twin = state(game), duplicate(game)
    assert twin.view(0) == game.view(0)
    while not twin.over:
        twin.play(twin.legal_moves()[0])
    assert state(game) == before


def test_cards_put_under_the_top_card_stay_unseen():
    views = [
        set_game("lastcard", "clubs-3", "clubs-4", top="clubs-5", stock_size=2, seed=s).view(0)
        for s in (1, 2)
    ]
    assert views[0] == views[1]


@pytest.mark.parametrize("seat", [-1, 2, None])
def test_there_is_no_view_from_a_seat_that_is_not_there(seat):
    with pytest.raises(ValueError, match="seat"):
        new_game("checkup").view(seat)


@pytest.mark.parametrize(("name", "announced"), [("eights", False), ("ultima", True)])
def test_the_last_card_is_announced_except_in_crazy_eights(name, announced):
    game = set_game(name, "hearts-5 clubs-9", "spades-5 spades-6", top="hearts-9")
    assert (Called(0) in game.play("play hearts-5")) is announced
