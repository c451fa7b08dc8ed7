"""Cards that move, turn and flip. They know nothing of any game."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

import pygame
from pygame import Surface, Vector2

from ...engine.cards import Card
from ..render.motion import Glide, Pose
from ..render.paint import DrawItem, Point
from .cardart import ASPECT
from .deck import Deck

FLIP_SECONDS = 0.2
SHAKE_SECONDS = 0.42
# Rotating pictures is the slowest part of a frame. Once as much work as this many full-size cards has been
# done, the other sprites show their old picture for another frame.
ROTATION_BUDGET = 0.9
FAST_TILT = 5  # degrees; a dragged card that leans this far is fast enough to be drawn roughly


class _PictureKey(NamedTuple):
    card: Card | None
    height: int
    angle: float
    state: Literal["resting", "flying", "held"]


class CardSprite(Glide):
    def __init__(self, pose: Pose, card: Card | None = None) -> None:
        super().__init__(pose)
        self.card = card  # None shows the back
        self._shown_side = card
        self._width = 1.0  # shrinks to nothing and grows again, in a flip
        self._flip_delay = 0.0
        self._shake = 0.0
        self._key: _PictureKey | None = None
        self._choice: tuple[object, _PictureKey] | None = None
        self._image: Surface | None = None
        self._stale_frames = 0  # frames for which its picture has been out of date

    @property
    def busy(self) -> bool:
        """True if the sprite will look different in the next frame."""
        flipping = self._shown_side is not self.card or self._width < 1
        return self.moving or flipping or self._flip_delay > 0 or self._shake > 0 or self._stale_frames > 0

    @property
    def showing(self) -> Card | None:
        """The side that is in sight, which differs from `card` for the first half of a flip."""
        return self._shown_side

    def shake(self) -> None:
        self._shake = SHAKE_SECONDS

    def settle(self) -> None:
        """End any movement, flip or shake at once."""
        self.jump(self.target)
        self.finish_flip()
        self._shake = 0.0

    def delay_flip(self, seconds: float) -> None:
        """Hold back the flip that a change of `card` has just begun."""
        self._flip_delay = seconds

    def finish_flip(self) -> None:
        self._shown_side, self._width, self._flip_delay = self.card, 1.0, 0.0

    def redraw(self) -> None:
        self._key = self._image = None

    def advance(self, seconds: float) -> None:
        if not self.busy:
            return
        super().advance(seconds)
        self._shake = max(0.0, self._shake - seconds)
        waited = min(seconds, self._flip_delay)
        self._flip_delay -= waited
        step = 2 * (seconds - waited) / FLIP_SECONDS
        if self._shown_side is self.card:
            self._width = min(1.0, self._width + step)
        elif self._width > step:
            self._width -= step
        else:
            self._shown_side, self._width = self.card, min(1.0, step - self._width)

    def _wanted_key(self, held: bool) -> _PictureKey:
        """The choice is kept, because most cards lie still in most frames."""
        situation = self.pose, self.target, self._shown_side, held
        if not self._choice or self._choice[0] != situation:
            self._choice = situation, self._choose_key(held)
        return self._choice[1]

    def _choose_key(self, held: bool) -> _PictureKey:
        """Choose the picture to show. Its size and angle are rounded, so that it seldom changes."""
        pose, target = self.pose, self.target
        near = abs(pose.height - target.height) < target.height / 25 and abs(pose.angle - target.angle) < 2.5
        if held and abs(pose.angle) < FAST_TILT:
            return _PictureKey(
                self._shown_side, round(pose.height / 4) * 4, round(pose.angle / 2) * 2, "held"
            )
        if near and not held:  # a card that has nearly arrived already shows its final picture
            return _PictureKey(self._shown_side, round(target.height), round(target.angle * 2) / 2, "resting")
        return _PictureKey(
            self._shown_side, round(pose.height / 10) * 10, round(pose.angle / 3) * 3, "flying"
        )

    def _paint(self, deck: Deck, key: _PictureKey) -> float:
        """Draw the picture. Returns the work done, where 1 is a full-size card rotated smoothly."""
        self._key = key
        scale = key.height / deck.height
        if key.state == "held":  # its size changes, and there is no time to draw it afresh
            upright = deck.shadowed(key.card, deck.height)
            self._image = pygame.transform.rotozoom(upright, -key.angle, scale)
        else:
            self._image = deck.turned(key.card, key.height, key.angle, key.state == "flying")
        return scale**2 / (5 if key.state == "flying" or not key.angle else 1)

    def _draw_item(self) -> DrawItem:
        assert self._image
        image, x = self._image, self.pose.x
        if self._width < 1:
            width = max(2, round(image.width * math.sin(self._width * math.pi / 2)))
            image = pygame.transform.scale(image, (width, image.height))
        if self._shake:
            x += math.sin(self._shake * 46) * self.pose.height * 0.16 * self._shake
        return image, (round(x) - image.width // 2, round(self.pose.y) - image.height // 2)


def draw_items(sprites: Sequence[CardSprite], deck: Deck, held: Sequence[CardSprite] = ()) -> list[DrawItem]:
    """The sprites' pictures, in order. Those `held` under the pointer are brought up to date first."""
    stale = [
        (sprite, key) for sprite in sprites if (key := sprite._wanted_key(sprite in held)) != sprite._key
    ]
    for sprite in {*sprites} - {sprite for sprite, _key in stale}:
        sprite._stale_frames = 0
    stale.sort(key=lambda entry: (entry[0] not in held, -entry[0]._stale_frames))
    allowance = ROTATION_BUDGET
    for sprite, key in stale:
        if allowance > 0 or sprite._key is None or sprite._key.card is not key.card:
            allowance -= sprite._paint(deck, key)
            sprite._stale_frames = 0
        else:
            sprite._stale_frames += 1
    return [sprite._draw_item() for sprite in sprites]


def covers(pose: Pose, point: Point) -> bool:
    offset = (Vector2(point) - (pose.x, pose.y)).rotate(-pose.angle)
    return abs(offset.x) <= pose.height * ASPECT / 2 and abs(offset.y) <= pose.height / 2
