"""The few words that appear beside a button: its name, or why it is greyed out."""

from collections.abc import Callable
from functools import lru_cache

from pygame import Rect, Surface

from ..input.pad import last_used
from ..render import paint
from ..render.paint import DrawItem
from ..render.style import Style, Type
from .controls import Button, Control

_WIDEST = 340


class Tooltips:
    """Decides which of a form's buttons has a tip."""

    def __init__(self, is_in_sight: Callable[[Button], bool]) -> None:
        self._is_in_sight = is_in_sight
        self.pointed: Button | None = None
        self._explained: Button | None = None  # a greyed-out button whose reason is showing

    @property
    def reason(self) -> str:
        button = self._explained
        return button.why_not() if button and self._is_in_sight(button) else ""

    def point_at(self, button: Button | None) -> None:
        # Only arriving counts, or every button that a click greys out would at once explain itself.
        if button is not self.pointed:
            self.pointed = button
            self.explain(button)

    def explain(self, control: Control | None) -> None:
        """Show this control's reason if it is greyed out, and hide any other."""
        self._explained = control if isinstance(control, Button) and not control.is_enabled else None

    def update(self) -> None:
        if self._explained and (self._explained.is_enabled or not self._explained.visible):
            self._explained = None

    def draw_items(self, style: Style, place: Callable[[Rect, Rect], Rect]) -> list[DrawItem]:
        """Say why a button is greyed out, or name the icon button that the pointer is on."""
        reason = self.reason
        button = self._explained if reason else self.pointed
        if not button or not (reason or (button.hovered and button.label.icon_only and not last_used.pad)):
            return []
        tip, corner = tooltip(
            style, Rect(button.rect), button.label.words if button.label.icon_only else "", reason
        )
        return [(tip, place(Rect(corner, tip.size), Rect(button.rect)).topleft)]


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
