"""The order of the cards in a hand: sorted as the settings say, unless its owner has arranged it."""

from collections.abc import Sequence

from ....engine.cards import Card, Pack
from ....storage.settings.values import Settings
from ....ui.cards.sprites import CardSprite


class HandOrder:
    def __init__(self, pack: Pack, settings: Settings) -> None:
        self._pack = pack
        self._settings = settings
        # The seats that have arranged their hands, each with its order when it was last turned face down.
        self.arranged: dict[int, list[Card]] = {}

    def sorted(self, cards: Sequence[Card]) -> list[Card]:
        return sorted(cards, key=self._key)

    def sort_sprites(self, hand: list[CardSprite]) -> None:
        hand.sort(key=lambda sprite: self._key(sprite.card) if sprite.card else (0, 0))

    def as_left_by(self, seat: int, cards: Sequence[Card]) -> list[Card]:
        """The cards that the seat arranged, in its order, and then any others, sorted."""
        others, known = self.sorted(cards), []
        for card in self.arranged.get(seat, ()):
            if card in others:
                others.remove(card)
                known.append(card)
        return known + others

    def _key(self, card: Card) -> tuple[int, int]:
        suit, rank = self._pack.order(card)
        return (suit, rank) if self._settings.sort_by == "suit" else (rank, suit)
