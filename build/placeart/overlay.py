"""Solid things seen from above, under one lamp beyond the table's far left corner."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from placeart.fields import Field, Sheet, blend, curve, ramp, rgb, step

_LAMP = np.array([-0.46, -0.56, 0.69], np.float32)
_EYE = np.array([0, 0, 1], np.float32)
_GLINT = (_LAMP + _EYE) / np.linalg.norm(_LAMP + _EYE)  # a surface that faces this way mirrors the lamp
_SHADOW_FALL = (0.55, 0.7)  # across and down, for each unit of height
_EXPOSURE = 0.82  # so that white china is darker than a card
_BRIGHTEST = 0.86


class Finish(NamedTuple):
    gloss: float = 0
    metal: float = 0
    rough: float = 0


MATT = Finish()
SATIN = Finish(gloss=0.16, rough=0.02)
GLAZE = Finish(gloss=0.65)
METAL = Finish(gloss=0.7, metal=1)
CRUST = Finish(gloss=0.08, rough=0.14)


class Overlay(Sheet):
    """A picture for laying on a table. What is under it is multiplied by `shade`, and `colour` is added."""

    def __init__(self, width: float, height: float, detail: float, centred: bool = False) -> None:
        super().__init__(width, height, detail, centred=centred)
        self.shade: Field = np.ones((*self.shape, 3), np.float32)
        self.colour: Field = np.zeros_like(self.shade)

    def cover(self, colour: Field, opacity: Field) -> None:
        self.colour = blend(self.colour, np.clip(colour, 0, _BRIGHTEST), opacity)
        self.shade = self.shade * (1 - np.clip(opacity, 0, 1))

    def darken(self, amount: Field, tint: str = "#000000") -> None:
        passed = blend("#ffffff", tint, amount)
        self.colour, self.shade = self.colour * passed, self.shade * passed

    def glow(self, amount: Field, colour: str) -> None:
        self.colour = self.colour + amount * rgb(colour)

    def cast_shadow(self, mask: Field, lift: float, tint: str = "#08060a") -> None:
        """The shadow of something `lift` high: dark where it touches, and softer further away."""
        swept = mask
        for share in (0.25, 0.5, 0.75, 1):
            across, down = (round(lift * share * fall * self.detail) for fall in _SHADOW_FALL)
            swept = np.maximum(swept, np.roll(mask, (down, across), (0, 1)) * (1.15 - 0.4 * share))
        self.darken(0.56 * self.blur(swept, 0.5 + lift * 0.2), tint)
        self.darken(0.5 * self.blur(mask, 0.7 + lift * 0.1), tint)

    def lit(self, colour: Field, height: Field, finish: Finish = MATT) -> Field:
        if finish.rough:
            height = height + finish.rough * (self.noise(0.6) + 2 * self.noise(1.7))
        down, across = np.gradient(height[..., 0], 1 / self.detail)
        normal = np.stack([-across, -down, np.ones_like(down)], axis=2)
        normal /= np.linalg.norm(normal, axis=2, keepdims=True)
        facing, glint = (normal @ _LAMP)[..., None], (normal @ _GLINT)[..., None]
        light = 0.44 + 0.56 * np.clip(facing, 0, 1) / _LAMP[2]
        mirror = curve(facing, {-0.3: 0.5, 0.15: 0.85, 0.42: 0.25, 0.62: 0.6, 0.76: 1, 0.86: 0.7, 1: 1.25})
        shine = 0.75 * step(glint, 0.972, 0.994) + 0.3 * step(glint, 0.9, 1) ** 2
        body = colour * blend(light, mirror, finish.metal) * _EXPOSURE
        return blend(body, "#fff6e6", shine * finish.gloss)

    def dome(self, mask: Field, plump: float) -> Field:
        """Heights that round off a shape's edge over about `plump` units."""
        filled = np.clip(2 * self.blur(mask, plump * 0.6) - 0.86, 0, None)
        return self.blur(plump * np.sqrt(filled), 0.45)

    def solid(
        self,
        shapes: str,
        lift: float,
        plump: float,
        finish: Finish = MATT,
        *,
        colour: Field | None = None,
        relief: Field | float = 0,
        rim: str = "",
    ) -> None:
        """Add SVG shapes as one object. `colour` replaces theirs, and they turn to `rim` near the edge."""
        own, mask = self.draw(shapes)
        colour = own if colour is None else colour
        if rim:
            colour = blend(rim, colour, step(self.blur(mask, plump * 0.6), 0.45, 0.97))
        if lift:
            self.cast_shadow(mask, lift)
        self.cover(self.lit(colour, self.dome(mask, plump) + relief, finish), mask)

    def turned(
        self,
        x: float,
        y: float,
        profile: Mapping[float, float],
        colour: Field | str,
        lift: float,
        finish: Finish = GLAZE,
        relief: Field | float = 0,
    ) -> None:
        """Add something round. `profile` is its height at each distance from the centre, out to its edge."""
        radius = self.distance(x, y)
        mask = self.inside(max(profile) - radius)
        if lift:
            self.cast_shadow(mask, lift)
        height = self.blur(curve(radius, profile), 0.7) + relief
        self.cover(self.lit(rgb(colour) if isinstance(colour, str) else colour, height, finish), mask)

    def rings(self, x: float, y: float, stops: Mapping[float, str]) -> Field:
        return ramp(self.distance(x, y), stops)

    def hollow(self, x: float, y: float, radius: float, depth: float) -> None:
        """Shade the inside of a bowl or a cup, where its rim keeps the lamp out."""
        lit = self.distance(x + depth * _SHADOW_FALL[0], y + depth * _SHADOW_FALL[1])
        shadow = step(lit, radius - depth * 0.7, radius + depth * 0.5)
        self.darken(0.42 * shadow * step(self.distance(x, y), radius + 0.6, radius - 0.6), "#1c0e08")


def near_prop() -> Overlay:
    return Overlay(300, 300, 2.4, centred=True)


def far_prop() -> Overlay:
    return Overlay(150, 150, 2.4, centred=True)
