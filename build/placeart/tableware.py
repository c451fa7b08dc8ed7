"""Things that stand on more than one table. Tall ones show a little of their near side."""

import math
from collections.abc import Iterator, Mapping
from random import Random

import numpy as np

from cardart.svg import Point, at, disc, dots, element, hoop, line, path, polar, star
from placeart.fields import Field, blend, curve, ramp, rgb, step
from placeart.overlay import GLAZE, METAL, Finish, Overlay

STEEL = "#cfd2d6"
CHINA = "#efe9dc"


def oval(across: float, down: float, fill: str, x: float = 0, y: float = 0) -> str:
    return element("ellipse", cx=x, cy=y, rx=across, ry=down, fill=fill)


def slab(width: float, height: float, radius: float, fill: str) -> str:
    return element("rect", x=-width / 2, y=-height / 2, width=width, height=height, rx=radius, fill=fill)


def scattered(
    count: int, radius: float, apart: float = 0, seed: int = 1
) -> Iterator[tuple[float, float, float]]:
    """Up to `count` points in a circle, at least `apart` from each other, each with an angle."""
    rng = Random(seed)
    points: list[Point] = []
    for _ in range(count * 60):
        point = polar(radius * math.sqrt(rng.random()), rng.uniform(0, 360))
        if len(points) < count and all(math.dist(point, other) >= apart for other in points):
            points.append(point)
            yield *point, rng.uniform(0, 360)


def specks(count: int, radius: float, colour: str, size: float, seed: int = 1) -> str:
    return dots(((x, y) for x, y, _turn in scattered(count, radius, size * 1.3, seed)), colour, size)


def plate(art: Overlay, x: float, y: float, radius: float, glaze: str, pattern: str = "") -> None:
    shape = {0: 0, 0.6: 0, 0.66: 0.02, 0.73: 0.07, 0.94: 0.115, 0.97: 0.115, 1: 0.07}
    profile = {share * radius: height * radius for share, height in shape.items()}
    art.turned(x, y, profile, art.painted(glaze, at(x, y, pattern)), 11)


def _side(art: Overlay, x: float, y: float, rim: float, foot: float, drop: float) -> tuple[Field, Field]:
    """The mask of a vessel's side, and how far round it each point is, from -1 at the left to 1."""
    discs = "".join(disc(x, y + drop * n / 24, rim + (foot - rim) * n / 24, "#ffffff") for n in range(25))
    half_width = curve(art.y - y, {0: rim, drop + foot: foot * 0.9})
    return art.mask(discs), (art.x - x) / half_width


def cup(art: Overlay, x: float, y: float, radius: float, glaze: str, drink: Field, handle: float) -> None:
    """`handle` is a bearing, clockwise from straight up."""
    grip = line(f"M0 {4 - radius}V{-radius * 1.42}", glaze, radius * 0.27)
    art.solid(at(x, y + 5, grip, turn=handle), 14, 5, GLAZE)
    side, around = _side(art, x, y, radius, radius * 0.84, radius * 0.42)
    art.cast_shadow(side, radius * 0.5)
    art.cover(
        rgb(glaze) * curve(around, {-1: 0.6, -0.55: 0.8, -0.42: 0.92, -0.3: 0.7, 0.6: 0.4, 1: 0.45}), side
    )
    profile = {radius - 13: -12, radius - 5.5: -1.5, radius - 3.5: 0, radius - 2: 0, radius: -2.2}
    art.turned(x, y, profile, art.rings(x, y, {radius - 4.5: CHINA, radius - 3: glaze}), 0)
    surface = radius - 9
    art.turned(x, y + 2.5, {surface - 3: 0, surface: 1.3}, drink, 0)
    art.hollow(x, y, radius - 5, 9)
    reflection = line("M-3 23Q18 21 22 5", "#ffffff", 3.5)
    art.glow(0.2 * art.mask(at(x, y + 2, reflection, scale=surface / 32), 1), "#ffffff")


def glass(
    art: Overlay,
    x: float,
    y: float,
    radius: float,
    drop: float,
    drink: Mapping[float, str],
    cut: Field | float = 1,
) -> None:
    """A glass's side and shadow. `drink` has its colours from left (-1) to right, which `cut` multiplies."""
    foot = radius * 0.8
    side, around = _side(art, x, y, radius, foot, drop)
    art.cast_shadow(side * 0.9, 22)
    focus = at(x + foot * 0.62, y + drop + foot * 0.8, oval(foot * 0.5, foot * 0.2, "#ffffff"), turn=-38)
    art.glow(0.4 * art.mask(focus, 4), list(drink.values())[len(drink) // 2])
    colour = ramp(around, drink) * cut
    base = art.distance(x, y + drop - 6) - foot
    colour = blend(colour, "#e8e0cc", 0.3 * step(base, -1.5, 0) * step(base, 4.5, 1) * (art.y > y + drop))
    streaks = 0.55 * np.exp(-(((around + 0.5) / 0.06) ** 2)) + 0.2 * np.exp(-(((around - 0.72) / 0.04) ** 2))
    outline = 0.6 * (1 - art.blur(side, 1.1))
    art.cover(blend(colour, "#f4efe4", streaks + outline), side * 0.93)


def glass_rim(art: Overlay, x: float, y: float, radius: float, thickness: float = 4) -> None:
    ring = at(x, y, hoop(radius - thickness / 2, "#c9d2cf", thickness))
    colour, mask = art.draw(ring)
    art.cover(art.lit(colour, art.dome(mask, thickness * 0.7), Finish(1, 0.75)), mask * 0.85)


def froth(art: Overlay, x: float, y: float, radius: float, middle: str, edge: str) -> None:
    """A beer's head, and the rim of its glass."""
    colour = ramp(art.distance(x, y) + 2.2 * art.clouds(4, 3), {radius * 0.55: middle, radius * 1.02: edge})
    bubbles = "".join(
        at(u, v, hoop(0.6 + (turn / 360) ** 3 * 1.7, edge, 0.6))
        for u, v, turn in scattered(240, radius - 5, 2.4)
        if math.hypot(u, v) > radius * 0.8 * (turn * 7 % 1)
    )
    relief = 0.28 * art.noise(5) + 0.03 * art.noise(0.7)
    profile = {0: 3, radius * 0.6: 2.6, radius - 7: 1.2, radius - 1: -1}
    art.turned(x, y, profile, art.painted(colour, at(x, y, bubbles)) * 1.06, 0, Finish(0.08), relief)
    glass_rim(art, x, y, radius)


def spoon(art: Overlay, x: float, y: float, turn: float, scale: float = 1) -> None:
    stem = path("M-1.8 -20L-2 8Q-7 40 -5 46Q0 53 5 46Q7 40 2 8L1.8 -20Z", STEEL)
    bowl = at(x, y, oval(7.5, 12.5, STEEL, y=-33), turn=turn, scale=scale)
    whole = at(x, y, stem, oval(10.5, 16, STEEL, y=-33), turn=turn, scale=scale)
    art.solid(whole, 4, 2.6, METAL, relief=-7 * art.mask(bowl, 3.4))


def coin(art: Overlay, x: float, y: float, radius: float, metal: str, centre: str, points: int) -> None:
    stamp = hoop(radius - 1, metal, 2) + path(star(points, radius * 0.52, radius * 0.26), metal)
    relief = 0.7 * art.mask(at(x, y, stamp, hoop(radius * 0.68, metal, 0.7), turn=x * 9), 0.45)
    face = at(x, y, disc(0, 0, radius, metal), disc(0, 0, radius * 0.68, centre))
    art.solid(face, 3, 1, Finish(0.5, 0.55, 0.015), relief=relief)


def veined_leaf(
    art: Overlay, places: list[tuple[float, float, float, float]], outline: str, colour: str
) -> None:
    """Leaves that are 60 long and point up from their stalks, each at an x, y, angle and scale."""
    ribs = "".join(f"M0 {-y}l-13 -10M0 {-y}l13 -10" for y in range(8, 54, 7))
    veins = line("M0 0V-58", "#ffffff", 1.3) + line(ribs, "#ffffff", 0.5)
    for x, y, turn, scale in places:
        lines = art.mask(at(x, y, veins, turn=turn, scale=scale))
        green = blend(rgb(colour) * (1 + 0.09 * art.noise(5)), "#cfd27a", 0.5 * lines)
        leaf = at(x, y, path(outline, colour), turn=turn, scale=scale)
        art.solid(leaf, 5, 3, Finish(0.2), colour=green, relief=-2 * art.blur(lines, 1.1))
