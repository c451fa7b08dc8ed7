"""Helpers for the menus: recognising a screen by its buttons, using its text boxes, and skipping a game."""

import pytest
from msgspec.structs import replace

from lastcard_gui.ui.widgets.controls import NameEntry


def slow_after_first(*cases):
    """For `parametrize`: marks every case but the first as slow."""
    first, *others = (case if isinstance(case, tuple) else (case,) for case in cases)
    return [pytest.param(*first), *(pytest.param(*case, marks=pytest.mark.slow) for case in others)]


def press(player, *buttons):
    for words in buttons:
        player.press(words)


def at_menu(player):
    return "Next game" in player.button_words


def at_result(player):
    return bool({"Rematch", "Watch the replay", "Back to the tournament"} & {*player.button_words})


def text_boxes(player):
    return [control for control in player.shell.form.controls if isinstance(control, NameEntry)]


def click_box(player, index=0):
    box = text_boxes(player)[index]
    player.click(box.rect.center)
    return box


def fill_in(player, index, text):
    click_box(player, index)
    player.type(text)


def connection_of(player):
    """For a test that plays behind the window's back, because the game itself is not what it is about."""
    return player.scene.connection


def jump_to_result(player, update):
    """Show the table the last update of a game that was played through `connection_of`."""
    player.scene.turns.receive([replace(update, is_jump=True)])
    player.wait_until(lambda: not player.at_table)
