"""Missing the call, making it late, and catching a rival."""

import math

import pygame
import pytest

from lastcard_gui.bots import reactions
from tests.helpers import setup
from tests.scenes.screens import slow_after_first

pytestmark = pytest.mark.usefixtures("sleepy_computers")


def rival_is_exposed(start, **settings):
    """The computer in seat 1 has gone down to one card with no call, and seat 0 is to move."""
    hands = ("red-1 red-4 wild red-6", "red-3 blue-8")
    player = start(setup("wildfour", *hands, top="red-5", stock="yellow-1 yellow-2 yellow-3"), **settings)
    player.click(player.card("red-1"))
    player.wait_until(lambda: player.table.top_card == "red-3" and not player.table.is_animating)
    return player, player.table


def about_to_go_down(start, **more):
    hands = ("red-1 blue-2", "red-3 blue-8 blue-9", "yellow-1 yellow-2 yellow-3")
    player = start(setup("wildfour", *hands, top="red-5", people=more.pop("people", 1)), **more)
    return player, player.table


def computers_catch_after(monkeypatch, seconds):
    monkeypatch.setitem(reactions.PACES, "normal", {"catch": reactions.Pace(1, seconds, seconds)})


@pytest.mark.parametrize("how", slow_after_first("plate", "cards", "key"))
def test_a_catch_stops_the_table_and_the_fine_is_seen_to_be_drawn(start, on_screen, how):
    player, table = rival_is_exposed(start)
    if how == "key":
        player.key(pygame.K_x)
    else:
        player.click(table.plate_point(1) if how == "plate" else table.hand_point(1))
    assert player.moves[-1] == "catch by=0"
    player.wait(0.8)
    assert "Caught!\nSeat 1 didn’t call" in on_screen(player)
    sizes = [len(table.hands[1])]
    player.each_frame = lambda: sizes.append(len(table.hands[1]))
    player.settle()
    assert list(dict.fromkeys(sizes)) == [1, 2, 3]
    assert table.log[-2:] == [
        "Seat 0 spotted a missed call",
        "Seat 1 got caught, and drew 2 cards",
    ]
    assert table.is_my_turn


def test_a_wrong_click_is_harmless_and_says_so_briefly(start):
    player, table = about_to_go_down(start)
    player.click(table.plate_point(2))
    assert player.guide == "Nothing to catch: Seat 2 has 3 cards"
    player.key(pygame.K_x)
    assert player.guide == "There is nobody to catch just now"
    player.wait(2)
    assert (player.moves, player.guide) == ([], "Play a red card or a 5, or draw")


@pytest.mark.slow
def test_only_the_call_itself_tells_a_missed_call_from_a_made_one(start, on_screen):
    def seen_after_the_play(calls):
        hands = ("red-1 blue-2", "red-3 blue-8 blue-9")
        player = start(setup("wildfour", *hands, top="red-5", people=2), curtain=False)
        if calls:
            player.key(pygame.K_l)
        player.click(player.card("red-1"))
        player.wait(2.2)
        buttons = [(each.label.words, each.is_enabled, each.is_selected) for each in player.buttons()]
        return set(on_screen(player).splitlines()) - {player.guide}, buttons

    assert seen_after_the_play(calls=True) == seen_after_the_play(calls=False)


def test_there_is_no_grace_and_no_automatic_call(start):
    player, _table = about_to_go_down(start, auto_call=True)
    player.click(player.card("red-1"))
    assert player.moves == ["play red-1"]
    player.wait(0.6)
    assert player.guide == "Seat 0 played the red 1"


@pytest.mark.parametrize("by_key", slow_after_first(False, True))
def test_the_late_call_is_made_with_the_usual_button_or_key(start, by_key):
    player, _table = about_to_go_down(start)
    player.click(player.card("red-1"))
    player.wait(1)
    player.key(pygame.K_l) if by_key else player.press("Last card!")
    assert player.moves == ["play red-1", "last by=0"]


@pytest.mark.slow
def test_a_computer_catches_while_the_window_sleeps(start, monkeypatch):
    computers_catch_after(monkeypatch, 1.2)
    player, _table = about_to_go_down(start)
    player.click(player.card("red-1"))
    player.settle()
    assert 0 < player.shell.idle_seconds() <= 1.2
    player.wait_until(lambda: len(player.hand) == 3)
    assert player.moves[1].startswith("catch")


def test_a_move_made_during_the_hold_waits_in_its_place_through_a_catch(start):
    player, table = rival_is_exposed(start)
    player.click(player.card("red-4"))
    player.key(pygame.K_RETURN)
    player.wait(0.4)
    assert (len(player.moves), player.guide) == (2, "Your move is in. One moment…")
    assert table.card_rect("red-4").collidepoint(player.pile)
    player.click(player.card("red-6"))
    player.key(pygame.K_x)
    player.wait(0.3)
    assert table.card_rect("red-4").collidepoint(player.pile)
    player.wait_until(lambda: len(player.moves) > 3)
    assert player.moves[2:4] == ["catch by=0", "play red-4"]


@pytest.mark.slow
def test_a_draw_made_during_the_hold_is_made_once(start):
    player, table = rival_is_exposed(start)
    for _press in range(3):
        player.key(pygame.K_d)
        player.wait(0.2)
    assert (len(player.moves), table.is_tidy) == (2, False)
    player.wait_until(lambda: len(player.hand) == 4)
    assert player.moves[2:] == ["draw"]


@pytest.mark.slow
def test_a_catch_leaves_the_suit_picker_open(start):
    player, _table = rival_is_exposed(start)
    player.click(player.card("wild"))
    player.key(pygame.K_x)
    player.settle()
    player.press("Blue")
    assert player.moves[2:4] == ["catch by=0", "play wild suit=blue"]


@pytest.mark.slow
def test_nothing_runs_once_the_hold_is_over(start):
    player, _table = rival_is_exposed(start)
    player.wait(3)
    assert player.shell.idle_seconds() == math.inf


def behind_a_curtain(start, people, **clocks):
    hands = ("red-1 blue-2", "red-3 blue-8 blue-9", "yellow-1 yellow-2 yellow-3")
    player = start(setup("wildfour", *hands, top="red-5", people=people, **clocks), speed="quick")
    player.press("Show my cards")
    player.settle()
    player.click(player.card("red-1"))
    return player, player.table


@pytest.mark.parametrize("on_cards", slow_after_first(False, True))
def test_the_moment_to_catch_comes_before_the_curtain(start, on_cards):
    player, table = behind_a_curtain(start, people=3)
    player.wait(2)
    assert (table.curtain_seat, table.face_up_seats) == (None, set())
    player.click(table.hand_point(0) if on_cards else table.plate_point(0))
    assert player.moves == ["play red-1", "catch by=1"]
    while table.curtain_seat is None:
        assert table.face_up_seats == set()
        player.wait()
    assert (table.curtain_seat, len(table.hands[0])) == (1, 3)


def test_there_is_a_moment_to_catch_even_if_the_turn_stays(start):
    player = start(setup("wildfour", "red-skip red-2", "red-3 blue-8", top="red-5", people=2), speed="quick")
    player.press("Show my cards")
    player.settle()
    player.click(player.card("red-skip"))
    player.wait(2.5)
    assert (player.table.curtain_seat, player.table.face_up_seats) == (None, set())
    player.key(pygame.K_x)
    player.wait_until(lambda: player.table.curtain_seat == 0)
    assert player.moves == ["play red-skip", "catch by=1"]


def test_a_quick_catch_turns_the_hand_down_before_the_fine_comes(start):
    player, table = behind_a_curtain(start, people=3)
    player.key(pygame.K_x)
    assert (player.moves[-1], table.face_up_seats) == ("catch by=1", set())


@pytest.mark.slow
def test_the_late_call_can_be_made_with_the_hand_turned_down(start):
    player, table = behind_a_curtain(start, people=3)
    player.wait(2)
    player.key(pygame.K_l)
    assert (player.moves[-1], table.face_up_seats) == ("last by=0", set())


@pytest.mark.slow
def test_a_computer_catches_before_the_curtain_at_no_cost_to_the_next_clock(start, monkeypatch):
    computers_catch_after(monkeypatch, 1.2)
    player, table = behind_a_curtain(start, people=2, turn_seconds=3)
    player.wait_until(lambda: table.curtain_seat is not None)
    assert player.moves == ["play red-1", "catch by=2"]
    player.settle()
    player.press("Show my cards")
    player.wait(2.6)
    assert len(player.moves) == 2


def test_the_burst_stays_two_seconds_unless_the_player_moves_on(start, on_screen):
    player, _table = rival_is_exposed(start)
    player.key(pygame.K_x)
    player.wait(2)
    assert "Caught!" in on_screen(player)
    player.key(pygame.K_d)
    player.wait(0.3)
    assert "Caught!" not in on_screen(player)


def test_the_challenge_stays_on_offer_through_a_catch(start):
    player = start(setup("wildfour", "red-1 red-4 red-6", "wild4 blue-8", top="red-5"))
    player.click(player.card("red-1"))
    player.wait_until(lambda: "Pick up 4" in player.button_words)
    player.key(pygame.K_x)
    player.wait(1)
    player.press("Challenge (B)")
    player.wait_until(lambda: len(player.moves) > 3)
    assert player.moves[2:4] == ["catch by=0", "challenge"]


@pytest.mark.parametrize(
    ("game", "seat", "has_tip"),
    slow_after_first(("wildfour", 1, True), ("wildfour", 0, False), ("colours", 1, False)),
)
def test_resting_on_any_rival_says_how_to_catch(start, on_screen, game, seat, has_tip):
    player = start(setup(game, "red-1 red-4", "red-3 blue-3 blue-4", top="red-5"))
    player.move(player.table.plate_point(seat))
    player.wait(0.6)
    assert ("click their seat or press X" in on_screen(player)) == has_tip


@pytest.mark.parametrize("seats", slow_after_first(4, 6, 8))
def test_a_seat_can_be_caught_while_the_log_is_open(start, seats):
    others = [f"yellow-{number} purple-{number}" for number in range(1, seats - 1)]
    player = start(setup("wildfour", "red-reverse red-4 red-6", *others, "red-3 blue-8", top="red-5"))
    plate = pygame.Rect(0, 0, 120, 36).move_to(center=player.table.plate_point(seats - 1))
    uncovered = player.screen().subsurface(plate)
    player.key(pygame.K_g)
    # The log's shadow may darken the plate a little.
    same = pygame.mask.from_threshold(player.screen().subsurface(plate), "black", (40, 40, 40), uncovered)
    assert same.count() == plate.width * plate.height
    player.click(player.card("red-reverse"))
    player.wait_until(lambda: player.table.top_card == "red-3")
    player.click(plate.center)
    assert player.moves[-1] == "catch by=0"
