"""The pot, and the chips that move between it and the seats."""

from collections.abc import Sequence
from typing import cast

from ....text.local import _
from ....ui.render import paint
from ....ui.render.motion import Steps
from ....ui.render.paint import DrawItem, Point
from ....ui.render.style import Type
from ..animation.table_cards import TableCards
from .chip_art import chip, heap
from .layout import UltimaLayout

FLIGHT_SECONDS = 0.4
MOST_CHIPS_TOSSED = 10


class Chips:
    """Wherever a method takes a seat, None means the pot. A seat's chips are its score."""

    def __init__(self, table_cards: TableCards) -> None:
        self._table_cards = table_cards
        self.pot = 0  # as shown so far

    def pay(self, payers: Sequence[int | None], payee: int | None, each: int) -> Steps:
        """Take chips from each payer at once, and add them to the payee's when they arrive."""
        for payer in payers:
            self._add(payer, -each)
        for _chip in range(min(each, MOST_CHIPS_TOSSED)):
            picture = chip(self._layout.style.px(32))
            for payer in payers:
                self._table_cards.toss(picture, self._position(payer), self._position(payee), FLIGHT_SECONDS)
            yield 0.05
        yield FLIGHT_SECONDS * 0.7
        self._add(payee, each * len(payers))

    def draw_pot(self) -> list[DrawItem]:
        style, (x, y) = self._layout.style, self._layout.pot
        words = _("Pot · {count}").format(count=self.pot)
        label = style.tag(words, Type.STRONG, style.theme.accent, style.theme.panel)
        return [
            paint.at(heap(self.pot, style.px(40)), center=(x, y - style.px(10))),
            paint.at(label, center=(x, y + style.px(54))),
        ]

    @property
    def _layout(self) -> UltimaLayout:
        return cast(UltimaLayout, self._table_cards.layout)

    def _add(self, seat: int | None, count: int) -> None:
        if seat is None:
            self.pot += count
        else:
            self._table_cards.scores[seat] += count

    def _position(self, seat: int | None) -> Point:
        if seat is None:
            return self._layout.pot
        plate = self._table_cards.plates[seat].pose
        return plate.x + self._layout.style.px(72), plate.y
