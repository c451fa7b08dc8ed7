"""Where a seat's callout goes: beside or above a rival's cards if there is room, and otherwise over them."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from ....ui.render.paint import Point, Size
from ..layout import PLATE_SIZE
from .table_cards import TableCards

_MOST_TOOLS = 7  # in the top right corner
_TITLE_WIDTH = 260  # with the pause button and the clocks, in the top left corner


class BubblePlace(NamedTuple):
    side: int = 0  # -1 is left of the cards, 1 is right of them, and 0 is in line with them
    across: int = 0  # in pixels, from the centre of the name plate to the bubble's nearer side
    rise: int = 0  # and from there to the tip of its tail

    def rect(self, size: Size, plate: Point) -> Rect:
        anchor = {-1: "bottomright", 0: "midbottom", 1: "bottomleft"}[self.side]
        point = (round(plate[0]) + self.across, round(plate[1]) - self.rise)
        return Rect((0, 0), size).move_to(**{anchor: point})


def place_bubble(table_cards: TableCards, seat: int, size: Size, others: Sequence[Rect]) -> BubblePlace:
    """`others` are the bubbles that are already showing."""
    layout, place = table_cards.layout, table_cards.place_of_seat(seat)
    style, plate = layout.style, layout.plates[place]
    over = BubblePlace(rise=style.px(PLATE_SIZE[1] / 2 - 4))
    if not (place and table_cards.hands[seat]):
        return over
    cards = _cards_rect(table_cards, seat)
    left = over._replace(side=-1, across=cards.left - round(plate[0]), rise=over.rise + style.px(8))
    right = over._replace(side=1, across=cards.right - round(plate[0]))
    above = BubblePlace(rise=round(plate[1]) - cards.top)
    taken = [*_taken(table_cards, seat), *others]
    for beside in (left, above, right):
        rect = beside.rect(size, plate)
        if style.window.contains(rect) and rect.collidelist(taken) < 0:
            return beside
    return over


def _cards_rect(table_cards: TableCards, seat: int) -> Rect:
    layout = table_cards.layout
    place, count = table_cards.place_of_seat(seat), max(1, len(table_cards.hands[seat]))
    first, *rest = map(layout.card_rect, layout.fan(place, count, seat in table_cards.shown_seats))
    return first.unionall(rest).inflate(layout.style.px(12), 0)


def _taken(table_cards: TableCards, seat: int) -> list[Rect]:
    """What a bubble must not hide, or seem to belong to."""
    layout = table_cards.layout
    style = layout.style
    tools = layout.tool("topright", 0).union(layout.tool("topright", _MOST_TOOLS - 1))
    taken = [tools, Rect(0, 0, style.px(_TITLE_WIDTH), tools.bottom)]
    taken += [layout.token_rect(point) for point in (layout.named_suit, layout.pending)]
    for other in range(table_cards.rules.seats):
        if other != seat:
            plate = layout.plates[table_cards.place_of_seat(other)]
            taken.append(style.box(PLATE_SIZE[0] + 32, PLATE_SIZE[1], center=plate))
            taken.append(_cards_rect(table_cards, other))
    return taken + layout.shaded_areas
