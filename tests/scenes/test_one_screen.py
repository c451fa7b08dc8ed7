"""Several people at one screen."""

import pygame
import pytest

from tests.helpers import setup
from tests.styles import Keyboard, Mouse, play_to_the_end


def faces_in_hands(table):
    """The seats with a card that is being drawn face up."""
    return {seat for seat, hand in enumerate(table.spread.hands) if any(sprite.showing for sprite in hand)}


@pytest.mark.parametrize("style", [Mouse, Keyboard])
def test_no_frame_shows_a_hand_but_to_whoever_lifted_the_curtain(start, style):
    player = start(setup("colours", people=3, seats=4, seed=3), speed="quick", size=(800, 500))
    table, lifted_by = player.scene, []

    def watch():
        if curtain := table.turns.curtain:
            assert faces_in_hands(table) == set()
            lifted_by.append(curtain.seat)
        else:
            assert faces_in_hands(table) <= set(lifted_by[-1:])

    player.each_frame = watch
    watch()
    play_to_the_end(player, style(player))
    assert set(lifted_by) == {0, 1, 2}


def two_people(start, **more):
    hands = ("hearts-4 hearts-10 clubs-6 clubs-7", "spades-3 hearts-6 spades-6", "diamonds-3 diamonds-4")
    player = start(setup("lastcard", *hands[: more.pop("seats", 2)], top="hearts-9", people=2, **more))
    return player, player.scene


def test_clocks_wait_for_the_curtain(start):
    player, table = two_people(start, turn_seconds=3, game_seconds=5)
    player.wait(8)
    assert (player.moves, table.turns.curtain.seat) == ([], 0)
    player.key(pygame.K_RETURN)
    player.wait_until(lambda: table.turns.curtain, seconds=6)
    assert (player.moves, table.turns.curtain.seat) == (["draw"], 1)


def test_playing_again_needs_no_curtain(start):
    player, table = two_people(start)
    player.key(pygame.K_RETURN)
    player.settle()
    player.click(player.card("hearts-10"))
    player.settle()
    assert table.composer.may_move


def test_pausing_hides_the_hand_and_resuming_asks_for_its_owner(start):
    player, table = two_people(start)
    player.key(pygame.K_RETURN)
    player.settle()
    player.key(pygame.K_END)
    player.key(pygame.K_RIGHT, pygame.KMOD_SHIFT)
    arranged = player.hand
    player.key(pygame.K_ESCAPE)
    assert faces_in_hands(table) == set()
    player.press("Resume")
    player.settle()
    assert (faces_in_hands(table), table.turns.curtain.seat) == (set(), 0)
    player.press("Show my cards")
    assert player.hand == arranged


def test_the_others_play_on_when_one_resigns(start):
    player, table = two_people(start, seats=3)
    player.key(pygame.K_RETURN)
    player.key(pygame.K_ESCAPE)
    player.press("Resign")
    player.press("Resign")
    player.settle()
    assert (table.connection.seats, table.turns.curtain.seat, faces_in_hands(table)) == ((1,), 1, set())
    assert play_to_the_end(player, Keyboard(player))
