"""Layout by padding and splitting rectangles, so that a scene need not work out pixels.

    header, body = Area.window(style).box(600, 400).pad(20).rows(50, FILL, gap=10)
    title, back = header.columns(FILL, 130)
    draw_items = [title.text("Rules", Type.TITLE, align="midleft")]
    form.button(back, "Back", go_back)

Every measure is in design units, which are pixels in a window of `style.DESIGN_SIZE`.
"""

import math
from dataclasses import dataclass, replace
from typing import Literal

from pygame import Rect, Surface

from ..render import paint
from ..render.paint import DrawItem, Point, Size
from ..render.style import Style, Type

# The names that pygame gives to the nine points of a rectangle.
Align = Literal[
    "topleft", "midtop", "topright", "midleft", "center", "midright", "bottomleft", "midbottom", "bottomright"
]

FILL = None  # in place of a width or a height: an equal share of the space that is left

_FRACTIONS: dict[Align, Point] = {
    "topleft": (0, 0),
    "midtop": (0.5, 0),
    "topright": (1, 0),
    "midleft": (0, 0.5),
    "center": (0.5, 0.5),
    "midright": (1, 0.5),
    "bottomleft": (0, 1),
    "midbottom": (0.5, 1),
    "bottomright": (1, 1),
}


@dataclass(frozen=True, slots=True)
class Area:
    """A rectangle in design units. It has a `rect` in pixels, so pygame accepts it wherever a Rect goes."""

    style: Style
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def window(cls, style: Style) -> "Area":
        return cls.from_pixels(style, style.window)

    @classmethod
    def from_pixels(cls, style: Style, rect: Rect) -> "Area":
        return cls(style, *map(style.units, rect))

    @classmethod
    def sized(cls, style: Style, width: float, height: float) -> "Area":
        """An area at the origin, for laying out the inside of a picture. See `collage`."""
        return cls(style, 0, 0, width, height)

    # Smaller areas

    def pad(
        self,
        around: float = 0,
        *,
        x: float = 0,
        y: float = 0,
        left: float = 0,
        top: float = 0,
        right: float = 0,
        bottom: float = 0,
    ) -> "Area":
        """Move the edges inwards. The amounts add up, and a negative one moves an edge outwards."""
        x, y = x + around, y + around
        width, height = self.width - 2 * x - left - right, self.height - 2 * y - top - bottom
        return Area(self.style, self.left + x + left, self.top + y + top, width, height)

    def box(self, width: float | None = FILL, height: float | None = FILL, align: Align = "center") -> "Area":
        """An area of the given size, aligned in this one. It may be the larger of the two."""
        width = self.width if width is None else width
        height = self.height if height is None else height
        across, down = _FRACTIONS[align]
        left, top = self.left + (self.width - width) * across, self.top + (self.height - height) * down
        return Area(self.style, left, top, width, height)

    def around(self, picture: Surface, align: Align = "center") -> "Area":
        """The area that a picture covers when it is aligned in this one."""
        return self.box(self.style.units(picture.width), self.style.units(picture.height), align)

    def moved(self, x: float = 0, y: float = 0) -> "Area":
        return replace(self, left=self.left + x, top=self.top + y)

    def above(self, height: float, gap: float = 0) -> "Area":
        """A strip of the same width, outside the top edge."""
        return replace(self, top=self.top - gap - height, height=height)

    def below(self, height: float, gap: float = 0) -> "Area":
        """A strip of the same width, outside the bottom edge."""
        return replace(self, top=self.top + self.height + gap, height=height)

    def rows(self, *heights: float | None, gap: float = 0, align: Align = "topleft") -> list["Area"]:
        """Split the area from the top down. `align` places the rows if they do not fill it."""
        parts = _split(self.height, heights, gap, _FRACTIONS[align][1])
        return [replace(self, top=self.top + offset, height=height) for offset, height in parts]

    def columns(self, *widths: float | None, gap: float = 0, align: Align = "topleft") -> list["Area"]:
        """Split the area from left to right. `align` places the columns if they do not fill it."""
        parts = _split(self.width, widths, gap, _FRACTIONS[align][0])
        return [replace(self, left=self.left + offset, width=width) for offset, width in parts]

    def grid(
        self,
        count: int,
        columns: int = 1,
        height: float | None = FILL,
        gap: float = 0,
        row_gap: float | None = None,
    ) -> list["Area"]:
        """`count` equal cells in reading order. `gap` lies between rows too, unless `row_gap` is given."""
        rows = self.rows(*[height] * math.ceil(count / columns), gap=gap if row_gap is None else row_gap)
        return [cell for row in rows for cell in row.columns(*[FILL] * columns, gap=gap)][:count]

    # Pixels

    @property
    def pixel_width(self) -> int:
        return self.style.px(self.width)

    @property
    def pixel_height(self) -> int:
        return self.style.px(self.height)

    @property
    def pixel_size(self) -> Size:
        return self.pixel_width, self.pixel_height

    @property
    def rect(self) -> Rect:
        """The size is rounded apart from the position, so that equal areas can share a cached picture."""
        unit = self.style.unit
        return Rect((round(self.left * unit), round(self.top * unit)), self.pixel_size)

    def point(self, align: Align = "center") -> Point:
        """One of the area's nine points, in pixels."""
        (across, down), unit = _FRACTIONS[align], self.style.unit
        return (self.left + self.width * across) * unit, (self.top + self.height * down) * unit

    # Things to draw

    def place(self, picture: Surface, align: Align = "center") -> DrawItem:
        return paint.at(picture, **{align: self.point(align)})

    def text(self, words: str, kind: Type, colour: str | None = None, align: Align = "center") -> DrawItem:
        """One line of text, made smaller if it is wider than the area."""
        return self.place(self.style.line(words, kind, self.width, colour), align)

    def paragraph(
        self, words: str, kind: Type, colour: str | None = None, align: Align = "center"
    ) -> DrawItem:
        """Text wrapped to the area's width, and made smaller if it is taller than the area."""
        centred = _FRACTIONS[align][0] == 0.5
        return self.place(self.style.wrapped(words, kind, self.width, colour, centred, self.height), align)

    def rounded(
        self, radius: float, fill: str = "none", line: str = "none", line_width: float = 0
    ) -> DrawItem:
        """A rectangle with round corners that covers the area."""
        style, rect = self.style, self.rect
        thickness = style.px(line_width) if line_width else 0
        return paint.rounded(rect.size, style.px(radius), fill, line, thickness), rect.topleft

    def collage(self, draw_items: list[DrawItem]) -> Surface:
        """One picture of the area's size, made from items that were placed in the area."""
        rect = self.rect
        return paint.collage(
            rect.size, [(picture, (x - rect.left, y - rect.top)) for picture, (x, y) in draw_items]
        )


def _split(
    length: float, sizes: tuple[float | None, ...], gap: float, alignment: float
) -> list[tuple[float, float]]:
    """The offset and the length of each part. `alignment` is the share of any spare space that goes first."""
    spare = length - sum(size for size in sizes if size is not None) - gap * (len(sizes) - 1)
    fills = sizes.count(FILL)
    offset = 0 if fills else spare * alignment
    parts = []
    for size in sizes:
        size = max(spare, 0) / fills if size is None else size
        parts.append((offset, size))
        offset += size + gap
    return parts
