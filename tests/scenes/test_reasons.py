"""A greyed-out button says why."""

import pygame
import pytest

from tests.helpers import setup
from tests.scenes.screens import press, slow_after_first

REASON = "There is no change to undo."


def in_the_editor(start):
    player = start()
    press(player, "All games", "Make it ours")
    return player, player.button("Undo")


@pytest.mark.parametrize("how", slow_after_first("hover", "focus"))
def test_the_reason_shows_while_the_pointer_or_the_focus_is_there(start, on_screen, how):
    player, undo = in_the_editor(start)
    assert REASON not in on_screen(player)
    player.move(undo.rect.center) if how == "hover" else player.tab_to("Undo")
    assert REASON in on_screen(player)
    player.move((5, 5)) if how == "hover" else player.key(pygame.K_TAB)
    assert REASON not in on_screen(player)


@pytest.mark.slow
def test_a_button_that_a_click_greys_out_keeps_quiet_until_it_is_clicked_again(start, on_screen):
    player = start(
        setup("lastcard", "hearts-3 clubs-9 clubs-K", "hearts-4 spades-9 spades-K", top="hearts-6")
    )
    player.click(player.card("hearts-3"))
    player.wait_until(lambda: player.table.is_my_turn)
    player.press("Undo (U)")
    player.settle()
    undo = player.button("Undo (U)")
    assert not undo.is_enabled
    assert undo.why_not() not in on_screen(player)
    player.press("Undo (U)")
    assert undo.why_not() in on_screen(player)
    player.move((300, 300))
    player.key(pygame.K_u)
    assert undo.why_not() in on_screen(player)
