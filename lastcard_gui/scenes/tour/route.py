"""The dotted line from each stop on the map to the next."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2

from ...ui.render import paint
from ...ui.render.paint import Point
from ...ui.render.style import Style
from .markers import PLATE_SIZE
from .stars import GOLD

_BENDS = (0.2, -0.2, 0.4, -0.4, 0.6, -0.6, 0.8, -0.8)  # in order of preference
_DOT_SPACING = 15
_CLEARANCE = 14  # between a leg and a stop that it only passes
_DOTS_IN_A_CROSSING = 4  # fewer than this, near an earlier leg, are not worth a wider bend
_PLATE_GAP = 3
_EDGE = "#3a2410"


class Leg(NamedTuple):
    start: Point
    end: Point
    bend: float  # to the left, as a share of its length

    def at(self, share: float) -> Point:
        first, last = Vector2(self.start), Vector2(self.end)
        control = first.lerp(last, 0.5) + (last - first).rotate(-90) * self.bend
        x, y = first.lerp(control, share).lerp(control.lerp(last, share), share)
        return x, y

    def dots(self, style: Style) -> list[Point]:
        length = math.dist(self.start, self.end) * (1 + self.bend**2 / 2)
        count = max(1, round(length / style.px(_DOT_SPACING)))
        return [self.at(step / count) for step in range(count)]


def plan_route(style: Style, stops: Sequence[Rect]) -> list[Leg]:
    """Each leg bends like a flight path, whichever way keeps it clear of other stops and earlier legs."""
    margin = 2 * style.px(_CLEARANCE)
    legs: list[Leg] = []
    drawn: list[Rect] = []  # the space round each dot so far

    def crowding(leg: Leg) -> tuple[int, int]:
        others = [stop for stop in stops if stop.center not in (leg.start, leg.end)]
        passed = [each.inflate(margin, margin) for stop in others for each in (stop, _under(style, stop))]
        dots = [Rect(dot, (1, 1)) for dot in leg.dots(style)]
        in_sight = [dot for dot in dots if dot.collidelist(stops) < 0]
        return sum(dot.collidelist(passed) >= 0 for dot in dots), sum(
            dot.collidelist(drawn) >= 0 for dot in in_sight
        ) // _DOTS_IN_A_CROSSING

    for start, end in pairwise(stops):
        legs.append(min((Leg(start.center, end.center, bend) for bend in _BENDS), key=crowding))
        drawn += [Rect(dot, (0, 0)).inflate(margin, margin) for dot in legs[-1].dots(style)]
    return legs


def draw_route(surface: Surface, style: Style, legs: Sequence[Leg], open_count: int) -> None:
    """The legs between the first `open_count` stops are gold."""
    opened = paint.disc(style.px(10), GOLD, _EDGE, style.px(1))
    to_come = paint.disc(style.px(7), paint.CREAM, _EDGE, style.px(1))
    for number, leg in enumerate(legs, 1):
        dot = opened if number < open_count else to_come
        surface.fblits([paint.at(dot, center=each) for each in leg.dots(style)], pygame.BLEND_PREMULTIPLIED)


def place_plates(style: Style, stops: Sequence[Rect], legs: Sequence[Leg], pin: Rect) -> list[Rect]:
    """Each stop's name goes under it, unless another side hides less of the route."""
    dots, gap = [dot for leg in legs for dot in leg.dots(style)], style.px(_PLATE_GAP)
    plates: list[Rect] = []

    def cost(plate: Rect) -> tuple[bool, int]:
        is_in_the_way = plate.collidelist([*stops, *plates, pin]) >= 0 or not style.window.contains(plate)
        return is_in_the_way, sum(map(plate.collidepoint, dots))

    for stop in stops:
        places = (
            _under(style, stop),
            style.box(*PLATE_SIZE, midleft=(stop.right + gap, stop.centery)),
            style.box(*PLATE_SIZE, midright=(stop.left - gap, stop.centery)),
            style.box(*PLATE_SIZE, midbottom=(stop.centerx, stop.top - gap)),
        )
        plates.append(min(places, key=cost))
    return plates


def _under(style: Style, stop: Rect) -> Rect:
    """The usual place for a stop's name."""
    return style.box(*PLATE_SIZE, midtop=(stop.centerx, stop.bottom + style.px(_PLATE_GAP)))
