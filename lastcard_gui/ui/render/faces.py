"""The pictures of players' faces."""

from typing import Literal

from pygame import Surface

from . import paint
from .style import Style

Mood = Literal["calm", "pleased", "wincing", "nervous", "surprised", "delighted", "sad"]


def face(style: Style, name: str, size: float, mood: Mood = "calm") -> Surface:
    """`name` comes from `text.cast`, which knows the faces that there are."""
    return paint.picture(f"faces/{name}/{mood}", style.px(size))


def blank_face(style: Style, size: float) -> Surface:
    """Stands for someone who is not known yet."""
    disc = paint.disc(style.px(size), style.theme.panel, style.theme.line, style.px(1.5))
    icon = style.icon("person", size * 0.55, style.theme.line)
    return paint.collage(disc.size, [(disc, (0, 0)), paint.at(icon, center=disc.get_rect().center)])
