"""How long the big screen of a games night takes to answer a tap on a phone.

The game's own loop runs in a window, and Chromium plays two phones over loopback. Each tap comes while the
window is asleep, and is timed from the page's own event to the first frame that shows its card leaving.
"""

import os
import statistics
import threading
import time
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

from msgspec.structs import replace
from playwright.sync_api import Page

from lastcard_gui.app import App
from lastcard_gui.engine import Position
from lastcard_gui.net.night.plan import Plan
from lastcard_gui.scenes.night.lobby import NightLobby
from lastcard_gui.scenes.table import games_night
from lastcard_gui.scenes.table.modes.night.scene import BigScreen
from lastcard_gui.shell.online import wake
from lastcard_gui.storage.settings.file import SettingsFile

from .chromium import chromium, new_device
from .screen import virtual_screen
from .targets import FULL_HD, Figure, everything_on, print_figures

MUST_MS = 100
NAMES = ("Ana", "Ben")
# Each phone has one of every red and blue number, so that whatever it taps is a whole move.
_HAND = [f"{colour}-{number}" for colour in ("red", "blue") for number in range(1, 10)]
_PLAYS = [*_HAND[:9], *reversed(_HAND[12:])]
_NOTE_TAPS = "addEventListener('pointerup', () => { window.tappedAt = Date.now() }, true)"
_POINT_IN_SIGHT = """async (card) => {
  const moving = card.parentElement.getAnimations({ subtree: true });
  await Promise.allSettled(moving.map((each) => each.finished));
  const { left, top, width, height } = card.getBoundingClientRect();
  const row = Array.from({ length: width }, (_, x) => [left + x, top + height / 5]);
  const inSight = row.filter((point) => card.contains(document.elementFromPoint(...point)));
  return inSight[inSight.length >> 1];
}"""


class TimedApp(App):
    """It starts the game once everyone has joined, and notes when each card is first seen to leave a hand."""

    def __init__(self) -> None:
        file = SettingsFile()
        settings = {**everything_on(), "host_on": "127.0.0.1", "game": "wildfour", "night_seats": len(NAMES)}
        for name, value in settings.items():
            setattr(file.settings, name, value)
        super().__init__(file, size=FULL_HD)
        games_night(self.shell, self.shell.scene)
        assert isinstance(self.shell.scene, NightLobby)
        self.lobby = self.shell.scene
        self.shown_at = 0.0
        self.has_shown, self.is_asleep, self.should_close = (threading.Event() for _event in range(3))
        self._cards_held = 0

    def step(self, seconds: float) -> None:
        super().step(seconds)
        scene = self.shell.scene
        if self.should_close.is_set():
            self.shell.close()
        elif isinstance(scene, NightLobby) and len(self.lobby.night.party.people) == len(NAMES):
            self.lobby.start()
        elif isinstance(scene, BigScreen):
            held = sum(map(len, scene.table_cards.hands))
            if held < self._cards_held:
                self.shown_at = time.time()
                self.has_shown.set()
            self._cards_held = held
            (self.is_asleep.set if self.idle_seconds() > 0.2 else self.is_asleep.clear)()


def sit_down(phone: Page, link: str, name: str) -> Page:
    phone.add_init_script(_NOTE_TAPS)
    phone.goto(link)
    phone.get_by_role("textbox").fill(name)
    phone.get_by_role("button", name="Sit down").tap()
    return phone


def tap_cards(app: TimedApp, taps: int) -> list[float]:
    """Returns the milliseconds that each tap took. The window has the main thread, so this needs its own."""
    link, delays = app.lobby.server.address._replace(host="table.test").web_link(app.lobby.night.code), []
    try:
        with chromium() as browser:
            phones = [sit_down(new_device(browser).new_page(), link, name) for name in NAMES]
            for number in range(taps):
                phone, card = phones[number % 2], _PLAYS[number // 2].replace("-", " ")
                button = phone.get_by_role("button", name=f"{card}, can be played")
                button.wait_for()
                app.is_asleep.wait(30)
                point = button.evaluate(_POINT_IN_SIGHT)
                app.has_shown.clear()
                phone.touchscreen.tap(*point)
                if not app.has_shown.wait(10):
                    raise TimeoutError(f"the big screen never showed the {card}")
                delays.append(app.shown_at * 1000 - phone.evaluate("window.tappedAt"))
    finally:
        app.should_close.set()
        wake()
    return delays


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--short", action="store_true", help="measure less, for a quick look")
    taps = 10 if parser.parse_args().short else 2 * len(_PLAYS)
    position, dealt = Position([_HAND, _HAND], "red-0", []), Plan.setup
    with (
        virtual_screen(FULL_HD) as screen,
        patch.dict(os.environ, screen.environment, LANGUAGE="en"),
        patch.object(Plan, "setup", lambda *args: replace(dealt(*args), position=position)),
        ThreadPoolExecutor(1) as thread,
    ):
        app = TimedApp()
        tapping = thread.submit(tap_cards, app, taps)
        app.run()
        delays = tapping.result()
    print_figures(
        [
            Figure("Tap to the big screen’s first frame, median", statistics.median(delays), "ms", MUST_MS),
            Figure(f"The slowest of {taps} taps", max(delays), "ms", MUST_MS),
        ]
    )


if __name__ == "__main__":
    main()
