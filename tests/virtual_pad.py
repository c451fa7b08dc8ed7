"""A gamepad that SDL itself simulates, so that its input takes the same way in as a real one's."""

import ctypes
from ctypes import c_char_p, c_uint16, c_uint32, c_void_p

import pygame
import pytest

from lastcard_gui.ui.input.pad import Pad, last_used
from lastcard_gui.ui.sdl import SDL
from lastcard_gui.ui.widgets.controls import Button

SDL.SDL_JoystickOpen.restype = c_void_p

XBOX, PLAYSTATION, NINTENDO = (0x045E, 0x02EA), (0x054C, 0x0CE6), (0x057E, 0x2009)  # USB vendor and product
BUTTONS = {
    Pad.A: pygame.CONTROLLER_BUTTON_A,
    Pad.B: pygame.CONTROLLER_BUTTON_B,
    Pad.X: pygame.CONTROLLER_BUTTON_X,
    Pad.Y: pygame.CONTROLLER_BUTTON_Y,
    Pad.LB: pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    Pad.RB: pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    Pad.VIEW: pygame.CONTROLLER_BUTTON_BACK,
    Pad.START: pygame.CONTROLLER_BUTTON_START,
    Pad.LEFT_CLICK: pygame.CONTROLLER_BUTTON_LEFTSTICK,
    Pad.RIGHT_CLICK: pygame.CONTROLLER_BUTTON_RIGHTSTICK,
    Pad.LEFT: pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    Pad.RIGHT: pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    Pad.UP: pygame.CONTROLLER_BUTTON_DPAD_UP,
    Pad.DOWN: pygame.CONTROLLER_BUTTON_DPAD_DOWN,
}
AXES = {  # the axis, and its values when pressed and at rest
    Pad.LT: (pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1, -1),
    Pad.RT: (pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1, -1),
    Pad.PUSH_LEFT: (pygame.CONTROLLER_AXIS_RIGHTX, -1, 0),
    Pad.PUSH_RIGHT: (pygame.CONTROLLER_AXIS_RIGHTX, 1, 0),
    Pad.PUSH_UP: (pygame.CONTROLLER_AXIS_RIGHTY, -1, 0),
    Pad.PUSH_DOWN: (pygame.CONTROLLER_AXIS_RIGHTY, 1, 0),
}
WAYS = (Pad.LEFT, Pad.RIGHT, Pad.UP, Pad.DOWN)


class _Description(ctypes.Structure):
    _fields_ = (
        *(
            (name, c_uint16)
            for name in ["version", "type", "axes", "buttons", "hats", "vendor", "product", "padding"]
        ),
        ("button_mask", c_uint32),
        ("axis_mask", c_uint32),
        ("name", c_char_p),
        ("callbacks", c_void_p * 7),
    )


class VirtualPad:
    def __init__(self, player, model=XBOX):
        self.player, self.shell = player, player.shell
        SDL.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")  # a dummy window never has the focus
        description = _Description(1, 1, 6, 15, 0, *model, name=b"Test pad")
        index = SDL.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        assert index >= 0, pygame.get_error()
        self._joystick = c_void_p(SDL.SDL_JoystickOpen(index))
        self._id = SDL.SDL_JoystickInstanceID(self._joystick)
        player.wait()

    def take_up(self):
        """Become the device in use, by a button that changes nothing on a screen that is not scrolled."""
        self.press(Pad.PUSH_UP)
        return self

    def unplug(self):
        for index in range(SDL.SDL_NumJoysticks()):
            if SDL.SDL_JoystickGetDeviceInstanceID(index) == self._id:
                SDL.SDL_JoystickClose(self._joystick)
                SDL.SDL_JoystickDetachVirtual(index)
                return

    def tilt(self, axis, share):
        SDL.SDL_JoystickSetVirtualAxis(self._joystick, axis, round(share * 32767))

    def hold(self, button, is_down=True):
        if button in AXES:
            axis, pressed, at_rest = AXES[button]
            self.tilt(axis, pressed if is_down else at_rest)
        else:
            SDL.SDL_JoystickSetVirtualButton(self._joystick, BUTTONS[button], is_down)
        pygame.event.pump()

    def press(self, *buttons):
        for button in buttons:
            self.hold(button)
            self.hold(button, False)
            self.player.wait()

    # Finding the way

    def routes(self):
        """The presses that lead to each control that the D-pad can reach from the focus."""
        form = self.shell.form
        start, scrolled = form.focus, form.scrolled
        routes, fresh = {start: ()}, [(start, scrolled)]
        for control, offset in fresh:
            for way in WAYS:
                if way in (Pad.LEFT, Pad.RIGHT) and hasattr(control, "nudge"):
                    continue
                form.focus_on(control, reveal=False)
                form.scroll_to(offset)
                self.hold(way)
                self.hold(way, False)
                self.player.app.has_input()
                for event in self.player.app.gamepads.take_events(0):  # a whole frame for each is slow
                    self.shell.handle(event)
                if form.focus not in routes:
                    routes[form.focus] = (*routes[control], way)
                    fresh.append((form.focus, form.scrolled))
        form.focus_on(start, reveal=False)
        form.scroll_to(scrolled)
        return routes

    def go_to(self, control):
        if self.shell.form.focus is not control:
            self.press(*self.routes()[control])
        assert self.shell.form.focus is control

    def choose(self, button):
        """Move the focus to a button, or to the one with these words, and press it."""
        self.go_to(button if isinstance(button, Button) else self.player.button(button))
        self.press(Pad.A)

    def choose_from_more(self, words):
        self.press(Pad.VIEW)
        menu = self.shell.pad.panel
        self.press(*[Pad.RIGHT] * [button.label.words for button in menu.buttons].index(words), Pad.A)

    def point_at(self, card):
        table = self.player.table
        for _card in table.hand:
            if table.cursor == str(card) and not table.cursor_is_selected:
                return
            self.press(Pad.RIGHT)
        raise AssertionError(f"the cursor never reaches {card}")

    def type(self, text):
        """Type on the on-screen keyboard, which must be open."""
        keyboard = self.shell.pad.panel
        for letter in text:
            for button in (Pad.LT, Pad.RT) * 6:  # every page, in both cases
                if letter == " " or any(letter in row for row in keyboard.rows):
                    break
                self.press(button)
            if letter == " ":
                self.press(Pad.Y)
                continue
            row = next(index for index, keys in enumerate(keyboard.rows) if letter in keys)
            self.press(*[Pad.DOWN] * ((row - keyboard.cursor[1]) % 5))
            self.press(*[Pad.RIGHT] * ((keyboard.rows[row].index(letter) - keyboard.cursor[0]) % 12), Pad.A)


class PadStyle:
    """Plays with a pad alone, as the styles in `tests.styles` do with the mouse or the keyboard."""

    def __init__(self, pad):
        self.pad = pad
        self.press = self.choose = pad.choose

    def skip(self):
        self.pad.press(Pad.LB)

    def make(self, move):
        pad = self.pad
        if move.last:
            pad.press(Pad.Y)
        for card in move.cards:
            pad.point_at(card.held)
            if len(move.cards) > 1:
                pad.press(Pad.UP)
        buttons = {"play": Pad.A, "challenge": Pad.LT, "catch": Pad.RT}
        pad.press(buttons.get(move.kind, Pad.Y if move.cards else Pad.X))


@pytest.fixture
def plug_in():
    """Plugs in a pad, and unplugs it after the test."""
    pads = []

    def add(player, model=XBOX):
        pads.append(VirtualPad(player, model))
        return pads[-1]

    yield add
    for pad in pads:
        pad.unplug()
    last_used.pad = None
