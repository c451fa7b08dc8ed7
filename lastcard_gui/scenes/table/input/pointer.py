"""The mouse: hovering, clicking and dragging cards."""

import math
from dataclasses import dataclass, field

import pygame
from pygame import Event, Rect, Vector2

from ....engine.moves import DRAW, PLAY, Move
from ....shell.shell import Shell
from ....ui.cards.sprites import CardSprite, covers
from ....ui.render.motion import Pose
from ....ui.render.paint import Point
from ..animation.table_cards import TableCards
from .move_builder import DOUBLE_CLICK_SECONDS, MoveBuilder

SLACK = 7  # a click may wander this far before it is a drag
GROWTH = 1.08
AMONG_MELDS = 0.55
MOST_TILT = 16
FLICK_SPEED = 900
FLICK_ANGLE = 35


@dataclass
class _Grab:
    sprite: CardSprite | None  # None is the stock
    start: Vector2
    offset: Vector2  # from the pointer to the card's centre
    carried: list[CardSprite] = field(default_factory=list)  # empty until it is a drag
    velocity: Vector2 = field(default_factory=Vector2)


class Pointer:
    def __init__(self, shell: Shell, table_cards: TableCards, builder: MoveBuilder) -> None:
        self._shell, self._table_cards, self._builder = shell, table_cards, builder
        self._position = self._previous = Vector2(-1, -1)
        self._grab: _Grab | None = None
        self._clicked, self._since_click = Vector2(), math.inf

    @property
    def carried(self) -> list[CardSprite]:
        return self._grab.carried if self._grab else []

    @property
    def expects_click(self) -> bool:
        return self._since_click < DOUBLE_CLICK_SECONDS

    @property
    def hovered(self) -> CardSprite | None:
        if self.carried or self._builder.picker or not self._table_cards.open or self._shell.using_keys:
            return None
        return self._card_at(self._point)

    @property
    def pointed(self) -> CardSprite | None:
        """A card in the hand, or the top of the pile."""
        pile, is_free = (
            self._table_cards.pile,
            not (self._grab or self._builder.picker or self._shell.using_keys),
        )
        on_pile = pile[-1] if pile and covers(pile[-1].target, self._point) else None
        return (self.hovered or on_pile) if is_free else None

    @property
    def lit(self) -> Move | None:
        """The place that would take what is carried, if it were let go now."""
        return next(
            (target for target in self._aims() if self._builder.moves_for(self.carried, target)), None
        )

    def handle(self, event: Event) -> None:
        self._drop_if_gone()
        if event.type == pygame.WINDOWLEAVE and not self._grab:
            self._position = Vector2(-1, -1)
        elif event.type == pygame.MOUSEMOTION:
            self._shell.using_keys = False
            self._move(event.pos)
            if self._grab and not event.buttons[0]:  # the release went to another window
                self.let_go()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.let_go()
            self._move(event.pos)
            self._press()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._move(event.pos)
            self._release()
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            self.let_go()

    def advance(self, seconds: float) -> None:
        self._drop_if_gone()
        if (grab := self._grab) and seconds:
            speed = (self._position - self._previous) / seconds / self._table_cards.layout.unit
            grab.velocity = grab.velocity.lerp(speed, 1 - math.exp(-seconds * 18))
            self._carry(grab, seconds)
        self._previous = self._position
        self._since_click += seconds

    def _drop_if_gone(self) -> None:
        grab, table_cards = self._grab, self._table_cards
        if (
            grab
            and grab.sprite
            and not all(each.card and each in table_cards.hand for each in (grab.sprite, *grab.carried))
        ):
            self.let_go()  # the clock has played it, or the screen has passed to someone else
        elif grab and not grab.sprite and grab.carried and not table_cards.pulled:
            self._grab = None  # it has been drawn

    def let_go(self) -> None:
        """Whatever is carried glides home."""
        grab, self._grab, table_cards = self._grab, None, self._table_cards
        if grab and grab.carried and grab.sprite:
            table_cards.aloft, table_cards.gap = [], None
        elif grab and table_cards.pulled:
            table_cards.return_to_stock([table_cards.pulled])
            table_cards.pulled = None

    @property
    def _point(self) -> Point:
        return self._position.x, self._position.y

    @property
    def _is_second_click(self) -> bool:
        is_near = self._position.distance_to(self._clicked) <= SLACK * self._table_cards.layout.unit
        return is_near and self.expects_click

    def _card_at(self, point: Point) -> CardSprite | None:
        # The resting place counts too, or a card would lift itself out from under the pointer.
        for sprite, slot in reversed(self._table_cards.slots()):
            if covers(slot, point) or covers(sprite.target, point):
                return sprite
        return None

    def _press(self) -> None:
        table_cards, builder = self._table_cards, self._builder
        if builder.picker:
            if not builder.picker.rect.collidepoint(self._point):
                builder.take_back()
        elif not (table_cards.open and builder.listening) or (
            self._is_second_click and not builder.expects_more
        ):
            return  # the first click of the two has made a move
        elif sprite := self._card_at(self._point):
            self._grab = _Grab(sprite, self._position, Vector2(sprite.pose[:2]) - self._position)
        elif covers(table_cards.layout.stock, self._point):
            self._grab = _Grab(None, self._position, Vector2(table_cards.layout.stock[:2]) - self._position)
        elif builder.selected and (targets := self._places_under(Rect(self._point, (1, 1)))):
            builder.play(builder.selected, targets[0])

    def _move(self, position: Point) -> None:
        self._position = Vector2(self._shell.pixel(position))
        grab, table_cards = self._grab, self._table_cards
        if (
            grab
            and not grab.carried
            and self._position.distance_to(grab.start) > SLACK * table_cards.layout.unit
        ):
            if grab.sprite:
                table_cards.aloft = grab.carried = self._stacked(grab.sprite)
            elif table_cards.stock:
                table_cards.pulled = CardSprite(table_cards.layout.stock)
                grab.carried = [table_cards.pulled]
            if grab.carried:
                self._shell.audio.play("lift")
        if grab:
            self._carry(grab, 0)

    def _stacked(self, grabbed: CardSprite) -> list[CardSprite]:
        """The selection as it would lie on the pile: with the card grabbed on top, if it may be."""
        selected = self._builder.selected or self._builder.with_suggested(grabbed)
        sprites = [*(each for each in selected if each is not grabbed and grabbed in selected), grabbed]
        for reading in self._builder.moves_for(sprites, PLAY)[:1]:
            order = [card.held for card in reading.cards]
            sprites.sort(key=lambda each: (each.card is order[-1], each.card is not order[0]))
        return sprites

    def _carry(self, grab: _Grab, seconds: float) -> None:
        table_cards, layout = self._table_cards, self._table_cards.layout
        # Over a table of melds, cards shrink so as not to hide where they are going.
        size = AMONG_MELDS if layout.with_melds and self._position.y < layout.hand.top else GROWTH
        shrunk = (
            min(1, grab.sprite.pose.height / layout.card_height) if grab.sprite and layout.with_melds else 1
        )
        centre = self._position + grab.offset * shrunk
        still = self._shell.settings.reduced_motion
        tilt = 0 if still else max(-MOST_TILT, min(MOST_TILT, grab.velocity.x / 70))
        blend, first = (
            1 - math.exp(-seconds * 22),
            grab.carried.index(grab.sprite) if grab.sprite in grab.carried else 0,
        )
        for index, sprite in enumerate(grab.carried):
            height = sprite.pose.height + (layout.card_height * size - sprite.pose.height) * blend
            angle = sprite.pose.angle + (tilt - sprite.pose.angle) * blend
            sprite.jump(Pose(centre.x + (index - first) * height * 0.22, centre.y, height, angle))
        if grab.sprite and grab.carried:
            table_cards.gap = self._place_in_hand(centre)

    def _place_in_hand(self, centre: Vector2) -> int | None:
        """The slot under a card that is carried along the hand."""
        table_cards = self._table_cards
        if min(centre.y, self._position.y + table_cards.layout.card_height / 4) < table_cards.layout.hand.top:
            return None
        slots = table_cards.layout.fan(0, len(table_cards.hand) - len(self.carried) + 1)
        return min(range(len(slots)), key=lambda index: centre.distance_to(slots[index][:2]))

    def _places_under(self, *cards: Rect) -> list[Move]:
        """Melds are small and many, so they go by the pointer; the pile goes by the cards' overlap."""
        table_cards, style = self._table_cards, self._table_cards.layout.style
        targets = [Move("extend", number=index) for index in range(len(table_cards.melds))]
        targets += [Move("meld")] if table_cards.layout.with_melds else []
        slack = (style.px(8), style.px(30))
        found = [
            each for each in targets if table_cards.place_of(each).inflate(slack).collidepoint(self._point)
        ]
        return found + [PLAY] * (
            table_cards.place_of(PLAY).inflate(style.px(50), style.px(30)).collidelist(cards) >= 0
        )

    def _aims(self) -> list[Move]:
        """Where what is carried may be meant to go, the likeliest first."""
        grab, layout = self._grab, self._table_cards.layout
        if not (grab and grab.sprite and grab.carried and layout.style.window.collidepoint(self._point)):
            return []
        targets = self._places_under(*(layout.card_rect(sprite.pose) for sprite in grab.carried))
        onward = Vector2(layout.pile[:2]) - grab.sprite.pose[:2]
        is_thrown = (
            grab.velocity.length() > FLICK_SPEED and grab.start.y - self._position.y > 50 * layout.unit
        )
        is_flicked = is_thrown and abs((grab.velocity.angle_to(onward) + 180) % 360 - 180) < FLICK_ANGLE
        return targets + [PLAY] * is_flicked

    def _release(self) -> None:
        if (grab := self._grab) is None:
            return
        table_cards, builder, aimed = (
            self._table_cards,
            self._builder,
            [self.lit] if self.lit else self._aims(),
        )
        inside = table_cards.layout.style.window.collidepoint(self._point)
        if not grab.sprite:
            put_back = grab.carried and covers(table_cards.layout.stock, self._point)
            if inside and not put_back and builder.make(DRAW):
                self._grab = None  # the pulled card stays where it is, and becomes the card drawn
        elif inside and not aimed and grab.carried and table_cards.gap is not None:
            table_cards.rearrange(grab.carried, table_cards.gap)
        self.let_go()
        if aimed:
            builder.play(grab.carried, aimed[0])
        elif grab.sprite and not grab.carried and grab.sprite in table_cards.hand:
            if self._is_second_click and builder.selected == [grab.sprite]:
                builder.play([grab.sprite])
            else:
                builder.touch(grab.sprite)
        if not grab.carried:
            self._clicked, self._since_click = self._position, 0.0
