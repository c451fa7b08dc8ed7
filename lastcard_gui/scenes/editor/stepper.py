"""A number between a button that lowers it and one that raises it."""

from collections.abc import Callable, Sequence
from functools import partial

from ...text.local import _
from ...ui.render.paint import DrawItem
from ...ui.render.style import Type
from ...ui.widgets.controls import Button, Label
from ...ui.widgets.layout import FILL, Area

WIDTH = 150


def add_stepper(
    add_button: Callable[..., Button],
    area: Area,
    title: str,
    value: int,
    steps: Sequence[int],
    choose: Callable[[int], object],
) -> DrawItem:
    """`add_button` is a form's or a page's. Returns the number, for the caller to draw."""
    less, number, more = area.columns(44, FILL, 44)
    lower = max((step for step in steps if step < value), default=None)
    higher = min((step for step in steps if step > value), default=None)
    for place, words, icon, step in ((less, _("Less"), "minus", lower), (more, _("More"), "plus", higher)):
        action = partial(choose, value if step is None else step)
        label, is_open = Label(words, icon, icon_only=True), partial(bool, step is not None)
        add_button(place, label, action, "choice", allowed=is_open).row = title
    return number.text(str(value), Type.HEADING)
