"""Jumping in, swapping and rotating hands, and challenging."""

import math

import pygame
import pytest

from lastcard_gui.bots import reactions
from tests.helpers import setup
from tests.scenes.screens import slow_after_first
from tests.styles import Keyboard, Mouse, play_to_the_end

pytestmark = pytest.mark.usefixtures("sleepy_computers")

OTHERS = ("yellow-1 yellow-2 yellow-4", "purple-1 purple-2 purple-4 purple-6")


def twin_is_played(start, own="red-1 red-3 blue-2 blue-4", twin="red-3", rules=(), **settings):
    """Seat 1 has just begun to play a card that seat 0 also holds, and seat 2 is to move."""
    hands = (own, f"{twin} blue-8 blue-9", *OTHERS)
    player = start(setup("wildfour", *hands, top="red-5", rules={"jump_in": True, **dict(rules)}), **settings)
    player.click(player.card("red-1"))
    player.wait_until(lambda: len(player.moves) == 2)
    return player, player.table


@pytest.mark.parametrize("how", slow_after_first("click", "drag", "key"))
def test_a_jump_in_is_not_lost_to_the_animation(start, how):
    player, table = twin_is_played(start)
    assert table.is_animating
    if how == "key":
        player.key(pygame.K_j)
    else:
        player.click(player.card("red-3")) if how == "click" else player.drag_to_pile("red-3")
    assert player.moves[2] == "play red-3 by=0"
    player.wait(0.6)
    assert (table.log[-2:], player.hand) == (
        ["Seat 1 played the red 3", "Seat 0 jumped in with the red 3"],
        ["blue-2", "blue-4"],
    )


def test_the_twin_is_raised_and_another_card_is_refused(start):
    player, table = twin_is_played(start)
    player.move((5, 5))
    player.wait(0.4)
    assert table.raised == ["red-3"]
    player.click(player.card("blue-2"))
    assert (player.guide, len(player.moves)) == ("To jump in, you need the red 3 itself", 2)


@pytest.mark.parametrize(
    ("missed_call", "when"), slow_after_first(("fine", "after"), ("fine", "automatic"), ("catch", "before"))
)
def test_a_jump_in_takes_the_call_as_usual(start, missed_call, when):
    rules = {"missed_call": missed_call}
    player, _table = twin_is_played(start, "red-1 red-3 blue-2", rules=rules, auto_call=when == "automatic")
    if when == "before":
        player.key(pygame.K_l)
    player.key(pygame.K_j)
    if when == "after":
        player.wait(1)
        assert player.guide == "Quick: call “Last card!”"
        player.press("Last card!")
    assert player.moves[2] == "play red-3 last by=0"


@pytest.mark.slow
def test_computers_wait_while_a_jump_in_asks_for_its_rival(start):
    hands = ("red-7 blue-2 blue-4", "blue-8 blue-9 red-7", *OTHERS)
    player = start(setup("wildfour", *hands, top="red-5", rules={"jump_in": True, "seven_zero": True}))
    player.click(player.card("red-7"))
    player.press("Seat 1")
    player.key(pygame.K_j)
    player.wait(4)
    assert (len(player.moves), player.shell.idle_seconds()) == (1, math.inf)
    player.press("Seat 3")
    assert player.moves[1] == "play red-7 with=3 by=0"


@pytest.mark.slow
def test_a_waiting_move_comes_home_when_a_computer_jumps_in(start, monkeypatch):
    monkeypatch.setitem(reactions.PACES, "normal", {"play": reactions.Pace(1, 1.1, 1.1)})
    hands = ("red-1 red-4 red-6 red-8", "red-3 red-3 blue-8 blue-9")
    player = start(setup("wildfour", *hands, top="red-5", rules={"jump_in": True}))
    player.click(player.card("red-1"))
    player.wait_until(lambda: len(player.moves) == 2 and not player.table.is_animating)
    player.click(player.card("red-4"))
    player.wait(0.4)
    assert not player.table.is_tidy
    player.wait_until(lambda: len(player.moves) == 3)
    player.wait(0.6)
    assert (player.moves[2], player.table.is_tidy, len(player.hand)) == ("play red-3 by=1", True, 3)


def holding_a_seven(start, *rivals, **more):
    rules = {"seven_zero": True}
    player = start(setup("wildfour", "red-7 red-0 blue-2", *rivals, top="red-5", rules=rules, **more))
    return player, player.table


@pytest.mark.parametrize("how", slow_after_first("button", "seat", "keys"))
def test_the_rival_to_swap_with_is_chosen(start, how):
    player, table = holding_a_seven(start, *OTHERS)
    player.click(player.card("red-7"))
    assert (table.choices, player.moves) == (["Seat 1", "Seat 2"], [])
    if how == "keys":
        player.key(pygame.K_RIGHT)
        player.key(pygame.K_RETURN)
    else:
        player.press("Seat 2") if how == "button" else player.click(table.plate_point(2))
    assert player.moves == ["play red-7 with=2"]
    while table.is_animating:
        assert table.face_up_seats <= {0}
        player.wait()
    assert (player.hand, table.log[-1]) == (OTHERS[1].split(), "Seat 0 and Seat 2 swapped hands")


def test_escape_takes_a_swap_back(start):
    player, table = holding_a_seven(start, *OTHERS)
    player.click(player.card("red-7"))
    player.key(pygame.K_ESCAPE)
    player.settle()
    assert (player.moves, table.is_tidy) == ([], True)


def test_a_lone_rival_need_not_be_chosen(start):
    player, _table = holding_a_seven(start, OTHERS[0])
    player.click(player.card("red-7"))
    assert player.moves == ["play red-7 with=1"]


def test_a_rotation_says_where_each_hand_came_from(start, on_screen):
    player, table = holding_a_seven(start, *OTHERS)
    player.click(player.card("red-0"))
    player.wait(1.3)
    assert {"From Seat 0", "From Seat 1", "From Seat 2"} <= {*on_screen(player).splitlines()}
    player.wait_until(lambda: not table.is_animating)
    assert player.hand == OTHERS[1].split()


@pytest.mark.parametrize("style", [Mouse, Keyboard])
@pytest.mark.slow
def test_no_frame_shows_one_persons_cards_to_another_as_hands_move(start, style):
    hands = ("red-7 red-0 blue-7", "red-7 yellow-0 yellow-7", "blue-0 purple-0 purple-7 blue-7")
    rules = {"seven_zero": True}
    game = setup("wildfour", *hands, top="red-5", people=3, rules=rules)
    player = start(game, speed="quick", size=(800, 500))
    table, moves, lifted_by = player.table, player.moves, []

    def watch():
        if table.curtain_seat is not None:
            lifted_by.append(table.curtain_seat)
        if not host.record.result:  # which turns every hand up
            assert table.face_up_seats <= (set() if table.curtain_seat is not None else {*lifted_by[-1:]})

    host, player.each_frame = player.scene.connection.host, watch
    play_to_the_end(player, style(player))
    assert any("with=" in move for move in moves)
    assert any("-0" in move for move in moves)


@pytest.mark.parametrize(
    ("kept", "style", "verdict", "sizes"),
    [("red-1", Mouse, "A bluff!", [6, 3]), ("blue-1", Keyboard, "No bluff!", [2, 9])],
)
def test_a_challenge_says_its_stakes_and_its_verdict(start, on_screen, kept, style, verdict, sizes):
    hands = (f"wild4 {kept} blue-2", OTHERS[0])
    player = start(setup("wildfour", *hands, top="red-5", people=2), curtain=False, speed="quick")
    assert "Challenge (B)" not in player.button_words
    player.click(player.card("wild4"))
    player.press("Blue")
    player.settle()
    assert player.guide == "Pick up 4, or challenge"
    assert (
        player.table.guide_detail
        == "Challenge: if Seat 0 held a red card, they pick up 4. If not, you pick up 6."
    )
    player.press("Challenge (B)") if style is Mouse else player.key(pygame.K_b)
    player.wait(0.8)
    assert verdict in on_screen(player)
    player.settle()
    assert [len(hand) for hand in player.table.hands] == sizes
    assert "Challenge (B)" not in player.button_words


@pytest.mark.parametrize("kept", slow_after_first("red-1", "blue-1"))
def test_nothing_tells_the_verdict_before_it_is_announced(start, on_screen, kept):
    player = start(setup("wildfour", f"wild4 {kept} blue-2", OTHERS[0], top="red-5", people=2), curtain=False)
    player.click(player.card("wild4"))
    player.press("Blue")
    player.settle()
    player.key(pygame.K_b)
    player.wait(0.7)
    assert "bluff" not in on_screen(player)
    assert not player.button("Draw").is_enabled
    player.wait(0.5)
    assert "bluff" in player.guide


def test_a_hand_that_has_been_passed_turns_up_one_card_after_another(start):
    player, table = holding_a_seven(start, *OTHERS)
    player.click(player.card("red-0"))
    player.wait_until(lambda: len(player.hand) == 4)
    counts = []
    player.each_frame = lambda: counts.append(table.faces_in_sight)
    player.wait_until(lambda: not table.is_animating)
    assert (counts[0], counts[-1]) == (0, 4)
    assert len(set(counts)) > 3
