"""The one scale and the one set of colours that every screen is drawn with."""

from enum import Enum
from functools import cached_property, lru_cache

from pygame import Rect, Surface

from ...storage.themes import Theme
from . import lettering, paint
from .fonts import Face
from .paint import Size

DESIGN_SIZE = (1280, 800)  # a design unit is one pixel in a window of this size


class Type(Enum):
    """The kinds of text, each a typeface and a size in design units."""

    LOGO = (Face.SERIF, 104)
    HEADLINE = (Face.SERIF, 54)
    TITLE = (Face.SERIF, 36)
    HEADING = (Face.SERIF, 25)
    BADGE = (Face.ROUND, 46)
    STRONG = (Face.BOLD, 18)
    BODY = (Face.TEXT, 17)
    LABEL = (Face.BOLD, 15)
    SMALL = (Face.TEXT, 15)
    TINY = (Face.BOLD, 12)
    ADDRESS = (Face.BOLD, 32)  # for a link that people copy by eye


class Style:
    """Draws text and shapes for one window size and theme.

    `room` and `tall` are in pixels. Every other measure that it takes is in design units.
    """

    def __init__(self, size: Size, theme: Theme, text_size: int = 100) -> None:
        self.size = size
        self.text_size = text_size  # per cent; it leaves headings alone, which are large enough
        self.theme = theme
        self.unit = min(size[0] / DESIGN_SIZE[0], size[1] / DESIGN_SIZE[1])  # pixels to a design unit
        self.tag = lru_cache(maxsize=64)(self._tag)

    @cached_property
    def window(self) -> Rect:
        return Rect((0, 0), self.size)

    def px(self, measure: float) -> int:
        """Convert design units to pixels. The result is at least 1, so that no line disappears."""
        return max(1, round(measure * self.unit))

    def units(self, pixels: float) -> float:
        """Convert pixels to design units."""
        return pixels / self.unit

    def row(self, pictures: list[Surface], gap: float) -> Surface:
        """Join pictures side by side, `gap` design units apart."""
        return paint.in_a_row(pictures, round(gap * self.unit))

    def column(self, pictures: list[Surface], gap: float = 0, centred: bool = False) -> Surface:
        """Join pictures one under another, `gap` design units apart."""
        return paint.in_a_column(pictures, round(gap * self.unit), centred)

    def box(self, width: float, height: float, **anchor: paint.Point) -> Rect:
        """A rectangle of this design size, placed in pixels by one of its points."""
        rect = Rect(0, 0, self.px(width), self.px(height))
        for name, point in anchor.items():
            setattr(rect, name, (round(point[0]), round(point[1])))
        return rect

    def text(self, text: str, kind: Type, colour: str | None = None, room: int = 0) -> Surface:
        """Draw one line, made smaller if it would be wider than `room`."""
        face, least = kind.value[0], self.px(kind.value[1] * lettering.SMALLEST)
        return lettering.line(text, face, self.letter_height(kind), colour or self.theme.text, room, least)

    def short_text(self, text: str, kind: Type, colour: str | None, room: int) -> Surface:
        """Like `text`, for words that a player typed. They are cut short instead of being squeezed."""
        return self.text(self.shortened(text, kind, room), kind, colour, room)

    def shortened(self, text: str, kind: Type, room: int) -> str:
        """As much of the text as fits in `room` in the smallest letters, with an ellipsis if any is cut."""
        return lettering.shortened(text, kind.value[0], self.px(kind.value[1] * lettering.SMALLEST), room)

    def paragraph(
        self,
        text: str,
        kind: Type,
        room: int,
        colour: str | None = None,
        centred: bool = False,
        tall: int = 0,
    ) -> Surface:
        """Draw text wrapped to `room`, made smaller if it would be higher than `tall`."""
        face, least = kind.value[0], self.px(kind.value[1] * lettering.SMALLEST)
        for size in range(self.letter_height(kind), least - 1, -1):
            words = lettering.paragraph(text, face, size, colour or self.theme.text, room, centred)
            if not tall or words.height <= tall:
                break
        return words

    def line(self, text: str, kind: Type, width: float, colour: str | None = None) -> Surface:
        """Like `text`, for a width in design units."""
        return self.text(text, kind, colour, self.px(width))

    def wrapped(
        self,
        text: str,
        kind: Type,
        width: float,
        colour: str | None = None,
        centred: bool = False,
        height: float = 0,
    ) -> Surface:
        """Like `paragraph`, for a width and a greatest height in design units."""
        return self.paragraph(text, kind, self.px(width), colour, centred, self.px(height) if height else 0)

    def letter_height(self, kind: Type) -> int:
        size: int = kind.value[1]
        return self.px(size * self.text_size / 100 if size <= Type.STRONG.value[1] else size)

    def icon(self, name: str, size: float, colour: str | None = None) -> Surface:
        return paint.picture(f"icons/{name}", self.px(size), colour or self.theme.text)

    def panel(self, rect: Rect, radius: float = 18) -> list[paint.DrawItem]:
        """Draw a panel and its shadow. A small one is drawn and then stretched, since blurring is slow."""
        reach, corner, drop = self.px(22), self.px(radius), self.px(6)
        side = 2 * (corner + reach) + 1
        shadow = paint.halo((side, side), corner, reach, strength=0.4)
        face = paint.rounded((side, side), corner, self.theme.panel, self.theme.line, self.px(1))
        small = paint.collage(shadow.size, [(shadow, (0, 0)), (face, (reach, reach - drop))])
        whole = rect.inflate(2 * reach, 2 * reach).move(0, drop)
        return [(paint.stretched(small, whole.size), whole.topleft)]

    def pill(
        self, content: Surface, fill: str, line: str = "none", pad: float = 11, height: float = 0
    ) -> Surface:
        tall = self.px(height) if height else content.height + self.px(4)
        size = (max(tall, content.width + 2 * self.px(pad)), tall)
        ends = paint.rounded(
            (min(size[0], tall + 3), tall), tall, fill, line, 0 if line == "none" else self.px(1.4)
        )
        shape = paint.stretched(ends, size)
        return paint.collage(size, [(shape, (0, 0)), paint.at(content, center=(size[0] // 2, tall // 2))])

    def _tag(
        self, words: str, kind: Type, ink: str, fill: str, line: str = "none", icon: str = "", room: int = 0
    ) -> Surface:
        """Draw a few words in a pill. `tag` is this, cached."""
        parts = [self.icon(icon, kind.value[1] * 1.15, ink)] if icon else []
        parts.append(self.short_text(words, kind, ink, room) if room else self.text(words, kind, ink))
        return self.pill(paint.in_a_row(parts, self.px(6)), fill, line, kind.value[1] * 0.7)
