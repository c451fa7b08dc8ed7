"""Says what a special card does, when the pointer or the cursor rests on it."""

import math
from functools import lru_cache

from pygame import Surface

from ...engine.cards import Card
from ...text import rulebook
from ...ui import paint
from ...ui.look import Look, Type
from ...ui.paint import Piece
from ...ui.sprites import CardSprite
from .spread import Spread

DWELL_SECONDS = 0.45
CURSOR_SECONDS = 5.0  # the keyboard's cursor is always on some card, so its tip goes away again


class Tips:
    def __init__(self, look: Look, spread: Spread) -> None:
        self._look, self._spread = look, spread
        self._sprite: CardSprite | None = None
        self._rested, self._lasts = 0.0, math.inf
        self._picture = lru_cache(maxsize=1)(self._draw)

    @property
    def card(self) -> Card | None:
        """The one whose tip is showing."""
        return self._sprite.card if self._sprite and DWELL_SECONDS <= self._rested < self._lasts else None

    @property
    def rests_for(self) -> float:
        changes = (moment - self._rested for moment in (DWELL_SECONDS, self._lasts) if moment > self._rested)
        return min(changes, default=math.inf) if self._sprite else math.inf

    def follow(self, sprite: CardSprite | None, by_keys: bool, seconds: float) -> None:
        rules = self._spread.rules
        if not (sprite and sprite.card and (sprite is self._sprite or rulebook.special(sprite.card, rules))):
            sprite = None
        self._rested = self._rested + seconds if sprite is self._sprite else 0.0
        self._sprite, self._lasts = sprite, CURSOR_SECONDS if by_keys else math.inf

    def pieces(self) -> list[Piece]:
        if not (self._sprite and self.card and (tip := self._picture(self.card))):
            return []
        look, layout = self._look, self._spread.layout
        card = layout.card_rect(self._sprite.target)
        # Over the feet of a single row of cards, it hides neither their indices nor the line of guidance.
        if self._sprite not in self._spread.hand:
            place = tip.get_rect(midleft=(card.right + look.px(8), card.centery))
        elif card.height == layout.card_height:
            place = tip.get_rect(midbottom=(card.centerx, look.window.bottom))
        else:
            place = tip.get_rect(midbottom=card.midtop)
        return [(tip, place.clamp(look.window).topleft)]

    def _draw(self, card: Card) -> Surface | None:
        look, theme = self._look, self._look.theme
        if not (special := rulebook.special(card, self._spread.rules)):
            return None
        room = look.px(330)
        lines = [
            look.text(special.title, Type.STRONG, theme.accent, room),
            look.paragraph(special.explanation, Type.SMALL, room),
        ]
        words = paint.in_a_column(lines, 0)
        size = (words.width + look.px(28), words.height + look.px(16))
        box = paint.rounded(size, look.px(12), theme.panel, theme.accent, look.px(1.4))
        tip = paint.collage(size, [(box, (0, 0)), paint.at(words, center=box.get_rect().center)])
        return paint.shadowed(tip, look.px(12), look.px(8))
