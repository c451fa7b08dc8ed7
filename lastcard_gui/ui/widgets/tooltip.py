"""The few words that appear beside a button: its name, or why it is greyed out."""

from functools import lru_cache

from pygame import Rect, Surface

from ..render import paint
from ..render.paint import DrawItem
from ..render.style import Style, Type

_WIDEST = 340


def tooltip(style: Style, button: Rect, name: str, reason: str) -> DrawItem:
    """It goes under the button, or over it at the foot of the window."""
    tip, gap = _picture(style, name, reason), style.px(9)
    place = tip.get_rect(midtop=(button.centerx, button.bottom + gap))
    if place.bottom > style.window.bottom:
        place.bottom = button.top - gap
    return tip, place.clamp(style.window.inflate(-style.px(12), 0)).topleft


@lru_cache(maxsize=1)
def _picture(style: Style, name: str, reason: str) -> Surface:
    theme = style.theme
    if not reason:
        return style.tag(name, Type.SMALL, theme.text, theme.panel, theme.line)
    lines = [style.text(name, Type.LABEL)] if name else []
    is_short = (line := style.text(reason, Type.SMALL)).width <= style.px(_WIDEST)
    words = style.column([*lines, line if is_short else style.wrapped(reason, Type.SMALL, _WIDEST)])
    size = words.width + style.px(24), words.height + style.px(14)
    panel = paint.rounded(size, style.px(10), theme.panel, theme.accent, style.px(1.4))
    return paint.collage(size, [(panel, (0, 0)), paint.at(words, center=panel.get_rect().center)])
