"""The window on SDL's dummy display, which is 1024×768. tests/packaged has it on real ones."""

import pygame
import pytest
from pygame import Rect, Vector2

from lastcard_gui.storage import window_file
from lastcard_gui.storage.window_file import Place
from lastcard_gui.ui import sdl
from lastcard_gui.ui.sdl import WindowState

PLACE = Place((40, 90), (900, 560), (0, 0))


def place_of(player):
    return Place(player.app.window.position, player.app.window.size, (0, 0))


def quit_game(player):
    player.post(pygame.QUIT)
    player.wait()
    player.app._desktop.close()


def test_it_opens_inside_the_usable_area_even_if_that_is_under_the_usual_smallest_size(start, monkeypatch):
    monkeypatch.setenv("SDL_DISPLAY_USABLE_BOUNDS", "0,0,911,464")
    player = start(size=None)
    window = player.app.window
    assert Rect(8, 31, 895, 425).contains(window.position, window.size)
    assert player.shell.style.size == window.size == window.minimum_size


def test_it_opens_at_a_useful_size_if_sdl_cannot_measure_the_display(start, monkeypatch):
    for name in ("display_bounds", "usable_bounds"):
        monkeypatch.setattr(sdl, name, lambda index: Rect())
    assert start(size=None).app.window.size == (1000, 625)


def test_a_new_size_and_place_are_used_next_time(start, home):
    player = start(size=None)
    player.app.window.position = PLACE.position
    player.resize(PLACE.size)
    quit_game(player)
    assert place_of(start(size=None)) == PLACE
    assert not (home / "settings.json").exists()


def test_the_place_is_saved_without_waiting_for_a_clean_exit(start):
    player = start(size=None)
    player.wait(1)
    player.app.window.position = (10, 100)
    player.wait()
    player.wait_until(player.app.idle_seconds)
    player.app._desktop._writer.finish()
    assert window_file.read().position == (10, 100)


def test_a_size_that_is_given_neither_uses_nor_changes_the_remembered_place(start):
    window_file.write(PLACE)
    player = start(size=(1000, 620))
    assert player.app.window.size == (1000, 620)
    quit_game(player)
    assert window_file.read() == PLACE


def test_full_screen_leaves_the_remembered_place_alone(start):
    window_file.write(PLACE)
    player = start(size=None)
    player.key(pygame.K_F11)
    player.wait(1)
    assert WindowState.FULL_SCREEN in sdl.window_state(player.app.window)
    quit_game(player)
    assert window_file.read() == PLACE


def test_a_window_that_is_maximised_and_then_minimised_is_remembered_as_maximised(start, monkeypatch):
    window_file.write(PLACE)
    player = start(size=None)
    player.app.window.size = (1024, 740)
    player.wait()  # the desktop may tell of the size before the state
    for state in (WindowState.MAXIMISED, WindowState.MINIMISED):
        monkeypatch.setattr(sdl, "window_state", lambda window, state=state: state)
        player.wait(1)
    quit_game(player)
    assert window_file.read() == Place(PLACE.position, PLACE.size, (0, 0), maximised=True)


class Scaled:
    """A window whose size in points can differ from its pixels, which the dummy driver's cannot."""

    def __init__(self, window, size):
        self._window, self.size = window, size

    def __getattr__(self, name):
        return getattr(self._window, name)


@pytest.mark.parametrize("scale", [1.25, 2])
def test_clicks_land_after_a_change_of_scale_that_leaves_the_pixels_as_they_were(start, scale):
    player = start(size=(1000, 640))
    scaled = player.app._desktop.window = Scaled(player.app.window, (0, 0))
    player.wait()  # SDL on Windows passes through a size of 0
    scaled.size = round(1000 / scale), round(640 / scale)
    player.wait(0.4)
    player.click(Vector2(player.button("How to play").rect.center) / scale)
    assert "Take the lesson" in player.button_words
