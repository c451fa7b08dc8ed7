"""Cards that move, turn and flip. They know nothing of any game."""

import math
from collections.abc import Sequence

import pygame
from pygame import Color, Vector2

from ...engine.cards import Card
from ..render import paint
from ..render.motion import Glide, Pose
from ..render.paint import DrawItem, Point
from .card_picture import Appearance, CardPicture, refresh
from .cardart import ASPECT
from .deck import Deck

FLIP_SECONDS = 0.2
SHAKE_SECONDS = 0.42
DIM_SECONDS = 0.16
_PLAIN_SHADE = "#9ba4b6"  # shadows look clean when they are a little blue


class CardSprite(Glide):
    def __init__(self, pose: Pose, card: Card | None = None) -> None:
        super().__init__(pose)
        self.card = card  # None shows the back
        self._shown_side = card
        self._width = 1.0  # shrinks to nothing and grows again, in a flip
        self._flip_delay = 0.0
        self._shake = 0.0
        self.dimmed = False  # it is darkened, or will be in a moment
        self.outlined = False
        self._dimness = 0.0
        self._picture = CardPicture()
        self._last_frame: tuple[Pose, Pose, Card | None, bool] | None = None

    @property
    def busy(self) -> bool:
        """True if the sprite will look different in the next frame."""
        flipping = self._shown_side is not self.card or self._width < 1
        is_fading = self._dimness != self.dimmed or self._picture.is_stale
        return self.moving or flipping or is_fading or self._flip_delay > 0 or self._shake > 0

    @property
    def showing(self) -> Card | None:
        """The side that is in sight, which differs from `card` for the first half of a flip."""
        return self._shown_side

    def shake(self) -> None:
        self._shake = SHAKE_SECONDS

    def settle(self) -> None:
        """End any movement, flip, shake or fade at once."""
        self.jump(self.target)
        self.finish_flip()
        self._shake, self._dimness = 0.0, float(self.dimmed)

    def delay_flip(self, seconds: float) -> None:
        """Hold back the flip that a change of `card` has just begun."""
        self._flip_delay = seconds

    def finish_flip(self) -> None:
        self._shown_side, self._width, self._flip_delay = self.card, 1.0, 0.0

    def redraw(self) -> None:
        self._picture, self._last_frame = CardPicture(), None

    def advance(self, seconds: float) -> None:
        if not self.busy:
            return
        super().advance(seconds)
        self._shake = max(0.0, self._shake - seconds)
        fade = seconds / DIM_SECONDS
        self._dimness = min(1.0, self._dimness + fade) if self.dimmed else max(0.0, self._dimness - fade)
        waited = min(seconds, self._flip_delay)
        self._flip_delay -= waited
        step = 2 * (seconds - waited) / FLIP_SECONDS
        if self._shown_side is self.card:
            self._width = min(1.0, self._width + step)
        elif self._width > step:
            self._width -= step
        else:
            self._shown_side, self._width = self.card, min(1.0, step - self._width)

    def _ask_for_picture(self, held: bool) -> CardPicture:
        picture, last, pose = self._picture, self._last_frame, self.pose
        frame = self._last_frame = pose, self.target, self._shown_side, held
        if frame == last:  # most cards lie still in most frames
            picture.note_travel(0)
        else:
            picture.note_travel(math.dist(pose[:2], last[0][:2]) if last else 0)
            final_height = 0 if held else round(self.target.height)
            # A card that only slides keeps the picture that it will have at rest.
            is_at_rest = not held and pose[2:] == self.target[2:]
            picture.wanted = Appearance(self._shown_side, pose.height, pose.angle, final_height, is_at_rest)
        return picture

    def _draw_item(self, deck: Deck, shade: str) -> DrawItem:
        # A dimmed back would tell the next person at the screen how many cards could be played.
        dimness = self._dimness**2 * (3 - 2 * self._dimness) if self._shown_side else 0
        image, x = self._picture.surface(deck, shade, dimness, self.outlined), self.pose.x
        if self._width < 1:
            width = max(2, round(image.width * math.sin(self._width * math.pi / 2)))
            image = pygame.transform.smoothscale(image, (width, image.height))
        if self._shake:
            x += math.sin(self._shake * 46) * self.pose.height * 0.16 * self._shake
        return image, (round(x) - image.width // 2, round(self.pose.y) - image.height // 2)


def draw_items(
    sprites: Sequence[CardSprite], deck: Deck, held: Sequence[CardSprite] = (), shade: str = _PLAIN_SHADE
) -> list[DrawItem]:
    """The sprites' pictures, in order.

    Those `held` under the pointer are never at rest. `shade` is what white becomes on a dimmed card.
    """
    refresh([sprite._ask_for_picture(sprite in held) for sprite in sprites], deck)
    return [sprite._draw_item(deck, shade) for sprite in sprites]


def shade_on(felt: str) -> str:
    """The shade for dimmed cards on a table. It takes the table's hue, since plain grey looks like dirt."""
    hue, saturation, _value, alpha = Color(felt).hsva
    if saturation < 25:
        return _PLAIN_SHADE
    shade = Color.from_hsva(hue, 14, 100, alpha)
    # Every hue is made equally dark, so that playable cards stand out as well on each table.
    return paint.mix("#000000", shade.hex[:7], Color(_PLAIN_SHADE).grayscale().r / shade.grayscale().r)


def covers(pose: Pose, point: Point) -> bool:
    offset = (Vector2(point) - (pose.x, pose.y)).rotate(-pose.angle)
    return abs(offset.x) <= pose.height * ASPECT / 2 and abs(offset.y) <= pose.height / 2
