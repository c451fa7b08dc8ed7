"""Levels, hints and the review, in the window."""

import pygame
import pytest

from lastcard_gui.scenes.review import ReviewScene
from tests.helpers import setup
from tests.styles import Mouse, check_table, play_to_the_end


@pytest.mark.slow
def test_each_computer_has_its_own_level_and_the_search_ends_with_the_table(start):
    player = start(game="checkup", opponents=3)
    for words in ("Settings", "Players", "Ada", "Mateo", "Mateo"):
        player.press(words)
    assert [seat.level for seat in player.settings.setup().seats] == [None, "normal", "expert", "easy"]
    player.press("Play")
    player.settle()
    player.key(pygame.K_d)
    player.settle()
    worker = player.shell.bot_process.process
    assert worker.poll() is None
    player.press("Pause (Esc)")
    player.press("Save and leave")
    assert worker.wait(60)


def test_a_hint_points_to_its_cards_until_the_next_move_and_hides_with_the_hand(start):
    player = start(setup("checkup", "circle-1 circle-3 wild", "star-1 star-2", top="circle-7", people=2))
    player.key(pygame.K_h)
    assert player.record.aids == set()
    player.press("Show my cards")
    player.settle()
    player.key(pygame.K_h)
    player.settle()
    assert player.table.suggested_cards == ["circle-1"]
    assert player.table.cursor == "circle-1"
    player.key(pygame.K_ESCAPE)
    player.press("Resume")
    assert player.table.hint is None
    player.settle()
    player.press("Show my cards")
    player.settle()
    player.click(player.card("circle-1"))
    player.settle()
    assert player.table.hint is None


def test_the_review_shows_a_thrown_win_and_lets_it_be_tried_again(start):
    player = start(setup("checkup", "circle-1 circle-3", "circle-10", top="circle-7"), speed="quick")
    view = player.view
    player.key(pygame.K_d)
    play_to_the_end(player, Mouse(player))
    player.press("Review")
    assert isinstance(player.scene, ReviewScene)
    assert player.review_chances[::2] == [1, 0]
    assert player.review_mistakes == [(0, "play circle-1")]
    player.press("Try it from here")
    player.settle()
    check_table(player.scene, view)
    assert player.table.hint == "play circle-1"
    assert "known_deal" in player.record.aids
