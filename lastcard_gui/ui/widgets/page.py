"""A scrolling page that is filled from the top down, mostly with rows of settings."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import Rect, Surface
from pygame_gui.elements import UIImage, UIScrollingContainer

from ...text.names import LONGEST_NAME
from ..render import paint
from ..render.style import Type
from .controls import Button, Callback, Condition, Label, NameEntry, Reason, Slider, theme_parent
from .form import Form
from .gui_theme import ButtonStyle
from .layout import Area
from .scrolling import offset_of, scroll

T = TypeVar("T")

_CONTROL_HEIGHT = 40
_ROW_PADDING = 11
_BUTTON_GAP = 6
_NARROWEST_BUTTON = 44
_TIGHTEST = 0.78  # buttons shrink to this share of their width to stay on one line
_NARROWEST_EXPLANATION = 300  # with less room than this, a row's buttons go under its words
_MARGIN = 8  # leaves room for the focus ring
_SCROLL_BAR_PIXELS = 20  # pygame-gui does not scale it


class Page:
    """Call `close` once everything has been added. The areas that a page returns are relative to its
    content, so they are only for its own `put`, `button`, `entry` and `slider`."""

    def __init__(self, form: Form, area: Area, is_beside: bool = False) -> None:
        """`is_beside` is for a page of text that stands beside a screen's controls, or its main page."""
        self.form = form
        self.style = form.style
        self._pane = UIScrollingContainer(area.rect, form.manager, container=form.root, allow_scroll_x=False)
        if is_beside:
            form.side_pane = self._pane
        else:
            form.pane = self._pane
        self._content = self._pane.scrollable_container
        self._margin = self.style.px(_MARGIN)
        self.pixel_width = area.pixel_width - _SCROLL_BAR_PIXELS
        self._pane.set_scrollable_area_dimensions((self.pixel_width, area.pixel_height))
        self._y = self._margin  # in pixels: where the next thing goes
        self._needs_divider = False
        self.last_stop = 0  # the page is made long enough to be scrolled this far

    @property
    def width(self) -> float:
        """The width between the margins, in design units."""
        return self.style.units(self.pixel_width - 2 * self._margin)

    def close(self) -> None:
        height = max(self._y + self._margin, self.last_stop + self._pane.rect.height)
        self._pane.set_scrollable_area_dimensions((self.pixel_width, height))

    def remove(self) -> None:
        """Take a page that has no controls off the screen, so that another can take its place."""
        self._pane.kill()  # type: ignore[no-untyped-call]

    # Scrolling, in pixels

    @property
    def position(self) -> int:
        """How far the page must be scrolled to have the next thing that is added at its top."""
        return self._y - self._margin

    @property
    def scrolled(self) -> int:
        return offset_of(self._pane)

    def scroll_to(self, offset: float) -> None:
        scroll(self._pane, offset)

    # Space

    def take(self, height: float, gap: float = 0) -> Area:
        """Reserve the next strip of the page, and `gap` under it."""
        style = self.style
        strip = Area(style, style.units(self._margin), style.units(self._y), self.width, height)
        self.skip(height)
        self.skip(gap)
        return strip

    def skip(self, height: float) -> None:
        self._y += round(height * self.style.unit)

    def grid(self, count: int, columns: int, height: float, gap: float = 0) -> list[Area]:
        """Reserve as many rows as `count` cells need."""
        rows = math.ceil(count / columns)
        return self.take(rows * (height + gap) - gap).grid(count, columns, height, gap)

    # Words and pictures

    def put(self, draw_item: paint.DrawItem) -> None:
        picture, corner = draw_item
        rect, parent = Rect(corner, picture.size), theme_parent(self._content)
        UIImage(rect, picture, self.form.manager, True, self._content, parent)

    def changing_picture(self, area: Area) -> Callable[[paint.DrawItem], None]:
        """Returns a function that puts an item in the area, in place of the one before."""
        parent = theme_parent(self._content)
        image = UIImage(area.rect, area.collage([]), self.form.manager, True, self._content, parent)
        return lambda draw_item: image.set_image(area.collage([draw_item]), True)

    def picture(self, picture: Surface, gap: float = 8) -> None:
        self.put(self.take(self.style.units(picture.height), gap).place(picture, "topleft"))

    def line(self, words: str, kind: Type, gap: float = 8) -> None:
        self.picture(self.style.line(words, kind, self.width), gap)

    def paragraph(self, words: str, gap: float = 8) -> None:
        self.picture(self.style.wrapped(words, Type.BODY, self.width), gap)

    def note(self, words: str, gap: float = 8) -> None:
        """Add a paragraph in small, quiet type."""
        self.picture(self.style.wrapped(words, Type.SMALL, self.width, self.style.theme.quiet_text), gap)

    def remark(self, words: str) -> None:
        """Add a line under a row, which says why a choice is closed or what else it needs."""
        style = self.style
        text = style.wrapped(words, Type.SMALL, self.width - 28, style.theme.accent)
        self.skip(-4)
        self.picture(style.row([style.icon("hint", 20, style.theme.accent), text], gap=8), _ROW_PADDING)

    def heading(self, words: str) -> None:
        if self._y > self._margin:
            self.skip(10)
        self.picture(self.style.text(words, Type.HEADING, self.style.theme.accent), gap=4)
        self._needs_divider = False

    def row(
        self,
        title: str,
        explanation: str = "",
        width: float = 0,
        height: float = _CONTROL_HEIGHT,
        icon: Surface | None = None,
    ) -> Area:
        """Add a title and its explanation. Returns an area of the given size on their right, for controls."""
        style = self.style
        if self._needs_divider:
            self.put(self.take(0).rounded(0, style.theme.control))
        self._needs_divider = True
        text_width = self.width - width - 24 - (style.units(icon.width) + 14 if icon else 0)
        lines = [style.wrapped(title, Type.STRONG, text_width)]
        if explanation:
            lines.append(style.wrapped(explanation, Type.SMALL, text_width, style.theme.quiet_text))
        words = style.row([icon, style.column(lines)], gap=14) if icon else style.column(lines)
        self.skip(_ROW_PADDING)
        strip = self.take(max(style.units(words.height), height), gap=_ROW_PADDING)
        self.put(strip.place(words, "midleft"))
        return strip.box(width, height, "midright")

    # Controls

    def button(
        self,
        area: Area,
        label: Label | str,
        action: Callback,
        button_style: ButtonStyle = "plain",
        *,
        chosen: Condition | None = None,
        why_not: Reason | None = None,
    ) -> Button:
        return self.form.button(
            area,
            label,
            action,
            button_style,
            chosen=chosen,
            why_not=why_not,
            inside=self._content,
        )

    def entry(
        self, area: Area, text: str, hint: str, on_change: Callable[[str], None], longest: int = LONGEST_NAME
    ) -> NameEntry:
        return self.form.add(NameEntry(area.rect, text, hint, on_change, self._content, longest))

    def slider(self, area: Area, value: int, on_change: Callable[[int], None]) -> Slider:
        return self.form.add(Slider(area.rect, value, on_change, self._content))

    def choices(
        self,
        title: str,
        explanation: str,
        labels: Mapping[T, str | Label],
        is_chosen: Callable[[T], bool],
        choose: Callable[[T], object],
        *,
        why_not: Callable[[T], str] = lambda value: "",
    ) -> None:
        """Add a row with a button for each value, as wide as its label needs."""
        style, gap = self.style, _BUTTON_GAP
        options = {
            value: Label(label, kind=Type.LABEL) if isinstance(label, str) else label
            for value, label in labels.items()
        }
        has_pictures = any(label.picture for label in options.values())
        faces = [label.drawn(style, paint.WHITE, style.px(200)) for label in options.values()]
        widths = [
            max(_NARROWEST_BUTTON, style.units(face.width) + (14 if has_pictures else 30)) for face in faces
        ]
        height = style.units(faces[0].height) + 14 if has_pictures else _CONTROL_HEIGHT
        width = sum(widths) + gap * (len(widths) - 1)
        if explanation and self.width - width < _NARROWEST_EXPLANATION:
            self.row(title, explanation, height=0)
            areas = self._lines_of(widths, height)
        else:
            areas = self.row(title, explanation, width, height).columns(*widths, gap=gap)
        for (value, label), area in zip(options.items(), areas, strict=True):
            button = self.button(
                area,
                label,
                partial(choose, value),
                "tile" if has_pictures else "choice",
                chosen=partial(is_chosen, value),
                why_not=partial(why_not, value),
            )
            button.row = title

    def _lines_of(self, widths: list[float], height: float) -> list[Area]:
        """Reserve room for buttons of these widths, on as many lines as they need."""
        areas: list[Area] = []
        share = (self.width - _BUTTON_GAP * len(widths)) / sum(widths)
        if _TIGHTEST <= share < 1:
            widths = [width * share for width in widths]
        line, used = self.take(height, _BUTTON_GAP), 0.0
        for width in widths:
            if used and used + width > line.width:
                line, used = self.take(height, _BUTTON_GAP), 0.0
            areas.append(line.box(width, align="midleft").moved(x=used))
            used += width + _BUTTON_GAP
        self.skip(_ROW_PADDING - _BUTTON_GAP)
        return areas
