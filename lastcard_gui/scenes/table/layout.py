"""Where everything on the table goes, for any window and any number of seats and cards."""

import math
from functools import lru_cache
from random import Random

from pygame import Rect

from ...ui.cards.cardart import ASPECT
from ...ui.cards.deck import row_of_cards
from ...ui.render.motion import Pose
from ...ui.render.paint import Point
from ...ui.render.style import Style

CARD_HEIGHT = 196
SMALL_CARD_HEIGHT = 80
PLATE_SIZE = (220, 56)
INDEX_WIDTH = 0.3  # of a card's width: what must show for its index to be read
_MELD_HEIGHTS = (68, 60, 52, 46, 40, 32, 28)
_ROW_SCALES = (1.0, 0.8, 0.64)
_ROW_STEP = 0.44  # of a card's height

# For each number of rivals: how many sit down each side. The rest sit along the top.
_AT_EACH_SIDE = {1: 0, 2: 0, 3: 1, 4: 1, 5: 1, 6: 2, 7: 2}


class TableLayout:
    """Results are in pixels. A `place` is a position round the table, counted clockwise from the bottom."""

    def __init__(self, style: Style, seats: int, with_melds: bool = False) -> None:
        self.style, self.unit, self.with_melds = style, style.unit, with_melds
        width, height = style.size
        u = style.unit
        self.card_height = style.px(CARD_HEIGHT)
        # Melds need room, so the middle of their table is smaller.
        rise, size, apart, aside = (100, 140, 66, 204) if with_melds else (84, CARD_HEIGHT, 92, 268)
        x, y = self.centre = (width / 2, height / 2 - rise * u)
        self.stock = Pose(x - apart * u, y, style.px(size))
        self.pile = Pose(x + apart * u, y, style.px(size))
        self.ring = (290 * u, 76 * u) if with_melds else (268 * u, 146 * u)
        self.arrows = [180 * half + turn * (62 if with_melds else 38) for half in (0, 1) for turn in (1, -1)]
        self.named_suit = (x + aside * u, y)
        self.pot = (x - aside * u, y)
        self.pending = self.named_suit if with_melds else self.pot
        self.banner = (x, height - 292 * u if with_melds else y - 134 * u)
        self.prompt = style.box(740, 40, center=(width / 2, height - 292 * u))
        self.hand = Rect(round(72 * u), round(height - 250 * u), round(width - 144 * u), round(250 * u))
        self.action = style.box(196, 46, midright=(width - 24 * u, height - 288 * u))
        self.call = self.action.move(0, -style.px(54))
        self.log = style.box(380, 356, topright=(width - 16 * u, 68 * u))
        self.plates: list[Point] = [(130 * u, height - 292 * u), *self._rival_plates(seats - 1)]
        self.meld_areas = [self._meld_area(place) for place in range(seats)] if with_melds else []
        self.shaded_areas = self.meld_areas
        self.shrinks_dragged_cards = with_melds
        # These are cached because they are asked for in every frame.
        self.fan = lru_cache(maxsize=64)(self._fan)
        self.melds = lru_cache(maxsize=16)(self._melds)
        self.on_pile = lru_cache(maxsize=16)(self._on_pile)

    def tool(self, corner: str, steps_in: int) -> Rect:
        """The place of a toolbar icon that has `steps_in` others between it and its corner."""
        place = self.style.box(
            40, 40, **{corner: getattr(self.style.window.inflate(-36 * self.unit, -32 * self.unit), corner)}
        )
        return place.move(self.style.px(47) * steps_in * (1 if corner.endswith("left") else -1), 0)

    def _meld_area(self, place: int) -> Rect:
        style, (x, y), middle = self.style, self.plates[place], self.centre[0]
        if place == 0:
            return style.box(590, 74, midbottom=(middle, self.prompt.top - style.px(7)))
        if x == middle:
            return style.box(600, 74, midtop=(middle, y + style.px(35)))
        return style.box(270, 164, midtop=(x + math.copysign(72 * self.unit, middle - x), y + style.px(38)))

    def _melds(self, place: int, sizes: tuple[int, ...]) -> list[list[Pose]]:
        """In rows across a seat's area, at the largest size that fits."""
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

    def _rival_plates(self, rivals: int) -> list[Point]:
        u, (width, _height), middle = self.unit, self.style.size, self.centre[1]
        sides = rivals // 2 if self.with_melds else _AT_EACH_SIDE[rivals]
        middle -= 76 * u * self.with_melds
        left = [[], [(130 * u, middle)], [(130 * u, middle + 68 * u), (156 * u, middle - 92 * u)]][sides]
        count = rivals - 2 * sides
        step = width * (0.19 if count == 3 else 0.28)
        top = [(width / 2 + (index - (count - 1) / 2) * step, 110 * u) for index in range(count)]
        return [*left, *top, *((width - x, y) for x, y in reversed(left))]

    def card_rect(self, pose: Pose) -> Rect:
        rect = Rect(0, 0, pose.height * ASPECT, pose.height)
        rect.center = (round(pose.x), round(pose.y))
        return rect

    def _on_pile(self, index: int) -> Pose:
        """The pose of the pile's card number `index`: a little askew, and the same every time."""
        rng, lean = Random(index), 1 if index % 2 else -1
        x, y = (rng.uniform(-5, 5) * self.unit for _ in "xy")
        return self.pile.moved(x, y)._replace(angle=round(lean * rng.uniform(2, 8)))

    def _fan(self, place: int, count: int, laid_out: bool = False) -> list[Pose]:
        """The poses of a hand's cards. `laid_out` spreads a rival's cards in a row, to be read."""
        if not place:
            return self._own_fan(count)
        return (self._laid_out if laid_out else self._rival_fan)(self.plates[place], count)

    def _rival_fan(self, plate: Point, count: int) -> list[Pose]:
        u, height = self.unit, self.style.px(SMALL_CARD_HEIGHT)
        step = min(17, 112 / max(count - 1, 1))
        across = [(index - (count - 1) / 2) * step for index in range(count)]
        return [
            Pose(plate[0] + x * u, plate[1] + (x**2 / 420 - 58) * u, height, round(x / 8) * 2) for x in across
        ]

    def _laid_out(self, plate: Point, count: int) -> list[Pose]:
        height, step = row_of_cards(
            count, self.style.px(SMALL_CARD_HEIGHT - 8), self.style.px(PLATE_SIZE[0] + 12)
        )
        y = plate[1] - self.style.px(PLATE_SIZE[1] / 2) - height / 2
        return [Pose(plate[0] + (index - (count - 1) / 2) * step, y, height) for index in range(count)]

    def _own_fan(self, count: int) -> list[Pose]:
        """The viewer's hand is one shallow fan, or two or three rows if a fan would hide the indices."""
        for rows, scale in enumerate(_ROW_SCALES, 1):
            height = round(self.card_height * scale)
            width, in_row = height * ASPECT, math.ceil(count / rows)
            step = min(width * 0.62, (self.hand.width - width) / max(in_row - 1, 1))
            if step >= width * INDEX_WIDTH:
                break
        poses = []
        for index in range(count):
            row, column = divmod(index, in_row)
            x = (column - (min(in_row, count - row * in_row) - 1) / 2) * step
            if rows == 1:
                # The fan flattens as it widens, so that its ends stay in the window.
                reach = x / max(step * (count - 1) / 2, 300 * self.unit)
                y, angle = self.hand.bottom + (16 * reach**2 - 126) * self.unit, round(reach * 6)
            else:
                y, angle = self.hand.bottom - 8 * self.unit - height * (0.5 + (rows - 1 - row) * _ROW_STEP), 0
            poses.append(Pose(self.hand.centerx + x, y, height, angle))
        return poses
