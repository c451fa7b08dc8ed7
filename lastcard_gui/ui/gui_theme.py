"""pygame-gui's theme, made from ours at the window's scale, since it cannot scale one itself."""

from typing import Any, Literal, NamedTuple, get_args

from ..storage.themes import Theme
from .look import Look, Type
from .paint import INK, WHITE, mix

Style = Literal["plain", "primary", "choice", "tile", "round", "cream", "alarm", "handle"]

# For each style: the radius of its corners and the width of its border.
_SHAPES = {
    "choice": (8, 1),
    "tile": (14, 3),
    "round": (20, 1),
    "cream": (12, 2),
    "alarm": (11, 2),
    "handle": (7, 0),
}


class Colours(NamedTuple):
    fill: str
    line: str
    ink: str


def button_colours(theme: Theme, style: Style) -> dict[str, Colours]:
    """By the names that pygame-gui gives a button's states."""
    fill, line, ink = {
        "primary": (theme.accent, mix(theme.accent, WHITE, 0.35), theme.on_accent),
        "alarm": (theme.alarm, mix(theme.alarm, WHITE, 0.45), WHITE),
        "tile": (theme.control, theme.control, theme.text),
        "round": (theme.panel, theme.line, theme.text),
        "cream": ("#f3ecd9", theme.line, INK),
        "handle": (theme.accent, theme.accent, theme.on_accent),
    }.get(style, (theme.control, theme.line, theme.text))
    chosen = mix(theme.control, theme.accent, 0.1) if style == "tile" else theme.accent
    faint = mix(theme.panel, theme.control, 0.4)
    return {
        "normal": Colours(fill, line, ink),
        "hovered": Colours(mix(fill, WHITE, 0.13), mix(line, theme.text, 0.4), ink),
        "active": Colours(mix(fill, "#000000", 0.14), line, ink),
        "selected": Colours(chosen, theme.accent, theme.on_accent),
        "disabled": Colours(faint, mix(faint, theme.line, 0.5), mix(theme.quiet_text, faint, 0.4)),
    }


def gui_theme(look: Look) -> dict[str, Any]:
    theme = look.theme

    def shape(radius: float, border: float = 1) -> dict[str, str]:
        return {
            "shape": "rounded_rectangle",
            "shape_corner_radius": str(look.px(radius)),
            "border_width": str(look.px(border) if border else 0),
            "shadow_width": "0",
        }

    def button(style: Style) -> dict[str, Any]:
        colours: dict[str, str] = {}
        for state, (fill, line, _ink) in button_colours(theme, style).items():
            colours |= {f"{state}_bg": fill, f"{state}_border": line}
        return {"colours": colours, "misc": shape(*_SHAPES.get(style, (11, 1)))}

    return {
        **{f"@{style}": button(style) for style in get_args(Style)},
        "horizontal_slider.#sliding_button": button("handle"),
        "horizontal_slider": {
            "colours": {"dark_bg": theme.control, "normal_border": theme.line},
            "misc": shape(8) | {"enable_arrow_buttons": "0", "sliding_button_width": str(look.px(34))},
        },
        "vertical_scroll_bar.#sliding_button": {
            "colours": {"normal_bg": theme.control, "hovered_bg": theme.line, "active_bg": theme.line},
            "misc": shape(8, 0),
        },
        "vertical_scroll_bar": {
            "colours": {"dark_bg": theme.panel},
            "misc": {"border_width": "0", "shadow_width": "0", "enable_arrow_buttons": "0"},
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
            "font": {"name": "noto_sans", "size": str(look.px(Type.BODY.value[1]))},
            "misc": shape(8) | {"padding": f"{look.px(8)},{look.px(2)}"},
        },
    }
