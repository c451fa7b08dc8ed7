"""Which cards of the pile are drawn, and where they lie."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import TypeVar

from ....ui.render.motion import Pose
from ..layout import TableLayout

PILE_DEPTH = 4  # cards drawn under the top one

T = TypeVar("T")


def top_of_pile(pile: Sequence[T], is_see_through: Callable[[T], bool]) -> list[T]:
    """The part of a pile that is drawn. It always includes the card to match, however deep that lies."""
    top = [*pile[-PILE_DEPTH - 1 :]]
    lead = next((each for each in reversed(pile) if not is_see_through(each)), pile[0])
    return top if lead in top else [lead, *top[1:]]


def pile_poses(
    layout: TableLayout, top: Sequence[T], size: int, is_see_through: Callable[[T], bool]
) -> list[Pose]:
    """The poses of the `top` of a pile of `size`. A card that leaves the one beneath in force lies aside."""
    first_aside = size - len([*takewhile(is_see_through, reversed(top[1:]))])
    return [
        layout.on_pile(index).moved(layout.pile.height * 0.3 if index >= first_aside else 0, 0)
        for index in range(size - len(top), size)
    ]
