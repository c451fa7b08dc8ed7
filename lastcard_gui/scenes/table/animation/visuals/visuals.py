"""Runs the animations that decorate a moment. None of them holds up the game, or says what words do not."""

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from pygame import Rect, Surface, Vector2

from .....storage.settings.values import Settings
from .....ui.render import paint
from .....ui.render.motion import Glide
from .....ui.render.paint import DrawItem, Point
from .....ui.render.style import Style
from ...layout import PLATE_SIZE
from ..table_cards import TableCards
from . import art, frames

# The lasting parts of the table that can be set moving. Whatever draws one asks for its `progress`.
Part = Literal["ring", "named suit", "pick-up", "threat", "crown"]


class Threat(NamedTuple):
    """The pick-up that a seat faces, or what it has still to draw of it."""

    seat: int
    cards: int


@dataclass
class _Running:
    seconds: float
    age: float = 0.0  # negative until it begins

    @property
    def progress(self) -> float:
        return self.age / self.seconds


class Visuals:
    """With reduced motion, or while the table catches up, nothing is set moving. The tokens still show."""

    def __init__(self, table_cards: TableCards, settings: Settings) -> None:
        self._table_cards, self._settings = table_cards, settings
        self.is_catching_up = False
        self.threat: Threat | None = None
        self.crowned: tuple[int, ...] = ()
        self._layout = table_cards.layout
        self._animations: list[tuple[_Running, frames.Frames, bool]] = []  # True if it is above the cards
        self._parts: dict[Part, _Running] = {}
        self._threat_token = lru_cache(maxsize=2)(_threat_token)
        self._crown = lru_cache(maxsize=1)(art.crown)

    @property
    def busy(self) -> bool:
        return bool(self._animations or self._parts)

    @property
    def style(self) -> Style:
        return self._table_cards.layout.style

    def advance(self, seconds: float) -> None:
        if self._layout is not self._table_cards.layout:  # their places are out of date
            self._layout = self._table_cards.layout
            self.stop()
        for running in (*self._parts.values(), *(each[0] for each in self._animations)):
            running.age += seconds
        self._animations = [each for each in self._animations if each[0].progress < 1]
        self._parts = {part: running for part, running in self._parts.items() if running.progress < 1}

    def stop(self) -> None:
        self._animations, self._parts = [], {}

    def progress(self, part: Part) -> float:
        """How far a part is through its movement. It is 1 for a part at rest."""
        return self._parts[part].progress if part in self._parts else 1

    def under_cards(self) -> list[DrawItem]:
        return self._draw(above=False)

    def above_cards(self) -> list[DrawItem]:
        draw_items = self._draw(above=True)
        for seat in self.crowned:
            crown = frames.sprung(self._crown(self.style.px(58)), self.progress("crown"), 2)
            draw_items.append(paint.at(crown, center=self.crown_point(seat)))
        if self.threat:
            token = frames.sprung(self.threat_token(self.threat.cards), self.progress("threat"), 1.4)
            draw_items.append(paint.at(token, center=self.token_point(self.threat.seat)))
        return draw_items

    def threat_token(self, count: int) -> Surface:
        return self._threat_token(self.style, count)

    # Places at a seat

    def plate(self, seat: int) -> Rect:
        table_cards = self._table_cards
        return self.style.box(*PLATE_SIZE, center=table_cards.layout.plates[table_cards.place_of_seat(seat)])

    def face_point(self, seat: int) -> Point:
        plate = self.plate(seat)
        return plate.centerx - self.style.px(88), plate.centery

    def token_point(self, seat: int) -> Point:
        """Where a thrown token lands: on the corner of the name plate, clear of its words."""
        return self._table_cards.plates[seat].pose.moved(self.style.px(88), -self.style.px(50))[:2]

    def crown_point(self, seat: int) -> Point:
        return self._table_cards.plates[seat].pose.moved(-self.style.px(97), -self.style.px(47))[:2]

    # Setting things moving. Sizes are in design units, and points in pixels.

    def move(self, part: Part, seconds: float) -> None:
        if self._may_move:
            self._parts[part] = _Running(seconds)

    def throw(
        self, picture: Surface, start: Point, end: Point, seconds: float, colour: str, height: float = 0
    ) -> None:
        """`height` goes from 0 for a flat flick to 1 for a high lob."""
        path = frames.arc(start, end, 0.12 + 0.14 * height, ceiling=picture.height)
        light = paint.mix(colour, paint.WHITE, 0.35)
        self._start(frames.thrown(picture, path, light, 0.35 + 0.75 * height), seconds, above=True)

    def streak(self, start: Point, end: Point, seconds: float, colour: str) -> None:
        self._start(frames.streak(frames.arc(start, end, 0), self.style.px(30), colour), seconds)

    def pop(self, picture: Surface, centre: Point, seconds: float) -> None:
        self._start(frames.popping(picture, centre), seconds, above=True)

    def sparks(
        self, centre: Point, count: int, reach: float, colour: str = art.GOLD, above: bool = True
    ) -> None:
        side, colours = self.style.px(20 + reach / 10), (colour, paint.CREAM, colour)
        draw = frames.sparks(centre, count, self.style.px(reach), side, colours)
        self._start(draw, 0.4 + reach / 450, above)

    def ripple(self, round_: Rect, colour: str, reach: float = 30, delay: float = 0) -> None:
        draw = frames.ripple(round_, self.style.px(reach), self.style.px(4 + reach / 8), colour)
        self._start(draw, 0.5, delay=delay)

    def glow(self, seat: int, colour: str, seconds: float = 0.8, delay: float = 0) -> None:
        plate = self.plate(seat).inflate(self.style.px(14), self.style.px(14))
        halo = partial(paint.halo, plate.size, plate.height / 2, self.style.px(20), colour, 1)
        self._start(frames.shining(halo, plate.center), seconds, delay=delay)

    def rays(self, centre: Point, size: tuple[int, int], seconds: float, colour: str = art.GOLD) -> None:
        """They begin a little late, since the frame in which a moment starts has much else to draw."""
        picture = partial(art.rays, self.style.box(*size).size, colour)
        self._start(frames.shining(picture, centre), seconds, delay=0.06)

    def knock(self, seat: int, distance: float) -> None:
        """Push a seat's name plate, and a rival's cards, away from the pile. They glide back."""
        table_cards = self._table_cards
        away = Vector2(self.plate(seat).center) - table_cards.layout.pile[:2]
        cards = [] if seat == table_cards.viewer else table_cards.hands[seat]
        for glide in (table_cards.plates[seat], *cards):
            self.nudge(glide, *away.normalize() * distance)

    def nudge(self, glide: Glide, x: float, y: float) -> None:
        """Put something that is at rest out of its place, to which the table then returns it."""
        if self._may_move and not glide.moving:
            glide.jump(glide.pose.moved(x * self.style.unit, y * self.style.unit))

    @property
    def _may_move(self) -> bool:
        return not (self._settings.reduced_motion or self.is_catching_up)

    def _start(self, draw: frames.Frames, seconds: float, above: bool = False, delay: float = 0) -> None:
        if self._may_move:
            self._animations.append((_Running(seconds, -delay), draw, above))

    def _draw(self, above: bool) -> list[DrawItem]:
        return [
            draw_item
            for running, draw, is_above in self._animations
            if is_above == above and running.age >= 0
            for draw_item in draw(running.progress)
        ]


def _threat_token(style: Style, count: int) -> Surface:
    return art.pick_up_token(style, count, 50 + 16 * art.weight(count))
