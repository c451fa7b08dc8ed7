"""Says what a special card does, when the pointer or the cursor rests on it."""

import math
from functools import lru_cache

from pygame import Surface

from ....engine.cards import Card
from ....text import rulebook
from ....text.local import local_language
from ....ui.cards.sprites import CardSprite
from ....ui.render import paint
from ....ui.render.paint import DrawItem
from ....ui.render.style import Style, Type
from ....ui.widgets.layout import Area
from ..animation.table_cards import TableCards

DELAY_SECONDS = 0.45
CURSOR_SECONDS = 5.0  # the keyboard's cursor is always on some card, so its tip goes away again


class Tips:
    def __init__(self, style: Style, table_cards: TableCards) -> None:
        self._style, self._table_cards = style, table_cards
        self._sprite: CardSprite | None = None
        self._seconds_on_card = 0.0
        self._hides_after = math.inf
        self._picture = lru_cache(maxsize=1)(self._draw)

    @property
    def card(self) -> Card | None:
        """The card whose tip is showing."""
        return (
            self._sprite.card
            if self._sprite and DELAY_SECONDS <= self._seconds_on_card < self._hides_after
            else None
        )

    @property
    def idle_seconds(self) -> float:
        """The seconds until a tip next appears or disappears by itself."""
        changes = (
            moment - self._seconds_on_card
            for moment in (DELAY_SECONDS, self._hides_after)
            if moment > self._seconds_on_card
        )
        return min(changes, default=math.inf) if self._sprite else math.inf

    def follow(self, sprite: CardSprite | None, by_keys: bool, seconds: float) -> None:
        """Called in every frame with the card that is being pointed at."""
        rules = self._table_cards.rules
        if not (
            sprite
            and sprite.card
            and (sprite is self._sprite or rulebook.special(local_language(), sprite.card, rules))
        ):
            sprite = None
        self._seconds_on_card = self._seconds_on_card + seconds if sprite is self._sprite else 0.0
        self._sprite = sprite
        self._hides_after = CURSOR_SECONDS if by_keys else math.inf

    def draw_items(self) -> list[DrawItem]:
        if not (self._sprite and self.card and (tip := self._picture(self.card))):
            return []
        style, layout = self._style, self._table_cards.layout
        card = layout.card_rect(self._sprite.target)
        if self._sprite not in self._table_cards.hand:
            place = tip.get_rect(midleft=(card.right + style.px(8), card.centery))
        elif card.height == layout.card_height:
            # At the foot of a single row of cards, it hides neither their indices nor the guide line.
            place = tip.get_rect(midbottom=(card.centerx, style.window.bottom))
        else:
            place = tip.get_rect(midbottom=card.midtop)
        return [(tip, place.clamp(style.window).topleft)]

    def _draw(self, card: Card) -> Surface | None:
        style, theme = self._style, self._style.theme
        if not (special := rulebook.special(local_language(), card, self._table_cards.rules)):
            return None
        room = style.px(330)
        lines = [
            style.short_text(special.title, Type.STRONG, theme.accent, room),
            style.paragraph(special.explanation, Type.SMALL, room),
        ]
        words = paint.in_a_column(lines, 0)
        inside = Area.from_pixels(style, words.get_rect())
        box = inside.pad(x=-14, y=-8)
        tip = box.collage([box.rounded(12, theme.panel, theme.accent, 1.4), inside.place(words, "topleft")])
        return paint.shadowed(tip, style.px(12), style.px(8))
