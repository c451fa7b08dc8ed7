"""Games that are made up here, to show that the engine and the help need nothing but a definition."""

from collections import Counter
from random import Random

import msgspec
import pytest

from lastcard_gui.bots import BOTS
from lastcard_gui.engine import IllegalMove, new_game, read_game, write_game
from lastcard_gui.engine.definition import Effect
from lastcard_gui.engine.events import Skipped, Struck
from lastcard_gui.engine.files.game_file import GameFile
from lastcard_gui.engine.games import rules_for, variant
from lastcard_gui.engine.serialise import from_plain, to_plain
from lastcard_gui.engine.view import View
from lastcard_gui.text import rulebook
from lastcard_gui.text.i18n import ENGLISH
from tests.engine.random_games import random_file
from tests.engine.soundness import play_and_check
from tests.helpers import set_game


def french(cards, rules=None, **more):
    return GameFile(name="Made up", pack="french", cards=cards, rules=rules or {}, **more)


@pytest.mark.parametrize("seeds", [range(25), pytest.param(range(25, 400), marks=pytest.mark.slow)], ids=str)
def test_random_definitions_are_saved_explained_and_played_to_the_end(seeds):
    endings = Counter()
    for seed in seeds:
        file = random_file(rng := Random(seed))
        assert read_game(write_game(file)) == file
        seats = rng.choice(file.seats)
        game = new_game(file, seats, seed, variant(file).fitted(seats, {}))
        special = {card.rank for card in game.rules.cards if game.rules.is_action_card(card)}
        assert special <= {each.card.rank for each in rulebook.specials(ENGLISH, game.rules)}
        assert len({card for card, _caption in rulebook.matching(ENGLISH, game.rules)}) == 4
        for bot in ("easy", "normal"):
            assert game.why_illegal(BOTS[bot](game.view(game.turn), [game.opening()], rng)) is None
        # With pick-ups on many cards, players can stop each other going out for ever.
        play_and_check(game, rng, checked_moves=40, time_at=400)
        endings[game.state.outcome.ending] += 1
    assert endings["out"] > len(seeds) / 3


def test_a_view_of_a_made_up_game_can_be_sent():
    view = new_game(french({"7": Effect(skip=1)}), seed=1).view(0)
    assert (
        msgspec.json.decode(msgspec.json.encode(view, enc_hook=to_plain), type=View, dec_hook=from_plain)
        == view
    )


WILD_FOUR = french({"K": Effect("Wild four", wild=True, names_suit=True, pick_up=4)})


def test_a_wild_pick_up_names_its_suit_and_makes_the_next_player_draw():
    game = set_game(WILD_FOUR, "spades-K clubs-3 clubs-4", "hearts-3", top="hearts-9")
    assert Struck(0, "Wild four") in game.play("play spades-K suit=clubs")
    game.play("draw")
    assert (len(game.hands[1]), game.view(0).suit) == (5, "clubs")


def test_a_suit_must_be_named_on_going_out_if_the_hand_may_go_on():
    game = set_game(WILD_FOUR, "spades-K", "hearts-3", top="hearts-9")
    with pytest.raises(IllegalMove, match="needs suit"):
        game.play("play spades-K")


def test_a_skip_needs_no_title():
    game = set_game(french({"4": Effect(skip=1)}), "hearts-4 clubs-3", "clubs-5", "clubs-6", top="hearts-9")
    assert (Skipped(1) in game.play("play hearts-4"), game.turn) == (True, 2)


def test_any_game_can_pass_hands_on_and_that_needs_no_call():
    definition = french({"4": Effect(hands="rotate")})
    game = set_game(definition, "hearts-4 clubs-3", "clubs-5 clubs-7", "clubs-6", top="hearts-9")
    game.play("play hearts-4")
    assert [" ".join(map(str, hand)) for hand in game.hands] == ["clubs-6", "clubs-3", "clubs-5 clubs-7"]
    assert game.view(0).called == (True, True, False)


def test_an_ordinary_card_can_be_see_through_and_what_follows_goes_by_the_card_beneath():
    definition = french({"4": Effect(wild=True, see_through=True)})
    rules = rules_for(definition, 2)
    for beneath, follows, does_not in (
        ("hearts-9", "hearts-3", "clubs-3"),
        ("clubs-9", "clubs-3", "hearts-3"),
    ):
        game = set_game(definition, "spades-4 spades-5", "hearts-3 clubs-3 spades-3", top=beneath)
        game.state.rules = rules  # so that the second game meets whatever the first has cached
        game.play("play spades-4")
        assert [*map(str, game.legal_moves())] == [f"play {follows}", "draw"]
        with pytest.raises(IllegalMove, match="no match"):
            game.play(f"play {does_not}")


def test_a_move_is_judged_again_even_if_it_has_just_been_listed():
    game = set_game("lastcard", "hearts-4 clubs-3 clubs-6", "clubs-5", top="hearts-9")
    move = game.legal_moves()[0]
    game.hands[0].remove(move.cards[0])
    with pytest.raises(IllegalMove, match="not held"):
        game.play(move)


def test_in_any_game_a_seat_that_has_left_is_passed_over_and_dealt_nothing():
    definition = french({"4": Effect(skip=1)}, {"ending": "wins"})
    game = set_game(definition, "hearts-4 hearts-3", "clubs-5", "clubs-6", top="hearts-9")
    game.state.left_seats = (1,)
    assert Skipped(2) in game.play("play hearts-4 last")
    for move in ("play hearts-3", "deal"):
        game.play(move)
    assert (game.view(0).sizes, game.turn) == ((5, 0, 5), 2)


def test_the_picture_of_matching_avoids_special_sevens_and_nines():
    rules = rules_for(french({"7": Effect(skip=1), "9": Effect(reverse=True)}), 2)
    top, *others = (card for card, _caption in rulebook.matching(ENGLISH, rules))
    assert not any(rules.is_action_card(card) for card in (top, *others))
    assert [card in rules.fitting(top, None, False) for card in others] == [True, True, False]


def test_if_no_card_may_start_the_pile_anything_follows_the_one_that_does():
    ranks = ("7", "8", "9", "10", "J", "Q", "K", "A")
    game = new_game(GameFile(name="Odd", pack="piquet", never_start=ranks, start_suit_only=True), seed=1)
    assert {move.cards[0] for move in game.legal_moves() if move.cards} == {*game.hands[game.turn]}
    assert game.view(0).suit is None
    game.play(game.legal_moves()[0])
    playable = [move.cards[0] for move in game.legal_moves() if move.cards]
    assert playable == [
        card for card in game.hands[game.turn] if {card.suit, card.rank} & {game.top.suit, game.top.rank}
    ]
    assert len(playable) < 5


def test_a_hand_that_would_never_end_is_stopped_some_time_after_the_clock_in_a_match_to_a_target():
    game = new_game(french({}, target=50), seed=1)
    game.play("time")
    while not game.over:
        moves = game.legal_moves()
        game.play(moves[0] if len(game.hands[game.turn]) > 20 else moves[-1])
    assert game.state.outcome.ending == "time"


def test_a_big_hand_of_few_ranks_lists_each_choice_of_cards_once():
    colours = ("red", "yellow", "purple", "blue")
    hand = [f"{colour}-{rank}" for rank in (5, 6) for colour in colours for _ in range(4)][:30]
    game = set_game(
        "wildfour", " ".join(hand), "red-1", top="red-9", rules={"multiples": "always", "packs": 2}
    )
    plays = [move.cards for move in game.legal_moves() if move.cards and not move.last]
    assert len({(tuple(sorted(map(str, cards))), cards[-1]) for cards in plays}) == len(plays) > 2000
    assert not any(game.why_illegal(move) for move in game.legal_moves())


@pytest.mark.parametrize("name", ["lastcard", "colours"])
def test_seven_cards_at_a_big_table_need_two_packs(name):
    assert {*map(len, new_game(name, 8, rules={"hand_size": 7, "packs": 2}).hands)} == {7}
    with pytest.raises(ValueError, match="hand_size: 7 cards each is for up to 6 players, not 7"):
        new_game(name, 7, rules={"hand_size": 7})
    assert variant(name).fitted(7, {"hand_size": 7, "must_play": True}) == {"hand_size": 5, "must_play": True}


def test_a_last_card_that_would_go_again_skips_nobody():
    file = french({"8": Effect(skip=1, again=True)}, {"ending": "places"})
    game = set_game(file, "hearts-8", "clubs-3", "clubs-4", "clubs-5", top="hearts-9")
    game.play("play hearts-8")
    assert game.turn == 1
