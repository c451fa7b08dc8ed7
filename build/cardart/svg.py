"""Helpers for writing the subset of SVG that SDL's loader draws.

It has no `use`, clip paths or patterns, so repeats are written out and every shape stays in bounds itself.
"""

import math
import re
from collections.abc import Iterable

from cardart.palette import EDGE, OUTLINE, PAPER

WIDTH, HEIGHT, RADIUS = 250, 350, 16
EDGE_WIDTH = 1.5
MID_X, MID_Y = WIDTH // 2, HEIGHT // 2

Point = tuple[float, float]


def number(value: float, places: int = 1) -> str:
    return f"{round(value, places) + 0.0:g}"  # adding zero turns -0 into 0


def element(tag: str, children: str = "", **attributes: str | float | None) -> str:
    written = "".join(
        f' {name.replace("_", "-")}="{value if isinstance(value, str) else number(value, 2)}"'
        for name, value in attributes.items()
        if value is not None
    )
    return f"<{tag}{written}>{children}</{tag}>" if children else f"<{tag}{written}/>"


def _document(view_box: str, shapes: Iterable[str]) -> str:
    # The root's tags have lines to themselves: the game strips those to nest one part in another.
    root = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view_box}">'
    return "\n".join([root, *shapes, "</svg>\n"])


def card(*shapes: str) -> str:
    return _document(f"0 0 {WIDTH} {HEIGHT}", shapes)


def sign(*shapes: str) -> str:
    """A document 100 units square, centred on the origin."""
    return _document("-50 -50 100 100", shapes)


def blank(fill: str = PAPER, margin: float = 0) -> str:
    """A card's edge line and ground, with a margin of bare paper if it has one.

    The loader's time goes by the area painted, so the rings are hollow. Each runs a little under the next,
    or a seam would show.
    """
    rings = _ring(0, 4, EDGE) + (_ring(EDGE_WIDTH, margin + 3, PAPER) if margin else "")
    return rings + panel(margin or EDGE_WIDTH, fill)


def _ring(outer: float, inner: float, colour: str) -> str:
    return panel((outer + inner) / 2, "none", colour, inner - outer)


def path(outline: str, fill: str, opacity: float | None = None) -> str:
    return element("path", d=outline, fill=fill, opacity=opacity)


def line(course: str, colour: str = OUTLINE, width: float = 1.4, opacity: float | None = None) -> str:
    return element(
        "path",
        d=course,
        fill="none",
        stroke=colour,
        stroke_width=width,
        stroke_linecap="round",
        stroke_linejoin="round",
        opacity=opacity,
    )


def cord(course: str, colour: str, width: float) -> str:
    """A thick line with an outline: a limb, a staff, a band of trim."""
    return line(course, OUTLINE, width + 3) + line(course, colour, width)


def disc(x: float, y: float, radius: float, fill: str, opacity: float | None = None) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, opacity=opacity)


def hoop(radius: float, colour: str, width: float, x: float = 0, y: float = 0) -> str:
    return element("circle", cx=x, cy=y, r=radius, fill="none", stroke=colour, stroke_width=width)


def panel(inset: float, fill: str, stroke: str | None = None, width: float | None = None) -> str:
    """The card's own shape, `inset` units in from its edge."""
    return element(
        "rect",
        x=inset,
        y=inset,
        width=WIDTH - 2 * inset,
        height=HEIGHT - 2 * inset,
        rx=max(RADIUS - inset, 7),
        fill=fill,
        stroke=stroke,
        stroke_width=width,
    )


def outlined(*shapes: str, colour: str = OUTLINE, width: float = 1.5) -> str:
    return element("g", "".join(shapes), stroke=colour, stroke_width=width, stroke_linejoin="round")


def _transform(x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    steps = [
        f"translate({number(x)} {number(y)})" if x or y else "",
        f"rotate({number(turn)})" if turn else "",
        f"scale({number(scale, 2)})" if scale != 1 else "",
    ]
    return " ".join(filter(None, steps))


def at(x: float, y: float, *shapes: str, scale: float = 1, turn: float = 0) -> str:
    return element("g", "".join(shapes), transform=_transform(x, y, scale, turn) or None)


def centred(*shapes: str) -> str:
    return at(MID_X, MID_Y, *shapes)


def flipped(*shapes: str) -> str:
    return element("g", "".join(shapes), transform="scale(-1 1)")


def both_sides(*shapes: str) -> str:
    return "".join(shapes) + flipped(*shapes)


def both_ends(*shapes: str) -> str:
    """The shapes, and the same again upside down at the other end of the card."""
    return "".join(shapes) + at(WIDTH, HEIGHT, *shapes, turn=180)


def around(count: int, *shapes: str, start: float = 0) -> str:
    return "".join(at(0, 0, *shapes, turn=start + 360 * step / count) for step in range(count))


def polar(radius: float, degrees: float) -> Point:
    """The point at a bearing clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def coordinates(*points: Point) -> str:
    return " ".join(f"{number(x)} {number(y)}" for x, y in points)


def polygon(*points: Point) -> str:
    return f"M{coordinates(*points)}Z"


def lozenge(x: float, y: float, across: float, down: float) -> str:
    return polygon((x, y - down), (x + across, y), (x, y + down), (x - across, y))


def star(points: int, outer: float, inner: float, x: float = 0, y: float = 0) -> str:
    corners = (polar(inner if step % 2 else outer, 180 * step / points) for step in range(2 * points))
    return polygon(*((x + dx, y + dy) for dx, dy in corners))


def scallops(count: int, radius: float, bulge: float) -> str:
    """A flower's outline: `count` curves on a circle, each pulled out towards `bulge`."""
    step = 360 / count
    curves = (
        coordinates(polar(bulge, step * (n + 0.5)), polar(radius, step * (n + 1))) for n in range(count)
    )
    return f"M{coordinates(polar(radius, 0))}Q{' '.join(curves)}Z"


def dots(points: Iterable[Point], colour: str, size: float) -> str:
    """Many dots as one path, which is far shorter than a circle for each."""
    return line("".join(f"M{coordinates(point)}h.1" for point in points), colour, size)


def beads(count: int, radius: float, colour: str, size: float) -> str:
    return dots((polar(radius, 360 * step / count) for step in range(count)), colour, size)


def symmetric(half: str) -> str:
    """Close the right half of an outline (absolute M, L, Q and C, one segment each) with its mirror image."""
    commands, points = [], []
    for command, text in re.findall(r"([MLQC])([^MLQC]+)", half):
        values = [float(value) for value in text.split()]
        commands.append((command, len(values) // 2))
        points += [(-x, y) for x, y in zip(values[::2], values[1::2], strict=True)]
    way_back = f"L{coordinates(points.pop())}"
    for command, count in reversed(commands[1:]):
        way_back += command + coordinates(*(points.pop() for _ in range(count)))
    return f"{half}{way_back}Z"
