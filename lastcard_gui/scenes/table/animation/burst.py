"""The largest callout: a star over the middle of the table, for a catch or the verdict on a challenge."""

import math
from typing import NamedTuple

from pygame import Surface

from ....ui.render import paint
from ....ui.render.faces import face
from ....ui.render.style import Style, Type
from ....ui.widgets.layout import Area

_SIZE = (424, 250)  # narrow enough to leave the named suit and the pick-up in sight
_POINTS = 18


class Burst(NamedTuple):
    headline: str
    detail: str
    seat: int  # whom it is about
    face: str
    alarming: bool


def draw_burst(style: Style, burst: Burst) -> Surface:
    theme, whole = style.theme, Area.sized(style, *_SIZE)
    ink, fill = (paint.WHITE, theme.alarm) if burst.alarming else (theme.on_accent, theme.accent)
    width, height = whole.pixel_size
    shapes = (
        f'<polygon points="{_star(width, height, 0.97, style.px(5))}" fill="#000000" opacity=".35"/>'
        f'<polygon points="{_star(width, height, 0.96)}" fill="{fill}" stroke="{paint.CREAM}" '
        f'stroke-width="{style.px(4)}" stroke-linejoin="round"/>'
        f'<polygon points="{_star(width, height, 0.86)}" fill="{paint.WHITE}" opacity=".1"/>'
    )
    emblem, headline, detail = whole.box(300, 150).moved(y=-8).rows(48, 70, 30)
    return whole.collage(
        [
            whole.place(paint.drawn((width, height), shapes)),
            emblem.place(face(style, burst.face, 46)),
            headline.text(burst.headline, Type.HEADLINE, ink),
            detail.place(style.short_text(burst.detail, Type.STRONG, ink, style.px(264))),
        ]
    )


def _star(width: int, height: int, scale: float, drop: int = 0) -> str:
    """The corners of a star that fills a box, for an SVG polygon."""
    corners = []
    for index in range(2 * _POINTS):
        angle, reach = math.pi * index / _POINTS + 0.06, scale * (0.82 if index % 2 else 1)
        x, y = 1 + reach * math.cos(angle), 1 + reach * math.sin(angle)
        corners.append(f"{x * width / 2:.1f},{y * height / 2 + drop:.1f}")
    return " ".join(corners)
