"""How the hand shows which cards are playable, pointed at and selected: by shape as well as by colour."""

from collections.abc import Collection

from pygame import Vector2

from ...engine.cards import Card
from ...ui import paint
from ...ui.cardart import ASPECT
from ...ui.look import Look
from ...ui.paint import Piece
from ...ui.sprites import CardSprite
from .composer import Composer
from .spread import Spread

LIFT_PLAYABLE, LIFT_POINTED, LIFT_SELECTED = 16, 9, 32


class Marks:
    def __init__(self, look: Look, spread: Spread, composer: Composer) -> None:
        self._look, self._spread, self._composer = look, spread, composer
        self._cursor: CardSprite | None = None
        self._dotted: list[CardSprite] = []
        self._asked: list[CardSprite] = []
        theme, size = look.theme, look.px(26)
        disc, tick = (
            paint.disc(size, theme.accent, theme.on_accent, look.px(2)),
            look.icon("check", 17, theme.on_accent),
        )
        self._tick = paint.collage(disc.size, [(disc, (0, 0)), paint.at(tick, center=(size / 2, size / 2))])
        self._dot = paint.disc(look.px(14), theme.accent, theme.on_accent, look.px(1.5))
        arrow = f'd="M3 5 H23 L13 22 Z" fill="{paint.WHITE}" stroke="{paint.INK}" stroke-width="2.5"'
        self._arrow = paint.drawn((size, size), f'<path transform="scale({look.unit})" {arrow}/>')
        down = look.icon("down", 22, theme.on_accent)
        self._ask = paint.collage(disc.size, [(disc, (0, 0)), paint.at(down, center=(size / 2, size / 2))])

    def update(
        self, cursor: CardSprite | None, hovered: CardSprite | None, helps: bool, asked: Collection[Card]
    ) -> None:
        """`asked` is the cards that the player is being pointed to."""
        spread, composer = self._spread, self._composer
        self._asked = [each for each in spread.hand if each.card in asked and each not in composer.selected]
        self._cursor, spread.lifts = cursor, {}
        self._dotted = []
        for sprite in spread.hand:
            selected, playable = (
                sprite in composer.selected,
                sprite in self._asked if asked else helps and sprite.card in composer.prospects.playable,
            )
            lift = LIFT_SELECTED if selected else LIFT_PLAYABLE * playable
            spread.lifts[sprite] = lift + LIFT_POINTED * (sprite is (cursor or hovered) and not selected)
            # In a hand of several rows there is little room to rise.
            if playable and not selected and sprite.target.height < spread.layout.card_height * 0.9:
                self._dotted.append(sprite)

    def pieces(self) -> list[Piece]:
        # Each is placed across its card as a share of the width, and up from the top edge.
        marks = [(sprite, self._tick, 0.33, 0) for sprite in self._composer.selected]
        marks += [(sprite, self._dot, 0.33, -self._look.px(2)) for sprite in self._dotted]
        marks += [(sprite, self._ask, 0.36, 0) for sprite in self._asked]
        if self._cursor:
            is_high = self._cursor in self._composer.selected  # and so close under the line of guidance
            marks.append((self._cursor, self._arrow, 0.13, self._look.px(4 if is_high else 10)))
        pieces = []
        for sprite, picture, across, above in marks:
            if sprite not in self._spread.aloft:
                x, y, height, angle = sprite.pose
                offset = Vector2((across - 0.5) * ASPECT * height, -height / 2 - above).rotate(angle)
                pieces.append(paint.at(picture, center=(x + offset.x, y + offset.y)))
        return pieces
