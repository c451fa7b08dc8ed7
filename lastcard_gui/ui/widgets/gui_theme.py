"""pygame-gui's theme, made from ours at the window's scale, since it cannot scale one itself."""

from typing import Any, Literal, NamedTuple

from pygame import Surface

from ...storage.themes import Theme
from ..render import paint
from ..render.paint import INK, WHITE, Size, mix
from ..render.style import Style, Type

ButtonStyle = Literal["plain", "primary", "choice", "tile", "round", "disc", "cream", "alarm"]

SKINNED = "#skinned"  # a button that shows only the pictures that it is given
_CLEAR, _CREAM = "#00000000", "#f3ecd9"

# For each style: the radius of its corners and the width of its border.
_SHAPES = {
    "choice": (8, 1),
    "tile": (14, 3),
    "round": (20, 1),
    "disc": (999, 4),
    "cream": (12, 2),
    "alarm": (11, 2),
}


class Colours(NamedTuple):
    fill: str
    line: str
    ink: str


def button_colours(theme: Theme, button_style: ButtonStyle) -> dict[str, Colours]:
    """Return a button's colours in each state, by pygame-gui's names for the states."""
    fill, line, ink = {
        # It may stand on a cloth of its own hue, so it is deeper than other controls, with a clearer edge.
        "plain": (mix(theme.control, theme.panel, 0.6), mix(theme.line, theme.quiet_text, 0.9), theme.text),
        "primary": (theme.accent, mix(theme.accent, WHITE, 0.35), theme.on_accent),
        "alarm": (theme.alarm, mix(theme.alarm, WHITE, 0.45), WHITE),
        "tile": (theme.control, theme.control, theme.text),
        "round": (theme.panel, theme.line, theme.text),
        "disc": (theme.panel, _CREAM, theme.text),
        "cream": (_CREAM, theme.line, INK),
    }.get(button_style, (theme.control, theme.line, theme.text))
    chosen = mix(theme.control, theme.accent, 0.1) if button_style == "tile" else theme.accent
    hovered_line = theme.accent if button_style == "disc" else mix(line, theme.text, 0.4)
    faint = mix(theme.panel, theme.control, 0.4)
    return {
        "normal": Colours(fill, line, ink),
        "hovered": Colours(mix(fill, WHITE, 0.13), hovered_line, ink),
        "active": Colours(mix(fill, "#000000", 0.14), line, ink),
        "selected": Colours(chosen, theme.accent, theme.on_accent),
        "disabled": Colours(faint, mix(faint, theme.line, 0.5), mix(theme.quiet_text, faint, 0.4)),
    }


def button_shape(style: Style, button_style: ButtonStyle, state: str, size: Size) -> Surface:
    fill, line, _ink = button_colours(style.theme, button_style)[state]
    radius, border = _SHAPES.get(button_style, (11, 1))
    sheen = 0 if state == "disabled" or button_style == "tile" else 0.09
    return paint.rounded(size, style.px(radius), fill, line, style.px(border), sheen)


def gui_theme(style: Style) -> dict[str, Any]:
    theme = style.theme

    def shape(radius: float, border: float = 1) -> dict[str, str]:
        return {
            "shape": "rounded_rectangle",
            "shape_corner_radius": str(style.px(radius)),
            "border_width": str(style.px(border) if border else 0),
            "shadow_width": "0",
        }

    def flat(normal: str, pointed: str, misc: dict[str, str]) -> dict[str, Any]:
        colours = {f"{state}_bg": pointed for state in ("hovered", "active", "selected", "disabled")}
        return {"colours": colours | {"normal_bg": normal}, "misc": misc}

    bare = {"shape": "rectangle", "border_width": "0", "shadow_width": "0"}
    return {
        SKINNED: flat(_CLEAR, _CLEAR, bare),
        "horizontal_slider.#sliding_button": flat(theme.accent, mix(theme.accent, WHITE, 0.2), shape(7, 0)),
        "horizontal_slider": {
            "colours": {"dark_bg": theme.control, "normal_border": theme.line},
            "misc": shape(8) | {"enable_arrow_buttons": "0", "sliding_button_width": str(style.px(34))},
        },
        "vertical_scroll_bar.#sliding_button": flat(theme.control, theme.line, shape(8, 0)),
        "vertical_scroll_bar": {
            "colours": {"dark_bg": theme.panel},
            "misc": bare | {"enable_arrow_buttons": "0"},
        },
        "text_entry_line": {
            "colours": {
                "dark_bg": mix(theme.panel, theme.room, 0.6),
                "normal_border": theme.line,
                "normal_text": theme.text,
                "text_cursor": theme.accent,
                "selected_bg": theme.accent,
                "selected_text": theme.on_accent,
            },
            "font": {"name": "noto_sans", "size": str(style.letter_height(Type.BODY))},
            "misc": shape(8) | {"padding": f"{style.px(8)},{style.px(2)}"},
        },
    }
