"""The pictures of players' faces."""

from typing import Literal

from pygame import Surface

from . import paint
from .style import EMBLEMS, Style

Mood = Literal["calm", "pleased", "wincing", "nervous", "surprised", "delighted", "sad"]


def face(style: Style, name: str, size: float, mood: Mood = "calm") -> Surface:
    return paint.picture(f"emblems/{name if name in EMBLEMS else 'fox'}", style.px(size))
