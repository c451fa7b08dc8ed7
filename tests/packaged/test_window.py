"""The packaged window's size and place on X11, with and without openbox, and under wine."""

import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest
from pygame import Rect, Vector2

from benchmarks.screen import virtual_screen, wait_for
from lastcard_gui import __version__
from tests.player import Player

ROOT = Path(__file__).parents[2]

needs_openbox = pytest.mark.skipif(not shutil.which("openbox"), reason="openbox is not installed")


def output(screen, *words):
    environment = os.environ | screen.environment
    return subprocess.run(words, env=environment, input="", capture_output=True, text=True).stdout


@contextmanager
def desktop(size, has_openbox=True):
    with virtual_screen(size) as screen:
        screen.use_settings(muted=True, reduced_motion=True)
        if not has_openbox:
            yield screen
            return
        ready = screen.folder / "ready"
        with screen.running("--startup", f"touch {ready}", program=("openbox",)):
            assert wait_for(ready.exists)
            yield screen


def x_window(screen):
    """xdotool's own answer adds the frame twice under a window manager."""
    text = output(screen, "xwininfo", "-id", screen.window())
    return Rect([int(number) for number in re.findall(r"(?:Absolute.*|Width|Height): +(-?\d+)", text)])


def with_frame(screen):
    text = output(screen, "xprop", "-id", screen.window(), "_NET_FRAME_EXTENTS")
    left, right, top, bottom = map(int, re.findall(r"\d+", text) or [0] * 4)
    x, y, width, height = x_window(screen)
    return Rect(x - left, y - top, width + left + right, height + top + bottom)


def remembered(screen):
    path = screen.home / "window.json"
    return json.loads(path.read_bytes())["place"] if path.exists() else {}


@contextmanager
def game(screen):
    """Ends with the desktop's key for closing a window."""
    with screen.running() as process:
        assert wait_for(screen.is_lit)
        yield
        screen.xdotool("key", "alt+F4")
        assert process.wait(30) == 0
    assert wait_for(lambda: not screen.is_lit())


def move(screen):
    window = screen.window()
    screen.xdotool("windowsize", "--sync", window, 1000, 620, "windowmove", "--sync", window, 130, 110)
    assert wait_for(lambda: remembered(screen).get("position") == list(x_window(screen).topleft))
    return x_window(screen)


@pytest.mark.packaged
@pytest.mark.parametrize(
    "has_openbox", [False, pytest.param(True, marks=needs_openbox)], ids=["bare", "openbox"]
)
@pytest.mark.parametrize(
    ("size", "expected"),
    [((1024, 640), (934, 584)), ((1920, 1080), (1280, 800)), ((3840, 2160), (2560, 1600))],
)
def test_the_first_window_suits_the_screen(size, expected, has_openbox):
    with desktop(size, has_openbox) as screen, screen.running():
        assert wait_for(screen.is_lit)
        assert x_window(screen).size == expected
        assert Rect((0, 0), size).contains(with_frame(screen))


@pytest.mark.packaged
@needs_openbox
def test_the_window_returns_to_its_place_run_after_run_and_after_full_screen():
    with desktop((1600, 900)) as screen:
        with game(screen):
            place = move(screen)
        with game(screen):
            assert x_window(screen) == place
        with game(screen):
            assert x_window(screen) == place
            screen.xdotool("key", "F11")
            assert wait_for(lambda: x_window(screen).size == screen.size)
        with game(screen):
            assert wait_for(lambda: x_window(screen).size == screen.size)
            screen.xdotool("key", "F11")
            assert wait_for(lambda: x_window(screen) == place)
        with game(screen):
            assert x_window(screen) == place


@pytest.mark.packaged
@needs_openbox
def test_a_maximised_window_opens_maximised_and_returns_to_its_earlier_place():
    def double_click_the_title():
        frame = with_frame(screen)
        screen.xdotool("mousemove", frame.centerx, frame.top + 12, "click", "--repeat", 2, 1)

    with desktop((1600, 900)) as screen:
        with game(screen):
            place = move(screen)
            double_click_the_title()
            assert wait_for(lambda: remembered(screen)["maximised"])
        with game(screen):
            assert wait_for(lambda: with_frame(screen).size == screen.size)
            maximised = x_window(screen)
            screen.xdotool("key", "F11")
            assert wait_for(lambda: x_window(screen).size == screen.size)
        with game(screen):
            screen.xdotool("key", "F11")
            assert wait_for(lambda: x_window(screen) == maximised)
            double_click_the_title()
            assert wait_for(lambda: x_window(screen) == place)
        assert not remembered(screen)["maximised"]


@pytest.mark.installed
@pytest.mark.parametrize(
    ("size", "dpi"),
    [((1920, 1080), 144), ((1920, 1080), 192), ((1366, 768), 144)],
    ids=["1080p-150", "1080p-200", "768p-150"],
)
def test_a_scaled_window_fits_takes_clicks_and_keeps_its_place_under_wine(size, dpi, tmp_path):
    """It leaves a screenshot in pytest's temporary folder."""
    program = ("wine", ROOT / "dist" / f"lastcard-{__version__}-portable.exe")
    with wine_desktop(size, dpi, tmp_path / "wine") as screen:
        with screen.running(program=program) as process:
            frame = wait_for_frame(screen)
            pygame.image.save(screen.picture(), tmp_path / "menu.png")
            assert Rect((0, 0), size).contains(frame)
            assert wait_for(lambda: remembered(screen))
            place = remembered(screen)
            inside = Rect(*(Vector2(place[key]) * dpi / 96 for key in ("position", "size")))
            assert frame.contains(inside)
            assert inside.top - frame.top > 18 * dpi / 96  # the title bar
            assert inside.height > 0.8 * size[1]

            twin = Player(size=inside.size)
            quit_button = twin.button("Quit").rect.move(inside.topleft)
            twin.close()
            # The two runs click opposite corners, so an error of more than a few pixels misses one.
            target = quit_button.inflate(-12, -12)
            screen.click(target.topleft)
            assert process.wait(30) == 0
        assert wait_for(lambda: not screen.is_lit())
        with screen.running(program=program) as process:
            assert wait_for_frame(screen) == frame
            screen.click(target.bottomright)
            assert process.wait(30) == 0
        assert remembered(screen) == place
        assert not (screen.home / "errors.log").exists()


@contextmanager
def wine_desktop(size, dpi, prefix):
    with desktop(size, has_openbox=False) as screen:
        screen.environment |= {
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=",
            "LASTCARD_HOME": f"Z:{screen.home}".replace("/", "\\"),
            "SDL_VIDEODRIVER": "windows",
        }
        try:
            output(screen, "wine", "winecfg", "-v", "win10")
            for key, name, kind, value in (
                (r"HKCU\Control Panel\Desktop", "LogPixels", "REG_DWORD", str(dpi)),
                # Wine then draws Windows' frame itself, as part of the X window.
                (r"HKCU\Software\Wine\X11 Driver", "Decorated", "REG_SZ", "N"),
            ):
                output(screen, "wine", "reg", "add", key, "/v", name, "/t", kind, "/d", value, "/f")
            output(screen, "wineserver", "--wait")  # the scale is read when wine starts
            yield screen
        finally:
            output(screen, "wineserver", "--kill")


def wait_for_frame(screen):
    def shows_felt():
        frame = x_window(screen) if screen.window() else None
        return frame and len(set(screen.pixel(max(0, frame.left) + 40, screen.size[1] // 2))) > 1

    assert wait_for(shows_felt, seconds=90)
    return x_window(screen)
