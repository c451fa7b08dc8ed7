"""Pictures as arrays of numbers from 0 to 1, and the noise that makes them look natural."""

import io
from collections.abc import Mapping
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

Field = NDArray[Any]  # rows, columns, and one or three channels


def rgb(colour: str) -> Field:
    return np.array(pygame.Color(colour).normalized[:3], np.float32)


def blend(under: Field | str, over: Field | str, amount: Field | float) -> Field:
    start, end = (rgb(each) if isinstance(each, str) else each for each in (under, over))
    return np.asarray(start + (end - start) * np.clip(amount, 0, 1))


def step(values: Field, start: float, end: float) -> Field:
    """Rise smoothly from 0 where the values are `start` to 1 where they are `end`."""
    share = np.clip((values - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def curve(values: Field, points: Mapping[float, float]) -> Field:
    return np.asarray(np.interp(values, list(points), list(points.values())), np.float32)


def ramp(values: Field, stops: Mapping[float, str]) -> Field:
    channels = np.array([rgb(colour) for colour in stops.values()]).T
    return np.concatenate([curve(values, dict(zip(stops, each, strict=True))) for each in channels], axis=2)


class Sheet:
    """The pixels of a picture. Its blurs and noise wrap round, so that it can repeat without a seam."""

    def __init__(
        self, width: float, height: float, detail: float, detail_across: float = 0, centred: bool = False
    ) -> None:
        """`detail` is the pixels to a unit. Wood needs fewer along its grain, which is `detail_across`."""
        self.width, self.height, self.detail = width, height, detail
        self.shape = rows, columns = round(height * detail), round(width * (detail_across or detail))
        self._left = -width / 2 if centred else 0.0
        self._top = -height / 2 if centred else 0.0
        down, across = np.indices((rows, columns, 1), np.float32)[:2] + 0.5
        self.x: Field = self._left + across * width / columns
        self.y: Field = self._top + down * height / rows
        self.random = np.random.default_rng(1)

    def blur(self, field: Field, across: float, down: float | None = None) -> Field:
        rows, columns = self.shape
        u = np.fft.rfftfreq(columns, self.width / columns)[None, :, None] * across
        v = np.fft.fftfreq(rows, self.height / rows)[:, None, None] * (across if down is None else down)
        spectrum = np.fft.rfft2(field.astype(np.float32), axes=(0, 1))
        spectrum *= np.exp(-2 * np.pi**2 * (u * u + v * v))
        return np.fft.irfft2(spectrum, self.shape, axes=(0, 1))

    def noise(self, across: float, down: float | None = None) -> Field:
        """Blotches of about this size, with a mean of 0 and a deviation of 1."""
        field = self.blur(self.random.standard_normal(self.x.shape, np.float32), across, down)
        return np.asarray((field - field.mean()) / field.std())

    def clouds(self, size: float, octaves: int = 5, keep: float = 0.55) -> Field:
        return np.asarray(sum(self.noise(size / 2**octave) * keep**octave for octave in range(octaves)))

    def pick(self, index: Field, count: int) -> Field:
        """A random number from -1 to 1 for each whole `index`, which repeats after `count`."""
        return np.asarray(self.random.uniform(-1, 1, count)[np.floor(index).astype(int) % count])

    def distance(self, x: float, y: float) -> Field:
        return np.asarray(np.hypot(self.x - x, self.y - y))

    def inside(self, depth: Field) -> Field:
        """A smooth-edged mask of where `depth` is positive."""
        return np.asarray(np.clip(depth * self.detail + 0.5, 0, 1))

    def cells(self, count: int, warp: float, size: float) -> tuple[Field, Field, Field]:
        """Random cells with crooked walls: the distances to the two nearest centres, and a cell's number."""
        x, y = self.x + warp * self.clouds(size, 6, 0.5), self.y + warp * self.clouds(size, 6, 0.5)
        first, second, owner = np.full_like(x, 1e9), np.full_like(x, 1e9), np.zeros_like(x)
        for number, (u, v) in enumerate(self.random.random((count, 2)).tolist()):
            across, down = x / self.width - u, y / self.height - v
            far = np.hypot((across - across.round()) * self.width, (down - down.round()) * self.height)
            owner[far < first] = number
            first, second = np.minimum(first, far), np.minimum(second, np.maximum(first, far))
        return first, second, owner

    def draw(self, shapes: str) -> tuple[Field, Field]:
        """The colour and the opacity of SVG shapes."""
        rows, columns = self.shape
        place = f"scale({columns / self.width} {rows / self.height}) translate({-self._left} {-self._top})"
        document = f'<svg width="{columns}" height="{rows}"><g transform="{place}">{shapes}</g></svg>'
        surface = pygame.image.load(io.BytesIO(document.encode()), "shapes.svg")
        pixels = np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8).reshape(rows, columns, 4)
        return pixels[..., :3] / np.float32(255), pixels[..., 3:] / np.float32(255)

    def mask(self, shapes: str, soft: float = 0) -> Field:
        opacity = self.draw(shapes)[1]
        return self.blur(opacity, soft) if soft else opacity

    def painted(self, under: Field | str, shapes: str) -> Field:
        return blend(under, *self.draw(shapes))
