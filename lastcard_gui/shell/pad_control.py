"""What the shell adds for a gamepad: it notices when one takes over, and opens the panels that it needs."""

from collections.abc import Callable
from typing import Protocol

import pygame
from pygame import Event, Vector2

from ..ui.input.actions import Action, Handlers, actions_for
from ..ui.input.pad import PAD_PRESS, Make, last_used
from ..ui.render.paint import DrawItem
from ..ui.render.style import Style
from ..ui.widgets.controls import NameEntry
from ..ui.widgets.form import Form

_NUDGE = 8  # in points; a mouse that moves less has only been jogged


class Panel(Protocol):
    """It stands over the scene, and gets the first chance at the pad's buttons."""

    @property
    def is_needed(self) -> bool: ...

    def actions(self) -> Handlers: ...

    def draw_items(self, style: Style) -> list[DrawItem]: ...


class PadControl:
    def __init__(self, current_form: Callable[[], Form]) -> None:
        self._current_form = current_form
        self._panel: Panel | None = None
        self._mouse = Vector2(pygame.mouse.get_pos())  # where it was when it was last in use
        self.use(None)

    @property
    def panel(self) -> Panel | None:
        if self._panel and not self._panel.is_needed:
            self.close_panel()
        return self._panel

    def use(self, pad: Make | None) -> None:
        """Make a pad the device in use, or with None the keyboard and the mouse."""
        if pad is not last_used.pad:
            last_used.pad = pad
            pygame.mouse.set_visible(pad is None)
            self.close_panel()

    def follow_device(self, event: Event) -> None:
        if event.type == PAD_PRESS:
            self.use(event.make)
        elif event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL):
            self.use(None)
        elif event.type == pygame.MOUSEMOTION and (
            not last_used.pad or self._mouse.distance_to(event.pos) > _NUDGE
        ):
            self._mouse.update(event.pos)
            self.use(None)

    def handle(self, event: Event) -> bool:
        """Returns True if the event has been dealt with, and is not for the form or the scene."""
        if event.type != PAD_PRESS:
            return event.type == pygame.MOUSEMOTION and last_used.pad is not None
        actions, panel = actions_for(event), self.panel
        handlers = panel.actions() if panel else self._openers()
        if handler := next((handlers[action] for action in actions if action in handlers), None):
            handler()
            return True
        # A call or a catch cannot wait for a menu to be closed. A text box keeps the keyboard's buttons.
        if not event.is_repeat and not self._entry():
            self.close_panel()
        return self._panel is not None

    def close_panel(self) -> None:
        self._panel = None

    def draw_items(self, style: Style) -> list[DrawItem]:
        return panel.draw_items(style) if (panel := self.panel) else []

    def _openers(self) -> Handlers:
        return {Action.MORE: self._open_menu} | (
            {Action.CONFIRM: self._open_keyboard} if self._entry() else {}
        )

    def _open_menu(self) -> None:
        from ..ui.widgets.pad_menu import PadMenu  # at the top, it would slow every start

        self._panel = PadMenu(lambda: self._current_form().unfocusable_buttons, self.close_panel)

    def _open_keyboard(self) -> None:
        from ..ui.widgets.pad_keyboard import PadKeyboard  # at the top, it would slow every start

        self._panel = PadKeyboard(self._entry, self.close_panel)

    def _entry(self) -> NameEntry | None:
        focus = self._current_form().focus
        return focus if isinstance(focus, NameEntry) else None
