"""The picture of each card in motion, and which of those pictures a frame has the time to draw afresh.

Turning a picture smoothly is the slowest part of a frame. Two savings keep it in bounds without a jagged edge
or a visible step: a card that has hardly turned keeps its old picture for a frame or two, and a fast or very
large card is turned at half its size and enlarged, which blurs it a little, as motion would.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Surface

from ...engine.cards import Card
from ..render import paint
from .deck import Deck

# A picture's error is how far its corners are from where they should be, as a share of the deck's height.
UNSEEN_ERROR = 0.0015  # under half a pixel at 1920x1080
VISIBLE_ERROR = 0.006  # about half a degree
GLARING_ERROR = 0.024
_CORNER = 0.61  # the distance from a card's centre to its corner, as a share of its height

# A card costs the square of its height to turn, and a frame may spend this much for each pixel of the deck's
# height. That is three cards at 1920x1080, and half as many at 3840x2160, where frames may be twice as slow.
_BUDGET = 800
_HALF_SIZE_COST = 0.4
_FAST = 0.04  # of a card's height, travelled in one frame
_DENSE_HEIGHT = 360  # pixels; a deck this tall is still sharp enough at half its size
_GREYING = 0.3  # the share of its colour that a dimmed card loses


class Appearance(NamedTuple):
    card: Card | None
    height: float
    angle: float
    final_height: int  # the height that it is heading for
    is_at_rest: bool


def dimmed(card: Surface, shade: str, amount: float = 1) -> Surface:
    """Darken a card until its white is `shade`, and grey it, or one of the shade's hue would stay vivid."""
    tint, greying = paint.mix(paint.WHITE, shade, amount), _GREYING * amount
    surface, grey = card.copy(), pygame.transform.grayscale(card)
    surface.fill(paint.mix(tint, "#000000", greying), None, pygame.BLEND_RGB_MULT)
    grey.fill(paint.mix("#000000", tint, greying), None, pygame.BLEND_RGB_MULT)
    surface.blit(grey, special_flags=pygame.BLEND_RGB_ADD)
    return surface


class CardPicture:
    def __init__(self) -> None:
        self.wanted: Appearance | None = None
        self._travel = 0.0  # pixels a frame
        self.is_stale = False  # it still has to be drawn afresh, even if the card does not move again
        self._drawn: Appearance | None = None
        self._is_blurred = False
        self._source: Surface | None = None
        self._turned: Surface | None = None
        self._marked: tuple[tuple[str, float, bool], Surface] | None = None

    def note_travel(self, pixels: float) -> None:
        """The speed dies away over a few frames, since a mouse may report less often than frames come."""
        self._travel = max(pixels, self._travel / 2 if self._travel > 1 else 0)

    def surface(self, deck: Deck, shade: str, dimness: float, outlined: bool) -> Surface:
        """The picture as `refresh` left it, perhaps dimmed and outlined. A `dimness` of 1 is full."""
        assert self._turned and self._drawn
        if not (dimness or outlined):
            self._marked = None
            return self._turned
        marks = shade, dimness, outlined
        if not self._marked or self._marked[0] != marks:
            surface = dimmed(self._turned, shade, dimness) if dimness else self._turned.copy()
            if outlined:
                outline = deck.outline(self._drawn.height, self._drawn.angle)
                surface.blit(
                    *paint.at(outline, center=surface.get_rect().center), None, pygame.BLEND_PREMULTIPLIED
                )
            self._marked = marks, surface
        return self._marked[1]

    def _error(self, deck: Deck) -> float:
        """It is 0 for a picture that needs no more work."""
        wanted, drawn = self.wanted, self._drawn
        if not (wanted and drawn and wanted.card is drawn.card):
            return math.inf
        pixels = math.radians(abs(wanted.angle - drawn.angle)) * wanted.height + abs(
            wanted.height - drawn.height
        )
        error = pixels * _CORNER / deck.height
        if error >= UNSEEN_ERROR:
            return error
        is_unfinished = (wanted.is_at_rest and wanted != drawn) or (self._is_blurred and not self._travel)
        return UNSEEN_ERROR if is_unfinished else 0

    def _cost(self) -> float:
        """An upright card at rest needs no turning, and the deck keeps the backs that lie in a fan."""
        assert self.wanted
        card, height, angle, _final_height, is_at_rest = self.wanted
        return 0 if is_at_rest and not (card and angle) else height**2

    def _should_blur(self, deck: Deck, is_short_of_time: bool) -> bool:
        assert self.wanted
        is_small = self.wanted.height < deck.height * 0.75
        if not self._cost() or (is_small and self.wanted.card):  # at half its size it would be a miniature
            return False
        is_fast = self._travel > self.wanted.height * _FAST
        if deck.height < _DENSE_HEIGHT:
            return is_fast and is_short_of_time and not is_small
        # It stays blurred until it stops, since changing back and forth would shimmer.
        stays_blurred = self._is_blurred and self._travel > 0 and not self.wanted.is_at_rest
        return is_fast or is_short_of_time or stays_blurred

    def _draw(self, deck: Deck, blurred: bool) -> None:
        assert self.wanted
        card, height, angle, final_height, is_at_rest = self._drawn = self.wanted
        # Keeping this saves the deck from unpacking the card each time that it turns.
        self._source = deck.plain(card) if height > deck.height / 2 or not card else None
        if blurred:
            self._turned = deck.blurred(card, height, angle)
        elif is_at_rest:
            self._turned = deck.turned(card, final_height, angle)
        else:
            self._turned = deck.moving(card, height, angle, final_height)
        self._is_blurred, self.is_stale, self._marked = blurred, blurred, None


def refresh(pictures: Sequence[CardPicture], deck: Deck) -> None:
    """Draw pictures afresh, the most wrong first, for as long as their errors are worth the time."""
    errors = {each: each._error(deck) for each in pictures if each.is_stale or each.wanted != each._drawn}
    budget, spent = _BUDGET * deck.height, 0.0
    is_short_of_time = sum(each._cost() for each, error in errors.items() if error >= VISIBLE_ERROR) > budget
    for picture in sorted(errors, key=errors.__getitem__, reverse=True):
        error = errors[picture]
        blurred = picture._should_blur(deck, is_short_of_time)
        cost = picture._cost() * (_HALF_SIZE_COST if blurred else 1)
        # When a big hand turns all at once, a late frame would show more than a few late cards do.
        allowed = math.inf if error >= GLARING_ERROR else 2 * budget if error >= VISIBLE_ERROR else budget
        if error and (spent + cost <= allowed or not (spent and cost)):
            spent += cost
            picture._draw(deck, blurred)
        else:
            picture.is_stale = error > 0 or picture._is_blurred
