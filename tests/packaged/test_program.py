"""The packaged program, in a real window, worked from outside."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import pygame
import pytest

from benchmarks.screen import PROGRAM, virtual_screen, wait_for
from lastcard_gui.scenes.table.composer import DOUBLE_CLICK_SECONDS
from lastcard_gui.storage.settings import Settings
from tests.player import Player
from tests.styles import Mouse, play_to_the_end

pytestmark = pytest.mark.packaged

ROOT = Path(__file__).parents[2]
SIZE = (1024, 640)
SETTINGS = {"game": "colours", "opponents": 1, "speed": "quick", "muted": True}
SEED = 13  # a short game with a wild card and a call in it


class Twin(Player):
    """The game from source, which knows where its cards are. Each gesture is made in both windows, and
    only once the real one shows the same picture."""

    def __init__(self, screen):
        self.real = screen
        super().__init__(Settings(**SETTINGS).setup(SEED), SIZE, **SETTINGS)

    def expect_same_picture(self):
        self.real.xdotool("mousemove", 2, 2)
        self.move((2, 2))
        self.settle()
        self.wait(0.5)
        ours = self.screen()

        def differing():
            theirs = self.real.picture().convert(ours)
            return SIZE[0] * SIZE[1] - pygame.mask.from_threshold(theirs, 0, (9, 9, 9), ours).count()

        assert wait_for(lambda: differing() == 0), f"{differing()} pixels differ"
        time.sleep(DOUBLE_CLICK_SECONDS)

    def drag(self, start, end):
        self.expect_same_picture()
        self.real.drag(start, end)
        super().drag(start, end)

    def click(self, point):
        self.expect_same_picture()
        self.real.drag(point, point, steps=1)
        super().click(point)


def test_a_game_is_dragged_to_its_end_in_a_real_window():
    with virtual_screen(SIZE) as screen:
        home = Path(screen.environment["LASTCARD_HOME"])
        home.mkdir()
        (home / "settings.json").write_text(json.dumps(SETTINGS))
        with screen.running("play", "--seed", str(SEED)) as process:
            screen.fill_with_window()
            twin = Twin(screen)
            assert play_to_the_end(twin, Mouse(twin)) >= 5
            twin.press("Menu")
            twin.press("Quit")
            assert process.wait(10) == 0
            twin.close()


def test_it_simulates_in_several_processes_and_says_when_there_is_no_display():
    bare = {"LASTCARD_HOME": os.environ["LASTCARD_HOME"]}
    words = [
        "simulate",
        "--game",
        "checkup",
        "--bots",
        "normal,easy",
        "--games",
        "40",
        "--jobs",
        "2",
        "--json",
    ]
    assert json.loads(subprocess.check_output([PROGRAM, *words], env=bare))["games"] == 40
    window = subprocess.run([PROGRAM], env=bare, capture_output=True, text=True, timeout=30)
    assert (window.returncode, window.stderr.count("\n")) == (1, 1)
    assert "cannot open a window" in window.stderr


@pytest.mark.parametrize("source", [str(ROOT), f"git+{ROOT.as_uri()}"], ids=["wheel", "git"])
def test_an_installed_copy_finds_its_assets(source, tmp_path):
    install = ["install", "--quiet", "--no-deps", "--no-build-isolation", "--target", tmp_path, source]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    script = (
        "from lastcard_gui import app; from lastcard_gui.storage import folders, settings_file as s;"
        "file = s.SettingsFile(); window = app.App(file, file.settings.setup()); window.step(1);"
        "print(folders.ASSETS, window.stage.audio.available)"
    )
    said = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert said.splitlines()[-1] == f"{tmp_path / 'lastcard_gui' / 'assets'} True"
