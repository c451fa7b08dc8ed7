"""Follows the gamepads that are plugged in, and turns their buttons, sticks and triggers into presses."""

import math
from collections.abc import Iterable

import pygame
from pygame import Event

from . import sdl_gamepads
from .actions import repeats
from .pad import PAD_PRESS, Pad

PAD_LOST = pygame.event.custom_type()  # the event for unplugging the pad that was pressed last
SDL_EVENTS = (*range(0x600, 0x608), *range(0x650, 0x65C))  # all of SDL's for joysticks and controllers

# A stick or a trigger presses at the first share of its travel, and lets go at the second.
PRESSED, RELEASED = 0.55, 0.35
FIRST_REPEAT_SECONDS, REPEAT_SECONDS = 0.4, 0.11

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Pad.A,
    pygame.CONTROLLER_BUTTON_B: Pad.B,
    pygame.CONTROLLER_BUTTON_X: Pad.X,
    pygame.CONTROLLER_BUTTON_Y: Pad.Y,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Pad.LB,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Pad.RB,
    pygame.CONTROLLER_BUTTON_BACK: Pad.VIEW,
    pygame.CONTROLLER_BUTTON_START: Pad.START,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: Pad.LEFT_CLICK,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Pad.RIGHT_CLICK,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Pad.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Pad.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Pad.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Pad.DOWN,
}
# For each stick and trigger, the axis and the sign of every way in which it can be pushed.
_STICKS = (
    {
        Pad.LEFT: (pygame.CONTROLLER_AXIS_LEFTX, -1),
        Pad.RIGHT: (pygame.CONTROLLER_AXIS_LEFTX, 1),
        Pad.UP: (pygame.CONTROLLER_AXIS_LEFTY, -1),
        Pad.DOWN: (pygame.CONTROLLER_AXIS_LEFTY, 1),
    },
    {
        Pad.PUSH_LEFT: (pygame.CONTROLLER_AXIS_RIGHTX, -1),
        Pad.PUSH_RIGHT: (pygame.CONTROLLER_AXIS_RIGHTX, 1),
        Pad.PUSH_UP: (pygame.CONTROLLER_AXIS_RIGHTY, -1),
        Pad.PUSH_DOWN: (pygame.CONTROLLER_AXIS_RIGHTY, 1),
    },
    {Pad.LT: (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1)},
    {Pad.RT: (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1)},
)


class _Gamepad(sdl_gamepads.OpenPad):
    def __init__(self, index: int) -> None:
        super().__init__(index)
        self.axes: dict[int, float] = {}  # from -1 to 1
        self.pushed: list[Pad | None] = [None] * len(_STICKS)


class Gamepads:
    """Every pad works the same game, so people who share a screen can each hold their own."""

    def __init__(self) -> None:
        self._is_started = False
        self._pads: dict[int, _Gamepad] = {}  # by SDL's id
        self._in_use: _Gamepad | None = None
        self._held: Pad | None = None  # on the pad in use, if it is a button that repeats
        self._repeat_in = math.inf
        self._events: list[Event] = []

    @property
    def is_active(self) -> bool:
        """True if there is input to take, or a held button will soon repeat. A drifting stick is neither."""
        return bool(self._events or self._held)

    def start(self) -> None:
        """Look for pads, the first time that this is called."""
        if not self._is_started:
            self._is_started = True
            sdl_gamepads.start()
            self._follow_plugs()

    def close(self) -> None:
        while self._pads:
            self._pads.popitem()[1].close()

    def receive(self, events: Iterable[Event]) -> None:
        """Take in those of `SDL_EVENTS` that have arrived."""
        moved = set()
        for event in events:
            if event.type in (pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED):
                self._follow_plugs()
            elif not (pad := self._pads.get(getattr(event, "instance_id", -1))):
                continue
            elif event.type == pygame.CONTROLLERAXISMOTION:
                if event.axis in pad.axes and pad in moved and abs(event.value) < RELEASED * 32767:
                    self._follow_sticks(pad)  # or a flick that was over between two frames would be lost
                pad.axes[event.axis] = event.value / 32767
                moved.add(pad)
            elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in _BUTTONS:
                self._press(pad, _BUTTONS[event.button])
            elif event.type == pygame.CONTROLLERBUTTONUP:
                self._release(pad, _BUTTONS.get(event.button))
        for pad in moved.intersection(self._pads.values()):
            self._follow_sticks(pad)

    def take_events(self, seconds: float) -> list[Event]:
        """Return the presses since the last call, which was `seconds` ago, and any `PAD_LOST`."""
        if self._held and self._in_use and not self._events:
            self._repeat_in -= min(seconds, REPEAT_SECONDS)  # a slow frame must not turn a tap into two
            if self._repeat_in <= 0:
                self._repeat_in = REPEAT_SECONDS
                self._report(self._in_use, self._held, is_repeat=True)
        events, self._events = self._events, []
        return events

    def _follow_plugs(self) -> None:
        plugged_in = sdl_gamepads.plugged_in()
        for gone in self._pads.keys() - plugged_in.keys():
            pad = self._pads.pop(gone)
            pad.close()
            if pad is self._in_use:
                self._in_use = self._held = None
                self._events.append(Event(PAD_LOST))
        for new in plugged_in.keys() - self._pads.keys():
            self._pads[new] = _Gamepad(plugged_in[new])

    def _follow_sticks(self, pad: _Gamepad) -> None:
        """A stick presses one way at a time, and keeps to that way until it is let go of."""
        for index, ways in enumerate(_STICKS):
            travel = {way: pad.axes.get(axis, 0) * sign for way, (axis, sign) in ways.items()}
            if (old := pad.pushed[index]) and travel[old] > RELEASED:
                continue
            self._release(pad, old)
            furthest = max(travel, key=travel.__getitem__)
            new = pad.pushed[index] = furthest if travel[furthest] >= PRESSED else None
            if new:
                self._press(pad, new)

    def _press(self, pad: _Gamepad, button: Pad) -> None:
        self._in_use = pad
        self._held, self._repeat_in = button if repeats(button) else None, FIRST_REPEAT_SECONDS
        self._report(pad, button, is_repeat=False)

    def _release(self, pad: _Gamepad, button: Pad | None) -> None:
        if pad is self._in_use and button is self._held:
            self._held = None

    def _report(self, pad: _Gamepad, button: Pad, is_repeat: bool) -> None:
        self._events.append(Event(PAD_PRESS, button=button, make=pad.make, is_repeat=is_repeat))
