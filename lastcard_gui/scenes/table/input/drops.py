"""Judges where dropped or thrown cards were meant to go, and puts them there."""

from collections.abc import Sequence

from pygame import Rect, Vector2

from ....engine.moves import PLAY, Move
from ....ui.cards.sprites import CardSprite
from ....ui.render.motion import Pose
from ....ui.render.paint import Point
from ..animation.table_cards import TableCards
from ..layout import TableLayout

FLICK_SPEED = 900  # a card released faster than this, in design units a second, is thrown
FLICK_ANGLE = 35  # how many degrees a throw may be off the line to the pile
FLICK_RISE = 50  # how far up a throw must have carried the card


def targets_under(table_cards: TableCards, pointer: Point, cards: Sequence[Rect] = ()) -> list[Move]:
    """The pile counts if a card overlaps it. Other targets are small, so the pointer must be on them."""
    layout, style = table_cards.layout, table_cards.layout.style
    targets = [
        target
        for target, place in table_cards.extra_cards.drop_targets().items()
        if place.inflate(style.px(8), style.px(30)).collidepoint(pointer)
    ]
    pile = layout.card_rect(layout.pile).inflate(style.px(50), style.px(30))
    if pile.collidelist(cards or [Rect(pointer, (1, 1))]) >= 0:
        targets.append(PLAY)
    return targets


def hold_over(table_cards: TableCards, target: Move, sprites: list[CardSprite]) -> None:
    """Move cards to their target, where they wait for any question and for the host's answer."""
    table_cards.put_back()
    table_cards.in_use = sprites
    place = table_cards.place_of_move(target)
    assert place
    height = min(place.height, table_cards.layout.pile.height)
    for index, sprite in enumerate(sprites):
        offset = (index - (len(sprites) - 1) / 2) * height / 4
        table_cards.send(sprite, Pose(place.centerx + offset, place.centery, height))


def is_flick(layout: TableLayout, card: Pose, velocity: Vector2, rise: float) -> bool:
    """True if a card is being thrown at the pile. `rise` is how many pixels it has been carried upwards."""
    to_pile = Vector2(layout.pile[:2]) - card[:2]
    is_thrown = velocity.length() > FLICK_SPEED and rise > FLICK_RISE * layout.unit
    return is_thrown and abs((velocity.angle_to(to_pile) + 180) % 360 - 180) < FLICK_ANGLE
