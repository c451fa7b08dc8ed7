"""The melds on the table, or, at the showdown, the best hands that take their place."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pygame import Rect

from ....engine.events import BestHand, Melded
from ....engine.stakes import Meld
from ....ui.cards.sprites import CardSprite
from ....ui.render.motion import Pose
from ..layout import TableLayout


class Group(NamedTuple):
    owner: int
    sprites: list[CardSprite]
    title: str = ""
    wins: bool = False


class Melds(list[Group]):
    def add(self, melded: Melded, sprites: list[CardSprite]) -> None:
        if melded.index == len(self):
            self.append(Group(melded.meld.owner, []))
        group = self[melded.index].sprites
        group += sprites
        group.sort(key=lambda sprite: melded.meld.cards.index(sprite.card))

    def catch_up(self, melds: Sequence[Meld], start: Pose) -> None:
        """A set position begins with melds that nobody was seen to lay."""
        for meld in melds[len(self) :]:
            self.append(Group(meld.owner, [CardSprite(start, card) for card in meld.cards]))

    def show_best(self, best: BestHand, title: str, hand: Sequence[CardSprite]) -> list[CardSprite]:
        """Put a seat's best five in place of its melds, and return the melded cards left over.

        The five are copies, so that the hand stays whole for the tab to be seen.
        """
        melded = [sprite for group in self if group.owner == best.seat for sprite in group.sprites]
        sources = {sprite.card.held: sprite for sprite in (*hand, *melded) if sprite.card}
        five = [CardSprite(sources[card].pose, card) for card in best.cards]
        self[:] = [
            *(group for group in self if group.owner != best.seat),
            Group(best.seat, five, title, best.takes_pot),
        ]
        return [sprite for sprite in melded if sprite.card and sprite.card.held not in best.cards]

    def placed(
        self, layout: TableLayout, place_of: Callable[[int], int]
    ) -> Iterator[tuple[Group, list[Pose]]]:
        """Each group with its cards' places, in front of its owner. An empty hand still has a place."""
        for index, group in enumerate(self):
            sizes = tuple(max(len(each.sprites), 1) for each in self if each.owner == group.owner)
            earlier = sum(each.owner == group.owner for each in self[:index])
            yield group, layout.melds(place_of(group.owner), sizes)[earlier]


def outline(poses: list[Pose], layout: TableLayout) -> Rect:
    return layout.card_rect(poses[0]).union(layout.card_rect(poses[-1]))
