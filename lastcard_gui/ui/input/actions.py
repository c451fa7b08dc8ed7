"""The action map: what a player can ask for, and the keys that ask for it.

Scenes handle actions and never look at keys, and the names of keys in labels and help come from here.
"""

import unicodedata
from collections.abc import Callable, Mapping
from enum import Enum, auto
from string import ascii_lowercase
from typing import NamedTuple

import pygame
from pygame import Event

from ...text.local import _, pgettext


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
    # In a text box.
    COPY = auto()
    CUT = auto()
    PASTE = auto()
    SELECT_ALL = auto()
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
    """Return the actions bound to a key press. Shift is ignored unless the key has a binding with it."""
    if event.type != pygame.KEYDOWN:
        return []
    key = key_of(event)
    return _bound_to(key) or _bound_to(key._replace(shift=False))


def key_name(action: Action) -> str:
    key = KEYS[action][0]
    name = _key_names().get(key.code) or pygame.key.name(key.code).upper()
    return _("Shift+{key}").format(key=name) if key.shift else name


def with_key(words: str, action: Action) -> str:
    return f"{words} ({key_name(action)})"


def fill_in_keys(text: str, **others: str) -> str:
    """Replaces a placeholder such as {draw} with the name of that action's key."""
    return text.format_map({action.name.lower(): key_name(action) for action in Action} | others)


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
