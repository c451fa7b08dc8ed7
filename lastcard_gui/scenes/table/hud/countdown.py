"""The last seconds of a turn: a tick for each, and a large count beside the hand of the player to move."""

import math
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from ....host.connection import Connection
from ....shell.shell import Shell
from ....text.local import ngettext
from ....ui.render import paint
from ....ui.render.paint import DrawItem
from ....ui.render.style import Type
from ..animation.table_cards import TableCards
from .plates import WARNING_SECONDS

_DIAL, _KNOB = 124, 16
_SIZE = (156, 170)
# Where the hand leaves no room, a smaller stopwatch goes above it, with its words to one side.
_SMALL_SCALE, _SMALL_SIZE = 0.66, (200, 94)
_BEAT_SECONDS = 0.2  # each new figure starts large, and shrinks for this long
_BEAT_GROWTH = 0.25


class Countdown:
    def __init__(self, shell: Shell, connection: Connection, table_cards: TableCards) -> None:
        self._style, self._audio, self._settings = shell.style, shell.audio, shell.settings
        self._connection, self._table_cards = connection, table_cards
        self._left = 0.0  # seconds, or 0 unless a turn is in its last few
        self._is_own_turn = False
        self._dial = lru_cache(maxsize=1)(self._draw_dial)

    @property
    def count(self) -> int:
        """The figure that is showing, or 0 if none is."""
        return math.ceil(self._left) if self._is_own_turn else 0

    @property
    def busy(self) -> bool:
        return self._beat > 0

    @property
    def place(self) -> Rect:
        layout, cards = self._table_cards.layout, len(self._table_cards.hand)
        place = layout.beside_hand(self._style.box(*_SIZE).size, cards, "left")
        is_beside = layout.hand.top <= place.top and not place.colliderect(layout.hand_rect(cards))
        return place if is_beside else layout.beside_hand(self._style.box(*_SMALL_SIZE).size, cards, "above")

    def update(self, is_own_turn: bool) -> None:
        clock = self._connection.clocks.turn
        left = clock.left_at(self._connection.now) if clock and clock.running else 0
        left = left if left <= WARNING_SECONDS else 0
        if left and math.ceil(left) != math.ceil(self._left):
            self._audio.play("clock")
        self._left, self._is_own_turn = left, is_own_turn

    def draw_items(self) -> list[DrawItem]:
        if not self.count:
            return []
        style, place = self._style, self.place
        is_small = place.width > place.height
        scale = _SMALL_SCALE if is_small else 1
        side = style.px(_DIAL * scale)
        x = place.left + side / 2 if is_small else place.centerx
        y = place.top + style.px(_KNOB * scale) + side / 2
        figure = style.text(str(self.count), Type.LOGO, style.theme.alarm)
        figure = figure.subsurface(figure.get_bounding_rect())
        figure = pygame.transform.smoothscale_by(figure, 0.8 * scale * (1 + _BEAT_GROWTH * self._beat**2))
        words = ngettext("second left", "seconds left", self.count)
        tag = style.tag(
            words, Type.LABEL, paint.WHITE, style.theme.alarm, room=style.px(96 if is_small else 126)
        )
        return [
            paint.at(self._dial(self.count, scale), center=(x, y)),
            paint.at(figure, center=(x, y)),
            paint.at(tag, midleft=(x + side / 2, y)) if is_small else paint.at(tag, midtop=(x, y + side / 2)),
        ]

    @property
    def _beat(self) -> float:
        """Falls from 1 to 0 at the start of each second."""
        if not self.count or self._settings.reduced_motion:
            return 0
        return max(0, 1 - (self.count - self._left) / _BEAT_SECONDS)

    def _draw_dial(self, count: int, scale: float) -> Surface:
        """A stopwatch, so that the figure cannot be taken for cards to pick up."""

        def px(measure: float) -> int:
            return self._style.px(measure * scale)

        face = paint.shadowed(paint.disc(px(_DIAL), paint.CREAM), px(_DIAL / 2), px(14))
        ring = paint.ring(px(_DIAL - 10), px(9), self._style.theme.alarm, 360 * count // WARNING_SECONDS)
        stem = paint.rounded((px(14), px(_KNOB)), 0, paint.CREAM)
        knob = paint.rounded((px(34), px(10)), px(4), paint.CREAM)
        x, y = face.width / 2, face.height / 2
        top = (x, y - px(_DIAL / 2 + _KNOB - 2))
        parts = [paint.at(face, center=(x, y)), paint.at(stem, midtop=top), paint.at(knob, midtop=top)]
        return paint.collage(face.size, [*parts, paint.at(ring, center=(x, y))])
