"""What the monkey can do. A gesture is one whole act: a click, a drag, a key, a sensible move, a wait."""

import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random

import pygame
from pygame import Vector2

from lastcard_gui.engine.games import GAMES
from lastcard_gui.scenes.table import Table
from lastcard_gui.storage.games import record_file
from lastcard_gui.storage.games.record_file import StoredGame
from lastcard_gui.storage.settings.values import Settings
from lastcard_gui.text.local import _
from lastcard_gui.ui.input.gamepads import PAD_LOST
from lastcard_gui.ui.input.pad import Make, Pad, last_used
from lastcard_gui.ui.widgets.controls import Button, Control, NameEntry

from ..hands import STRIDE, Hands
from .odd_input import KEYS, MODIFIERS, SIZES, TEXTS, spoil
from .stored_games import played

_PAD_BUTTONS = (*Pad, *(Pad.A, Pad.LEFT, Pad.RIGHT, Pad.UP, Pad.DOWN) * 2)
_OWN_GAMES = sorted((Path(__file__).parents[1] / "games").glob("*.toml"))


class Gestures:
    def __init__(self, hands: Hands, rng: Random, home: Path) -> None:
        self.hands, self.shell, self.rng, self._home = hands, hands.shell, rng, home
        self._pressed: Counter[tuple[str, str, str]] = Counter()
        self._own_make = rng.choice([*Make])
        self._weights: dict[Callable[[], None], float] = {
            self._use_a_control: 26,
            self._click_anywhere: 10,
            self._double_click: 4,
            self._drag: 12,
            self._hover: 4,
            self._wheel: 6,
            self._key: 22,
            self._press_pad: 10,
            self._type: 5,
            self._wait: 6,
            lambda: hands.post(pygame.WINDOWFOCUSLOST): 1.5,
            lambda: hands.post(pygame.WINDOWFOCUSGAINED): 0.5,
            lambda: hands.post(pygame.WINDOWMINIMIZED): 0.7,
            lambda: hands.post(PAD_LOST): 0.3,
            lambda: hands.post(pygame.QUIT): 0.1,
            self._resize: 0.5,
            self._drop_a_record: 0.7,
            self._drop_a_game: 0.2,
        }

    def make_any(self, sensible_share: float) -> None:
        if self.shell.pad.panel and self.rng.random() < 0.9:  # anything else would close it
            self._press_pad()
        elif self.rng.random() < sensible_share:
            self._be_sensible()
        else:
            self.rng.choices([*self._weights], [*self._weights.values()])[0]()

    def make_harmless(self) -> None:
        """Make a gesture that does not leave the screen."""
        if self.shell.pad.panel:
            self.hands.press_pad(self.rng.choice((Pad.LEFT, Pad.RIGHT, Pad.UP, Pad.DOWN)), self._make)
        else:
            key = self.rng.choice((pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEDOWN))
            self.rng.choice((self._hover, self._wheel, self._type, lambda: self.hands.keys(key)))()

    @property
    def _make(self) -> Make:
        """Changing to another make of pad would close its keyboard or menu."""
        return last_used.pad or self._own_make

    def _be_sensible(self) -> None:
        if isinstance(self.shell.scene, Table):
            self.hands.play_on(self.rng)
            self.hands.step(STRIDE * 2)
        elif self.shell.scene.may_interrupt or self.rng.random() < 0.1:
            self._use_a_control()
        else:  # the game is being played on phones
            self.hands.step(STRIDE * 2)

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
            self.hands.click_control(control)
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

    def _press_pad(self) -> None:
        self.hands.press_pad(self.rng.choice(_PAD_BUTTONS), self._make, is_repeat=self.rng.random() < 0.1)

    def _type(self) -> None:
        self.hands.post(pygame.TEXTINPUT, text=self.rng.choice(TEXTS))

    def _wait(self) -> None:
        for _second in range(self.rng.choice((1, 1, 2, 3, 25))):
            self.hands.step(1)

    def _resize(self) -> None:
        self.hands.app.window.size = self.rng.choice(SIZES)

    def _drop_a_record(self) -> None:
        rng, path = self.rng, self._home / "dropped.json"
        table = Settings(rng.choice([*GAMES]), people=rng.randint(1, 2), opponents=rng.randint(1, 4))
        record = played(table.setup(), rng.choice((0, 10, 150)))
        data = record_file.encode(StoredGame(rng.randbytes(16).hex(), 1.7e9, record))
        spoilt = json.dumps(spoil(json.loads(data), rng)).encode()
        path.write_bytes(rng.choice((data, data, spoilt, spoilt, data[: len(data) // 2], rng.randbytes(99))))
        dropped = rng.choice((*[path] * 8, self._home, self._home / "missing.json"))
        self.hands.post(pygame.DROPFILE, file=str(dropped))

    def _drop_a_game(self) -> None:
        path, text = self._home / "dropped.toml", self.rng.choice(_OWN_GAMES).read_bytes()
        path.write_bytes(self.rng.choice((text, text, text[: self.rng.randrange(len(text))])))
        self.hands.post(pygame.DROPFILE, file=str(path))
