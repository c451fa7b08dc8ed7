"""Small parts that several screens draw alike."""

from ..ui.render import paint
from ..ui.render.paint import DrawItem
from ..ui.render.style import Type
from ..ui.widgets.controls import Callback, Label
from ..ui.widgets.form import Form
from ..ui.widgets.layout import FILL, Area


def row_background(row: Area) -> DrawItem:
    theme = row.style.theme
    return row.rounded(12, paint.mix(theme.panel, theme.control, 0.55))


def seat_background(row: Area, is_outlined: bool) -> DrawItem:
    theme = row.style.theme
    return row.rounded(12, theme.control, theme.accent if is_outlined else theme.control, 2)


def title_and_detail(area: Area, title: str, detail: str, title_colour: str | None = None) -> list[DrawItem]:
    upper, lower = area.box(height=52).rows(FILL, FILL)
    return [
        upper.text(title, Type.STRONG, title_colour, "midleft"),
        lower.text(detail, Type.SMALL, area.style.theme.quiet_text, "midleft"),
    ]


def add_row_buttons(form: Form, row: Area, *buttons: tuple[Label, Callback]) -> None:
    """Put buttons at the right end of a list's row. Those that show only an icon are square."""
    widths = [44 if label.icon_only else 176 for label, _action in buttons]
    areas = row.pad(right=14).box(height=44).columns(*widths, gap=8, align="midright")
    for area, (label, action) in zip(areas, buttons, strict=True):
        form.button(area, label, action)


def bar(area: Area, colour: str, share: float = 1) -> DrawItem:
    """A bar with round ends, along `share` of the area's width."""
    return area.box(max(area.height, area.width * share), align="midleft").rounded(area.height, colour)
