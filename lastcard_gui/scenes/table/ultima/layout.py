"""The table with a smaller middle, to make room for a pot and for melds in front of each seat."""

import math
from functools import lru_cache

from pygame import Rect

from ....ui.cards.cardart import ASPECT
from ....ui.render.motion import Pose
from ....ui.render.style import Style
from ..layout import Middle, TableLayout

_MELD_HEIGHTS = (68, 60, 52, 46, 40, 32, 28)


class UltimaLayout(TableLayout):
    middle = Middle(
        rise=100, card_height=140, card_offset=66, token_offset=204, ring_radii=(290, 76), arrow_degrees=62
    )
    shrinks_dragged_cards = True

    def __init__(self, style: Style, seats: int) -> None:
        super().__init__(style, seats)
        # The pot takes the pick-up's usual place, and melds take the banner's.
        self.pot = self.pending
        self.pending = self.named_suit
        self.banner = (self.centre[0], self.plates[0][1])
        self.meld_areas = self.shaded_areas = [self._meld_area(place) for place in range(seats)]
        self.melds = lru_cache(maxsize=16)(self._melds)

    def always_in_sight(self) -> list[Rect]:
        return [*super().always_in_sight(), self.token_rect(self.pot)]

    def _side_seats(self, rivals: int) -> tuple[int, float]:
        return rivals // 2, self.centre[1] - 76 * self.unit

    def _meld_area(self, place: int) -> Rect:
        style, (x, y), middle = self.style, self.plates[place], self.centre[0]
        if place == 0:
            return style.box(590, 74, midbottom=(middle, self.prompt.top - style.px(7)))
        if x == middle:
            return style.box(600, 74, midtop=(middle, y + style.px(35)))
        return style.box(270, 164, midtop=(x + math.copysign(64 * self.unit, middle - x), y + style.px(38)))

    def _melds(self, place: int, sizes: tuple[int, ...]) -> list[list[Pose]]:
        """The poses of a seat's melds, given their sizes: in rows, with the largest cards that fit."""
        area = self.meld_areas[place].inflate(-self.style.px(10), -self.style.px(4))
        for height in map(self.style.px, _MELD_HEIGHTS):
            width, gap = height * ASPECT, height * 0.13
            steps = [min(width * 0.56, (area.width - width) / max(size - 1, 1)) for size in sizes]
            spans = [width + step * (size - 1) for step, size in zip(steps, sizes, strict=True)]
            rows: list[list[int]] = [[]]
            for index, span in enumerate(spans):
                if rows[-1] and sum(spans[each] + gap for each in rows[-1]) + span > area.width:
                    rows.append([])
                rows[-1].append(index)
            if len(rows) * (height + gap) - gap <= area.height:
                break
        melds = []
        for number, row in enumerate(rows):
            x = area.centerx - (sum(spans[index] + gap for index in row) - gap) / 2 + width / 2
            y = area.centery + (number - (len(rows) - 1) / 2) * (height + gap)
            for index in row:
                melds.append([Pose(x + card * steps[index], y, height) for card in range(sizes[index])])
                x += spans[index] + gap
        return melds
