"""Surfaces that more than one place is made of, and the light that falls on them."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from placeart.fields import Field, Sheet, blend, ramp, step
from placeart.overlay import Overlay


class Top(NamedTuple):
    """A table's material, which repeats both ways."""

    sheet: Sheet
    colour: Field


class Place(NamedTuple):
    top: Callable[[], Top]
    light: Callable[[], Field]
    edge: Callable[[], Overlay]
    near_left: Callable[[], Overlay]
    near_right: Callable[[], Overlay]
    far_left: Callable[[], Overlay]
    far_right: Callable[[], Overlay]


def grain(sheet: Sheet, planks: int) -> Field:
    """The figure of planks that run across the sheet, from about -1 in dark grain to 1 in light."""
    index = sheet.y * planks / sheet.height
    across = (index % 1 - 0.5) * sheet.height / planks
    # A plank is a slice through a trunk's rings. They show as arches where the slice nears the pith.
    phase = 2 * np.pi * (sheet.x / sheet.width + sheet.pick(index, planks))
    swing = sheet.width / 70
    from_pith = 46 + swing * np.sin(phase) + swing * 0.16 * np.sin(3 * phase + 1) + 0.9 * sheet.noise(50, 14)
    sideways = across + 34 * sheet.pick(index, planks) + 3 * sheet.noise(90, 40)
    radius = np.hypot(sideways, from_pith) + 0.13 * sheet.noise(6, 0.7)
    years = radius / 3.1 + 0.7 * np.sin(radius / 4.3) + 0.3 * np.sin(radius / 1.7)
    late = step(years % 1, 0.25, 0.85) * step(years % 1, 1, 0.86)
    pores = step(sheet.noise(3.5, 0.35), 0.7, 2.2) * (0.35 + late)
    streaks = 0.14 * sheet.noise(60, 0.6) + 0.15 * sheet.noise(140, 5) + 0.1 * sheet.noise(70, 30)
    return np.asarray(0.3 - 0.6 * late - 0.55 * pores + streaks + 0.24 * sheet.pick(index, planks))


def from_joint(sheet: Sheet, planks: int) -> Field:
    """How far each point is below the nearest joint between planks. Above it is negative."""
    plank = sheet.height / planks
    return np.asarray((sheet.y + plank / 2) % plank - plank / 2)


def jointed(sheet: Sheet, colour: Field, planks: int, gap: float) -> Field:
    below = from_joint(sheet, planks)
    lip = 0.3 * np.exp(-((below - gap - 0.9) ** 2)) - 0.25 * np.exp(-(((below + gap) / 2.4) ** 2))
    return blend(colour * (1 + lip), "#0a0604", 0.85 * step(np.abs(below), gap + 0.5, gap - 0.4))


def wood(sheet: Sheet, planks: int, dark: str, middle: str, light: str) -> Field:
    return ramp(grain(sheet, planks), {-1.2: dark, 0: middle, 1.2: light})


def scratches(sheet: Sheet, count: int) -> Field:
    marks = []
    for u, v, across, down, bend, depth in sheet.random.uniform(-1, 1, (count, 6)):
        start = f"{sheet.width * (0.5 + 0.46 * u)} {sheet.height * (0.5 + 0.46 * v)}"
        course = f"M{start}q{20 * across} {9 * down + 4 * bend} {40 * across} {18 * down}"
        marks.append(f'<path d="{course}" fill="none" stroke="#fff" stroke-width=".6" opacity="{depth**2}"/>')
    return sheet.mask("".join(marks))


def window() -> Sheet:
    """A sheet for a place's light, which the game stretches over the window."""
    return Sheet(1280, 800, 0.5)


def lamplight(sheet: Sheet, dusk: str, spread: float = 1) -> Field:
    """Full light on the middle of the table, falling to `dusk` in the corners."""
    far = np.hypot((sheet.x - 620) / 760, (sheet.y - 390) / 560) / spread
    return blend("#ffffff", dusk, step(far, 0.1, 1.15))


def near_edges(sheet: Sheet) -> Field:
    """0 where the stock and the pile are, rising to 1 towards the window's edges."""
    return step(np.hypot((sheet.x - 640) / 640, (sheet.y - 370) / 440), 0.36, 0.85)
