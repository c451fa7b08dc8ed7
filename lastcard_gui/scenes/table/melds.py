"""The melds on the table, or, at the showdown, the best hands that take their place."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from pygame import Rect

from ...ui.motion import Pose
from ...ui.sprites import CardSprite
from ...ui.table_layout import TableLayout


class Group(NamedTuple):
    owner: int
    sprites: list[CardSprite]
    title: str = ""
    wins: bool = False


def placed(
    groups: list[Group], layout: TableLayout, place_of: Callable[[int], int]
) -> Iterator[tuple[Group, list[Pose]]]:
    """Each group with its cards' places, in front of its owner."""
    for index, group in enumerate(groups):
        sizes = tuple(max(len(each.sprites), 1) for each in groups if each.owner == group.owner)
        earlier = sum(each.owner == group.owner for each in groups[:index])
        yield group, layout.melds(place_of(group.owner), sizes)[earlier]


def outline(poses: list[Pose], layout: TableLayout) -> Rect:
    return layout.card_rect(poses[0]).union(layout.card_rect(poses[-1]))
