"""The mouse: hovering, clicking and dragging cards."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

import pygame
from pygame import Event, Vector2

from ....engine.moves import DRAW, PLAY, Move
from ....shell.shell import Shell
from ....ui.cards.sprites import CardSprite, covers
from ....ui.render.motion import Pose
from ....ui.render.paint import Point
from ..animation.table_cards import TableCards
from .double_press import DOUBLE_CLICK_SECONDS
from .drops import is_flick, targets_under
from .move_builder import MoveBuilder

CLICK_TOLERANCE = 7  # a click may wander this far before it is a drag
DRAGGED_SCALE = 1.08
SHRUNK_SCALE = 0.55
MOST_TILT = 16  # degrees


@dataclass
class _Grab:
    """A press of the left button on a card or the stock, until its release."""

    sprite: CardSprite | None  # None is the stock
    start: Vector2
    offset: Vector2  # from the pointer to the card's centre
    carried: list[CardSprite] = field(default_factory=list)  # empty until it is a drag
    velocity: Vector2 = field(default_factory=Vector2)


class Pointer:
    def __init__(
        self, shell: Shell, table_cards: TableCards, builder: MoveBuilder, click_seat: Callable[[int], None]
    ) -> None:
        self._click_seat = click_seat
        self._shell, self._table_cards, self._builder = shell, table_cards, builder
        self._position = self._previous = Vector2(-1, -1)
        self._grab: _Grab | None = None
        self._clicked = Vector2()
        self._since_click = math.inf
        self._left_at: Vector2 | None = None  # where a move left the pointer, until it goes elsewhere

    @property
    def carried(self) -> list[CardSprite]:
        return self._grab.carried if self._grab else []

    @property
    def is_between_clicks(self) -> bool:
        """True while another click could still make a double click."""
        return self._since_click < DOUBLE_CLICK_SECONDS

    @property
    def hovered(self) -> CardSprite | None:
        if (
            self.carried
            or self._builder.picker
            or not self._table_cards.hand_is_visible
            or self._shell.using_keys
        ):
            return None
        return self._card_at(self._point)

    @property
    def pointed(self) -> CardSprite | None:
        """The card that the pointer has been moved to, in the hand or on top of the pile."""
        if not self._is_pointing:
            return None
        pile = self._table_cards.pile
        return self.hovered or (pile[-1] if pile and covers(pile[-1].target, self._point) else None)

    @property
    def pointed_seat(self) -> int | None:
        return self._table_cards.seat_at(self._point) if self._is_pointing else None

    @property
    def _is_pointing(self) -> bool:
        return not (self._grab or self._builder.picker or self._shell.using_keys) and self._left_at is None

    @property
    def drop_target(self) -> Move | None:
        """The target that would accept the carried cards if they were released now."""
        return next(
            (target for target in self._possible_targets() if self._builder.moves_for(self.carried, target)),
            None,
        )

    def handle(self, event: Event) -> None:
        self._cancel_if_card_is_gone()
        if event.type == pygame.WINDOWLEAVE and not self._grab:
            self._position = Vector2(-1, -1)
        elif event.type == pygame.MOUSEMOTION:
            self._shell.using_keys = False
            self._move(event.pos)
            if self._grab and not event.buttons[0]:  # the release went to another window
                self.cancel_drag()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.cancel_drag()
            self._move(event.pos)
            self._press()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._move(event.pos)
            self._release()
            self._left_at = self._position
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self.cancel_drag()

    def advance(self, seconds: float) -> None:
        self._cancel_if_card_is_gone()
        if (grab := self._grab) and seconds:
            speed = (self._position - self._previous) / seconds / self._table_cards.layout.unit
            grab.velocity = grab.velocity.lerp(speed, 1 - math.exp(-seconds * 18))
            self._carry(grab, seconds)
        self._previous = self._position
        self._since_click += seconds
        if self._grab or self._builder.picker:
            self._left_at = self._position
        elif self._left_at is not None and not self._is_still_at(self._left_at):
            self._left_at = None

    def _is_still_at(self, point: Vector2) -> bool:
        """A pointer that was left on the pile has not gone elsewhere until it is off the pile."""
        layout = self._table_cards.layout
        pile = layout.card_rect(layout.pile).inflate(layout.style.px(30), layout.style.px(24))
        is_near = self._position.distance_to(point) <= CLICK_TOLERANCE * layout.unit
        return is_near or (pile.collidepoint(point) and pile.collidepoint(self._position))

    def _cancel_if_card_is_gone(self) -> None:
        grab, table_cards = self._grab, self._table_cards
        if (
            grab
            and grab.sprite
            and not all(each.card and each in table_cards.hand for each in (grab.sprite, *grab.carried))
        ):
            self.cancel_drag()  # the clock has played it, or the screen has passed to someone else
        elif grab and not grab.sprite and grab.carried and not table_cards.pulled_from_stock:
            self._grab = None  # it has been drawn

    def cancel_drag(self) -> None:
        """Let whatever is carried glide back to where it came from."""
        grab, table_cards = self._grab, self._table_cards
        self._grab = None
        if grab and grab.carried and grab.sprite:
            table_cards.put_back()
        elif grab and grab.carried:
            table_cards.return_pulled_card()

    @property
    def _point(self) -> Point:
        return self._position.x, self._position.y

    @property
    def _is_second_click(self) -> bool:
        is_near = self._position.distance_to(self._clicked) <= CLICK_TOLERANCE * self._table_cards.layout.unit
        return is_near and self.is_between_clicks

    def _card_at(self, point: Point) -> CardSprite | None:
        # The resting place counts too, or a card would lift itself out from under the pointer.
        for sprite, slot in reversed(self._table_cards.hand_slots()):
            if covers(slot, point) or covers(sprite.target, point):
                return sprite
        return None

    def _press(self) -> None:
        picker, seat = self._builder.picker, self._table_cards.seat_at(self._point)
        if picker:
            if not picker.rect.collidepoint(self._point):
                picker.seat_choices.get(seat, self._builder.cancel_move)()
        elif not self._press_cards() and seat is not None:
            self._click_seat(seat)

    def _press_cards(self) -> bool:
        """Returns True if the press was on a card, the stock, or a target for the selected cards."""
        table_cards, builder = self._table_cards, self._builder
        if not (table_cards.hand_is_visible and builder.accepts_input):
            return False
        if self._is_second_click and not builder.expects_second_click:
            return True  # the first click of the two has made a move
        if sprite := self._card_at(self._point):
            self._grab = _Grab(sprite, self._position, Vector2(sprite.pose[:2]) - self._position)
        elif covers(table_cards.layout.stock, self._point):
            self._grab = _Grab(None, self._position, Vector2(table_cards.layout.stock[:2]) - self._position)
        elif builder.selected and (targets := targets_under(table_cards, self._point)):
            builder.play(builder.selected, targets[0])
        else:
            return False
        return True

    def _move(self, position: Point) -> None:
        self._position = Vector2(self._shell.pixel(position))
        grab, table_cards = self._grab, self._table_cards
        if (
            grab
            and not grab.carried
            and self._position.distance_to(grab.start) > CLICK_TOLERANCE * table_cards.layout.unit
        ):
            if grab.sprite:
                table_cards.in_use = grab.carried = self._cards_to_carry(grab.sprite)
            elif table_cards.stock_size:
                table_cards.pulled_from_stock = CardSprite(table_cards.layout.stock)
                grab.carried = [table_cards.pulled_from_stock]
            if grab.carried:
                self._shell.audio.play("lift")
        if grab:
            self._carry(grab, 0)

    def _cards_to_carry(self, grabbed: CardSprite) -> list[CardSprite]:
        """The cards that a drag takes along, in the order that they would lie on the pile."""
        selected = self._builder.selected or self._builder.with_suggested(grabbed)
        others = [each for each in selected if each is not grabbed] if grabbed in selected else []
        sprites = [*others, grabbed]
        if moves := self._builder.moves_for(sprites, PLAY):
            order = [card.held for card in moves[0].cards]
            sprites.sort(key=lambda each: (each.card is order[-1], each.card is not order[0]))
        return sprites

    def _carry(self, grab: _Grab, seconds: float) -> None:
        table_cards, layout = self._table_cards, self._table_cards.layout
        scale, offset = DRAGGED_SCALE, grab.offset
        if layout.shrinks_dragged_cards:
            if self._position.y < layout.hand.top:
                scale = SHRUNK_SCALE
            if grab.sprite:  # the same point of the card stays under the pointer
                offset = offset * min(1, grab.sprite.pose.height / layout.card_height)
        centre = self._position + offset
        tilt = (
            0
            if self._shell.settings.reduced_motion
            else max(-MOST_TILT, min(MOST_TILT, grab.velocity.x / 70))
        )
        blend = 1 - math.exp(-seconds * 22)
        grabbed_index = grab.carried.index(grab.sprite) if grab.sprite in grab.carried else 0
        for index, sprite in enumerate(grab.carried):
            height = sprite.pose.height + (layout.card_height * scale - sprite.pose.height) * blend
            angle = sprite.pose.angle + (tilt - sprite.pose.angle) * blend
            sprite.jump(Pose(centre.x + (index - grabbed_index) * height * 0.22, centre.y, height, angle))
        if grab.sprite and grab.carried:
            table_cards.gap_index = self._index_in_hand(centre)

    def _index_in_hand(self, centre: Vector2) -> int | None:
        """Where a card carried at this point would go in the hand, or None if it is above the hand."""
        table_cards = self._table_cards
        if min(centre.y, self._position.y + table_cards.layout.card_height / 4) < table_cards.layout.hand.top:
            return None
        slots = table_cards.layout.fan(0, len(table_cards.hand) - len(self.carried) + 1)
        return min(range(len(slots)), key=lambda index: centre.distance_to(slots[index][:2]))

    def _possible_targets(self) -> list[Move]:
        """The targets that the carried cards may be meant for, the likeliest first."""
        grab, layout = self._grab, self._table_cards.layout
        if not (grab and grab.sprite and grab.carried and layout.style.window.collidepoint(self._point)):
            return []
        cards = [layout.card_rect(sprite.pose) for sprite in grab.carried]
        targets = targets_under(self._table_cards, self._point, cards)
        is_flicked = is_flick(layout, grab.sprite.pose, grab.velocity, rise=grab.start.y - self._position.y)
        return [*targets, PLAY] if is_flicked else targets

    def _release(self) -> None:
        if (grab := self._grab) is None:
            return
        table_cards, builder = self._table_cards, self._builder
        # If no target accepts the cards, the likeliest is tried anyway, so that the player is told why not.
        target = self.drop_target or next(iter(self._possible_targets()), None)
        inside = table_cards.layout.style.window.collidepoint(self._point)
        if not grab.sprite:
            put_back = grab.carried and covers(table_cards.layout.stock, self._point)
            if inside and not put_back and builder.make(DRAW):
                self._grab = None  # the pulled card stays where it is, and becomes the card drawn
        elif inside and not target and grab.carried and table_cards.gap_index is not None:
            table_cards.rearrange(grab.carried, table_cards.gap_index)
        self.cancel_drag()
        if target:
            builder.play(grab.carried, target)
        elif grab.sprite and not grab.carried and grab.sprite in table_cards.hand:
            if self._is_second_click and builder.selected == [grab.sprite]:
                builder.play([grab.sprite])
            else:
                builder.click_card(grab.sprite)
        if not grab.carried:
            self._clicked = self._position
            self._since_click = 0.0
