"""Follows a route by real input, and stores the games that a route needs to find."""

import re
from collections.abc import Callable
from random import Random
from typing import TypeVar

import pygame
from msgspec.structs import replace

from lastcard_gui.engine.games import new_seed
from lastcard_gui.host.record import Record, Seat
from lastcard_gui.scenes.result import ResultScene
from lastcard_gui.scenes.table import Table
from lastcard_gui.storage.games.night_file import SavedNight
from lastcard_gui.text.local import _
from lastcard_gui.ui.input.pad import Pad
from lastcard_gui.ui.widgets.controls import Button, NameEntry

from ..hands import STRIDE, Hands
from .companions import PHONES
from .screens import Lookout
from .stored_games import played, without_last_move
from .world import World

T = TypeVar("T")

_WAIT_STRIDES = 25
_MOST_DEALS = 10
_PLAY_STRIDES = 6000


class WrongTurn(Exception):
    """A route did not lead where it should."""


class Walker:
    def __init__(self, hands: Hands, lookout: Lookout, world: World, rng: Random) -> None:
        self.hands, self.shell, self.world = hands, hands.shell, world
        self._lookout, self._rng = lookout, rng

    def wait_for(self, what: str, find: Callable[[], T | None]) -> T:
        for _stride in range(_WAIT_STRIDES):
            if found := find():
                return found
            self.hands.step(STRIDE)
        words = getattr(self.shell.scene, "words", "") or self.shell.notice.text
        raise WrongTurn(f"no {what} on {self._lookout.place()}, which has {[*self.hands.buttons()]} {words}")

    def reach(self, screen: str) -> None:
        self.wait_for(screen, lambda: self._lookout.place().is_on(screen))

    def press(self, english: str) -> None:
        """Click the first button with these words and any key. A {placeholder} stands for anything."""
        exact = ".+".join(map(re.escape, re.split(r"{\w+}", _(english))))
        self.click(
            repr(english), lambda button: bool(re.fullmatch(rf"{exact}( +\(.+\))?", button.label.words))
        )

    def click(self, what: str, is_wanted: Callable[[Button], bool]) -> None:
        def find() -> Button | None:
            form = self.shell.form
            # A button comes before a tab that has the same words.
            controls = sorted(form.controls, key=lambda each: each in form.tabs)
            buttons = (each for each in controls if isinstance(each, Button))
            return next(
                (each for each in buttons if each.visible and each.is_enabled and is_wanted(each)), None
            )

        self.hands.click_control(self.wait_for(what, find))
        self.hands.step()

    def key(self, key: int) -> None:
        self.hands.keys(key)
        self.hands.step()

    def press_pad(self, button: Pad) -> None:
        self.hands.press_pad(button)
        self.hands.step()

    def type(self, box: int, text: str) -> None:
        """Click a text box, counting from 0 or back from -1, and replace what it holds."""

        def find() -> list[NameEntry]:
            boxes = [each for each in self.shell.form.controls if isinstance(each, NameEntry)]
            return boxes[box:][:1]

        self.hands.click_control(*self.wait_for("text box", find))
        self.hands.step()
        self.hands.keys(pygame.K_a, mod=pygame.KMOD_LCTRL)
        self.hands.post(pygame.TEXTINPUT, text=text)
        self.hands.step()

    def play_until(self, screen: str) -> None:
        for _stride in range(_PLAY_STRIDES):
            scene = self.shell.scene
            if self._lookout.place().is_on(screen):
                return
            if isinstance(scene, ResultScene):
                break
            if scene.is_dialog or (isinstance(scene, Table) and self._is_asked_to_move(scene)):
                self.hands.play_on(self._rng)
            elif scene.may_interrupt and not isinstance(scene, Table):
                break
            self.hands.step(2 * STRIDE)
        self.reach(screen)

    def _is_asked_to_move(self, table: Table) -> bool:
        """Skipping to the result would pass the scores by."""
        return bool(self.shell.form.focus) or not table.turns.may_skip

    # Stored games

    def store_finished_game(self) -> None:
        self.store(played(self.shell.settings.setup()))

    def store_game_near_its_end(self, is_one_hand: bool = False, is_night: bool = False) -> None:
        """Save a game that is one move from its end, or from the end of its first hand."""
        setup = self.shell.settings.setup()
        if is_night:
            setup = replace(setup, seats=(*(Seat(name, profile=name) for name in PHONES), *setup.seats[2:]))
        for _deal in range(_MOST_DEALS):
            record = played(replace(setup, seed=new_seed()), is_one_hand=is_one_hand)
            if not (is_one_hand and record.result):  # a first hand can decide a match
                break
        self.store(without_last_move(record), is_night)

    def store(self, record: Record, is_night: bool = False) -> None:
        library = self.shell.data.library
        save = library.begin()
        save.save(record)
        if is_night:
            save.save_night(SavedNight())
        library.release_locks()
        self.shell.rebuild()
