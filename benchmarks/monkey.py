"""Random input at the real window, looking for errors and dead ends. A seed always gives the same run.

An event is one whole gesture: a click, a drag, a key, a move made sensibly, a wait.

python build/run.py benchmark monkey SEED [EVENTS]
"""

import json
import math
import os
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

import pygame
from pygame import Vector2

from lastcard_gui.app import App
from lastcard_gui.bots import BOTS
from lastcard_gui.engine.games import GAMES
from lastcard_gui.host.connection import LocalConnection
from lastcard_gui.host.messages import Update
from lastcard_gui.host.record import Record, Setup
from lastcard_gui.scenes.editor.scene import Editor
from lastcard_gui.scenes.menu import Menu
from lastcard_gui.scenes.settings import SettingsScene
from lastcard_gui.scenes.table import Table
from lastcard_gui.scenes.table.hud.pause import PauseMenu
from lastcard_gui.scenes.table.modes.game import GameTable
from lastcard_gui.shell.dialogs import Dialog
from lastcard_gui.storage.games import record_file
from lastcard_gui.storage.games.record_file import StoredGame
from lastcard_gui.storage.settings.file import SettingsFile
from lastcard_gui.storage.settings.values import Settings
from lastcard_gui.storage.writer import BackgroundWriter
from lastcard_gui.text.local import _
from lastcard_gui.ui.widgets.controls import Button, Control, NameEntry

from .hands import Hands
from .odd_input import KEYS, MODIFIERS, TEXTS, spoil
from .stand_ins import Network, standing_in

EVENTS = 2000
LANGUAGES = ("en", "es")
RUN_LENGTHS = (15, 15, 30, 30, 200)  # events between checks for a dead end; short runs favour the menus
STRIDE = 0.2  # seconds that a frame covers while the monkey waits
MOST_STRIDES = 3000  # enough for seven computers to finish a hand among themselves
TRIES = 30
SIZES = ((800, 500), (801, 503), (1024, 640), (1280, 800), (820, 900), (1500, 500))
_ENVIRONMENT = {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "SDL_NO_SIGNAL_HANDLERS": "1",  # or a request to end would be just another Quit to start again after
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "LANGUAGE": "en",
}


class DeadEnd(Exception):
    pass


class Place(NamedTuple):
    scene: str
    game: str
    language: str


class Monkey:
    def __init__(self, seed: int, home: Path, network: Network) -> None:
        self.rng, self.home, self._network = Random(seed), home, network
        self.visits: Counter[Place] = Counter()
        self._pressed: Counter[tuple[str, str, str]] = Counter()
        self._game_at_table = ""
        self._gesture_weights: dict[Callable[[], None], float] = {
            self._use_a_control: 26,
            self._click_anywhere: 10,
            self._double_click: 4,
            self._drag: 12,
            self._hover: 4,
            self._wheel: 6,
            self._key: 22,
            self._type: 5,
            self._wait: 6,
            lambda: self.hands.post(pygame.WINDOWFOCUSLOST): 1.5,
            lambda: self.hands.post(pygame.WINDOWMINIMIZED): 0.7,
            lambda: self.hands.post(pygame.QUIT): 0.1,
            self._resize: 0.5,
            self._drop_a_file: 0.7,
        }
        file = SettingsFile()
        file.settings.game = [*GAMES][seed % len(GAMES)]
        file.settings.language = LANGUAGES[seed // len(GAMES) % len(LANGUAGES)]
        file.settings.people = self.rng.choice((1, 1, 2, 3))
        file.settings.server = "localhost"
        file.save()
        self._open()

    def run(self, events: int) -> None:
        # pygame-gui asks where the pointer is, which posted events do not change.
        with patch("pygame.mouse.get_pos", lambda: self.hands.point):
            while left := events - self.visits.total():
                length = self.rng.choice(RUN_LENGTHS)
                sensible_share = self.rng.choice((0.1, 0.5, 0.9))
                for _event in range(min(length, left)):
                    self._act(sensible_share)
                self.check_the_game_goes_on()
                self.check_the_way_to_the_menu()

    def close(self) -> None:
        self.shell.close()
        self.hands.app.window.destroy()

    def check_the_game_goes_on(self) -> None:
        hands, table = self.hands, self.shell.scene
        if not (isinstance(table, GameTable) and isinstance(table.connection, LocalConnection)):
            return
        hands.post(pygame.WINDOWFOCUSLOST)
        for _stride in range(MOST_STRIDES):
            hands.step(STRIDE)
            # The real loop would now sleep until there was input.
            if hands.is_asked() or hands.app.idle_seconds() == math.inf:
                break
        if not hands.is_asked():
            raise DeadEnd(f"the table never asks for anything: {self._place()}")
        host = table.connection.host
        number = host.number
        for _try in range(TRIES):
            if host.number != number or host.record.result:
                return
            hands.play_on(self.rng)
            hands.step(STRIDE)
        raise DeadEnd(f"nothing moves the game on: {self._place()}")

    def check_the_way_to_the_menu(self) -> None:
        for _try in range(TRIES):
            if isinstance(scene := self.shell.scene, Menu):
                return
            if isinstance(scene, PauseMenu):
                self.hands.press(scene.answers[-1].words)
            else:
                self.hands.keys(pygame.K_ESCAPE)
            self.hands.step()
            # These two ask before leaving, and Escape would only take the question back.
            if isinstance(scene, PauseMenu | Editor) and type(asking := self.shell.scene) is Dialog:
                self.hands.press(asking.answers[-1].words)
                self.hands.step()
        raise DeadEnd(f"there is no way to the menu: {self._place()}")

    def _open(self) -> None:
        self.hands = Hands(App(SettingsFile(), size=SIZES[0]), self._network)
        self.shell = self.hands.shell
        self.hands.step()

    def _act(self, sensible_share: float) -> None:
        self.visits[self._place()] += 1
        if self.rng.random() < sensible_share:
            self._be_sensible()
        else:
            self.rng.choices([*self._gesture_weights], [*self._gesture_weights.values()])[0]()
        self.hands.step()
        if self.shell.closing:
            self.close()
            self._open()

    def _place(self) -> Place:
        scene, settings = self.shell.scene, self.shell.settings
        name = type(scene).__name__
        if isinstance(scene, Menu | Table):
            self._game_at_table = scene.rules.variant.id if isinstance(scene, Table) else ""
        if isinstance(scene, SettingsScene):
            name += f", {scene.open_tab}"
        elif isinstance(scene, GameTable):
            name += ", several people" if len(scene.connection.seats) > 1 else ", one person"
        return Place(name, self._game_at_table or settings.game, settings.language.replace("system", "en"))

    def _be_sensible(self) -> None:
        if isinstance(self.shell.scene, Table):
            self.hands.play_on(self.rng)
            self.hands.step(STRIDE * 2)
        else:
            self._use_a_control()

    def _random_point(self) -> Vector2:
        return Vector2([self.rng.uniform(-0.02, 1.02) * side for side in self.shell.style.size])

    def _point_on_something(self) -> Vector2:
        """A point on a card, a pile or a control, or else anywhere."""
        points = [self._random_point(), *(Vector2(each.rect.center) for each in self.shell.form.focusable)]
        if isinstance(table := self.shell.scene, Table):
            table_cards = table.table_cards
            poses = [table_cards.layout.pile, table_cards.layout.stock] * 3
            poses += [sprite.pose for sprite in (*table_cards.hand, *table_cards.extra_cards.places())]
            points += [Vector2(pose[:2]) for pose in poses]
        return self.rng.choice(points)

    def _use_a_control(self) -> None:
        """Click a control. The least used are the likeliest, so that every screen is reached."""
        form, scene = self.shell.form, type(self.shell.scene).__name__

        def name(control: Control) -> tuple[str, str, str]:
            return (
                (scene, control.row, control.label.words) if isinstance(control, Button) else (scene, "", "")
            )

        if controls := [each for each in form.controls if each.visible]:
            weights = [1 / (1 + self._pressed[name(each)]) for each in controls]
            (control,) = self.rng.choices(controls, weights)
            self._pressed[name(control)] += 5 if name(control)[2] == _("Quit") else 1
            if form.pane and control.ui_container is form.pane.scrollable_container:
                below = control.rect.centery - form.pane.rect.centery
                self.hands.post(pygame.MOUSEWHEEL, x=0, y=-round(below / form.style.px(60)))
                self.hands.step()
            self.hands.click(Vector2(control.rect.center))
            if isinstance(control, NameEntry) and not control.text:
                self.hands.step()
                self.hands.post(pygame.TEXTINPUT, text="Ana Ruiz")

    def _click_anywhere(self) -> None:
        self.hands.click(
            self.rng.choice((self._random_point, self._point_on_something))(),
            self.rng.choice((1, 1, 1, 2, 3)),
        )

    def _double_click(self) -> None:
        self.hands.click(point := self._point_on_something())
        if self.rng.random() < 0.7:
            self.hands.step()
        self.hands.click(point)

    def _drag(self) -> None:
        """Drag between two points, sometimes leaving the button down during the next gesture."""
        hands, start, end = self.hands, self._point_on_something(), self._point_on_something()
        hands.move(start)
        hands.post(pygame.MOUSEBUTTONDOWN, pos=hands.point, button=pygame.BUTTON_LEFT)
        for share in (0.5, 1):
            hands.move(start.lerp(end, share))
            hands.step()
        if self.rng.random() < 0.85:
            hands.post(pygame.MOUSEBUTTONUP, pos=hands.point, button=pygame.BUTTON_LEFT)

    def _hover(self) -> None:
        self.hands.move(self._point_on_something())

    def _wheel(self) -> None:
        self.hands.post(pygame.MOUSEWHEEL, x=0, y=self.rng.choice((-40, -3, -1, 0, 1, 3, 40)))

    def _key(self) -> None:
        self.hands.keys(
            *[self.rng.choice(KEYS)] * self.rng.choice((1, 1, 1, 2)), mod=self.rng.choice(MODIFIERS)
        )

    def _type(self) -> None:
        self.hands.post(pygame.TEXTINPUT, text=self.rng.choice(TEXTS))

    def _wait(self) -> None:
        for _second in range(self.rng.choice((1, 1, 2, 3, 25))):
            self.hands.step(1)

    def _resize(self) -> None:
        self.hands.app.window.size = self.rng.choice(SIZES)

    def _drop_a_file(self) -> None:
        rng, path = self.rng, self.home / "dropped.json"
        table = Settings(rng.choice([*GAMES]), people=rng.randint(1, 2), opponents=rng.randint(1, 4))
        record = played(table.setup(), rng.choice((0, 10, 150)))
        data = record_file.encode(StoredGame(rng.randbytes(16).hex(), 1.7e9, record))
        spoilt = json.dumps(spoil(json.loads(data), rng)).encode()
        path.write_bytes(rng.choice((data, data, spoilt, spoilt, data[: len(data) // 2], rng.randbytes(99))))
        dropped = rng.choice((*[path] * 8, self.home, self.home / "missing.json"))
        self.hands.post(pygame.DROPFILE, file=str(dropped))


def played(setup: Setup, most: float = math.inf) -> Record:
    """The record of a game played without a window, to its end or for that many moves."""
    connection, rng = LocalConnection(setup), Random(setup.seed)
    host = connection.host
    while not host.record.result and host.number < most:
        views = [each.view for each in connection.advance(1) if isinstance(each, Update)]
        connection.ready(number := host.number)
        for view in {view.seat: view for view in views}.values():
            if view.to_move and host.number == number:
                connection.submit(view.seat, number, BOTS["normal"](view, [], rng))
    return host.record_at(connection.now)


@contextmanager
def empty_home() -> Iterator[Path]:
    """Run with a temporary home folder, and dummy drivers for the screen and sound."""
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, _ENVIRONMENT, LASTCARD_HOME=home):
        yield Path(home)


@contextmanager
def let_loose(seed: int) -> Iterator[Monkey]:
    """Yield a monkey whose deals, disk and network all follow from the seed."""
    rng = Random(f"deals {seed}")
    write = BackgroundWriter.write

    def write_at_once(writer: BackgroundWriter, key: object, job: Callable[[], None]) -> None:
        """A real disk would take a different number of frames each time."""
        write(writer, key, job)
        writer.finish()

    with (
        empty_home() as home,
        patch("secrets.randbits", rng.getrandbits),
        patch("secrets.token_hex", lambda size: rng.randbytes(size).hex()),
        patch.object(BackgroundWriter, "write", write_at_once),
        standing_in(rng.choice) as network,
    ):
        monkey = Monkey(seed, home, network)
        try:
            yield monkey
        finally:
            monkey.shell.abandon()
            monkey.close()


def run(seed: int, events: int = EVENTS) -> Counter[Place]:
    """Run a monkey, and return how many of its events fell in each place."""
    with let_loose(seed) as monkey:
        monkey.run(events)
    return monkey.visits


def report(visits: Counter[Place]) -> None:
    print(f"{'':30}{'events':>8}" + "".join(f"{column:>9}" for column in (*GAMES, *LANGUAGES)))
    for scene in sorted({place.scene for place in visits}):
        here = {place: count for place, count in visits.items() if place.scene == scene}
        counts = (sum(here[place] for place in here if column in place) for column in (*GAMES, *LANGUAGES))
        print(f"{scene:30}{sum(here.values()):8}" + "".join(f"{count:9}" for count in counts))


if __name__ == "__main__":
    report(run(*map(int, sys.argv[1:])))
