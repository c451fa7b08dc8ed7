"""What the computers do about swaps, challenges, worth and big hands, and that they go out when they can."""

from random import Random

import pytest

from lastcard_gui.bots import BOTS, LEVELS
from lastcard_gui.bots.inference import Inference
from lastcard_gui.bots.knowledge import LONGEST_MEMORY, Knowledge, this_hand
from lastcard_gui.bots.playouts import policy_for
from lastcard_gui.engine import new_game
from lastcard_gui.engine.cards import Card
from lastcard_gui.engine.events import Passed
from tests.helpers import set_game

THINKERS = ("normal", "expert")


@pytest.fixture(autouse=True)
def brief_searches(monkeypatch):
    monkeypatch.setattr("lastcard_gui.bots.expert.PLAYOUTS", 100)


def seen(game, seat, *moves):
    events = [game.opening(), *(event for move in moves for event in game.play(move))]
    return game.view(seat), [event.seen_by(seat) for event in events]


def choices(bot, game, *moves, tries=3):
    events = [game.opening(), *(event for move in moves for event in game.play(move))]
    view, events = game.view(game.turn), [event.seen_by(game.turn) for event in events]
    return {str(BOTS[bot](view, events, Random(seed))) for seed in range(tries)}


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("stock_size", [2, 6, 30])
@pytest.mark.parametrize("hand", ["wild", "wild wild", "wild wild wild"])
def test_nobody_draws_with_only_wilds(bot, stock_size, hand):
    rival = "star-7 star-8 star-5 cross-13 square-13 circle-12"
    game = set_game("checkup", hand, rival, top="circle-7", stock_size=stock_size)
    assert all(move.startswith("play wild") for move in choices(bot, game))


@pytest.mark.parametrize("bot", LEVELS)
@pytest.mark.parametrize(
    ("game", "hand", "top", "rules", "expected"),
    [
        ("wildfour", "wild4", "red-5", {"ending": "points"}, "play wild4"),
        ("maumau", "hearts-7", "hearts-9", {}, "play hearts-7"),
        ("points", "joker", "oros-6", {}, "play joker"),
    ],
)
def test_everybody_goes_out_when_they_can(bot, game, hand, top, rules, expected):
    rival = {"wildfour": "blue-1 blue-2", "maumau": "spades-9 spades-7", "points": "copas-4 copas-5"}[game]
    assert all(
        move.startswith(expected) for move in choices(bot, set_game(game, hand, rival, top=top, rules=rules))
    )


@pytest.mark.parametrize("bot", BOTS)
def test_nobody_pays_a_pick_up_with_only_wilds_that_block_it(bot):
    game = set_game(
        "wildfour", "red-draw2 red-1 red-2 red-3", "wild wild", top="red-5", rules={"wild_blocks": True}
    )
    assert all(move.startswith("play wild") for move in choices(bot, game, "play red-draw2"))


def test_the_expert_plays_on_in_a_game_that_is_as_good_as_won():
    """The tender would be won too, but only a play brings the end nearer."""
    rival = "star-7 star-8 star-5 star-4 cross-13 square-13 circle-12 triangle-13 triangle-12 cross-11"
    game = set_game("checkup", "wild cross-3", rival, top="circle-7", stock_size=3)
    assert all(move.startswith("play wild") for move in choices("expert", game))


def test_normal_does_not_draw_to_keep_a_joker_that_it_could_never_go_out_on():
    game = set_game("pesten", "joker clubs-4 spades-5", "diamonds-3 diamonds-4 diamonds-6", top="hearts-9")
    assert choices("normal", game) == {"play joker"}


@pytest.mark.parametrize("bot", THINKERS)
def test_a_run_of_free_turns_is_played_in_the_order_that_goes_out(bot):
    hand = "red-reverse red-skip blue-skip yellow-skip blue-4"
    game, rng = set_game("wildfour", hand, "purple-1 purple-2", top="red-5"), Random(1)
    for _card in range(5):
        game.play(BOTS[bot](game.view(0), [], rng))
    assert game.winners == [0]


@pytest.mark.parametrize("bot", THINKERS)
def test_a_pick_up_that_nothing_answers_is_a_free_turn(bot):
    game = set_game("wildfour", "wild4 blue-3", "purple-1 purple-2 purple-3 purple-4", top="red-5")
    assert choices(bot, game) == {"play wild4 suit=blue last"}


@pytest.mark.parametrize("bot", BOTS)
def test_a_seat_that_went_out_pays_a_pick_up_that_comes_back(bot):
    game = set_game("maumau", "hearts-7", "clubs-7 clubs-9 clubs-K", top="hearts-9")
    assert choices(bot, game, "play hearts-7", "play clubs-7") == {"draw"}


@pytest.mark.parametrize("bot", THINKERS)
def test_a_play_may_bring_on_a_tender(bot):
    game = set_game("checkup", "circle-14 star-3", "cross-3 cross-7", top="circle-7", stock_size=1)
    assert choices(bot, game) <= {*map(str, game.legal_moves())}


@pytest.mark.parametrize("bot", LEVELS)
def test_a_swap_takes_the_smallest_hand(bot):
    hands = (
        "red-7 blue-1 blue-2 blue-3 yellow-4",
        "red-1 red-2 red-3 yellow-1 yellow-2 yellow-3",
        "purple-1",
    )
    game = set_game("wildfour", *hands, top="red-5", rules={"seven_zero": True})
    assert choices(bot, game) == {"play red-7 with=2"}


def test_normal_draws_rather_than_swap_a_small_hand_for_a_big_one():
    rival = " ".join(f"{suit}-{rank}" for suit in ("yellow", "purple") for rank in range(1, 6))
    game = set_game("wildfour", "red-7 blue-1", rival, top="red-5", rules={"seven_zero": True})
    assert choices("normal", game) == {"draw"}


def test_a_hand_that_was_swapped_away_is_known_in_every_sample():
    game = set_game(
        "wildfour", "red-7 blue-1 blue-2", "red-1 yellow-2", top="red-5", rules={"seven_zero": True}
    )
    inference = Inference(*seen(game, 0, "play red-7 with=1"))
    hands = {frozenset(inference.sample_game(Random(seed)).hands[1]) for seed in range(60)}
    assert hands == {frozenset(map(Card.parse, ["blue-1", "blue-2"]))}


@pytest.mark.parametrize(("kept", "expected"), [(2, "draw"), (9, "challenge")])
def test_normal_challenges_a_rival_who_kept_many_cards(kept, expected):
    hand = " ".join(["wild4", *(f"blue-{rank + 1}" for rank in range(kept))])
    game = set_game("wildfour", hand, "yellow-1 yellow-2 yellow-3", top="red-5")
    assert choices("normal", game, "play wild4 suit=blue") == {expected}


def test_the_yardstick_never_challenges_and_easy_sometimes_does():
    def made(bot):
        game = set_game("wildfour", "wild4 blue-1 blue-2", "yellow-1 yellow-2", top="red-5")
        return choices(bot, game, "play wild4 suit=blue", tries=30)

    assert (made("random"), made("easy")) == ({"draw"}, {"draw", "challenge"})


def test_a_bluff_is_marked_down_only_where_it_is_likely_to_be_challenged():
    def cost_of_bluffing(others):
        values = []
        for top in ("red-9", "purple-9"):
            state = set_game("wildfour", f"wild4 red-1 {others}", "yellow-1", top=top).state
            policy = policy_for(state.rules)
            play = next(move for move in policy.options(state) if move.suit == "blue")
            values += policy.values(state, [play], [None, None])
        return values[1] - values[0]

    assert cost_of_bluffing("blue-1") == pytest.approx(0, abs=0.5)
    assert cost_of_bluffing("blue-1 blue-2 blue-3 blue-4 blue-5 blue-6") > 5


def test_a_failed_challenge_shows_the_suit_that_a_rival_lacks():
    game = set_game("wildfour", "wild4 blue-1 blue-2 blue-3", "yellow-1 yellow-2", top="red-5")
    knowledge = Knowledge(*seen(game, 1, "play wild4 suit=blue", "challenge"))
    assert knowledge.could_hold(0, game.hands[0])
    assert not knowledge.could_hold(0, [Card.parse("red-1"), *game.hands[0][1:]])


def test_normal_keeps_a_card_that_cancels_and_uses_it_against_a_pick_up():
    hands = ("hearts-J hearts-9 clubs-4 spades-5", "clubs-J clubs-3 spades-6")
    assert choices(
        "normal", set_game("switch", *hands, top="hearts-6", rules={"no_action_finish": False})
    ) == {"play hearts-9"}
    game = set_game("switch", *reversed(hands), top="clubs-6")
    assert choices("normal", game, "play clubs-J") == {"play hearts-J"}


def test_normal_sheds_its_dearest_card_when_worth_is_scored():
    hands = ("hearts-A hearts-Q clubs-9", "spades-9")
    game = set_game("maumau", *hands, top="hearts-10", rules={"ending": "points"})
    assert choices("normal", game) == {"play hearts-A"}


def test_every_level_calls_where_a_missed_call_has_to_be_caught():
    game = set_game("wildfour", "red-1 blue-2", "yellow-1 yellow-2", top="red-5")
    assert choices("easy", game, tries=100) == {"play red-1 last"}


@pytest.mark.slow
def test_a_search_weighs_a_few_of_thousands_of_plays():
    cards = [f"{suit}-{rank}" for rank in (3, 4) for suit in ("red", "yellow", "purple", "blue")] * 4
    rules = {"multiples": "always", "packs": 2}
    game = set_game("wildfour", " ".join(cards[:30]), "red-1 blue-2 blue-8", top="red-5", rules=rules)
    legal, options = set(game.legal_moves()), policy_for(game.rules).options(game.state)
    assert len(legal) > 2000
    assert set(options) <= legal
    assert len(options) < 60
    for bot in THINKERS:
        move = BOTS[bot](game.view(0), [], Random(1))
        assert move in legal
        assert len(move.cards) > 10


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_computer_does_not_pass_the_next_player_a_card_to_go_out_with(level):
    rivals = ["red-1 red-2 red-3", "yellow-1 yellow-2 yellow-3", "blue-1 blue-2 blue-3"]
    game = set_game("wildfour", "purple-0 blue-0", *rivals, top="purple-6", rules={"seven_zero": True})
    assert str(BOTS[level](game.view(0), [game.opening().seen_by(0)], Random(1))) == "draw"


def test_a_computer_plays_on_once_the_deal_is_too_long_ago_to_remember():
    game = new_game("wildfour", 2, 1)
    events = [game.opening().seen_by(game.turn), *[Passed(0)] * (LONGEST_MEMORY - 1)]
    assert len(this_hand(events)) == LONGEST_MEMORY
    events.append(Passed(1))
    assert not this_hand(events)
    assert game.why_illegal(BOTS["expert"](game.view(game.turn), events, Random(1))) is None
