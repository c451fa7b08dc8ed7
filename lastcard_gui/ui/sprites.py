"""Cards that move, turn and flip. They know nothing of any game."""

import math
from collections.abc import Sequence

import pygame
from pygame import Surface, Vector2

from ..engine.cards import Card
from .cardart import ASPECT
from .deck import Deck
from .motion import Glide, Pose
from .paint import Piece, Point

FLIP_SECONDS = 0.2
SHAKE_SECONDS = 0.42
# Turning pictures is the dear part of a frame. Past this many full-size cards' worth, the rest keep
# their last picture for a frame.
TURNS_A_FRAME = 2.5

_Key = tuple[Card | None, int, float, str]


class CardSprite(Glide):
    def __init__(self, pose: Pose, card: Card | None = None) -> None:
        super().__init__(pose)
        self.card = card  # None shows the back
        self.outline = ""
        self._side = card
        self._width = 1.0  # shrinks to nothing and grows again, in a flip
        self._shake = 0.0
        self._key: _Key | None = None
        self._image: Surface | None = None
        self._exact = False
        self._waited = 0

    @property
    def busy(self) -> bool:
        return (
            self.moving
            or self._side is not self.card
            or self._width < 1
            or self._shake > 0
            or not self._exact
        )

    @property
    def showing(self) -> Card | None:
        return self._side

    def shake(self) -> None:
        self._shake = SHAKE_SECONDS

    def settle(self) -> None:
        """Be at once where, and which way up, it is going to be."""
        self.jump(self.target)
        self.finish_flip()
        self._shake = 0.0

    def finish_flip(self) -> None:
        self._side, self._width = self.card, 1.0

    def redraw(self) -> None:
        self._key = self._image = None

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        self._shake = max(0.0, self._shake - seconds)
        step = 2 * seconds / FLIP_SECONDS
        if self._side is self.card:
            self._width = min(1.0, self._width + step)
        elif self._width > step:
            self._width -= step
        else:
            self._side, self._width = self.card, min(1.0, step - self._width)

    def _wanted(self) -> _Key:
        if self.moving:  # coarse steps, which nobody can see in flight
            return self._side, round(self.pose.height / 4) * 4, round(self.pose.angle / 2) * 2, self.outline
        return self._side, round(self.pose.height), round(self.pose.angle * 2) / 2, self.outline

    def _paint(self, deck: Deck, key: _Key, held: bool) -> None:
        card, height, angle, outline = self._key = key
        self._exact, self._waited = not self.moving, 0
        if self.moving or held:
            self._image = pygame.transform.rotozoom(
                deck.shadowed(card, deck.height, outline), -angle, height / deck.height
            )
        else:
            self._image = deck.turned(*key)

    def _piece(self) -> Piece:
        assert self._image
        image, x = self._image, self.pose.x
        if self._width < 1:
            width = max(2, round(image.width * math.sin(self._width * math.pi / 2)))
            image = pygame.transform.scale(image, (width, image.height))
        if self._shake:
            x += math.sin(self._shake * 46) * self.pose.height * 0.16 * self._shake
        return image, (round(x) - image.width // 2, round(self.pose.y) - image.height // 2)


def pieces(sprites: Sequence[CardSprite], deck: Deck, held: Sequence[CardSprite] = ()) -> list[Piece]:
    """The sprites' pictures, in order. Those `held` under the pointer are brought up to date first."""
    stale = [
        (sprite, key)
        for sprite in sprites
        if (key := sprite._wanted()) != sprite._key or not (sprite._exact or sprite.moving)
    ]
    stale.sort(key=lambda entry: (entry[0] not in held, -entry[0]._waited))
    allowance = TURNS_A_FRAME
    for sprite, key in stale:
        wrong_side = sprite._key is None or sprite._key[0] is not key[0]
        if allowance > 0 or wrong_side:
            sprite._paint(deck, key, sprite in held)
            allowance -= (key[1] / deck.height) ** 2
        else:
            sprite._exact = False
            sprite._waited += 1
    return [sprite._piece() for sprite in sprites]


def covers(pose: Pose, point: Point) -> bool:
    offset = (Vector2(point) - (pose.x, pose.y)).rotate(-pose.angle)
    return abs(offset.x) <= pose.height * ASPECT / 2 and abs(offset.y) <= pose.height / 2
