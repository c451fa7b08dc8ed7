"""The keyboard: a cursor in the hand, and keys for everything that the mouse does with cards."""

from collections.abc import Collection

import pygame
from pygame import Event

from ...engine.cards import Card
from ...ui.form import ARROWS, ENTER
from ...ui.sprites import CardSprite
from .composer import Composer
from .spread import Spread


class Keys:
    def __init__(self, spread: Spread, composer: Composer) -> None:
        self._spread, self._composer = spread, composer
        self._sprite: CardSprite | None = None
        self._index = 0
        self._asked: set[Card] = set()
        self.has_moved = False  # by the last key

    @property
    def cursor(self) -> CardSprite | None:
        """It stays with its card when others come and go, and passes to a neighbour when its card goes."""
        hand = self._spread.hand
        if not (hand and self._spread.open):
            return None
        self._index = hand.index(self._sprite) if self._sprite in hand else min(self._index, len(hand) - 1)
        self._sprite = hand[self._index]
        return self._sprite

    def point_to(self, cards: Collection[Card]) -> None:
        """Once, when a hint or a lesson first names them."""
        if {*cards} != self._asked:
            self._asked = {*cards}
            self._sprite = next((each for each in self._spread.hand if each.card in cards), self._sprite)

    def handle(self, event: Event) -> None:
        self.has_moved = event.key in (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END)
        composer, hand = self._composer, self._spread.hand
        if (cursor := self.cursor) is None:
            if event.key == pygame.K_d and self._spread.open:  # out on a pick-up that has come back
                composer.make(composer.way_out)
        elif event.key in (pygame.K_LEFT, pygame.K_RIGHT):
            index = (self._index + ARROWS[event.key][0]) % len(hand)
            if event.mod & pygame.KMOD_SHIFT:
                self._spread.rearrange([cursor], index)
            else:
                self._sprite = hand[index]
        elif event.key in (pygame.K_HOME, pygame.K_END):
            self._sprite = hand[0 if event.key == pygame.K_HOME else -1]
        elif event.key == pygame.K_SPACE:
            composer.touch(cursor)
        elif event.key in (*ENTER, pygame.K_UP):
            composer.play(composer.selected or [cursor])
        elif event.key == pygame.K_e and self._spread.layout.with_melds:
            composer.meld(composer.selected or [cursor])
        elif event.key in (pygame.K_d, pygame.K_DOWN):
            composer.make(composer.way_out)
