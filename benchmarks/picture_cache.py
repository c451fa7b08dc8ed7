"""Trades memory for time, for runs that open thousands of screens and measure neither.

The game frees its pictures and fonts at each change of scene, and making them again is slow.
Every scene is still laid out and painted in full.
"""

import gc
import io
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

import pygame
from pygame import Surface

from lastcard_gui.storage.folders import ASSETS
from lastcard_gui.ui.render import lettering, paint
from lastcard_gui.ui.widgets.controls import Button

_MOST_PIXELS = 40_000_000
_SCENES_PER_COLLECTION = 8
_MOST_FACES = 5000

_decode = pygame.image.load
_decoded: dict[bytes | Path, Surface] = {}
_pixels = 0


def _load(source: Any, name: str = "") -> Surface:
    global _pixels
    if not (isinstance(source, io.BytesIO) or (isinstance(source, Path) and source.is_relative_to(ASSETS))):
        return _decode(source, name)
    key = source if isinstance(source, Path) else source.getvalue()
    if key not in _decoded:
        if _pixels > _MOST_PIXELS:
            _decoded.clear()
            _pixels = 0
        picture = _decoded[key] = _decode(source, name)
        _pixels += picture.width * picture.height
    return _decoded[key].copy()


@contextmanager
def keeping_pictures() -> Iterator[None]:
    """Decode each picture once, and keep freed memory instead of giving it back to the system."""
    with patch("pygame.image.load", _load), patch("lastcard_gui.ui.render.memory._LIBC", None):
        yield


@contextmanager
def keeping_fonts() -> Iterator[None]:
    """Keep fonts, words and shapes from scene to scene. pygame must not be shut down meanwhile."""
    lettering.clear_caches()
    paint.clear_caches()
    with (
        patch.object(lettering, "clear_caches", lambda: None),
        patch.object(paint, "clear_caches", lambda: None),
    ):
        yield


@contextmanager
def keeping_buttons() -> Iterator[None]:
    """Draw each state of a button once, for as long as its words, size and theme stay the same."""
    draw, faces = Button._face, dict[object, Surface]()

    def face(button: Button, state: str) -> Surface:
        if button.label.picture:
            return draw(button, state)
        style, size = button._style, tuple(button.rect.size)
        key = (button.label, state, size, button._button_style, style.size, style.theme, style.text_size)
        if key not in faces:
            if len(faces) > _MOST_FACES:
                faces.clear()
            faces[key] = draw(button, state)
        return faces[key]

    with patch.object(Button, "_face", face):
        yield


@contextmanager
def keeping_garbage() -> Iterator[None]:
    """Collect the garbage of old scenes several at a time, instead of at every change."""
    changes = count(1)
    now_and_then = SimpleNamespace(collect=lambda: next(changes) % _SCENES_PER_COLLECTION or gc.collect())
    with patch("lastcard_gui.shell.shell.gc", now_and_then):
        yield
