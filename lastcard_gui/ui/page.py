"""A scrolling page of rows: an explanation on the left of each, and its controls on the right."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import Rect, Surface
from pygame_gui.elements import UIImage, UIScrollingContainer

from ..text.i18n import _
from ..text.names import LONGEST_NAME
from . import paint
from .form import Form
from .gui_theme import Style
from .look import Type
from .widgets import Button, Callback, Label, NameEntry, theme_parent

T = TypeVar("T")

CONTROL_HEIGHT = 40
_PAD = 11
_MARGIN = 8  # room for the focus ring
_SCROLL_BAR = 20  # pygame-gui's width for it, at any scale


class Page:
    def __init__(self, form: Form, rect: Rect) -> None:
        self.form, self.look = form, form.look
        self._pane = form.pane = UIScrollingContainer(
            rect, form.manager, container=form.root, allow_scroll_x=False
        )
        self.inside = self._pane.scrollable_container
        self.left = self.y = self.look.px(_MARGIN)
        self.right = rect.width - _SCROLL_BAR - self.look.px(_MARGIN)
        self.width = self.right - self.left
        self._pane.set_scrollable_area_dimensions((self.right + self.look.px(_MARGIN), rect.height))
        self._rows = 0

    def close(self) -> None:
        """Call once everything is on the page."""
        height = max(self.y + self.look.px(_MARGIN), self._pane.rect.height)
        self._pane.set_scrollable_area_dimensions((self.right + self.look.px(_MARGIN), height))

    def put(self, piece: paint.Piece) -> None:
        image, corner = piece
        UIImage(
            Rect(corner, image.size), image, self.form.manager, True, self.inside, theme_parent(self.inside)
        )

    def add(self, image: Surface, gap: float = 8) -> None:
        self.put((image, (self.left, self.y)))
        self.y += image.height + self.look.px(gap)

    def heading(self, text: str) -> None:
        self.y += self.look.px(10) if self.y > self.left else 0
        self.add(self.look.text(text, Type.HEADING, self.look.theme.accent), gap=4)
        self._rows = 0

    def row(
        self, title: str, explanation: str, width: int, height: int = 0, icon: Surface | None = None
    ) -> Rect:
        """Add a row, and return the place of its controls."""
        look, pad = self.look, self.look.px(_PAD)
        if self._rows:
            self.put((paint.rounded((self.width, 1), 0, look.theme.control), (self.left, self.y)))
        self._rows += 1
        room = self.width - width - look.px(24) - (icon.width + look.px(14) if icon else 0)
        words = paint.in_a_row(
            [*([icon] if icon else []), look.explained(title, explanation, room)], look.px(14)
        )
        place = Rect(self.right - width, 0, width, height or look.px(CONTROL_HEIGHT))
        tall = max(words.height, place.height) + 2 * pad
        place.centery = self.y + tall // 2
        self.put(paint.at(words, midleft=(self.left, place.centery)))
        self.y += tall
        return place

    def button(self, place: Rect, label: Label | str, action: Callback, style: Style = "plain") -> Button:
        return self.form.button(place, label, action, style, inside=self.inside)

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
        look, gap = self.look, self.look.px(6)
        named = {
            value: Label(each, kind=Type.LABEL) if isinstance(each, str) else each
            for value, each in labels.items()
        }
        sizes = [label.drawn(look, paint.WHITE, look.px(200)).size for label in named.values()]
        pictured = any(label.picture for label in named.values())
        widths = [max(look.px(44), width + look.px(14 if pictured else 30)) for width, _height in sizes]
        height = sizes[0][1] + look.px(14) if pictured else 0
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
