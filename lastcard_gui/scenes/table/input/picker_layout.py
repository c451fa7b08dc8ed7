"""Arranges a picker under the pile, so that it hides neither the hand, a seat nor the tokens by the pile."""

import math
from typing import NamedTuple

from ....ui.widgets.layout import FILL, Area
from ..layout import TableLayout

_WIDEST_PANEL, _NARROWEST_PANEL = 778, 340
_HEADER_HEIGHT, _SIDE_HEADING_WIDTH, _CANCEL = 46, 120, 34
_PADDING, _GAP, _CELL_MARGIN = 14, 6, 10
_HAND_OVERLAP = 22  # how far the panel may reach into the hand's area
_SCALES = (1, 0.9, 0.8, 0.7)


class Arrangement(NamedTuple):
    panel: Area
    heading: Area
    cancel: Area
    cells: list[Area]
    scale: float  # of the choices' pictures


class _Grid(NamedTuple):
    columns: int
    width: float
    height: float


def arrange(layout: TableLayout, count: int, picture: tuple[float, float]) -> Arrangement:
    """`picture` is the size of the largest choice, in design units.

    Choices that need several rows are made smaller, and have their heading beside them. If they are too many
    even for that, the panel covers the middle of the table, since the choice depends on the hand.
    """
    style = layout.style
    top = style.units(layout.token_rect(layout.named_suit).bottom)
    space = (
        Area.window(style)
        .pad(top=top)
        .box(FILL, style.units(layout.hand.top) + _HAND_OVERLAP - top, "midtop")
    )
    grid = _grid(count, picture, 1, _WIDEST_PANEL - 2 * _PADDING)
    height = _HEADER_HEIGHT + grid.height + _PADDING
    if height > space.height and (low := _with_heading_beside(space, count, picture)):
        return low
    under_pile = space.pad(top=style.units(layout.pile.y + layout.pile.height / 2) + 10 - top)
    width = max(grid.width + 2 * _PADDING, _NARROWEST_PANEL)
    panel = under_pile.box(width, height, "midtop" if height <= under_pile.height else "midbottom")
    header, body = panel.pad(x=_PADDING).rows(_HEADER_HEIGHT, grid.height)
    heading, cancel = header.columns(FILL, _CANCEL, gap=18)
    return Arrangement(panel, heading, cancel, body.box(grid.width).grid(count, grid.columns, gap=_GAP), 1)


def _with_heading_beside(space: Area, count: int, picture: tuple[float, float]) -> Arrangement | None:
    beside = _SIDE_HEADING_WIDTH + _CANCEL + 4 * _PADDING
    for scale in _SCALES:
        grid = _grid(count, picture, scale, _WIDEST_PANEL - beside)
        if (height := grid.height + 2 * _CELL_MARGIN) <= space.height:
            panel = space.box(grid.width + beside, height, "midbottom")
            inside = panel.pad(x=_PADDING, y=_CELL_MARGIN)
            heading, body, side = inside.columns(_SIDE_HEADING_WIDTH, FILL, _CANCEL, gap=_PADDING)
            cells = body.grid(count, grid.columns, gap=_GAP)
            return Arrangement(panel, heading, side.box(FILL, _CANCEL, "midtop"), cells, scale)
    return None


def _grid(count: int, picture: tuple[float, float], scale: float, room: float) -> _Grid:
    across, down = (side * scale + _CELL_MARGIN + _GAP for side in picture)
    rows = math.ceil(count / max(1, (room + _GAP) // across))
    columns = math.ceil(count / rows)
    return _Grid(columns, columns * across - _GAP, rows * down - _GAP)
