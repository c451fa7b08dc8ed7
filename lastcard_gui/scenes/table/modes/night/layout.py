"""The table with no hand: every seat sits round the edge, and everything is larger, to be read from afar."""

from typing import NamedTuple

from pygame import Rect

from .....engine.rules import Rules
from .....engine.view import NO_SEAT
from .....storage.settings.values import Settings
from .....ui.cards.sprites import CardSprite
from .....ui.render.motion import Pose
from .....ui.render.paint import Point
from .....ui.render.style import Style
from ...animation.table_cards import TableCards
from ...layout import Middle, TableLayout
from ...ultima.layout import UltimaLayout

TURN_LINE_SIZE = (500, 82)
_PLATE_INSET = 142  # from the side of the window to the centre of a plate
_PAIR_OFFSET = 152  # from the middle to each of two seats along the top or the bottom

# For each number of seats: how many sit along the bottom, the left, the top and the right.
_ON_EACH_EDGE = {
    2: (0, 1, 0, 1),
    3: (1, 1, 0, 1),
    4: (1, 1, 1, 1),
    5: (1, 1, 2, 1),
    6: (2, 1, 2, 1),
    7: (1, 2, 2, 2),
    8: (2, 2, 2, 2),
}


class Measures(NamedTuple):
    """The least room that a table needs, in design units. It is enlarged until that fills the window."""

    width: int
    height: int
    middle: Middle


class BigScreenLayout(TableLayout):
    """Its `style` is the window's, enlarged. A seat's place is its own number."""

    def __init__(self, style: Style, seats: int) -> None:
        self._toolbar = TableLayout(style, seats)  # its icons are the window's widgets, and stay their size
        enlarged = Style(style.size, style.theme, style.text_size)
        width, height, self.middle = self._measures(seats)
        enlarged.unit = min(style.size[0] / width, style.size[1] / height)
        self._spare_width = enlarged.units(style.size[0]) - width
        super().__init__(enlarged, seats)
        self.card_height = round(self.pile.height)
        under_labels = self.centre[1] + self.pile.height * 0.65 + 22 * self.unit
        self.prompt = enlarged.box(*TURN_LINE_SIZE, midtop=(self.centre[0], under_labels))
        self.banner = self.prompt.center
        self.hand, self.action, self.call = (Rect(0, 0, 0, 0) for _unused in range(3))
        self.plates = self._all_plates(seats)

    def make_room_for_log(self, is_open: bool) -> None:
        """There is no hand to move aside."""

    def tool(self, corner: str, steps_in: int) -> Rect:
        return self._toolbar.tool(corner, steps_in)

    def seat_rect(self, place: int) -> Rect:
        cards = self.style.box(198, 104, midbottom=self.plates[place])
        return super().seat_rect(place).union(cards)

    def _measures(self, seats: int) -> Measures:
        middle = Middle(rise=62, card_height=176, card_offset=82, token_offset=218, ring_radii=(222, 116))
        if seats == 2:  # they sit level with the pile, and nobody is above or below it
            return Measures(1110, 520, middle._replace(rise=0))
        return Measures(1050, 640, middle) if seats <= 6 else Measures(1066, 666, middle)

    def _side_inset(self, least: float) -> float:
        """In a wide window, the seats at the sides come in from the edge by part of the room to spare."""
        return (least + 0.3 * self._spare_width) * self.unit

    def _all_plates(self, seats: int) -> list[Point]:
        u, (width, height), (x, y) = self.unit, self.style.size, self.centre
        bottom, sides, top, _right = _ON_EACH_EDGE[seats]
        across = {0: [], 1: [x], 2: [x - _PAIR_OFFSET * u, x + _PAIR_OFFSET * u]}
        down = {1: [height / 2 + 50 * u], 2: [y + 128 * u, y - 58 * u]}[sides]
        return [
            *((each, height - 52 * u) for each in reversed(across[bottom])),
            *((self._side_inset(_PLATE_INSET), each) for each in down),
            *((each, 108 * u) for each in across[top]),
            *((width - self._side_inset(_PLATE_INSET - 14), each) for each in reversed(down)),
        ]

    def _fan(self, place: int, count: int, laid_out: bool = False) -> list[Pose]:
        return (self._laid_out if laid_out else self._rival_fan)(self.plates[place], count)


class BigScreenUltimaLayout(BigScreenLayout, UltimaLayout):
    """The seats are down the two sides, each above its melds."""

    def __init__(self, style: Style, seats: int) -> None:
        super().__init__(style, seats)
        self.meld_areas = self.shaded_areas = [
            self.style.box(270, 156, midtop=(x, y + self.style.px(44))) for x, y in self.plates
        ]

    def _measures(self, seats: int) -> Measures:
        middle = Middle(rise=20, card_height=168, card_offset=72, token_offset=198, ring_radii=(212, 128))
        return Measures(1112, 560 if seats == 2 else 696, middle)

    def _all_plates(self, seats: int) -> list[Point]:
        u, width, middle = self.unit, self.style.size[0], self.style.size[1] / 2
        down = {1: [middle - 60 * u], 2: [middle + 134 * u, middle - 186 * u]}
        left, right, inset = down[seats // 2], down[seats - seats // 2], self._side_inset(150)
        return [*((inset, y) for y in left), *((width - inset, y) for y in reversed(right))]


class BigScreenCards(TableCards):
    """No seat is the viewer's, so every hand is drawn as a rival's is."""

    def __init__(self, rules: Rules, layout: TableLayout, settings: Settings) -> None:
        super().__init__(rules, NO_SEAT, layout, settings)

    @property
    def hand(self) -> list[CardSprite]:
        return []

    def place_of_seat(self, seat: int) -> int:
        return seat
