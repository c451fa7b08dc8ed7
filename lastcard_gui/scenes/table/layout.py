"""Where everything on the table goes, for any window and any number of seats and cards."""

import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import Literal, NamedTuple

from pygame import Rect

from ...ui.cards.cardart import ASPECT
from ...ui.cards.deck import row_of_cards
from ...ui.render.free_space import nearest_free
from ...ui.render.motion import Pose
from ...ui.render.paint import Point, Size
from ...ui.render.style import Style

CARD_HEIGHT = 196
SMALL_CARD_HEIGHT = 80
PLATE_SIZE = (220, 56)
_FACE_SIZE, _FACE_INSET = 84, 22  # with the turn's ring, and from the plate's left end to its centre
_PLATE_INSET = 138  # from the side of the window to the centre of a plate
_HAND_INSET = 72
INDEX_WIDTH = 0.3  # of a card's width: what must show for its index to be read
_TOKEN_SIZE = (124, 132)  # the named suit or the pick-up, with its label
_LOG_SIZE = (344, 240)
_NOTE_SIZE = (248, 130)
_HIGHEST_LIFT = 36  # of a card in the hand
_ROW_SCALES = (1.0, 0.8, 0.64)
_ROW_STEP = 0.44  # of a card's height

# For each number of rivals: how many sit down each side. The rest sit along the top.
_AT_EACH_SIDE = {1: 0, 2: 0, 3: 1, 4: 1, 5: 1, 6: 2, 7: 2}


class Middle(NamedTuple):
    """The measures of the middle of the table, in design units."""

    rise: int = 84  # above the centre of the window
    card_height: int = CARD_HEIGHT
    card_offset: int = 92  # from the middle to the stock, and to the pile
    token_offset: int = 268  # from the middle to the token on each side
    ring_radii: tuple[int, int] = (268, 146)
    arrow_degrees: int = 38  # round the ring, from each of its ends


class TableLayout:
    """Results are in pixels. A `place` is a position round the table, counted clockwise from the bottom."""

    middle = Middle()
    shrinks_dragged_cards = False  # above the hand, so that they do not hide small targets

    def __init__(self, style: Style, seats: int) -> None:
        self.style = style
        self.unit = u = style.unit
        width, height = style.size
        middle = self.middle
        self.card_height = style.px(CARD_HEIGHT)
        x, y = self.centre = (width / 2, height / 2 - middle.rise * u)
        self.stock = Pose(x - middle.card_offset * u, y, style.px(middle.card_height))
        self.pile = Pose(x + middle.card_offset * u, y, style.px(middle.card_height))
        self.ring = (middle.ring_radii[0] * u, middle.ring_radii[1] * u)
        self.arrows = [end + side * middle.arrow_degrees for end in (0, 180) for side in (1, -1)]
        self.named_suit = (x + middle.token_offset * u, y)
        self.pending = (x - middle.token_offset * u, y)
        self.banner = (x, y - 134 * u)
        self.prompt = style.box(740, 40, center=(width / 2, height - 292 * u))
        self.hand = Rect(
            round(_HAND_INSET * u),
            round(height - 250 * u),
            round(width - 2 * _HAND_INSET * u),
            round(250 * u),
        )
        self.action = style.box(196, 46, midright=(width - 24 * u, height - 288 * u))
        self.call = self.action.move(0, -style.px(54))
        self.challenge = style.box(
            184, 44, center=(self.pending[0] - 14 * u, y + 112 * u)
        )  # under the pick-up
        self.log = style.box(*_LOG_SIZE, bottomright=(width - 68 * u, height - 14 * u))
        self.plates: list[Point] = [(_PLATE_INSET * u, height - 292 * u), *self._rival_plates(seats - 1)]
        self.shaded_areas: list[Rect] = []
        self._panels: list[Rect] = []  # the log, while it is open
        self.notes: list[Rect] = []
        # These are cached because they are asked for in every frame.
        self.fan = lru_cache(maxsize=64)(self._fan)
        self.on_pile = lru_cache(maxsize=16)(self._on_pile)
        self.beside_hand = lru_cache(maxsize=4)(self._beside_hand)
        self._clear_place = lru_cache(maxsize=8)(self._find_clear_place)

    def make_room_for_log(self, is_open: bool) -> None:
        """The log opens beside the hand, which moves over and closes up as far as it must."""
        right = (
            self.log.left - self.style.px(20)
            if is_open
            else self.style.size[0] - round(_HAND_INSET * self.unit)
        )
        self.hand.width = right - self.hand.left
        self._panels = [self.log] if is_open else []
        for cached in (self.fan, self.beside_hand, self._clear_place):
            cached.cache_clear()

    def make_room_for_note(self) -> Rect:
        """The place of a note that stays for the whole game. Call this before any card is laid out.

        It goes under the game's name, unless a seat is there. Then the hand moves over for it.
        """
        style = self.style
        note = style.box(*_NOTE_SIZE, topleft=(18 * self.unit, 80 * self.unit))
        if note.collidelist([*self.always_in_sight(), *self.shaded_areas]) >= 0:
            note.bottomleft = (style.px(18), self.tool("bottomleft", 0).top - style.px(12))
            right, self.hand.left = self.hand.right, note.right + style.px(24)
            self.hand.width = right - self.hand.left
        self.notes = [note]
        return note

    def tool(self, corner: str, steps_in: int) -> Rect:
        """The place of a toolbar icon that has `steps_in` others between it and its corner."""
        place = self.style.box(
            40, 40, **{corner: getattr(self.style.window.inflate(-36 * self.unit, -32 * self.unit), corner)}
        )
        return place.move(self.style.px(47) * steps_in * (1 if corner.endswith("left") else -1), 0)

    def _side_seats(self, rivals: int) -> tuple[int, float]:
        """How many rivals sit down each side, and the height in the window that they are placed round."""
        return _AT_EACH_SIDE[rivals], self.centre[1]

    def _rival_plates(self, rivals: int) -> list[Point]:
        u, width = self.unit, self.style.size[0]
        sides, middle = self._side_seats(rivals)
        edge = _PLATE_INSET * u
        left = [[], [(edge, middle)], [(edge, middle + 68 * u), (edge + 22 * u, middle - 92 * u)]][sides]
        count = rivals - 2 * sides
        step = width * (0.19 if count == 3 else 0.28)
        top = [(width / 2 + (index - (count - 1) / 2) * step, 110 * u) for index in range(count)]
        return [*left, *top, *((width - x, y) for x, y in reversed(left))]

    def seat_rect(self, place: int) -> Rect:
        """A seat's name plate and face, together with a rival's cards above it."""
        plate = self.style.box(*PLATE_SIZE, center=self.plates[place])
        face = (plate.left + _FACE_INSET * self.unit, plate.centery)
        plate.union_ip(self.style.box(_FACE_SIZE - 8, _FACE_SIZE - 8, center=face))
        cards = self.style.box(190, 100, midbottom=self.plates[place])
        return (plate.union(cards) if place else plate).inflate(self.style.px(8), self.style.px(8))

    def always_in_sight(self) -> list[Rect]:
        """What no tip or panel may hide: the seats, the named suit, the pick-up and any note."""
        tokens = [self.token_rect(point) for point in (self.named_suit, self.pending)]
        return [*map(self.seat_rect, range(len(self.plates))), *tokens, *self.notes]

    def token_rect(self, centre: Point) -> Rect:
        return self.style.box(*_TOKEN_SIZE, center=(centre[0], centre[1] + 10 * self.unit))

    def clear_place(self, wanted: Rect, avoid: Sequence[Rect] = ()) -> Rect:
        """The place nearest to `wanted` that hides neither what is always in sight nor any of `avoid`."""
        return self._clear_place(tuple(wanted), tuple(map(tuple, avoid))).copy()

    def _find_clear_place(self, wanted: tuple[int, ...], avoid: tuple[tuple[int, ...], ...]) -> Rect:
        bounds, taken = self.style.window, [*self.always_in_sight(), *map(Rect, avoid)]
        return nearest_free(Rect(wanted), taken, bounds) or Rect(wanted).clamp(bounds)

    def hand_rect(self, count: int) -> Rect:
        """The space that the viewer's cards take up, even when they are raised."""
        cards = [self.card_rect(pose) for pose in self.fan(0, max(count, 1))]
        return cards[0].unionall(cards).inflate(self.style.px(40), self.style.px(2 * _HIGHEST_LIFT))

    def _beside_hand(
        self, size: Size, count: int, side: Literal["left", "right", "above"], *avoid: tuple[int, ...]
    ) -> Rect:
        """A place for a note beside the viewer's cards, or as near as there is room. It hides nothing."""
        cards, wanted = self.hand_rect(count), Rect((0, 0), size)
        if side == "above":  # between the pile and the buttons, over the guide line
            wanted.midbottom = (round(self.named_suit[0]), self.prompt.top)
        else:
            wanted.centery = self.hand.centery - self.style.px(20)
            wanted.left = cards.left - size[0] if side == "left" else cards.right
        middle = [self.card_rect(pose).inflate(0, self.style.px(84)) for pose in (self.stock, self.pile)]
        tools = [self.tool(corner, 0) for corner in ("bottomleft", "bottomright")]
        toolbar = Rect(0, 0, self.style.size[0], self.style.px(64))
        controls = [self.prompt, self.action, self.call, self.challenge, toolbar, *tools]
        taken = [*self.always_in_sight(), cards, *middle, *self._panels, *map(Rect, avoid)]
        bounds = self.style.window.inflate(-self.style.px(24), 0)
        return (
            nearest_free(wanted, taken + controls, bounds)
            or nearest_free(wanted, taken, bounds)
            or self.clear_place(wanted)
        )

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
        half = (width + step * (in_row - 1)) / 2
        middle = max(min(self.centre[0], self.hand.right - half), self.hand.left + half)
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
            poses.append(Pose(middle + x, y, height, angle))
        return poses
