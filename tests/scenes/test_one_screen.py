"""Several people at one screen."""

import pygame
import pytest

from tests.helpers import setup
from tests.styles import Keyboard, Mouse, play_to_the_end


@pytest.mark.parametrize(("game", "style"), [("colours", Mouse), ("eights", Keyboard), ("ultima", Keyboard)])
@pytest.mark.slow
def test_no_frame_shows_a_hand_but_to_whoever_lifted_the_curtain(start, game, style):
    rules = {"hands": 5} if game == "ultima" else {}
    player = start(setup(game, people=3, seats=4, seed=3, rules=rules), speed="quick", size=(800, 500))
    table, lifted_by = player.table, []

    def watch():
        if table.curtain_seat is not None:
            assert table.face_up_seats == set()
            lifted_by.append(table.curtain_seat)
        elif table.hands_are_laid_out:  # a showdown is for everyone, and the next deal is for nobody yet
            lifted_by.append(None)
        else:
            assert table.face_up_seats <= set(lifted_by[-1:])

    player.each_frame = watch
    watch()
    play_to_the_end(player, style(player))
    assert set(lifted_by) >= {0, 1, 2}


def two_people(start, **more):
    hands = ("hearts-4 hearts-10 clubs-6 clubs-7", "spades-3 hearts-6 spades-6", "diamonds-3 diamonds-4")
    player = start(setup("lastcard", *hands[: more.pop("seats", 2)], top="hearts-9", people=2, **more))
    return player, player.table


def test_clocks_wait_for_the_curtain(start):
    player, table = two_people(start, turn_seconds=3, game_seconds=5)
    player.wait(8)
    assert (player.moves, table.curtain_seat) == ([], 0)
    player.key(pygame.K_RETURN)
    player.wait_until(lambda: table.curtain_seat is not None, seconds=6)
    assert (player.moves, table.curtain_seat) == (["draw"], 1)


def test_playing_again_needs_no_curtain(start):
    player, table = two_people(start)
    player.key(pygame.K_RETURN)
    player.settle()
    player.click(player.card("hearts-10"))
    player.settle()
    assert table.is_my_turn


def test_pausing_hides_the_hand_and_resuming_asks_for_its_owner(start):
    player, table = two_people(start)
    player.key(pygame.K_RETURN)
    player.settle()
    player.key(pygame.K_END)
    player.key(pygame.K_RIGHT, pygame.KMOD_SHIFT)
    arranged = player.hand
    player.key(pygame.K_ESCAPE)
    assert table.face_up_seats == set()
    player.press("Resume")
    player.settle()
    assert (table.face_up_seats, table.curtain_seat) == (set(), 0)
    player.press("Show my cards")
    assert player.hand == arranged


@pytest.mark.slow
def test_the_others_play_on_when_one_resigns(start):
    player, table = two_people(start, seats=3)
    player.key(pygame.K_RETURN)
    player.settle()
    player.key(pygame.K_ESCAPE)
    player.press("Resign")
    player.press("Resign")
    player.settle()
    assert (player.seats_at_screen, table.curtain_seat, table.face_up_seats) == ((1,), 1, set())
    assert table.notes == {0: "Resigned"}
    assert play_to_the_end(player, Keyboard(player))
    assert 0 not in player.result.winners


def test_a_late_key_does_not_lift_the_next_curtain(start):
    player, table = two_people(start, turn_seconds=3)
    player.key(pygame.K_RETURN)
    player.wait_until(lambda: player.moves and table.curtain_seat is not None)
    player.key(pygame.K_RETURN)
    assert table.curtain_seat is not None


@pytest.mark.parametrize("style", [Mouse, Keyboard])
def test_pressing_twice_to_lift_the_curtain_plays_nothing(start, style):
    hands = ("hearts-3 hearts-4 hearts-6", "spades-3")
    player = start(setup("lastcard", *hands, top="hearts-9", people=2))
    style(player).press("Show my cards")
    if style is Mouse:
        player.click(player.point)
    else:
        player.key(pygame.K_RETURN)
    assert (player.table.curtain_seat, player.moves) == (None, [])


def test_a_refusal_that_names_a_card_goes_with_the_hand(start):
    player, _table = two_people(start, rules={"must_play": True})
    player.key(pygame.K_RETURN)
    player.settle()
    player.key(pygame.K_d)
    assert "of hearts fits" in player.guide
    player.key(pygame.K_p)
    player.press("Resume")
    assert "of hearts fits" not in player.guide


def test_pausing_in_the_instant_of_a_play_strands_no_card(start):
    player, table = two_people(start)
    player.key(pygame.K_RETURN)
    player.settle()
    player.key(pygame.K_END)
    player.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    player.key(pygame.K_p)
    player.press("Resume")
    player.settle()
    assert (len(player.moves), table.is_tidy) == (1, True)


def test_a_card_let_go_as_the_screen_passes_on_stays_in_its_own_hand(start):
    hands = ("hearts-4 clubs-6 clubs-7 clubs-8", "spades-3 spades-6")
    player = start(setup("lastcard", *hands, top="hearts-9", people=2), curtain=False)
    player.drag_to_pile("hearts-4")
    player.press_down(player.card("clubs-6"))
    player.move(player.point + pygame.Vector2(150, 0), held=True)
    while player.table.seat == 0:
        player.wait()
    player.release()
    assert [len(hand) for hand in player.table.hands] == [3, 2]
