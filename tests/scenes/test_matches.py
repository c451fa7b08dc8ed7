"""What ¡Última!, Points Duel and Crazy Eights add to the table."""

from random import Random

import pygame
import pytest

from lastcard_gui.engine.moves import Move
from lastcard_gui.scenes.result import ResultScene
from lastcard_gui.scenes.score_sheet import ScoreSheet
from lastcard_gui.scenes.table.ultima.chip_art import heap
from lastcard_gui.scenes.table.ultima.hands_page import HandsPage
from tests.helpers import setup
from tests.styles import check_table

RIVAL = "spades-K diamonds-K clubs-3"
RUN = [(1, ["spades-5", "spades-6", "spades-7"])]


def ultima(start, hand, *rivals, **more):
    return start(setup("ultima", hand, *rivals or [RIVAL], top="hearts-9", **more))


@pytest.mark.parametrize(
    ("cards", "line"),
    [
        ("hearts-4 spades-4", "Pair: Seat 1 misses a turn"),
        ("hearts-4 spades-4 clubs-4 clubs-6 diamonds-6", "Full house: Seat 1 draws 4"),
        ("hearts-4 spades-4 clubs-4", "Three of a kind: Seat 1 draws 2 · or meld it"),
        ("hearts-4 spades-4 clubs-6", "Two pair needs a 6"),
        ("hearts-4 hearts-2 hearts-J hearts-7", "Flush needs a heart"),
        ("hearts-4 hearts-J", "Two pair needs 2 more cards"),
        ("clubs-6 diamonds-6", "Pair, but one real card must be a heart or a 9"),
        ("clubs-4 clubs-6 joker", "A meld: drag it to your area"),
        ("hearts-4 clubs-6 hearts-J", "These cards make no poker hand"),
    ],
)
def test_a_selection_is_named_or_told_what_it_lacks(start, cards, line):
    player = ultima(start, "hearts-4 spades-4 clubs-4 clubs-6 diamonds-6 hearts-2 hearts-J hearts-7 joker")
    player.select(cards)
    assert player.guide == line


def test_the_player_chooses_the_top_card_and_a_joker_that_makes_no_difference_is_not_asked_about(start):
    player = ultima(start, "hearts-4 spades-4 joker clubs-6 clubs-8")
    player.select("hearts-4 spades-4 joker")
    player.click(player.pile)
    assert player.table.choices == ["4 of spades", "4 of hearts"]
    player.press("4 of hearts")
    assert player.moves == ["play spades-4 joker=clubs-4 hearts-4"]


def test_a_joker_that_decides_the_hand_is_asked_about(start):
    player = ultima(start, "hearts-2 hearts-3 hearts-4 hearts-6 joker clubs-6 clubs-8")
    player.select("hearts-2 hearts-3 hearts-4 hearts-6 joker")
    player.press("Play")
    assert set(player.table.choices) == {"Straight", "Flush", "Straight flush"}
    player.press("Straight flush")
    player.press("Clubs")
    assert player.moves == ["play hearts-2 hearts-3 hearts-4 joker=hearts-5 hearts-6 suit=clubs"]


def test_a_card_dragged_onto_a_rivals_meld_extends_it(start):
    player = ultima(start, "spades-8 spades-9 hearts-4 clubs-6", melds=RUN)
    meld = player.table.drop_point(Move("extend", number=0))
    player.drag(player.card("clubs-6"), meld)
    assert (player.moves, player.guide) == ([], "That wouldn’t leave the meld a set or a run")
    player.settle()
    player.drag(player.card("spades-8"), meld)
    player.settle()
    assert player.moves == ["extend 0 spades-8"]
    check_table(player.scene, player.view)


def test_hands_pass_round_on_four_of_a_kind(start):
    player = ultima(start, "hearts-6 spades-6 clubs-6 diamonds-6 clubs-2 clubs-J", RIVAL, "hearts-2 hearts-3")
    player.select("hearts-6 spades-6 clubs-6 diamonds-6")
    player.press("Play")
    player.press("6 of clubs")
    player.wait_until(lambda: not player.table.is_animating)
    assert player.hand == ["hearts-2", "hearts-3"]
    assert player.table.face_up_seats <= {0}


def test_the_betting_round_offers_each_choice_with_its_amount(start):
    player = start(
        setup("ultima", "hearts-4 hearts-6", RIVAL, top="hearts-9", people=2, scores=[5, 35]), curtain=False
    )

    def offered():
        player.settle()
        return player.tab_stops

    player.drag_to_pile("hearts-4")
    assert offered() == ["Check", "Bet 1", "Bet 2", "Bet 3", "Bet 4"]
    player.press("Bet 2")
    assert offered() == ["Call 2", "Raise 1", "Raise 2", "Fold"]
    assert (player.table.pot, player.table.notes) == (4, {1: "In for 2"})
    player.press("Fold")
    assert (offered(), player.table.notes) == ([], {0: "Folded"})


def test_the_showdown_names_each_hand_before_the_tab_and_the_pot_are_paid(start):
    player = ultima(start, "hearts-4", melds=[(0, ["clubs-5", "hearts-5", "spades-5"])])
    table, seen = player.table, []
    player.drag_to_pile("hearts-4")
    player.each_frame = lambda: seen.append((table.best_hands, *table.scores))
    player.wait_until(lambda: isinstance(player.scene, ScoreSheet))
    both = ("Pair", "Three of a kind")
    expected = [
        ((), 19, 19),
        (both[:1], 19, 19),
        (both, 19, 19),
        (both, 19, 16),
        (both, 22, 16),
        (both, 24, 16),
    ]
    assert list(dict.fromkeys(seen)) == expected
    player.press("Next hand")
    player.settle()
    assert player.view.hand_number == 2


@pytest.mark.slow
def test_a_person_who_is_out_of_chips_can_skip_to_the_result(start):
    player = ultima(
        start, "clubs-2 clubs-4", "hearts-3", "spades-K diamonds-K", scores=[1, 29, 30], stock="clubs-7"
    )
    player.key(pygame.K_d)
    player.wait_until(lambda: isinstance(player.scene, ScoreSheet))
    player.press("Next hand")
    player.wait(1)
    player.press("Skip to the result")
    player.wait_until(lambda: not player.at_table, seconds=30)
    assert isinstance(player.scene, ResultScene)
    assert (player.result.totals[0], sum(player.result.totals)) == (0, 60)


@pytest.mark.parametrize(("key", "page"), [(pygame.K_k, HandsPage), (pygame.K_t, ScoreSheet)])
def test_the_hands_and_the_scores_are_one_key_away(start, key, page):
    player = ultima(start, "hearts-4 clubs-6")
    player.key(key)
    assert isinstance(player.scene, page)
    player.key(pygame.K_ESCAPE)
    assert player.at_table


def test_the_card_under_a_joker_stays_in_sight(start):
    player = start(setup("points", "joker copas-5 copas-6", "bastos-5 bastos-6", top="oros-7"))
    player.click(player.card("joker"))
    player.wait(0.6)
    under, joker = player.table.pile_poses
    assert joker.x - under.x > joker.height / 4


def test_holding_a_joker_brings_a_warning(start):
    def beside_the_plate(hand):
        player = start(setup("points", hand, "bastos-5 bastos-6", top="oros-7"))
        return pygame.image.tobytes(player.screen().subsurface(0, 280, 220, 80), "RGB")

    assert (
        beside_the_plate("joker copas-5")
        != beside_the_plate("oros-3 copas-5")
        == beside_the_plate("oros-5 copas-3")
    )


@pytest.mark.slow
def test_the_table_passes_for_you_only_when_there_is_nothing_else(start):
    rules = {"draw_limit": 1}
    for stock, made in (("clubs-2", ["draw", "pass"]), ("hearts-2", ["draw"])):
        player = start(setup("eights", "clubs-4 clubs-6", RIVAL, top="hearts-9", stock=stock, rules=rules))
        player.click(player.stock)
        player.settle()
        assert player.moves[:2] == made


def test_a_second_enter_at_the_curtain_stakes_nothing(start):
    player = start(setup("ultima", "hearts-4 hearts-6", RIVAL, top="hearts-9", people=2))
    for _ in range(2):
        player.key(pygame.K_RETURN)
        player.settle()
    player.key(pygame.K_RETURN)
    player.key(pygame.K_RETURN)
    assert (player.view.phase, player.moves) == ("betting", ["play hearts-4"])


def test_pressing_draw_twice_does_not_pass(start):
    player = ultima(start, "clubs-2 clubs-4", stock="hearts-2")
    player.key(pygame.K_d)
    player.key(pygame.K_d)
    player.settle()
    player.key(pygame.K_d)
    assert player.moves == ["draw", "pass"]
    assert player.table.refusal == ""


def test_quick_clicks_each_draw_in_crazy_eights(start):
    player = start(setup("eights", "clubs-4 clubs-6", RIVAL, top="hearts-9"))
    for _ in range(4):
        player.click(player.stock)
    assert player.moves == ["draw"] * 4


@pytest.mark.slow
def test_two_jokers_among_many_melds_are_asked_about_within_the_window(start):
    runs = [
        f"{suit}-{rank}"
        for suit in ("clubs", "spades", "diamonds")
        for rank in (*range(2, 11), "J", "Q", "K")
    ]
    melds = [(index % 2, runs[3 * index :][:3]) for index in range(12)]
    player = ultima(start, "joker joker hearts-4", "hearts-2", melds=melds)
    player.select("joker joker")
    player.key(pygame.K_e)
    for choices in (12, 3):
        assert len(player.table.choices) == choices
        assert player.shell.style.window.contains(player.table.picker_rect)
        player.click(list(player.table.choice_buttons.values())[1].rect.center)
    assert player.moves[0].startswith("extend 1 joker=clubs")


def test_the_pot_is_drawn_the_same_every_time(start):
    start()
    pictures, rng = set(), Random(1)
    for _ in range(40):
        # A picture that depends on memory which was never set shows it once freed memory has varied.
        litter = [rng.randbytes(rng.randint(600, 9000)) for _ in range(50)]
        del litter
        pictures.add(pygame.image.tobytes(heap.__wrapped__(30, 58), "RGBA"))
    assert len(pictures) == 1
