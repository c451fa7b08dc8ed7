"""Draws what is wrong with something that was typed, beside the box and not in a dialog over it."""

from pygame import Surface

from ...ui.render import paint
from ...ui.render.style import Style, Type
from ...ui.widgets.layout import Area


def fault_picture(style: Style, words: str, width: float) -> Surface:
    text = style.wrapped(words, Type.LABEL, width - 64, paint.WHITE)
    line = style.row([style.icon("warning", 22, paint.WHITE), text], gap=10)
    area = Area.sized(style, style.units(line.width) + 28, style.units(line.height) + 16)
    return area.collage([area.rounded(10, style.theme.alarm), area.place(line)])
