"""A simulated player's mouse, keyboard and gamepad, for benchmarks that run inside the window's process."""

from collections.abc import Callable
from random import Random

import pygame
from pygame import Event, Vector2

from lastcard_gui.app import App
from lastcard_gui.bots import BOTS
from lastcard_gui.engine.moves import Move
from lastcard_gui.scenes.table import Table
from lastcard_gui.scenes.table.modes.lesson import LessonTable
from lastcard_gui.ui.input.pad import PAD_PRESS, Make, Pad
from lastcard_gui.ui.widgets.controls import Button, Control

FRAME = 1 / 20
STRIDE = 0.2  # seconds that a frame covers while the player waits


class Hands:
    """Works a window through its event queue."""

    def __init__(self, app: App, before_frame: Callable[[float], None] = lambda seconds: None) -> None:
        self._before_frame = before_frame
        self.app, self.shell, self.point = app, app.shell, (0, 0)
        pygame.event.get()  # `clear` would never free what the events hold

    def step(self, seconds: float = FRAME) -> None:
        self._before_frame(seconds)
        if not self.shell.closing:
            self.app.step(seconds)

    def post(self, kind: int, **details: object) -> None:
        pygame.event.post(Event(kind, details))

    def keys(self, *keys: int, mod: int = 0) -> None:
        for key in keys:
            self.post(pygame.KEYDOWN, key=key, mod=mod, unicode="")
            self.post(pygame.KEYUP, key=key, mod=mod, unicode="")

    def move(self, point: Vector2) -> None:
        self.point = round(point.x), round(point.y)
        self.post(pygame.MOUSEMOTION, pos=self.point, rel=(0, 0), buttons=(0, 0, 0))

    def click(self, point: Vector2, button: int = pygame.BUTTON_LEFT) -> None:
        self.move(point)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.point, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=self.point, button=button)

    def press_pad(self, button: Pad, make: Make = Make.XBOX, is_repeat: bool = False) -> None:
        self.post(PAD_PRESS, button=button, make=make, is_repeat=is_repeat)

    def click_control(self, control: Control) -> None:
        """Scroll to a control if it is on a page that scrolls, and click it."""
        form = self.shell.form
        pane = form.pane
        if (
            pane
            and control.ui_container is pane.scrollable_container
            and not pane.rect.contains(control.rect)
        ):
            below = control.rect.centery - pane.rect.centery
            self.move(Vector2(pane.rect.center))
            self.post(pygame.MOUSEWHEEL, x=0, y=-round(below / form.style.px(60)))
            self.step()
        self.click(Vector2(control.rect.center))

    def buttons(self) -> dict[str, Button]:
        return {each.label.words: each for each in self.shell.form.controls if isinstance(each, Button)}

    def press(self, words: str) -> None:
        self.click(Vector2(self.buttons()[words].rect.center))

    def is_asked(self) -> bool:
        """True if the window is waiting for the player to do something."""
        table, focus = self.shell.scene, self.shell.form.focus
        if not isinstance(table, Table):
            return True
        if focus:
            return bool(focus.is_enabled)
        return table.turns.may_skip or (table.builder.may_move and not table.animator.busy)

    def play_on(self, rng: Random) -> None:
        """Press the keys for the next thing that a player would do."""
        table = self.shell.scene
        if not isinstance(table, Table) or self.shell.form.focus:
            self.keys(pygame.K_RETURN)
        elif table.pointer.carried or table.builder.selected:
            self.keys(pygame.K_ESCAPE)
        elif not table.builder.may_move or table.animator.busy:
            self.keys(pygame.K_f)
        elif isinstance(table, LessonTable) and table.lesson.task:
            self._make(table, Move.parse(table.lesson.task.move))
        else:
            self._make(table, BOTS["normal"](table.builder.view, [], rng))

    def _make(self, table: Table, move: Move) -> None:
        hand = [sprite.card for sprite in table.table_cards.hand]
        for card in move.cards:
            hand[index := hand.index(card.held)] = None
            self.keys(pygame.K_HOME, *[pygame.K_RIGHT] * index, *[pygame.K_SPACE] * (len(move.cards) > 1))
        self.keys(*[pygame.K_l] * move.last)
        self.keys(pygame.K_RETURN if move.kind == "play" else pygame.K_e if move.cards else pygame.K_d)
