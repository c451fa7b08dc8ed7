"""The melds on the table, or, at the showdown, the best hands that take their place."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, cast

from pygame import Rect

from ....engine.cards import Card
from ....engine.events import BestHand, Melded
from ....engine.moves import Move
from ....engine.view import View
from ....text.local import _
from ....ui.cards.sprites import CardSprite
from ....ui.render import paint
from ....ui.render.motion import Pose
from ....ui.render.paint import DrawItem
from ....ui.render.style import Type
from ..animation.extra_hooks import ExtraCards
from ..animation.table_cards import TableCards
from ..layout import TableLayout
from .layout import UltimaLayout

NEW_MELD = Move("meld")  # with no cards, it stands for the player's own meld area


class Group(NamedTuple):
    """A meld, or a best hand. Only a best hand has a title."""

    owner: int
    sprites: list[CardSprite]
    title: str = ""
    takes_pot: bool = False


class Melds(ExtraCards):
    def __init__(self, table_cards: TableCards) -> None:
        self._table_cards = table_cards
        self.groups: list[Group] = []  # melds are in the engine's order

    def places(self) -> dict[CardSprite, Pose]:
        return {
            sprite: pose
            for group, poses in self._placed_groups()
            for sprite, pose in zip(group.sprites, poses, strict=False)
        }

    def drop_targets(self) -> dict[Move, Rect]:
        existing = {
            Move("extend", number=number): outline(poses, self._layout)
            for number, (_group, poses) in enumerate(self._placed_groups())
        }
        return existing | {NEW_MELD: self._layout.meld_areas[0]}

    def clear(self) -> None:
        self.groups = []

    def jump_to(self, view: View, sprite_for: Callable[[Card], CardSprite]) -> None:
        self.clear()
        self.add_missing(view, sprite_for)

    def add_missing(self, view: View, sprite_for: Callable[[Card], CardSprite]) -> None:
        """Add those of the view's melds that are not on the table, unless the hand is over."""
        if not view.outcome:
            for meld in view.melds[len(self.groups) :]:
                self.groups.append(Group(meld.owner, [sprite_for(card) for card in meld.cards]))

    def lay(self, melded: Melded) -> None:
        """Move cards from a hand to a new meld, or into their order in an old one."""
        if melded.index == len(self.groups):
            self.groups.append(Group(melded.meld.owner, []))
        sprites = self.groups[melded.index].sprites
        sprites += [self._table_cards.take_from_hand(melded.seat, card) for card in melded.cards]
        sprites.sort(key=lambda sprite: melded.meld.cards.index(sprite.card))

    def show_best_hand(self, best: BestHand, title: str) -> None:
        """Replace a seat's melds with its best five cards, and send its other melded cards to the stock.

        The five are copies, so that the seat's hand stays whole while its tab is paid.
        """
        melded = [sprite for group in self.groups if group.owner == best.seat for sprite in group.sprites]
        hand = self._table_cards.hands[best.seat]
        originals = {sprite.card.held: sprite for sprite in (*hand, *melded) if sprite.card}
        copies = [CardSprite(originals[card].pose, card) for card in best.cards]
        self.groups = [group for group in self.groups if group.owner != best.seat]
        self.groups.append(Group(best.seat, copies, title, best.takes_pot))
        unused = [sprite for sprite in melded if sprite.card and sprite.card.held not in best.cards]
        self._table_cards.return_to_stock(unused)

    def placeholder(self) -> list[DrawItem]:
        """The words in the player's meld area while it is empty."""
        if any(group.owner == self._table_cards.viewer for group in self.groups):
            return []
        style = self._layout.style
        colour = paint.mix(style.theme.text, style.theme.felt_centre, 0.15)
        words = style.text(_("Your melds go here"), Type.SMALL, colour)
        return [paint.at(words, center=self._layout.meld_areas[0].center)]

    def titles(self) -> list[DrawItem]:
        return [self._title(group, poses) for group, poses in self._placed_groups() if group.title]

    @property
    def _layout(self) -> UltimaLayout:
        return cast(UltimaLayout, self._table_cards.layout)

    def _placed_groups(self) -> Iterator[tuple[Group, list[Pose]]]:
        """Each group with the poses of its cards. An empty group gets one pose, to put its title by."""
        sizes: dict[int, list[int]] = {}
        for group in self.groups:
            sizes.setdefault(group.owner, []).append(len(group.sprites) or 1)
        poses = {
            owner: iter(self._layout.melds(self._table_cards.place_of_seat(owner), tuple(counts)))
            for owner, counts in sizes.items()
        }
        for group in self.groups:
            yield group, next(poses[group.owner])

    def _title(self, group: Group, poses: list[Pose]) -> DrawItem:
        style, theme = self._layout.style, self._layout.style.theme
        if group.takes_pot:
            tag = style.tag(group.title, Type.STRONG, theme.on_accent, theme.accent, "none", "crown")
        else:
            tag = style.tag(group.title, Type.STRONG, theme.text, theme.panel)
        cards = outline(poses, self._layout)
        # The areas in the middle of the table have no room under them.
        if abs(cards.centerx - style.window.centerx) < cards.height:
            return paint.at(tag, midleft=(cards.right + style.px(12), cards.centery))
        return paint.at(tag, midtop=(cards.centerx, cards.bottom + style.px(8)))


def outline(poses: list[Pose], layout: TableLayout) -> Rect:
    """The rectangle round a row of cards."""
    return layout.card_rect(poses[0]).union(layout.card_rect(poses[-1]))
