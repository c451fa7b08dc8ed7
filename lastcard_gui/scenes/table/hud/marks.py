"""Marks the cards that are playable, useless, suggested, focused or selected, never by colour alone."""

from collections.abc import Collection

from pygame import Vector2

from ....engine.cards import Card
from ....engine.moves import DRAW, Move
from ....storage.settings.values import Settings
from ....ui.cards.cardart import ASPECT
from ....ui.cards.deck import FOCUS_COLOUR
from ....ui.cards.sprites import CardSprite
from ....ui.render import paint
from ....ui.render.paint import DrawItem
from ..animation.animator import EventAnimator
from ..input.move_builder import MoveBuilder, faces
from ..input.pointer import Pointer
from .usable_cards import UsableCards

LIFT_PLAYABLE, LIFT_HOVERED, LIFT_SELECTED = 16, 9, 32


class Marks:
    def __init__(
        self, settings: Settings, animator: EventAnimator, builder: MoveBuilder, pointer: Pointer
    ) -> None:
        self._settings = settings
        self._animator = animator
        self._table_cards = animator.table_cards
        self._builder = builder
        self._pointer = pointer
        self._style = style = self._table_cards.layout.style
        self._cursor: CardSprite | None = None
        self._usable: UsableCards | None = None
        self._dotted: list[CardSprite] = []
        self._suggested: list[CardSprite] = []
        theme, size = style.theme, style.px(26)
        disc = paint.disc(size, theme.accent, theme.on_accent, style.px(2))
        tick = style.icon("check", 17, theme.on_accent)
        self._tick = paint.collage(disc.size, [(disc, (0, 0)), paint.at(tick, center=(size / 2, size / 2))])
        self._dot = paint.disc(style.px(14), theme.accent, theme.on_accent, style.px(1.5))
        arrow = f'd="M3 5 H23 L13 22 Z" fill="{FOCUS_COLOUR}" stroke="{paint.INK}" stroke-width="2.5"'
        self._cursor_arrow = paint.drawn((size, size), f'<path transform="scale({style.unit})" {arrow}/>')
        down = style.icon("down", 22, theme.on_accent)
        self._suggestion_mark = paint.collage(
            disc.size, [(disc, (0, 0)), paint.at(down, center=(size / 2, size / 2))]
        )

    def update(self, cursor: CardSprite | None, suggested: Collection[Card]) -> None:
        """Decide which cards are raised, dimmed and outlined. If any are suggested, only they are raised."""
        table_cards, builder = self._table_cards, self._builder
        self._suggested = [
            each for each in table_cards.hand if each.card in suggested and each not in builder.selected
        ]
        self._cursor = table_cards.outlined = cursor
        table_cards.lifts = {}
        self._dotted = []
        hovered, marks_playable, twin = self._pointer.hovered, self._marks_playable, self._twin
        table_cards.dimmed = self._useless_cards(twin)
        for sprite in table_cards.hand:
            if sprite in builder.selected:
                table_cards.lifts[sprite] = LIFT_SELECTED
                continue
            if suggested:
                playable = sprite in self._suggested
            elif twin:
                playable = sprite.card is twin
            else:
                playable = marks_playable and sprite.card in builder.available_actions.playable
                playable = playable and sprite not in table_cards.dimmed
            table_cards.lifts[sprite] = LIFT_PLAYABLE if playable else 0
            if sprite is hovered:
                table_cards.lifts[sprite] += LIFT_HOVERED
            # In a hand of several rows a card has little room to rise, so it also gets a dot.
            if playable and sprite.target.height < table_cards.layout.card_height * 0.9:
                self._dotted.append(sprite)

    def glowing_move(self) -> Move | None:
        """The move whose place glows: a drag's target, a hint, or a draw if nothing can be played."""
        builder, available = self._builder, self._builder.available_actions
        if target := self._pointer.drop_target:
            return target
        if hint := builder.hint:
            return None if hint.move.kind == "play" else hint.move
        must_draw = DRAW in available.others and not available.playable and builder.suggested in (None, DRAW)
        is_choosing = self._pointer.carried or builder.selected
        return DRAW if must_draw and self._marks_playable and not is_choosing else None

    def draw_items(self) -> list[DrawItem]:
        # A mark's place is a share of its card's width across, and a distance above the top edge.
        marks = [(sprite, self._tick, 0.33, 0) for sprite in self._builder.selected]
        marks += [(sprite, self._dot, 0.33, -self._style.px(2)) for sprite in self._dotted]
        marks += [(sprite, self._suggestion_mark, 0.36, 0) for sprite in self._suggested]
        if self._cursor:
            is_high = self._cursor in self._builder.selected  # which leaves little room under the guide line
            marks.append((self._cursor, self._cursor_arrow, 0.13, self._style.px(4 if is_high else 10)))
        draw_items = []
        for sprite, picture, across, above in marks:
            if sprite not in self._table_cards.in_use:
                x, y, height, angle = sprite.pose
                offset = Vector2((across - 0.5) * ASPECT * height, -height / 2 - above).rotate(angle)
                draw_items.append(paint.at(picture, center=(x + offset.x, y + offset.y)))
        return draw_items

    def _useless_cards(self, twin: Card | None) -> set[CardSprite]:
        """The cards of the hand that can have no part in the move that the player may make now."""
        builder, view = self._builder, self._builder.view
        if twin and not builder.may_move:
            usable = frozenset([twin])
        elif self._marks_playable and view.phase == "play":
            if not self._usable or self._usable.view is not view:
                self._usable = UsableCards(view, builder.available_actions)
            usable = self._usable.along_with(faces(builder.selected))
        else:
            return set()
        useless = {sprite for sprite in self._table_cards.hand if sprite.card not in usable}
        return useless.difference(builder.selected, self._suggested, self._table_cards.in_use)

    @property
    def _twin(self) -> Card | None:
        """The card with which the player could jump in, once its twin has been seen to be played."""
        card, pile = self._builder.jump_in_card, self._table_cards.pile
        return card if self._settings.show_playable and pile and pile[-1].card is card else None

    @property
    def _marks_playable(self) -> bool:
        return self._settings.show_playable and self._builder.may_move and not self._animator.busy
