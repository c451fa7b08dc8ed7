"""The scores as the screen has shown them, and chips on their way between seats and the pot."""

from ....ui.render import paint
from ....ui.render.chip_art import chip
from ....ui.render.motion import Glide, Pose
from ....ui.render.paint import DrawItem, Point
from ....ui.render.style import Style

FLIGHT_SECONDS = 0.4


class Chips:
    def __init__(self, seats: int) -> None:
        self.scores = [0] * seats
        self.pot = 0
        self.flying: list[Glide] = []

    def add(self, seat: int | None, count: int) -> None:
        if seat is None:
            self.pot += count
        else:
            self.scores[seat] += count

    def toss(self, start: Point, end: Point) -> None:
        self.flying.append(Glide(Pose(*start)))
        self.flying[-1].go(Pose(*end), FLIGHT_SECONDS)

    def advance(self, seconds: float) -> None:
        for each in self.flying:
            each.advance(seconds)
        self.flying = [each for each in self.flying if each.moving]

    def draw_items(self, style: Style) -> list[DrawItem]:
        return [paint.at(chip(style.px(32)), center=each.pose[:2]) for each in self.flying]
