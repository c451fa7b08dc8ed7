"""A gamepad's buttons, what each make calls them, and which device the player used last."""

from enum import Enum, auto

import pygame

from ...text.local import pgettext

# The event for a press. It has `button`, `make`, and `is_repeat`, which is true while a button is held.
PAD_PRESS = pygame.event.custom_type()


class Make(Enum):
    XBOX = auto()  # and any pad that SDL cannot place
    PLAYSTATION = auto()
    NINTENDO = auto()


class Pad(Enum):
    """The buttons, by their names on an Xbox pad. SDL reports a Nintendo pad's A, B, X and Y by label."""

    A = auto()
    B = auto()
    X = auto()
    Y = auto()
    LB = auto()
    RB = auto()
    LT = auto()
    RT = auto()
    VIEW = auto()
    START = auto()
    LEFT_CLICK = auto()  # of the stick
    RIGHT_CLICK = auto()
    # The D-pad, or the left stick.
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    # The right stick.
    PUSH_LEFT = auto()
    PUSH_RIGHT = auto()
    PUSH_UP = auto()
    PUSH_DOWN = auto()


class LastUsed:
    """Prompts name a pad's buttons while `pad` is set, and keys otherwise."""

    pad: Make | None = None
    texts_worded = 0  # counts the texts that depend on `pad`, so that a screen can tell if it has any


last_used = LastUsed()

_PRINTED = {
    Make.XBOX: {Pad.VIEW: "View", Pad.START: "Menu"},
    Make.PLAYSTATION: {
        Pad.LB: "L1",
        Pad.RB: "R1",
        Pad.LT: "L2",
        Pad.RT: "R2",
        Pad.VIEW: "Share",
        Pad.START: "Options",
    },
    Make.NINTENDO: {Pad.LB: "L", Pad.RB: "R", Pad.LT: "ZL", Pad.RT: "ZR", Pad.VIEW: "−", Pad.START: "+"},
}


def button_name(button: Pad, make: Make) -> str:
    names = {
        Pad.LEFT: pgettext("a key", "Left"),
        Pad.RIGHT: pgettext("a key", "Right"),
        Pad.UP: pgettext("a key", "Up"),
        Pad.DOWN: pgettext("a key", "Down"),
        Pad.LEFT_CLICK: "L3",
        Pad.RIGHT_CLICK: "R3",
        **dict.fromkeys(
            (Pad.PUSH_LEFT, Pad.PUSH_RIGHT, Pad.PUSH_UP, Pad.PUSH_DOWN),
            pgettext("on a gamepad", "the right stick"),
        ),
        **_PRINTED[make],
    }
    if make is Make.PLAYSTATION:
        names |= {
            Pad.A: pgettext("on a gamepad", "Cross"),
            Pad.B: pgettext("on a gamepad", "Circle"),
            Pad.X: pgettext("on a gamepad", "Square"),
            Pad.Y: pgettext("on a gamepad", "Triangle"),
        }
    return names.get(button, button.name)
