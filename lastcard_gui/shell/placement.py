"""Chooses the window's size and place. All measures are in points, which on X11 are pixels."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace
from pygame import Rect

from ..storage.window_file import Place
from ..ui.render.paint import Size
from ..ui.render.style import DESIGN_SIZE

SMALLEST_WINDOW = (800, 500)
ORDINARY_DISPLAY = (1920, 1080)
# A window's frame cannot be measured before it is shown, so these allow for a thick one.
BORDER, TITLE_BAR = 12, 44


class Display(NamedTuple):
    bounds: Rect
    usable: Rect  # without taskbars, docks and menu bars


def opening_place(displays: Sequence[Display], remembered: Place | None) -> Place:
    """Choose where the window opens. `displays` starts with the main one."""
    return (remembered and restored(displays, remembered)) or default_place(displays[0])


def default_place(display: Display) -> Place:
    """Centre the window, as near the design size as the display allows.

    X11 does not scale windows for a dense display, and the density that it reports is often wrong. So on a
    display larger than an ordinary one, the window grows to take the same share of it.
    """
    growth = max(1, _scale_to_fit(ORDINARY_DISPLAY, display.bounds.size))
    border, title_bar = round(BORDER * growth), round(TITLE_BAR * growth)
    room = display.usable.inflate(-2 * border, 0)
    room.top += title_bar
    room.height -= title_bar + border
    scale = min(growth, _scale_to_fit(DESIGN_SIZE, room.size))
    inside = Rect(0, 0, max(1, round(DESIGN_SIZE[0] * scale)), max(1, round(DESIGN_SIZE[1] * scale)))
    inside.center = room.center
    return Place(inside.topleft, inside.size, (border, title_bar))


def smallest_size(displays: Sequence[Display]) -> Size:
    """The window can be dragged to any of the displays, so it must be able to fit each."""
    return min(SMALLEST_WINDOW, *(default_place(display).size for display in displays))


def restored(displays: Sequence[Display], place: Place) -> Place | None:
    """Move a place in from any edge that it hangs over. Returns None if its display is gone or too small."""
    inside = Rect(place.position, place.size).union(place.position, smallest_size(displays))
    display = display_under(displays, inside)
    if not display:
        return None
    # Side borders are left out, since Windows puts its invisible ones off the screen for a snapped window.
    room = display.usable.move(0, place.frame[1]).clip(display.usable)
    # At a fractional scale, a window that fills the room can be rounded to a point more than the room.
    if inside.width > room.width + 1 or inside.height > room.height + 1:
        return None
    inside.size = min(inside.width, room.width), min(inside.height, room.height)
    return replace(place, position=inside.clamp(room).topleft, size=inside.size)


def to_remember(displays: Sequence[Display], before: Place, now: Place) -> Place:
    """Choose the place to save. A maximised window keeps its place from `before`, to be restored to."""
    inside = Rect(now.position, now.size)
    display = display_under(displays, inside)
    # SDL does not always know of a full screen that the desktop's own button or key asked for.
    if not display or (inside.contains(display.bounds) and not now.maximised):
        return before
    if not now.maximised:
        return now
    # A maximised window can be sent to another display, and should open there next time.
    has_moved = display != display_under(displays, Rect(before.position, before.size))
    return replace(default_place(display) if has_moved else before, maximised=True)


def display_under(displays: Sequence[Display], window: Rect) -> Display | None:
    return next((display for display in displays if display.bounds.collidepoint(window.center)), None)


def _scale_to_fit(size: Size, room: Size) -> float:
    return min(room[0] / size[0], room[1] / size[1])
