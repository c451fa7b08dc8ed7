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
    why_not: str = "",
) -> DrawItem:
    """`add_button` is a form's or a page's. Returns the number, for the caller to draw."""
    less, number, more = area.columns(44, FILL, 44)
    lower = max((step for step in steps if step < value), default=None)
    higher = min((step for step in steps if step > value), default=None)
    for place, label, step, at_the_end in (
        (less, Label(_("Less"), "minus", icon_only=True), lower, _("It cannot go any lower.")),
        (more, Label(_("More"), "plus", icon_only=True), higher, _("It cannot go any higher.")),
    ):
        action = partial(choose, value if step is None else step)
        reason = why_not or (at_the_end if step is None else "")
        add_button(place, label, action, "choice", why_not=partial(str, reason)).row = title
    return number.text(str(value), Type.HEADING)
