"""How the hand shows which cards are playable, pointed at and selected: by shape as well as by colour."""

from collections.abc import Collection

from pygame import Vector2

from ....engine.cards import Card
from ....ui.cards.cardart import ASPECT
from ....ui.cards.sprites import CardSprite
from ....ui.render import paint
from ....ui.render.paint import DrawItem
from ....ui.render.style import Style
from ..animation.table_cards import TableCards
from ..input.move_builder import MoveBuilder

LIFT_PLAYABLE, LIFT_POINTED, LIFT_SELECTED = 16, 9, 32


class Marks:
    def __init__(self, style: Style, table_cards: TableCards, builder: MoveBuilder) -> None:
        self._style, self._table_cards, self._builder = style, table_cards, builder
        self._cursor: CardSprite | None = None
        self._dotted: list[CardSprite] = []
        self._asked: list[CardSprite] = []
        theme, size = style.theme, style.px(26)
        disc, tick = (
            paint.disc(size, theme.accent, theme.on_accent, style.px(2)),
            style.icon("check", 17, theme.on_accent),
        )
        self._tick = paint.collage(disc.size, [(disc, (0, 0)), paint.at(tick, center=(size / 2, size / 2))])
        self._dot = paint.disc(style.px(14), theme.accent, theme.on_accent, style.px(1.5))
        arrow = f'd="M3 5 H23 L13 22 Z" fill="{paint.WHITE}" stroke="{paint.INK}" stroke-width="2.5"'
        self._arrow = paint.drawn((size, size), f'<path transform="scale({style.unit})" {arrow}/>')
        down = style.icon("down", 22, theme.on_accent)
        self._ask = paint.collage(disc.size, [(disc, (0, 0)), paint.at(down, center=(size / 2, size / 2))])

    def update(
        self, cursor: CardSprite | None, hovered: CardSprite | None, helps: bool, asked: Collection[Card]
    ) -> None:
        """`asked` is the cards that the player is being pointed to."""
        table_cards, builder = self._table_cards, self._builder
        self._asked = [
            each for each in table_cards.hand if each.card in asked and each not in builder.selected
        ]
        self._cursor, table_cards.lifts = cursor, {}
        self._dotted = []
        for sprite in table_cards.hand:
            selected, playable = (
                sprite in builder.selected,
                sprite in self._asked
                if asked
                else helps and sprite.card in builder.available_actions.playable,
            )
            lift = LIFT_SELECTED if selected else LIFT_PLAYABLE * playable
            table_cards.lifts[sprite] = lift + LIFT_POINTED * (sprite is (cursor or hovered) and not selected)
            # In a hand of several rows there is little room to rise.
            if playable and not selected and sprite.target.height < table_cards.layout.card_height * 0.9:
                self._dotted.append(sprite)

    def draw_items(self) -> list[DrawItem]:
        # Each is placed across its card as a share of the width, and up from the top edge.
        marks = [(sprite, self._tick, 0.33, 0) for sprite in self._builder.selected]
        marks += [(sprite, self._dot, 0.33, -self._style.px(2)) for sprite in self._dotted]
        marks += [(sprite, self._ask, 0.36, 0) for sprite in self._asked]
        if self._cursor:
            is_high = self._cursor in self._builder.selected  # and so close under the line of guidance
            marks.append((self._cursor, self._arrow, 0.13, self._style.px(4 if is_high else 10)))
        draw_items = []
        for sprite, picture, across, above in marks:
            if sprite not in self._table_cards.aloft:
                x, y, height, angle = sprite.pose
                offset = Vector2((across - 0.5) * ASPECT * height, -height / 2 - above).rotate(angle)
                draw_items.append(paint.at(picture, center=(x + offset.x, y + offset.y)))
        return draw_items
