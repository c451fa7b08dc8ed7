"""Words over the table: a brief banner, burst or bubble at a seat, or a lasting note at a seat."""

from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Surface

from ....ui.render import paint
from ....ui.render.motion import overshoot
from ....ui.render.paint import DrawItem, Point
from ....ui.render.style import Style, Type
from ..layout import PLATE_SIZE
from .burst import Burst, draw_burst
from .table_cards import TableCards

SECONDS = 1.5
_GROW_SECONDS = 0.2
_FADE_SECONDS = 0.25
_WIDEST_BANNER, _WIDEST_BUBBLE = 640, 250


@dataclass
class _Callout:
    words: str
    alarming: bool
    icon: str
    seconds: float
    age: float = 0.0


class Callouts:
    def __init__(self) -> None:
        self._showing: dict[int | None, _Callout] = {}  # by seat; None is the banner
        self.notes: dict[int, str] = {}  # by seat; a bubble hides its seat's note while it lasts
        self._burst: Burst | None = None
        self._burst_age = self._burst_seconds = 0.0
        self._burst_picture = lru_cache(maxsize=1)(draw_burst)

    @property
    def busy(self) -> bool:
        return bool(self._showing or self._burst)

    def show(
        self, seat: int | None, words: str, alarming: bool = False, icon: str = "", seconds: float = SECONDS
    ) -> None:
        self._showing[seat] = _Callout(words, alarming, icon, seconds)

    def show_burst(self, burst: Burst, seconds: float) -> None:
        """It takes the place of the banner."""
        self._showing.pop(None, None)
        self._burst, self._burst_age, self._burst_seconds = burst, 0.0, seconds

    def fade_burst(self) -> None:
        self._burst_seconds = min(self._burst_seconds, self._burst_age + _FADE_SECONDS)

    @property
    def has_burst(self) -> bool:
        return self._burst is not None

    def clear(self) -> None:
        self._showing.clear()
        self._burst = None

    def advance(self, seconds: float) -> None:
        for callout in self._showing.values():
            callout.age += seconds
        self._showing = {seat: each for seat, each in self._showing.items() if each.age < each.seconds}
        self._burst_age += seconds
        if self._burst_age >= self._burst_seconds:
            self._burst = None

    def draw_items(self, style: Style, table_cards: TableCards, reduced_motion: bool) -> list[DrawItem]:
        theme, draw_items = style.theme, []
        for noted_seat, words in self.notes.items():
            if noted_seat not in self._showing:
                note = style.tag(words, Type.LABEL, theme.text, theme.panel, theme.accent)
                draw_items.append(
                    paint.at(note, center=table_cards.plates[noted_seat].pose.moved(0, -style.px(44))[:2])
                )
        if self._burst:
            picture, centre = self._burst_picture(style, self._burst), table_cards.layout.centre
            draw_items.append(
                _popped(style, picture, centre, self._burst_age, self._burst_seconds, reduced_motion)
            )
            if self._burst.alarming:
                draw_items.append(_outline(style, table_cards.plates[self._burst.seat].pose[:2]))
        for seat, callout in self._showing.items():
            ink, fill = (paint.WHITE, theme.alarm) if callout.alarming else (theme.on_accent, theme.accent)
            if seat is None:
                kind, room, centre = Type.TITLE, _WIDEST_BANNER, table_cards.layout.banner
            else:
                kind, room = Type.STRONG, _WIDEST_BUBBLE
                centre = table_cards.plates[seat].pose.moved(0, -style.px(54))[:2]
            line = paint.mix(fill, paint.WHITE, 0.6)
            picture = style.tag(callout.words, kind, ink, fill, line, callout.icon, style.px(room))
            draw_items.append(_popped(style, picture, centre, callout.age, callout.seconds, reduced_motion))
        return draw_items


def _popped(
    style: Style, picture: Surface, centre: Point, age: float, seconds: float, reduced_motion: bool
) -> DrawItem:
    """A callout's picture at this age: it grows, stays, and fades."""
    if not reduced_motion and age < _GROW_SECONDS:
        picture = pygame.transform.smoothscale_by(picture, 0.4 + 0.6 * overshoot(age / _GROW_SECONDS))
    place = picture.get_rect(center=(round(centre[0]), round(centre[1]))).clamp(style.window)
    return paint.faded(picture, (seconds - age) / _FADE_SECONDS), place.topleft


def _outline(style: Style, plate: Point) -> DrawItem:
    size = (style.px(PLATE_SIZE[0] + 14), style.px(PLATE_SIZE[1] + 14))
    return paint.at(paint.rounded(size, size[1], "none", style.theme.alarm, style.px(6)), center=plate)
