"""Short animations. Each is a function from its progress, 0 to 1, to what is drawn. Sizes are in pixels."""

import math
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from random import Random

import pygame
from pygame import Rect, Surface, Vector2

from .....ui.render import paint
from .....ui.render.motion import ease_out, overshoot
from .....ui.render.paint import DrawItem, Point
from . import art

Frames = Callable[[float], list[DrawItem]]
Path = Callable[[float], Vector2]

_TRAIL_POINTS = 9
_LONGEST_TRAIL = 7  # in widths; a trail is drawn afresh for each frame, at a cost that goes by its area
_FADE_STEPS = 8  # a large picture is repainted only when its opacity changes


def arc(start: Point, end: Point, bend: float, ceiling: float = 0) -> Path:
    """A path that bows upwards by `bend` of its length, or downwards if it would rise past `ceiling`."""
    first, last = Vector2(start), Vector2(end)
    bow = (last - first).rotate(-90 if last.x > first.x else 90) * bend
    if (first.y + last.y) / 2 + bow.y < ceiling:
        bow = -bow
    return lambda share: first + (last - first) * share + bow * 4 * share * (1 - share)


def trail(path: Path, tail: float, head: float, width: float, colour: str) -> list[DrawItem]:
    """A streak along part of a path, which thins and fades towards its tail."""
    points = [path(tail + (head - tail) * index / (_TRAIL_POINTS - 1)) for index in range(_TRAIL_POINTS)]
    if points[0].distance_to(points[-1]) < 2:
        return []
    left, right = [], []
    for index, point in enumerate(points):
        along = points[min(index + 1, len(points) - 1)] - points[max(index - 1, 0)]
        across = along.rotate(90) * (width / 2 * index / (len(points) - 1) / (along.length() or 1))
        left.append(point + across)
        right.append(point - across)
    outline = left + right[::-1]
    xs, ys = [point.x for point in outline], [point.y for point in outline]
    box = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(4, 4)
    (x1, y1), (x2, y2) = points[0] - box.topleft, points[-1] - box.topleft
    corners = " ".join(f"{x - box.x:.1f},{y - box.y:.1f}" for x, y in outline)
    shapes = (
        f'<linearGradient id="fade" gradientUnits="userSpaceOnUse" x1="{x1:.1f}" y1="{y1:.1f}" x2="{x2:.1f}" '
        f'y2="{y2:.1f}"><stop stop-color="{colour}" stop-opacity="0"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity=".85"/></linearGradient>'
        f'<polygon points="{corners}" fill="url(#fade)"/>'
    )
    return [(paint.drawn(box.size, shapes), box.topleft)]


def thrown(picture: Surface, path: Path, colour: str, swell: float) -> Frames:
    """A picture that gathers speed, and grows by `swell` at the top of its flight."""
    width = picture.width * 0.5
    length = min(0.5, _LONGEST_TRAIL * width / max(path(0).distance_to(path(1)), 1) / 2)
    lean = 22 if path(1).x > path(0).x else -22

    def draw(progress: float) -> list[DrawItem]:
        share = progress**1.5
        height = math.sin(math.pi * share)
        turned = paint.turned(picture, lean * height, 1 + swell * height)
        x, y = path(share)
        return [*trail(path, max(0, share - length), share, width, colour), paint.at(turned, center=(x, y))]

    return draw


def streak(path: Path, width: float, colour: str) -> Frames:
    """A trail with nothing at its head, which keeps pace with a card in flight."""
    length = min(0.6, _LONGEST_TRAIL * width / max(path(0).distance_to(path(1)), 1))

    def draw(progress: float) -> list[DrawItem]:
        head = ease_out(progress)
        return trail(path, max(0, head - length * (1 - progress)), head, width, colour)

    return draw


def sparks(centre: Point, count: int, reach: float, side: float, colours: Sequence[str]) -> Frames:
    """Glints that fly out from a point, sink a little and shrink away."""
    rng = Random(count)
    flights = [
        (Vector2(reach * rng.uniform(0.55, 1), 0).rotate(360 * (index + rng.random()) / count), rng.random())
        for index in range(count)
    ]

    def draw(progress: float) -> list[DrawItem]:
        draw_items, out = [], 0.4 + 0.6 * ease_out(progress)
        for index, (offset, luck) in enumerate(flights):
            # Sizes go in steps, so that a few pictures serve every spark.
            if steps := round(6 * (0.55 + 0.45 * luck) * (1 - progress**2)):
                picture = art.spark(max(2, round(side * steps / 6)), colours[index % len(colours)])
                x, y = centre + offset * out
                draw_items.append(paint.at(picture, center=(x, y + reach * 0.2 * progress**2)))
        return draw_items

    return draw


def ripple(round_: Rect, reach: float, width: float, colour: str) -> Frames:
    """An outline that spreads from a disc or a name plate."""

    def draw(progress: float) -> list[DrawItem]:
        spread = 2 * round(reach * ease_out(progress))
        box, line = round_.inflate(spread, spread), width * (1 - 0.8 * progress)
        # Drawing only the two round ends, and stretching what is between them, takes half the time.
        # Three pixels are left between the ends, so that the column which is repeated has no curve in it.
        ends = min(box.width, box.height + 3), box.height
        shape = (
            f'<rect x="{line / 2}" y="{line / 2}" width="{ends[0] - line}" height="{box.height - line}" '
            f'rx="{(box.height - line) / 2}" fill="none" stroke="{colour}" stroke-width="{line}" '
            f'opacity="{1 - progress**2:.2f}"/>'
        )
        return [(paint.stretched(paint.drawn(ends, shape), box.size), box.topleft)]

    return draw


def shining(draw_picture: Callable[[], Surface], centre: Point) -> Frames:
    """A picture that appears quickly, stays, and fades slowly. It is not drawn until it is due."""
    picture = cache(draw_picture)
    faded = lru_cache(maxsize=1)(lambda opacity: paint.faded(picture(), opacity))

    def draw(progress: float) -> list[DrawItem]:
        opacity = min(1, 0.3 + progress * 10, (1 - progress) * 2.5)
        return [paint.at(faded(math.ceil(opacity * _FADE_STEPS) / _FADE_STEPS), center=centre)]

    return draw


def popping(picture: Surface, centre: Point) -> Frames:
    """A picture that springs up, stays, and fades."""

    def draw(progress: float) -> list[DrawItem]:
        grown = sprung(picture, progress * 4, 0.3)
        return [paint.at(paint.faded(grown, (1 - progress) * 5), center=centre)]

    return draw


def sprung(picture: Surface, progress: float, start: float) -> Surface:
    """A picture on its way from `start` times its size to its own, which it passes and comes back to."""
    if progress >= 1:
        return picture
    return pygame.transform.smoothscale_by(picture, start + (1 - start) * overshoot(progress))
