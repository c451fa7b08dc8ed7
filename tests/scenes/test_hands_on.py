"""What each gesture does, and that none left half done spoils the table."""

import pygame
import pytest
from pygame import Vector2

from lastcard_gui.engine.cards import FRENCH
from lastcard_gui.shell.dialogs import Dialog
from tests.helpers import setup
from tests.marks import slow_except

RIVAL = "spades-3 spades-4 spades-6 spades-7"


def table(hand="hearts-4 clubs-6 spades-A diamonds-8", **more):
    return setup("lastcard", hand, RIVAL, top="hearts-9", stock="diamonds-K diamonds-Q", **more)


def dragging_a_card(player):
    player.carry(player.card("hearts-4"), player.pile)
    assert player.table.drop_would_count


def dragging_from_the_stock(player):
    player.carry(player.stock, player.stock + Vector2(0, 200))
    assert player.table.carried == [None]


def choosing_a_suit(player):
    player.drag_to_pile("spades-A")
    assert player.table.choices


def release_outside(player):
    if player.table.choices:
        player.press_down((300, 620))
    player.move((700, -40), held=True)
    player.release()


INTERRUPTIONS = {
    "escape": lambda player: player.key(pygame.K_ESCAPE),
    "resize": lambda player: player.resize((1100, 700)),
    "lost focus": lambda player: player.post(pygame.WINDOWFOCUSLOST),
    "release outside": release_outside,
    "minimised": lambda player: (
        player.post(pygame.WINDOWMINIMIZED),
        player.wait(),
        player.key(pygame.K_ESCAPE),
    ),
    "rules page": lambda player: (player.key(pygame.K_r), player.key(pygame.K_ESCAPE)),
}
HALF_MOVES = [dragging_a_card, dragging_from_the_stock, choosing_a_suit]


@pytest.mark.parametrize("interruption", slow_except("escape", INTERRUPTIONS))
@pytest.mark.parametrize("begin", HALF_MOVES)
def test_an_interrupted_move_is_no_move(start, begin, interruption):
    player = start(table())
    begin(player)
    INTERRUPTIONS[interruption](player)
    player.release()
    player.settle()
    assert player.moves == []
    assert player.table.is_tidy
    player.drag_to_pile("hearts-4")
    assert player.moves == ["play hearts-4"]


@pytest.mark.parametrize("must_play", slow_except(False, [False, True]))
@pytest.mark.parametrize("begin", slow_except(dragging_a_card, HALF_MOVES))
def test_a_timeout_in_mid_move_leaves_a_playable_table(start, begin, must_play):
    player = start(table(turn_seconds=5, rules={"must_play": must_play}))
    begin(player)
    player.wait_until(lambda: player.moves)
    player.wait(0.7)
    player.release()
    player.settle()
    assert player.moves[0] == ("play hearts-4" if must_play else "draw")
    assert len(player.moves) == 2
    assert player.table.is_tidy
    assert sorted(player.hand) == sorted(map(str, player.view.hand))
    player.click(player.card("spades-A"))
    player.press("Clubs")
    assert player.moves[2] == "play spades-A suit=clubs"


def test_an_illegal_card_goes_home_with_the_reason(start):
    player = start(table())
    player.carry(player.card("clubs-6"), player.pile)
    assert not player.table.drop_would_count
    player.release()
    assert player.guide == "The 6 of clubs doesn’t match: you need a heart or a 9"
    player.wait(4)
    assert (player.moves, player.table.is_tidy, player.guide) == ([], True, "Play a heart or a 9, or draw")


def test_a_miss_glides_home_but_a_flick_counts(start):
    player = start(table())
    short = player.card("hearts-4") + Vector2(20, -70)
    player.carry(player.card("hearts-4"), short)
    player.wait(0.4)
    player.release()
    player.settle()
    assert player.moves == []
    player.press_down(player.card("hearts-4"))
    player.move(short + Vector2(0, -12), held=True)
    player.release()
    assert player.moves == ["play hearts-4"]


def test_a_card_put_back_on_the_stock_is_not_drawn(start):
    player = start(table())
    dragging_from_the_stock(player)
    player.move(player.stock, held=True)
    player.release()
    assert player.moves == []
    player.click(player.stock)
    assert player.moves == ["draw"]


def test_the_hand_is_rearranged_by_mouse_and_by_keys_and_sorted_again(start):
    player = start(table())
    assert player.hand == ["clubs-6", "diamonds-8", "spades-A", "hearts-4"]
    player.drag(player.card("clubs-6"), player.card("hearts-4"))
    assert player.hand == ["diamonds-8", "spades-A", "hearts-4", "clubs-6"]
    player.key(pygame.K_HOME)
    player.key(pygame.K_RIGHT, pygame.KMOD_SHIFT)
    player.key(pygame.K_d)
    player.settle()
    assert player.hand == ["spades-A", "diamonds-8", "hearts-4", "clubs-6", "diamonds-K"]
    player.key(pygame.K_s)
    assert player.hand == ["clubs-6", "diamonds-8", "diamonds-K", "spades-A", "hearts-4"]
    player.key(pygame.K_s)
    assert player.hand == ["spades-A", "hearts-4", "clubs-6", "diamonds-8", "diamonds-K"]


def test_a_selection_is_named_before_it_is_played_and_put_in_a_legal_order(start):
    player = start(table("hearts-2 clubs-2 spades-2 diamonds-8 clubs-6", rules={"multiples": "always"}))
    player.select("clubs-2 hearts-2 spades-2")
    assert player.guide == "Pick up two × 3: Seat 1 draws 6 and the 2 of spades ends on top"
    player.click(player.pile)
    assert player.moves == ["play hearts-2 clubs-2 spades-2"]


@pytest.mark.parametrize(
    ("delay", "made"), [(0, "play hearts-4 last"), (2, "play hearts-4 last"), (2.6, "play hearts-4")]
)
def test_the_call_counts_until_two_seconds_after_the_card_lands(start, delay, made):
    player = start(table("hearts-4 clubs-6"))
    player.drag_to_pile("hearts-4")
    player.wait(delay)
    player.key(pygame.K_l)
    player.settle()
    assert player.moves[0] == made
    assert len(player.hand) == (1 if made.endswith("last") else 3)


def test_the_call_can_be_made_with_the_suit_picker_open(start):
    player = start(table("spades-A clubs-6"))
    choosing_a_suit(player)
    player.press("Last card!")
    player.press("Clubs")
    assert player.moves == ["play spades-A suit=clubs last"]


def test_a_setting_calls_for_you(start):
    player = start(table("hearts-4 clubs-6"), auto_call=True)
    player.click(player.card("hearts-4"))
    assert player.moves == ["play hearts-4 last"]


def test_a_move_made_during_an_animation_is_not_lost(start):
    player = start(table())
    player.key(pygame.K_d)
    player.wait_until(lambda: len(player.moves) == 2)
    player.wait()
    assert player.table.is_animating
    player.key(pygame.K_d)
    player.settle()
    assert player.moves[:3] == ["draw", "draw", "draw"]
    assert sorted(player.hand) == sorted(map(str, player.view.hand))


def test_a_move_out_of_turn_is_refused(start):
    player = start(table())
    player.key(pygame.K_d)
    player.key(pygame.K_d)
    assert (player.moves, player.guide) == (["draw"], "It isn’t your turn yet")


def test_clocks_stop_while_paused(start):
    player = start(table(turn_seconds=5, game_seconds=8))
    moves = player.moves
    player.key(pygame.K_ESCAPE)
    assert isinstance(player.scene, Dialog)
    player.wait(10)
    player.press("Resume")
    player.wait(2)
    assert moves == []
    player.wait_until(lambda: not player.at_table)
    assert (moves[0], moves[-1]) == ("draw", "time")


def test_resigning_asks_first_and_loses(start):
    player = start(table())
    player.key(pygame.K_ESCAPE)
    player.press("Resign")
    player.press("No, go back")
    player.press("Resign")
    player.press("Resign")
    player.settle()
    assert player.title == "Seat 1 wins"


@pytest.mark.slow
def test_hurrying_reaches_your_turn_sooner(start):
    def seconds_to_next_turn(*keys):
        player = start(setup("colours", seats=8, seed=4))
        before = player.table_seconds
        for key in (pygame.K_d, *keys):
            player.key(key)
        player.wait_until(lambda: player.table.is_my_turn)
        return player.table_seconds - before

    assert seconds_to_next_turn(pygame.K_f) < seconds_to_next_turn() / 3


@pytest.mark.parametrize("count", slow_except(40, [1, 12, 24, 40, 50]))
def test_every_card_of_a_big_hand_can_be_picked_and_stays_in_the_window(start, count):
    cards = [str(card) for card in FRENCH.cards]
    player = start(setup("lastcard", " ".join(cards[:count]), cards[-1], top=cards[-2]))
    for card in cards[:count]:
        player.move(player.card(card))
        assert player.table.hovered == card
        assert player.shell.style.window.contains(player.table.card_rect(card))


def test_the_mouse_is_scaled_on_a_dense_display(start):
    player = start(table())
    player.shell.resize(player.shell.style.size, 2.0)
    player.drag(player.card("spades-A") / 2, player.pile / 2)
    player.click(Vector2(player.button("Clubs").rect.center) / 2)
    assert player.moves == ["play spades-A suit=clubs"]


def test_a_double_click_makes_one_move(start):
    player = start(setup("checkup", "circle-1 circle-3 circle-4", "star-3", top="circle-7"))
    for point in [player.card("circle-1") + Vector2(40, 0)] * 2:
        player.click(point)
    assert player.moves == ["play circle-1"]


def test_a_group_is_carried_as_it_will_lie(start):
    player = start(table("clubs-9 diamonds-9 spades-9 clubs-6 clubs-7", rules={"multiples": "always"}))
    player.select("clubs-9 diamonds-9 spades-9")
    player.carry(player.card("diamonds-9"), player.pile)
    assert player.table.carried[-1] == "diamonds-9"
    player.release()
    assert player.moves == ["play clubs-9 spades-9 diamonds-9"]


def test_the_joker_picker_leaves_the_hand_in_sight_and_nothing_behind(start):
    player = start(table("joker clubs-6 clubs-7", rules={"jokers": True}))
    buttons = len(player.buttons())
    player.key(pygame.K_END)
    player.press_down(player.card("joker"))
    player.key(pygame.K_RETURN)
    player.release()
    player.settle()
    assert not player.table.picker_rect.collidepoint(player.card("clubs-6"))
    player.key(pygame.K_ESCAPE)
    assert len(player.buttons()) == buttons
