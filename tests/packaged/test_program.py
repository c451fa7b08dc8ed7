"""The packaged program, in a real window, worked from outside."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import pygame
import pytest
import trustme

from benchmarks.screen import PROGRAM, Screen, virtual_screen, wait_for
from lastcard_gui.net.protocol import OpenTable, Start
from lastcard_gui.net.server.page_files import page_file, sources
from lastcard_gui.scenes.result import ResultScene
from lastcard_gui.scenes.table.input.double_press import DOUBLE_CLICK_SECONDS
from lastcard_gui.storage.settings.values import Settings
from lastcard_gui.tournaments.tournament import Terms
from tests.net.sockets import HeadlessClient, fetch, served, until
from tests.player import Player
from tests.styles import Mouse, play_to_the_end

pytestmark = pytest.mark.packaged

ROOT = Path(__file__).parents[2]
SIZE = (1024, 640)
SETTINGS = {"game": "colours", "opponents": 1, "speed": "quick", "muted": True}
# A short game with a wild card and a call. A special last card would leave its tip in just one window.
SEED = 8
LONGEST_REACTION_SECONDS = 5  # of a face or a remark, after which both windows are at rest
RESULT_PANEL = pygame.Rect(200, 160, 624, 320)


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
        self.wait(LONGEST_REACTION_SECONDS)
        self.settle()
        ours = self.screen()
        # Behind a result is a blurred picture of the table, with whatever was still fading when it was taken.
        area = RESULT_PANEL if isinstance(self.scene, ResultScene) else ours.get_rect()
        ours = ours.subsurface(area)

        def differing():
            theirs = self.real.picture().subsurface(area).convert(ours)
            return area.width * area.height - pygame.mask.from_threshold(theirs, 0, (9, 9, 9), ours).count()

        assert wait_for(lambda: differing() == 0), f"{differing()} pixels differ"
        time.sleep(DOUBLE_CLICK_SECONDS)

    def drag(self, start, end):
        self.expect_same_picture()
        self.real.drag(start, end)
        super().drag(start, end)

    def click(self, point):
        self.expect_same_picture()
        self.real.click(point)
        super().click(point)


def test_a_game_is_dragged_to_its_end_in_a_real_window():
    with virtual_screen(SIZE) as screen:
        screen.use_settings(**SETTINGS)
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
def test_an_installed_copy_finds_its_assets_and_serves_the_page(source, tmp_path):
    install = ["install", "--quiet", "--no-deps", "--no-build-isolation", "--target", tmp_path, source]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    script = (
        "from lastcard_gui import app; from lastcard_gui.storage import folders;"
        "from lastcard_gui.storage.settings import file as s;"
        "file = s.SettingsFile(); window = app.App(file, file.settings.setup()); window.step(1);"
        "print(folders.ASSETS, window.shell.audio.available)"
    )
    said = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert said.splitlines()[-1] == f"{tmp_path / 'lastcard_gui' / 'assets'} True"
    script = f"import sys; sys.path.insert(0, {str(tmp_path)!r}); from lastcard_gui import cli; cli.main()"
    with served(program=(sys.executable, "-c", script)) as (_server, address):
        expect_the_whole_page(address)


def expect_the_whole_page(address):
    for path in (*sources(), "static/words/es.json"):
        assert fetch(address, f"/{path}").body == page_file(path).content, path


def test_the_program_serves_the_whole_page():
    with served(program=(PROGRAM,)) as (_server, address):
        expect_the_whole_page(address)


def test_two_windows_play_through_a_server_and_one_is_killed_and_rejoins(tmp_path):
    authority = trustme.CA()
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(tmp_path / "server.pem")
    authority.cert_pem.write_to_path(tmp_path / "trusted.pem")
    with ExitStack() as stack:
        stack.enter_context(patch.dict(os.environ, SSL_CERT_FILE=str(tmp_path / "trusted.pem")))
        _server, address = stack.enter_context(served("--cert", tmp_path / "server.pem", program=(PROGRAM,)))
        # A third seat, with no window, opens the table and watches it.
        watcher = HeadlessClient(address, OpenTable("Cy", Terms("checkup", {"hand_size": 6}), 3), tmp_path)
        stack.callback(watcher.close)
        until(lambda: watcher.lobby, watcher)
        screens, windows = [stack.enter_context(virtual_screen((800, 500))) for _ in "ab"], []
        for count, screen in enumerate(screens, 2):
            screen.use_settings(speed="quick", reduced_motion=True)
            windows.append(stack.enter_context(screen.running("join", address.link(watcher.lobby.code))))
            screen.fill_with_window()
            until(lambda: len(watcher.lobby.sitters) == count, watcher)  # noqa: B023
        watcher.send(Start())
        watcher.is_playing = True

        def play_until(condition):
            until(lambda: condition() or any(map(Screen.take_a_turn, screens)), watcher, seconds=180)

        play_until(lambda: watcher.update and watcher.update.number >= 3)
        windows[1].kill()
        until(lambda: not watcher.update.seats[2].is_person, watcher)
        watcher.is_playing = False
        stack.enter_context(screens[1].running("join", address.link(watcher.lobby.code)))
        until(lambda: watcher.update.seats[2].is_person, watcher)
        screens[1].fill_with_window()
        watcher.is_playing = True
        play_until(lambda: watcher.update.result)
        assert all(seat.is_person for seat in watcher.update.seats)
        assert all(wait_for(lambda: re.search("win|draw", screen.title())) for screen in screens)  # noqa: B023
