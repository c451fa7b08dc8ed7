"""Words over the table: a brief banner, burst or bubble at a seat, or a lasting note at a seat."""

from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from ....ui.render import paint
from ....ui.render.motion import overshoot
from ....ui.render.paint import DrawItem
from ....ui.render.style import Style, Type
from ..layout import TableLayout
from .banner import Banner, Bubble, draw_banner, draw_bubble
from .bubble_place import BubblePlace, place_bubble
from .burst import Burst, draw_burst
from .table_cards import TableCards

SECONDS = 1.5
_GROW_SECONDS = 0.2
_FADE_SECONDS = 0.25


class _Callout:
    def __init__(self, draw: Callable[[Style], Surface], seconds: float) -> None:
        self._picture = lru_cache(maxsize=1)(draw)
        self.seconds, self.age = seconds, 0.0

    def picture(self, style: Style, reduced_motion: bool, unrolls: bool = False) -> Surface:
        """It grows, stays, and fades. One that `unrolls` grows mostly in width."""
        picture = self._picture(style)
        if not reduced_motion and self.age < _GROW_SECONDS:
            scale = 0.4 + 0.6 * overshoot(self.age / _GROW_SECONDS)
            picture = pygame.transform.smoothscale_by(picture, (scale, scale**0.3 if unrolls else scale))
        return paint.faded(picture, (self.seconds - self.age) / _FADE_SECONDS)


class _SeatCallout(_Callout):
    def __init__(self, bubble: Callable[[Style], Bubble], seconds: float) -> None:
        super().__init__(lambda style: draw_bubble(style, bubble(style), self._place.side), seconds)
        self._bubble = bubble
        self._place = BubblePlace()
        self._placed_for: tuple[TableLayout, int] | None = None

    def draw_item(
        self, table_cards: TableCards, seat: int, others: list[Rect], reduced_motion: bool
    ) -> DrawItem:
        """Its place is chosen once, so that it does not jump as cards come and go."""
        layout, place = table_cards.layout, table_cards.place_of_seat(seat)
        style = layout.style
        if self._placed_for != (layout, place):
            size = draw_bubble(style, self._bubble(style)).size
            self._place, self._placed_for = place_bubble(table_cards, seat, size, others), (layout, place)
            self._picture.cache_clear()
        picture = self.picture(style, reduced_motion)
        rect = self._place.rect(picture.size, table_cards.plates[seat].pose[:2])
        return picture, rect.clamp(style.window).topleft


class Callouts:
    def __init__(self) -> None:
        self._bubbles: dict[int, _SeatCallout] = {}  # by seat
        self.notes: dict[int, str] = {}  # by seat; a bubble hides its seat's note while it lasts
        self._middle: _Callout | None = None  # a banner or a burst, each of which replaces the other
        self._burst: Burst | None = None

    @property
    def busy(self) -> bool:
        return bool(self._bubbles or self._middle)

    @property
    def has_banner(self) -> bool:
        return self._middle is not None and not self.has_burst

    @property
    def has_burst(self) -> bool:
        return self._burst is not None

    def show(
        self, seat: int, words: str, alarming: bool = False, icon: str = "", seconds: float = SECONDS
    ) -> None:
        def bubble(style: Style) -> Bubble:
            return Bubble(words, style.theme.alarm if alarming else paint.CREAM, icon)

        self._bubbles[seat] = _SeatCallout(bubble, seconds)

    def show_bubble(self, seat: int, bubble: Bubble, seconds: float = SECONDS) -> None:
        self._bubbles[seat] = _SeatCallout(lambda _style: bubble, seconds)

    def hide_bubble(self, seat: int) -> None:
        self._bubbles.pop(seat, None)

    def show_banner(self, banner: Banner, seconds: float = SECONDS) -> None:
        self._middle, self._burst = _Callout(lambda style: draw_banner(style, banner), seconds), None

    def show_burst(self, burst: Burst, seconds: float) -> None:
        self._middle, self._burst = _Callout(lambda style: draw_burst(style, burst), seconds), burst

    def fade_burst(self) -> None:
        if self._burst and self._middle:
            self._middle.seconds = min(self._middle.seconds, self._middle.age + _FADE_SECONDS)

    def clear(self) -> None:
        self._bubbles.clear()
        self._middle = self._burst = None

    def advance(self, seconds: float) -> None:
        for bubble in self._bubbles.values():
            bubble.age += seconds
        self._bubbles = {seat: each for seat, each in self._bubbles.items() if each.age < each.seconds}
        if self._middle:
            self._middle.age += seconds
            if self._middle.age >= self._middle.seconds:
                self._middle = self._burst = None

    def draw_items(self, style: Style, table_cards: TableCards, reduced_motion: bool) -> list[DrawItem]:
        theme, layout, plates, draw_items = style.theme, table_cards.layout, table_cards.plates, []
        for seat, words in self.notes.items():
            if seat not in self._bubbles:
                note = style.tag(words, Type.LABEL, theme.text, theme.panel, theme.accent)
                draw_items.append(paint.at(note, center=plates[seat].pose.moved(0, -style.px(44))[:2]))
        if self._middle:
            picture = self._middle.picture(style, reduced_motion, unrolls=not self._burst)
            draw_items.append(paint.at(picture, center=layout.centre if self._burst else layout.banner))
        shown: list[Rect] = []
        for seat, bubble in self._bubbles.items():
            picture, corner = bubble.draw_item(table_cards, seat, shown, reduced_motion)
            draw_items.append((picture, corner))
            shown.append(picture.get_rect(topleft=corner))
        return draw_items
