"""The downloads, as a player would use them. `-m installed -k deb` needs root; `-k under_wine` needs wine."""

import hashlib
import json
import os
import re
import subprocess
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
import pytest
import trustme
from pygame import Rect

from benchmarks.screen import virtual_screen, wait_for
from lastcard_gui import __version__
from lastcard_gui.engine.games import GAMES
from lastcard_gui.net.addresses import Address
from lastcard_gui.net.protocol import JoinTable, OpenTable, SignIn
from lastcard_gui.storage.folders import ASSETS
from lastcard_gui.storage.games.history import History
from lastcard_gui.tournaments.tournament import Terms
from tests.net.sockets import HeadlessClient, served, until
from tests.player import Player

pytestmark = pytest.mark.installed

DIST = Path(__file__).parents[2] / "dist"


def run(*words):
    return subprocess.run(
        words, check=True, input="", capture_output=True, text=True, errors="replace"
    ).stdout


class Linux:
    name, program, folder = "linux", ("lastcard",), Path("/usr/lib/lastcard")
    traces = tuple(
        map(
            Path,
            (
                "/usr/share/applications/lastcard.desktop",
                "/usr/share/icons/hicolor/256x256/apps/lastcard.png",
            ),
        )
    )
    _as_root = () if os.geteuid() == 0 else ("sudo",)

    def __init__(self, tmp_path):
        self._tmp_path = tmp_path

    def install(self):
        run(*self._as_root, "dpkg", "--install", *DIST.glob(f"lastcard_{__version__}_*.deb"))

    def uninstall(self):
        run(*self._as_root, "dpkg", "--purge", "lastcard")

    def portable(self):
        run(
            "tar",
            "--extract",
            "--directory",
            self._tmp_path,
            "--file",
            *DIST.glob(f"*-{__version__}-*.tar.xz"),
        )
        return (self._tmp_path / "lastcard" / "lastcard",)

    def path(self, path):
        return str(path)


class Windows:
    name = "windows"

    def __init__(self, tmp_path):
        run("wine", "winecfg", "-v", "win10")
        (user,) = (path.parent for path in Path(os.environ["WINEPREFIX"]).glob("drive_c/users/*/AppData"))
        self.folder = user / "AppData/Local/Programs/Last Card"
        self.program = ("wine", self.folder / "lastcard.exe")
        self.traces = (user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Last Card.lnk",)

    def install(self):
        run("wine", DIST / f"lastcard-{__version__}-setup.exe", "/S")

    def uninstall(self):
        if self.folder.exists():
            run("wine", self.folder / "uninstall.exe", "/S")
            wait_for(lambda: not (self.folder.exists() or self.traces[0].exists()))

    def portable(self):
        return ("wine", DIST / f"lastcard-{__version__}-portable.exe")

    def path(self, path):
        return f"Z:{path}".replace("/", "\\")


@pytest.fixture
def screen():
    with virtual_screen((1024, 640)) as screen:
        yield screen


@pytest.fixture(params=[Linux, Windows], ids=["deb", "under_wine"])
def system(request, screen, tmp_path, monkeypatch):
    wine = {
        "WINEPREFIX": str(tmp_path / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=",
    }
    for name, value in {**wine, "DISPLAY": screen.environment["DISPLAY"], "LC_ALL": "C.UTF-8"}.items():
        monkeypatch.setenv(name, value)
    monkeypatch.delenv("SDL_VIDEODRIVER")
    system = request.param(tmp_path)
    screen.home = tmp_path / "Mis partidas de Añasco"
    screen.environment["LASTCARD_HOME"] = system.path(screen.home)
    del screen.environment["SDL_VIDEODRIVER"]
    screen.use_settings(
        speed="quick", reduced_motion=True, game="checkup", opponents=1, level="expert", host_on="127.0.0.1"
    )
    system.install()
    yield system
    system.uninstall()
    if system.name == "windows":
        subprocess.run(["wineserver", "--kill"], check=False)


def workers(screen):
    """Those of this test's program, known by its display. Under wine, they are not its children."""
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            is_ours = process.environ().get("DISPLAY") == screen.environment["DISPLAY"]
            found += [process] if is_ours and "--think" in process.cmdline() else []
    return found


def window_rect(screen):
    """The window is left as it opens, since Windows does not let its inside be as tall as the screen."""
    lines = screen.xdotool("getwindowgeometry", "--shell", screen.window()).split()
    geometry = dict(line.split("=") for line in lines)
    return Rect([int(geometry[name]) for name in ("X", "Y", "WIDTH", "HEIGHT")])


def moves_saved(screen):
    return max(
        (len(json.loads(save.read_bytes())["moves"]) for save in screen.home.glob("saves/*.json")), default=0
    )


def play_until(screen, condition):
    assert wait_for(lambda: condition() or screen.take_a_turn(), seconds=240)


def press(screen, *keys):
    for key in keys:
        screen.xdotool("key", key, "sleep", 0.4)


def test_a_game_against_the_expert_is_saved_resumed_and_kept_after_uninstalling(system, screen):
    assert all(trace.exists() for trace in system.traces)
    with screen.running("play", "--seed", "3", program=system.program) as window:
        assert wait_for(screen.is_lit)
        play_until(screen, lambda: moves_saved(screen) >= 4 and screen.title().startswith("Your turn"))
        assert len(workers(screen)) == 1
        press(screen, "Escape", *["shift+Tab"] * 3, "Return")  # past the two clocks, to Save and leave
        assert wait_for(lambda: screen.title() == "Last Card")
        press(screen, "shift+Tab", "Return")  # Quit
        assert window.wait(30) == 0
    assert workers(screen) == []
    (save,) = screen.home.glob("saves/*.json")
    before = json.loads(save.read_bytes())["moves"]

    with screen.running(program=system.program):
        assert wait_for(screen.window)
        assert wait_for(screen.is_lit)
        press(screen, "Return")  # Continue
        play_until(screen, lambda: moves_saved(screen) >= len(before) + 2)
        assert len(workers(screen)) == 1
    assert wait_for(lambda: workers(screen) == [])  # though the window was killed

    with screen.running(program=system.portable()):
        assert wait_for(screen.window)
        assert wait_for(screen.is_lit)
        press(screen, "Return")
        play_until(screen, lambda: re.search("win|draw", screen.title()))
    history = History(screen.home / "history.sqlite")
    assert json.loads(history.record(save.stem))["moves"][: len(before)] == before
    assert not (screen.home / "errors.log").exists()

    system.uninstall()
    assert [path for path in (system.folder, *system.traces) if path.exists()] == []
    assert history.count() == 1


def test_it_is_whole_licensed_and_as_its_checksums_say(system):
    def files(folder):
        return {
            path.relative_to(folder): path.read_bytes()
            for path in folder.rglob("*.*")
            if path.suffix != ".po"
        }

    assert files(system.folder / "_internal/lastcard_gui/assets") == files(ASSETS)
    for game in GAMES:
        words = ("simulate", "--game", game, "--bots", "normal,easy", "--games", "2", "--json")
        assert json.loads(run(*system.program, *words))["games"] == 2
    notices = run(*system.portable(), "--licences")
    assert all(
        words in notices
        for words in ("pygame-ce", "LESSER GENERAL PUBLIC", "Open Font License", "sdl2-mixer", "websockets")
    )
    sums = [
        line.split()
        for line in (DIST / f"lastcard-{__version__}-{system.name}.sha256").read_text().splitlines()
    ]
    downloads = [(DIST / name).read_bytes() for _digest, name in sums]
    assert [hashlib.sha256(data).hexdigest() for data in downloads] == [digest for digest, _name in sums]
    assert (len(downloads), max(map(len, downloads)) <= 30_000_000) == (2, True)


def test_it_hosts_a_table_serves_over_tls_and_joins_there(system, screen, tmp_path, monkeypatch):
    authority = trustme.CA()
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(tmp_path / "server.pem")
    authority.cert_pem.write_to_path(tmp_path / "trusted.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "trusted.pem"))
    with ExitStack() as stack:
        options = (
            "--cert",
            system.path(tmp_path / "server.pem"),
            "--data",
            system.path(tmp_path / "server.sqlite"),
        )
        _server, address = stack.enter_context(served(*options, program=system.program))
        owner = HeadlessClient(address, SignIn("Cy", "open sesame", is_new=True), tmp_path)
        stack.callback(owner.close)
        until(lambda: owner.events, owner)
        owner.send(OpenTable("Cy", Terms("points"), 2))
        until(lambda: owner.lobby, owner)
        stack.enter_context(screen.running(address.link(owner.lobby.code), program=system.program))
        until(lambda: len(owner.lobby.sitters) == 2, owner)
        assert wait_for(screen.is_lit)
        press(screen, "Escape")
        until(lambda: len(owner.lobby.sitters) == 1, owner)
        monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
        window = window_rect(screen)
        twin = Player(size=window.size)
        twin.press("Play online")
        screen.click(twin.button("Host a table").rect.move(window.topleft).center)
        twin.close()
        assert wait_for(lambda: [*screen.home.glob("seats/*.json")])
        time.sleep(0.2)
        ticket = json.loads(next(screen.home.glob("seats/*.json")).read_text())
        friend = HeadlessClient(Address.parse(ticket["server"]), JoinTable("Bo", ticket["code"]), tmp_path)
        stack.callback(friend.close)
        until(lambda: friend.lobby, friend)
        assert (address.is_secure, ticket["is_hosted"], len(friend.lobby.sitters)) == (True, True, 2)
