"""Measures between controls, for moving the focus with the arrow keys or a gamepad."""

from collections.abc import Callable

from pygame import Vector2

from .controls import Control


def gap_between(start: Control, end: Control, direction: Vector2) -> float:
    """The space between two controls in that direction. It is negative unless `end` lies beyond `start`."""
    between = Vector2(end.rect.center) - Vector2(start.rect.center)
    sizes = Vector2(start.rect.size) + Vector2(end.rect.size)
    return between.dot(direction) - abs(sizes.dot(direction)) / 2 + 1


def distance_from(start: Control, direction: Vector2) -> Callable[[Control], float]:
    """Return a sort key that puts the next row first, however far to the side its controls are."""
    centre = Vector2(start.rect.center)
    return lambda end: 20 * gap_between(start, end, direction) + centre.distance_to(end.rect.center)


def bearing_from(start: Control, direction: Vector2) -> Callable[[Control], float]:
    """Return a sort key for scattered controls, which puts first those that are near and straight ahead."""

    def cost(end: Control) -> float:
        between = Vector2(end.rect.center) - Vector2(start.rect.center)
        return between.length() + abs(between.cross(direction))

    return cost
