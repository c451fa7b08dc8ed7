"""Trades memory for time, for runs that open thousands of screens and measure neither.

The game frees its pictures and fonts at each change of scene, and making them again is slow.
Every scene is still laid out and painted in full.
"""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

import pygame
from pygame import Surface

from lastcard_gui.storage.folders import ASSETS

_MOST_PIXELS = 40_000_000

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
    with (
        patch("lastcard_gui.ui.render.lettering.clear_caches", lambda: None),
        patch("lastcard_gui.ui.render.paint.clear_caches", lambda: None),
    ):
        yield
