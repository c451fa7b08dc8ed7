"""Gamepads as devices: plugging, sticks, repeating, and the prompts that follow them."""

import re

import pygame
import pytest

from lastcard_gui.engine.games import GAMES
from lastcard_gui.host.lesson import Task
from lastcard_gui.storage.folders import ASSETS
from lastcard_gui.text.lessons import LESSONS
from lastcard_gui.text.pad_words import PAD_WORDS
from lastcard_gui.ui.input.actions import PAD_BUTTONS, Action
from lastcard_gui.ui.input.pad import Pad
from tests import virtual_pad
from tests.helpers import setup
from tests.scenes.screens import slow_after_first
from tests.virtual_pad import NINTENDO, PLAYSTATION, XBOX

plug_in = virtual_pad.plug_in
LEFT_X, LEFT_Y = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
HANDS = ("red-1 red-2 red-3 red-4 red-6 red-7 red-8 red-9", "blue-3 blue-8 blue-9")


def at_a_table(start, plug_in, model=XBOX):
    player = start(setup("wildfour", *HANDS, top="red-5"))
    return player, plug_in(player, model).take_up()


def test_a_stick_has_a_dead_zone_and_repeats_while_it_is_held(start, plug_in):
    player, pad = at_a_table(start, plug_in)
    pad.tilt(LEFT_X, 0.3)
    player.wait(0.6)
    assert player.table.cursor == "red-1"
    pad.tilt(LEFT_X, 0.9)
    pad.tilt(LEFT_Y, 0.6)
    player.wait(0.3)
    assert player.table.cursor == "red-2"
    player.wait(0.4)
    assert player.table.cursor in ("red-4", "red-6")
    pad.tilt(LEFT_X, 0)
    pad.tilt(LEFT_Y, 0)
    player.wait()
    stopped_at = player.table.cursor
    player.wait(0.6)
    assert (player.table.cursor, player.moves) == (stopped_at, [])


def test_a_drifting_stick_does_not_wake_the_window_but_a_press_does(start, plug_in):
    player = start()
    pad = plug_in(player)
    player.wait(1)
    for share in (0.1, -0.2, 0.3, 0.05):
        pad.tilt(LEFT_X, share)
        assert not player.app.has_input()
    player.wait()
    assert player.app.idle_seconds() > 1
    assert not player.shell.using_keys
    pad.hold(Pad.DOWN)
    assert player.app.has_input()


@pytest.mark.slow
def test_holding_the_draw_button_draws_once(start, plug_in):
    player = start(
        setup("eights", "clubs-3", "clubs-4 clubs-5", top="hearts-9", stock="spades-2 spades-4 spades-5")
    )
    plug_in(player).hold(Pad.X)
    player.wait(3)
    assert player.moves == ["draw"]


def test_unplugging_pauses_only_for_the_pad_in_use_and_another_carries_on(start, plug_in):
    player, first = at_a_table(start, plug_in)
    plug_in(player).unplug()
    player.wait()
    assert player.at_table
    first.hold(Pad.RIGHT)
    player.wait()
    first.unplug()
    player.wait()
    assert "Resume" in player.button_words
    assert player.notice == "The gamepad has been disconnected."
    second = plug_in(player, PLAYSTATION)
    second.press(Pad.A)
    player.wait(1)
    assert player.table.cursor == "red-2"


@pytest.mark.slow
def test_a_pad_that_was_plugged_in_before_the_start_works(start, plug_in):
    pad = plug_in(start())
    pad.player = player = start(setup("wildfour", *HANDS, top="red-5"))
    pad.press(Pad.A)
    assert player.moves == ["play red-1"]


@pytest.mark.parametrize(
    ("model", "draw", "catch"),
    slow_after_first((PLAYSTATION, "Square", "R2"), (XBOX, "X", "RT"), (NINTENDO, "X", "ZR")),
)
def test_the_help_names_the_buttons_of_the_device_last_used(start, plug_in, on_screen, model, draw, catch):
    player, pad = at_a_table(start, plug_in, model)
    pad.choose_from_more("Rules")
    player.shell.form.scroll_to(10**6)
    pad.press(Pad.PUSH_UP)
    assert f"Press {draw}." in on_screen(player)
    assert f"hasn’t called, press {catch}." in on_screen(player)
    assert "Jump in" not in on_screen(player)
    player.move((300, 300))
    assert "click their seat or press X" in on_screen(player)


@pytest.mark.slow
def test_labels_go_back_to_keys_but_not_for_a_jogged_mouse(start, plug_in):
    player = start(setup("wildfour", *HANDS, top="red-5"))
    player.move((300, 300))
    pad = plug_in(player).take_up()
    player.move((302, 301))
    assert "Hint" in player.button_words
    assert player.table.cursor == "red-1"
    player.key(pygame.K_RIGHT)
    assert "Hint (H)" in player.button_words
    pad.take_up()
    player.move((400, 300))
    assert "Hint (H)" in player.button_words


@pytest.mark.parametrize("game", GAMES)
def test_no_lesson_tells_a_pad_to_click_or_names_a_button_that_it_lacks(game):
    for step in LESSONS[game]:
        for usual in (step.moral, *(task.words for task in step.script if isinstance(task, Task))):
            words = PAD_WORDS.get(usual, usual)
            assert not re.search("click|drag", words, re.IGNORECASE)
            named = {Action[name.upper()] for name in re.findall(r"{(\w+)}", words)}
            assert named <= PAD_BUTTONS.keys()


def test_every_text_that_is_reworded_for_a_pad_is_still_in_use():
    package = ASSETS.parent / "lastcard_gui"
    files = [path for path in package.rglob("*.py") if path.name != "pad_words.py"]
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    assert [usual for usual in PAD_WORDS if usual not in source] == []
