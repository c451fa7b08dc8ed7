"""The largest callout: a star over the middle of the table, for a catch or the verdict on a challenge."""

from typing import NamedTuple

from pygame import Surface

from ....ui.render import paint
from ....ui.render.faces import Mood, face
from ....ui.render.paint import Size
from ....ui.render.style import Style, Type
from ....ui.widgets.layout import Area
from .visuals import art

_SIZE = (424, 250)  # narrow enough to leave the named suit and the pick-up in sight
_POINTS = 18


class Burst(NamedTuple):
    headline: str
    detail: str
    seat: int  # whom it is about
    face: str
    mood: Mood
    alarming: bool


def draw_burst(style: Style, burst: Burst) -> Surface:
    theme, whole = style.theme, Area.sized(style, *_SIZE)
    ink, fill = (paint.WHITE, theme.alarm) if burst.alarming else (theme.on_accent, theme.accent)
    size = whole.pixel_size
    shapes = (
        f"{art.shading('star', fill, 0.14)}"
        f'<polygon points="{_star(size, 0.96)}" fill="#000000" opacity=".35" '
        f'transform="translate(0 {style.px(5)})"/>'
        f'<polygon points="{_star(size, 0.96)}" fill="url(#star)" stroke="{paint.CREAM}" '
        f'stroke-width="{style.px(4)}" stroke-linejoin="round"/>'
        f'<polygon points="{_star(size, 0.86)}" fill="{paint.WHITE}" opacity=".1"/>'
    )
    emblem, headline, detail = whole.box(300, 164).moved(y=-12).rows(64, 70, 30)
    return whole.collage(
        [
            whole.place(paint.drawn(size, shapes)),
            emblem.place(face(style, burst.face, 62, burst.mood)),
            headline.text(burst.headline, Type.HEADLINE, ink),
            detail.place(style.short_text(burst.detail, Type.STRONG, ink, style.px(264))),
        ]
    )


def _star(size: Size, scale: float) -> str:
    return art.star(size, _POINTS, scale, scale * 0.82, turn=0.06)
