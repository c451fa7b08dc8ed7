"""Words over the table: a brief banner, burst or bubble at a seat, or a lasting note at a seat."""

from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import Surface

from ....ui.render import paint
from ....ui.render.motion import overshoot
from ....ui.render.paint import DrawItem
from ....ui.render.style import Style, Type
from ..layout import PLATE_SIZE
from .banner import Banner, Bubble, draw_banner, draw_bubble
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


class Callouts:
    def __init__(self) -> None:
        self._bubbles: dict[int, _Callout] = {}  # by seat
        self.notes: dict[int, str] = {}  # by seat; a bubble hides its seat's note while it lasts
        self._middle: _Callout | None = None  # a banner or a burst, each of which replaces the other
        self._burst: Burst | None = None

    @property
    def busy(self) -> bool:
        return bool(self._bubbles or self._middle)

    @property
    def has_burst(self) -> bool:
        return self._burst is not None

    def show(
        self, seat: int, words: str, alarming: bool = False, icon: str = "", seconds: float = SECONDS
    ) -> None:
        def draw(style: Style) -> Surface:
            return draw_bubble(style, Bubble(words, style.theme.alarm if alarming else paint.CREAM, icon))

        self._bubbles[seat] = _Callout(draw, seconds)

    def show_bubble(self, seat: int, bubble: Bubble, seconds: float = SECONDS) -> None:
        self._bubbles[seat] = _Callout(lambda style: draw_bubble(style, bubble), seconds)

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
        for seat, bubble in self._bubbles.items():
            picture, (x, y) = bubble.picture(style, reduced_motion), plates[seat].pose[:2]
            place = picture.get_rect(midbottom=(round(x), round(y) - style.px(PLATE_SIZE[1] / 2 - 4)))
            draw_items.append((picture, place.clamp(style.window).topleft))
        return draw_items
