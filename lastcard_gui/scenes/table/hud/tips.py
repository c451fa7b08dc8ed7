"""Says what a special card does, or how to catch a rival, when the pointer or the cursor rests there."""

import math
from functools import cache, lru_cache

from pygame import Rect, Surface

from ....engine.cards import Card
from ....text import rulebook
from ....text.controls import how_to_catch
from ....text.local import local_language
from ....ui.cards.sprites import CardSprite
from ....ui.input.actions import fill_in_keys
from ....ui.render import paint
from ....ui.render.paint import DrawItem
from ....ui.render.style import Style, Type
from ....ui.widgets.layout import Area
from ..animation.table_cards import TableCards
from .pad_prompts import pad_prompts

DELAY_SECONDS = 0.45
BRIEF_SECONDS = 5.0  # the cursor is always on some card, and a pointer may wait on a seat for a catch
_NEAR = 60

Subject = CardSprite | int | None  # a number is a rival's seat


class Tips:
    def __init__(self, style: Style, table_cards: TableCards) -> None:
        self._style, self._table_cards = style, table_cards
        self._subject: Subject = None
        self._rested = 0.0  # seconds, on that subject
        self._hides_after = math.inf
        self._special = cache(lambda card: rulebook.special(local_language(), card, table_cards.rules))
        self._card_tip = lru_cache(maxsize=1)(self._draw_card_tip)
        self._seat_tip = lru_cache(maxsize=1)(self._draw_seat_tip)
        self._shadowed = lru_cache(maxsize=1)(lambda tip: paint.shadowed(tip, style.px(12), style.px(8)))

    @property
    def card(self) -> Card | None:
        """The card whose tip is showing."""
        return self._subject.card if isinstance(self._subject, CardSprite) and self._is_due else None

    @property
    def idle_seconds(self) -> float:
        """The seconds until a tip next appears or disappears by itself."""
        changes = (each - self._rested for each in (DELAY_SECONDS, self._hides_after) if each > self._rested)
        return math.inf if self._subject is None else min(changes, default=math.inf)

    def follow(self, subject: Subject, is_brief: bool, seconds: float) -> None:
        """Called in every frame with what is being pointed at. A brief tip goes away by itself."""
        if isinstance(subject, CardSprite) and not (subject.card and self._special(subject.card)):
            subject = None
        self._rested = self._rested + seconds if subject == self._subject else 0.0
        self._subject = subject
        self._hides_after = BRIEF_SECONDS if is_brief else math.inf

    def draw_items(self) -> list[DrawItem]:
        subject, tip = self._subject, self._card_tip(self.card) if self.card else None
        if isinstance(subject, int) and self._is_due:
            tip = self._seat_tip()
            place = self._beside_seat(tip, subject)
        elif isinstance(subject, CardSprite) and tip:
            place = self._beside_card(tip, subject)
        else:
            return []
        return [paint.at(self._shadowed(tip), center=place.center)]

    @property
    def _is_due(self) -> bool:
        return DELAY_SECONDS <= self._rested < self._hides_after

    def _beside_seat(self, tip: Surface, seat: int) -> Rect:
        """The tip goes towards the middle of the table, clear of the controls."""
        layout = self._table_cards.layout
        place = layout.seat_rect(self._table_cards.place_of_seat(seat))
        if place.right < layout.centre[0] - layout.ring[0]:
            wanted = tip.get_rect(midleft=place.bottomright)
        elif place.left > layout.centre[0] + layout.ring[0]:
            wanted = tip.get_rect(midright=place.bottomleft)
        else:
            wanted = tip.get_rect(midtop=place.midbottom)
        return layout.clear_place(wanted, [layout.prompt, layout.call, layout.action])

    def _beside_card(self, tip: Surface, sprite: CardSprite) -> Rect:
        style, layout = self._style, self._table_cards.layout
        card = layout.card_rect(sprite.target)
        if sprite not in self._table_cards.hand:
            return self._beside_pile(tip, card)
        if card.height == layout.card_height:
            # At the foot of a single row of cards, it hides neither their indices nor the guide line.
            wanted = tip.get_rect(midbottom=(card.centerx, style.window.bottom - style.px(8)))
        else:
            wanted = tip.get_rect(midbottom=(card.centerx, card.top - style.px(8)))
        prompts = [
            picture.get_rect(topleft=at) for picture, at in pad_prompts(layout, self._table_cards.rules)
        ]
        return layout.clear_place(wanted, [layout.call, layout.action, *prompts])

    def _beside_pile(self, tip: Surface, card: Rect) -> Rect:
        """A long tip covers the guide line, if it would otherwise be far from its card."""
        style, layout = self._style, self._table_cards.layout
        wanted = tip.get_rect(midtop=(card.centerx, card.bottom + style.px(4)))
        avoid = [card, layout.hand, layout.call, layout.action]
        place = layout.clear_place(wanted, [*avoid, layout.prompt])
        is_near = place.colliderect(card.inflate(2 * style.px(_NEAR), 2 * style.px(_NEAR)))
        return place if is_near else layout.clear_place(wanted, avoid)

    def _draw_card_tip(self, card: Card) -> Surface | None:
        special = self._special(card)
        return self._draw(special.title, special.explanation) if special else None

    def _draw_seat_tip(self) -> Surface:
        title, words = how_to_catch(local_language())
        return self._draw(title, fill_in_keys(words))

    def _draw(self, title: str, explanation: str) -> Surface:
        style, theme = self._style, self._style.theme
        room = style.px(330)
        lines = [
            style.short_text(title, Type.STRONG, theme.accent, room),
            style.paragraph(explanation, Type.SMALL, room),
        ]
        words = paint.in_a_column(lines, 0)
        inside = Area.from_pixels(style, words.get_rect())
        box = inside.pad(x=-14, y=-8)
        return box.collage([box.rounded(12, theme.panel, theme.accent, 1.4), inside.place(words, "topleft")])
