"""The action map: what a player can ask for, and the keys and gamepad buttons that ask for it.

Scenes handle actions and never look at keys, and the names of keys in labels and help come from here.
"""

import unicodedata
from collections.abc import Callable, Mapping
from enum import Enum, auto
from string import ascii_lowercase
from typing import NamedTuple, Self

import pygame
from pygame import Event

from ...text.local import _, local_language, pgettext
from ...text.pad_words import for_pad
from .pad import PAD_PRESS, Pad, button_name, last_used


class Action(Enum):
    # Anywhere.
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    FIRST = auto()
    LAST = auto()
    NEXT = auto()
    PREVIOUS = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    CONFIRM = auto()
    SELECT = auto()
    BACK = auto()
    FULL_SCREEN = auto()
    PREVIOUS_TAB = auto()
    NEXT_TAB = auto()
    MORE = auto()  # lists the buttons that the focus passes by, for a gamepad
    # In a text box.
    COPY = auto()
    CUT = auto()
    PASTE = auto()
    SELECT_ALL = auto()
    # On the on-screen keyboard.
    CAPITALS = auto()
    MORE_LETTERS = auto()
    SPACE = auto()
    ERASE = auto()
    CARET_LEFT = auto()
    CARET_RIGHT = auto()
    DONE = auto()
    # At a table.
    DRAW = auto()
    MELD = auto()
    CALL = auto()
    CATCH = auto()
    JUMP_IN = auto()
    CHALLENGE = auto()
    MOVE_CARD_LEFT = auto()
    MOVE_CARD_RIGHT = auto()
    SORT = auto()
    HINT = auto()
    UNDO = auto()
    HURRY = auto()
    LOG = auto()
    RULES = auto()
    POKER_HANDS = auto()
    SCORE_SHEET = auto()
    MUTE = auto()
    PAUSE = auto()
    EDIT = auto()  # while a game is being tried from the editor
    # At an online table.
    CHAT = auto()
    SAY_1 = auto()
    SAY_2 = auto()
    SAY_3 = auto()
    SAY_4 = auto()
    SAY_5 = auto()
    SAY_6 = auto()
    # In a replay.
    LEAP_BACK = auto()
    LEAP_ON = auto()
    SHOW_ALL_HANDS = auto()
    PLAY_THIS_DEAL = auto()
    EXPORT = auto()
    CLOSE_REPLAY = auto()


Handlers = Mapping[Action, Callable[[], object]]

SAYINGS = (Action.SAY_1, Action.SAY_2, Action.SAY_3, Action.SAY_4, Action.SAY_5, Action.SAY_6)
DIRECTIONS = {Action.LEFT: (-1, 0), Action.RIGHT: (1, 0), Action.UP: (0, -1), Action.DOWN: (0, 1)}


class Key(NamedTuple):
    code: int
    shift: bool = False
    alt: bool = False
    command: bool = False  # Ctrl, or Cmd on a Mac


# One key may stand for several actions, if no scene handles two of them. Labels show an action's first key.
KEYS: dict[Action, tuple[Key, ...]] = {
    Action.LEFT: (Key(pygame.K_LEFT),),
    Action.RIGHT: (Key(pygame.K_RIGHT),),
    Action.UP: (Key(pygame.K_UP),),
    Action.DOWN: (Key(pygame.K_DOWN),),
    Action.FIRST: (Key(pygame.K_HOME),),
    Action.LAST: (Key(pygame.K_END),),
    Action.NEXT: (Key(pygame.K_TAB),),
    Action.PREVIOUS: (Key(pygame.K_TAB, shift=True),),
    Action.PAGE_UP: (Key(pygame.K_PAGEUP),),
    Action.PAGE_DOWN: (Key(pygame.K_PAGEDOWN),),
    Action.CONFIRM: (Key(pygame.K_RETURN), Key(pygame.K_KP_ENTER)),
    Action.SELECT: (Key(pygame.K_SPACE),),
    Action.BACK: (Key(pygame.K_ESCAPE),),
    Action.FULL_SCREEN: (Key(pygame.K_F11), Key(pygame.K_RETURN, alt=True), Key(pygame.K_KP_ENTER, alt=True)),
    Action.PREVIOUS_TAB: (Key(pygame.K_PAGEUP, command=True),),
    Action.NEXT_TAB: (Key(pygame.K_PAGEDOWN, command=True),),
    Action.COPY: (Key(pygame.K_c, command=True),),
    Action.CUT: (Key(pygame.K_x, command=True),),
    Action.PASTE: (Key(pygame.K_v, command=True), Key(pygame.K_INSERT, shift=True)),
    Action.SELECT_ALL: (Key(pygame.K_a, command=True),),
    Action.DRAW: (Key(pygame.K_d),),
    Action.MELD: (Key(pygame.K_e),),
    Action.CALL: (Key(pygame.K_l),),
    Action.CATCH: (Key(pygame.K_x),),
    Action.JUMP_IN: (Key(pygame.K_j),),
    Action.CHALLENGE: (Key(pygame.K_b),),
    Action.MOVE_CARD_LEFT: (Key(pygame.K_LEFT, shift=True),),
    Action.MOVE_CARD_RIGHT: (Key(pygame.K_RIGHT, shift=True),),
    Action.SORT: (Key(pygame.K_s),),
    Action.HINT: (Key(pygame.K_h),),
    Action.UNDO: (Key(pygame.K_u), Key(pygame.K_z, command=True)),
    Action.EDIT: (Key(pygame.K_e),),
    Action.HURRY: (Key(pygame.K_f),),
    Action.LOG: (Key(pygame.K_g),),
    Action.RULES: (Key(pygame.K_r),),
    Action.POKER_HANDS: (Key(pygame.K_k),),
    Action.SCORE_SHEET: (Key(pygame.K_t),),
    Action.MUTE: (Key(pygame.K_m),),
    Action.PAUSE: (Key(pygame.K_p),),
    Action.CHAT: (Key(pygame.K_c),),
    **{action: (Key(pygame.K_1 + index),) for index, action in enumerate(SAYINGS)},
    Action.LEAP_BACK: (Key(pygame.K_LEFT, shift=True),),
    Action.LEAP_ON: (Key(pygame.K_RIGHT, shift=True),),
    Action.SHOW_ALL_HANDS: (Key(pygame.K_a),),
    Action.PLAY_THIS_DEAL: (Key(pygame.K_d),),
    Action.EXPORT: (Key(pygame.K_x),),
    Action.CLOSE_REPLAY: (Key(pygame.K_BACKSPACE),),
}

# If a scene handles two of a button's actions, the first wins. Other commands are under `Action.MORE`.
_PAD_ACTIONS = {
    Pad.LEFT: (Action.LEFT,),
    Pad.RIGHT: (Action.RIGHT,),
    Pad.UP: (Action.UP,),
    Pad.DOWN: (Action.DOWN,),
    Pad.A: (Action.CONFIRM, Action.SELECT),
    Pad.B: (Action.BACK,),
    Pad.X: (Action.DRAW, Action.SHOW_ALL_HANDS, Action.ERASE),
    Pad.Y: (Action.MELD, Action.CALL, Action.SPACE),
    Pad.LB: (Action.PREVIOUS_TAB, Action.HURRY, Action.FIRST, Action.CARET_LEFT),
    Pad.RB: (Action.NEXT_TAB, Action.JUMP_IN, Action.LAST, Action.CARET_RIGHT),
    Pad.LT: (Action.CHALLENGE, Action.CAPITALS),
    Pad.RT: (Action.CATCH, Action.MORE_LETTERS),
    Pad.VIEW: (Action.MORE,),
    Pad.START: (Action.PAUSE, Action.DONE),
    Pad.LEFT_CLICK: (Action.PASTE,),
    Pad.RIGHT_CLICK: (Action.SORT,),
    Pad.PUSH_LEFT: (Action.MOVE_CARD_LEFT, Action.LEAP_BACK),
    Pad.PUSH_RIGHT: (Action.MOVE_CARD_RIGHT, Action.LEAP_ON),
    Pad.PUSH_UP: (Action.PAGE_UP,),
    Pad.PUSH_DOWN: (Action.PAGE_DOWN,),
}
PAD_BUTTONS = {action: button for button, actions in _PAD_ACTIONS.items() for action in actions}
_REPEATING = {  # while their button is held
    *DIRECTIONS,
    *(Action.PAGE_UP, Action.PAGE_DOWN, Action.LEAP_BACK, Action.LEAP_ON),
    *(Action.MOVE_CARD_LEFT, Action.MOVE_CARD_RIGHT, Action.ERASE, Action.CARET_LEFT, Action.CARET_RIGHT),
}

# Scancodes name a key's position, by what a US keyboard has there.
_LETTER_AT = {pygame.KSCAN_A + index: ord(letter) for index, letter in enumerate(ascii_lowercase)}
_DIGIT_AT = {pygame.KSCAN_1 + index: pygame.K_1 + index for index in range(9)}


def key_of(event: Event) -> Key:
    """Return the key of a KEYDOWN event, in the form that `KEYS` uses.

    In a Latin layout, a letter is the one printed on the key. Other keyboards also carry the US letters, so
    their keys go by position. So do digits, which some layouts reach only with Shift.
    """
    code, position, mod = event.key, getattr(event, "scancode", 0), event.mod
    if position in _DIGIT_AT:
        code = _DIGIT_AT[position]
    elif position in _LETTER_AT and not _is_latin(code):
        code = _LETTER_AT[position]
    is_alt = bool(mod & (pygame.KMOD_ALT | pygame.KMOD_MODE))
    return Key(code, bool(mod & pygame.KMOD_SHIFT), is_alt, bool(mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)))


def actions_for(event: Event) -> list[Action]:
    """Return the actions bound to a press. Shift is ignored unless the key has a binding with it."""
    if event.type == PAD_PRESS:
        return [each for each in _PAD_ACTIONS[event.button] if each in _REPEATING or not event.is_repeat]
    if event.type != pygame.KEYDOWN:
        return []
    key = key_of(event)
    return _bound_to(key) or _bound_to(key._replace(shift=False))


def repeats(button: Pad) -> bool:
    return not _REPEATING.isdisjoint(_PAD_ACTIONS[button])


def key_name(action: Action) -> str:
    """Name what to press on the device in use. On a pad, that may be the button that lists the action."""
    if last_used.pad:
        return button_name(PAD_BUTTONS.get(action, PAD_BUTTONS[Action.MORE]), last_used.pad)
    key = KEYS[action][0]
    name = _key_names().get(key.code) or pygame.key.name(key.code).upper()
    return _("Shift+{key}").format(key=name) if key.shift else name


class KeyedWords(str):
    """A label that names its action's key. For a pad it is bare, and its button shows a picture instead."""

    __slots__ = ("_pattern", "_words", "action")
    _pattern: str
    _words: str
    action: Action

    def __new__(cls, words: str, action: Action, pattern: str) -> Self:
        text = words if last_used.pad else pattern.format(words=words, key=key_name(action))
        self = super().__new__(cls, text)
        self._words, self.action, self._pattern = words, action, pattern
        return self

    def renewed(self) -> "KeyedWords":
        """The same label for the device that is in use now."""
        return KeyedWords(self._words, self.action, self._pattern)


def with_key(words: str, action: Action, pattern: str = "{words} ({key})") -> str:
    """Return a button's label, which will follow the device in use."""
    return KeyedWords(words, action, pattern)


def fill_in_keys(text: str, **others: str) -> str:
    """Replace a placeholder such as {draw} with that action's key, and reword a mouse's advice for a pad."""
    last_used.texts_worded += 1
    return (for_pad(local_language(), text) if last_used.pad else text).format_map(_Placeholders(others))


def for_device(text: str) -> str:
    """Like `fill_in_keys`, for a text that may hold a player's name, and so any braces."""
    if last_used.pad and (reworded := for_pad(local_language(), text)) != text:
        return fill_in_keys(reworded)
    return text


class _Placeholders(dict[str, str]):
    def __missing__(self, name: str) -> str:
        return key_name(Action[name.upper()])


def _key_names() -> dict[int, str]:
    return {
        pygame.K_LEFT: pgettext("a key", "Left"),
        pygame.K_RIGHT: pgettext("a key", "Right"),
        pygame.K_RETURN: pgettext("a key", "Enter"),
        pygame.K_SPACE: pgettext("a key", "Space"),
        pygame.K_ESCAPE: pgettext("a key", "Esc"),
    }


def _bound_to(key: Key) -> list[Action]:
    return [action for action, keys in KEYS.items() if key in keys]


def _is_latin(code: int) -> bool:
    return 0 < code < 128 or (code < 0x110000 and unicodedata.name(chr(code), "").startswith("LATIN"))
