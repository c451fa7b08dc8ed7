"""The window sizes, keys, texts and damaged files that the monkey chooses from."""

from random import Random

import pygame

SIZES = ((800, 500), (801, 503), (1024, 640), (1280, 800), (820, 900), (1500, 500))
KEYS = [
    getattr(pygame, f"K_{name}")
    for name in (
        *("TAB", "RETURN", "SPACE", "LEFT", "RIGHT", "UP", "DOWN") * 3,
        *("ESCAPE", "KP_ENTER", "HOME", "END", "PAGEUP", "PAGEDOWN", "BACKSPACE", "DELETE", "F11", "UNKNOWN"),
        *"acdefghklmprstuvx1",
    )
]
MODIFIERS = (0, 0, 0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL, pygame.KMOD_LALT)
TEXTS = (
    *("a", "Ana", "Bob", "Íñigo", "Ọlá", "李", "שלום", "🂡😀", "W" * 300, "", " ", "\t\n", "\x00", "\ud800"),
    *("\u200b", "\u0301", "\u202e", "<b>", "&amp;", "{name}", "%s", "../x", "'\"", "pygame-gui.OK"),
)
ODD_VALUES: tuple[object, ...] = (None, True, -1, 0, 7, 10**30, 0.5, [], {}, "draw", "play 2H", *TEXTS)


def spoil(value: object, rng: Random) -> object:
    """Return a copy of some JSON with one value, at any depth, replaced by an odd one."""
    if isinstance(value, dict) and value:
        key = rng.choice([*value])
        return value | {key: spoil(value[key], rng)}
    if isinstance(value, list) and value and rng.random() < 0.8:
        index = rng.randrange(len(value))
        return [*value[:index], spoil(value[index], rng), *value[index + 1 :]]
    return rng.choice(ODD_VALUES)
