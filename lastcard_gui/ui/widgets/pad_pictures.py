"""Pictures of a gamepad's buttons, as the pad in use has them."""

from functools import lru_cache

from pygame import Rect, Surface

from ..input.actions import PAD_BUTTONS, Action
from ..input.pad import Make, Pad, button_name, last_used
from ..render import paint
from ..render.paint import DrawItem
from ..render.style import Style, Type

_FACE, _RIM = "#1d2026", "#e9e6dd"
_COLOURS = {
    Make.XBOX: {Pad.A: "#7fdc6a", Pad.B: "#ff8074", Pad.X: "#74b9ff", Pad.Y: "#ffd84d"},
    Make.PLAYSTATION: {Pad.A: "#8fb8ff", Pad.B: "#ff8074", Pad.X: "#f5a3dc", Pad.Y: "#5fe0bd"},
    Make.NINTENDO: {},
}
# Signs are SVG paths in a square of side 24.
_LINES = "M7.5 8.5h9M7.5 12h9M7.5 15.5h9"
_SIGNS = {
    Make.XBOX: {Pad.START: _LINES, Pad.VIEW: "M10.5 11h7v5.5h-7zM7.8 13H6.5V7.5h7v1"},
    Make.PLAYSTATION: {
        Pad.A: "M7.5 7.5l9 9M16.5 7.5l-9 9",
        Pad.B: "M6.7 12a5.3 5.3 0 0 0 10.6 0a5.3 5.3 0 0 0-10.6 0",
        Pad.X: "M7.5 7.5h9v9h-9z",
        Pad.Y: "M12 6.3l5.2 9.2H6.8z",
        Pad.START: _LINES,
        Pad.VIEW: "M12 7.5v8M6.5 9.5l2.5 6M17.5 9.5l-2.5 6",
    },
    Make.NINTENDO: {Pad.START: "M7 12h10M12 7v10", Pad.VIEW: "M7 12h10"},
}
_ARROWS = {
    Pad.LEFT: "M14 7l-5 5 5 5",
    Pad.RIGHT: "M10 7l5 5-5 5",
    Pad.UP: "M7 14l5-5 5 5",
    Pad.DOWN: "M7 10l5 5 5-5",
}
_RIGHT_STICK = (Pad.PUSH_LEFT, Pad.PUSH_RIGHT, Pad.PUSH_UP, Pad.PUSH_DOWN)
_SHOULDERS = (Pad.LB, Pad.RB, Pad.LT, Pad.RT)


def pad_picture(style: Style, action: Action | None) -> Surface | None:
    """The button that asks for an action, or None if there is none or no pad is in use."""
    if last_used.pad and action and (button := PAD_BUTTONS.get(action)):
        return _picture(style, button, last_used.pad)
    return None


def on_edge(style: Style, control: Rect, action: Action, is_beside: bool) -> list[DrawItem]:
    """The picture of an action's button, if it has one, on a top corner of its control or on its left."""
    if not (picture := pad_picture(style, action)):
        return []
    inside = control.inflate(-style.px(10), -style.px(5))
    corner = inside.topleft if action is Action.PREVIOUS_TAB else inside.topright
    centre = (control.left - style.px(6), control.centery) if is_beside else corner
    return [(picture, picture.get_rect(center=centre).clamp(style.window).topleft)]


def pad_prompt(style: Style, action: Action, words: str) -> Surface:
    """A button's picture, and what it does."""
    parts = [pad_picture(style, action), style.text(words, Type.LABEL)]
    return style.row([part for part in parts if part], gap=6)


@lru_cache(maxsize=32)
def _picture(style: Style, button: Pad, make: Make) -> Surface:
    side, ink = style.px(28), _COLOURS[make].get(button, paint.WHITE)
    is_shoulder = button in _SHOULDERS
    size = (style.px(36) if is_shoulder else side, side)
    face = paint.rounded(size, side / 4 if is_shoulder or button in _ARROWS else side, _FACE, _RIM, side / 18)
    if path := _SIGNS[make].get(button) or _ARROWS.get(button):
        stroke = (
            f'fill="none" stroke="{ink}" stroke-width="1.8" stroke-linecap="round" stroke-linejoin="round"'
        )
        sign = paint.drawn(size, f'<path transform="scale({side / 24})" d="{path}" {stroke}/>')
    else:
        name = "RS" if button in _RIGHT_STICK else button_name(button, make)
        sign = style.text(name, Type.LABEL, ink, size[0] - style.px(10))
    return paint.collage(size, [(face, (0, 0)), paint.at(sign, center=face.get_rect().center)])
