"""A scrolling page of rows: an explanation on the left of each, and its controls on the right."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import Rect, Surface
from pygame_gui.elements import UIImage, UIScrollingContainer

from ...text.local import _
from ...text.names import LONGEST_NAME
from ..render import paint
from ..render.style import Type
from .controls import Button, Callback, Label, NameEntry, theme_parent
from .form import Form
from .gui_theme import ButtonStyle

T = TypeVar("T")

CONTROL_HEIGHT = 40
_PAD = 11
_MARGIN = 8  # room for the focus ring
_SCROLL_BAR = 20  # pygame-gui's width for it, at any scale


class Page:
    def __init__(self, form: Form, rect: Rect) -> None:
        self.form, self.style = form, form.style
        self._pane = form.pane = UIScrollingContainer(
            rect, form.manager, container=form.root, allow_scroll_x=False
        )
        self.inside = self._pane.scrollable_container
        self.left = self.y = self.style.px(_MARGIN)
        self.right = rect.width - _SCROLL_BAR - self.style.px(_MARGIN)
        self.width = self.right - self.left
        self._pane.set_scrollable_area_dimensions((self.right + self.style.px(_MARGIN), rect.height))
        self._rows = 0

    def close(self) -> None:
        """Call once everything is on the page."""
        height = max(self.y + self.style.px(_MARGIN), self._pane.rect.height)
        self._pane.set_scrollable_area_dimensions((self.right + self.style.px(_MARGIN), height))

    def put(self, draw_item: paint.DrawItem) -> None:
        image, corner = draw_item
        UIImage(
            Rect(corner, image.size), image, self.form.manager, True, self.inside, theme_parent(self.inside)
        )

    def add(self, image: Surface, gap: float = 8) -> None:
        self.put((image, (self.left, self.y)))
        self.y += image.height + self.style.px(gap)

    def heading(self, text: str) -> None:
        self.y += self.style.px(10) if self.y > self.left else 0
        self.add(self.style.text(text, Type.HEADING, self.style.theme.accent), gap=4)
        self._rows = 0

    def row(
        self, title: str, explanation: str, width: int, height: int = 0, icon: Surface | None = None
    ) -> Rect:
        """Add a row, and return the place of its controls."""
        style, pad = self.style, self.style.px(_PAD)
        if self._rows:
            self.put((paint.rounded((self.width, 1), 0, style.theme.control), (self.left, self.y)))
        self._rows += 1
        room = self.width - width - style.px(24) - (icon.width + style.px(14) if icon else 0)
        words = paint.in_a_row(
            [*([icon] if icon else []), style.explained(title, explanation, room)], style.px(14)
        )
        place = Rect(self.right - width, 0, width, height or style.px(CONTROL_HEIGHT))
        tall = max(words.height, place.height) + 2 * pad
        place.centery = self.y + tall // 2
        self.put(paint.at(words, midleft=(self.left, place.centery)))
        self.y += tall
        return place

    def button(
        self, place: Rect, label: Label | str, action: Callback, button_style: ButtonStyle = "plain"
    ) -> Button:
        return self.form.button(place, label, action, button_style, inside=self.inside)

    def entry(
        self, place: Rect, text: str, hint: str, on_change: Callable[[str], None], longest: int = LONGEST_NAME
    ) -> NameEntry:
        return self.form.add(NameEntry(place, text, hint, on_change, self.inside, longest))

    def choices(
        self,
        title: str,
        explanation: str,
        labels: Mapping[T, str | Label],
        is_chosen: Callable[[T], bool],
        choose: Callable[[T], object],
        is_allowed: Callable[[T], bool] = lambda value: True,
    ) -> None:
        style, gap = self.style, self.style.px(6)
        named = {
            value: Label(each, kind=Type.LABEL) if isinstance(each, str) else each
            for value, each in labels.items()
        }
        sizes = [label.drawn(style, paint.WHITE, style.px(200)).size for label in named.values()]
        pictured = any(label.picture for label in named.values())
        widths = [max(style.px(44), width + style.px(14 if pictured else 30)) for width, _height in sizes]
        height = sizes[0][1] + style.px(14) if pictured else 0
        place = self.row(title, explanation, sum(widths) + gap * (len(widths) - 1), height)
        for (value, label), width in zip(named.items(), widths, strict=True):
            self.form.button(
                Rect(place.topleft, (width, place.height)),
                label,
                partial(choose, value),
                "tile" if pictured else "choice",
                chosen=partial(is_chosen, value),
                allowed=partial(is_allowed, value),
                inside=self.inside,
            ).row = title
            place.x += width + gap


def off_on() -> dict[bool, str]:
    return {False: _("Off"), True: _("On")}
