"""The middle of the table: the stock, the ring of play, the named suit and the pending pick-up."""

import math
from functools import lru_cache

from pygame import Surface

from ...text.cards import suit_name
from ...text.dialect import dialect
from ...text.i18n import _
from ...ui import paint
from ...ui.look import Look, Type
from ...ui.paint import Piece
from .spread import Spread

_RING = (268, 146)  # its two radii
_ARROWS = (38, 142, 218, 322)  # degrees round it, clear of the cards and labels
_CARDS_A_LAYER = 7


class Centre:
    def __init__(self, look: Look, spread: Spread) -> None:
        self._look, self._spread = look, spread
        self._rings = {direction: self._draw_ring(direction) for direction in (1, -1)}
        self._stack = lru_cache(maxsize=3)(self._draw_stack)
        self._marker = lru_cache(maxsize=5)(self._draw_marker)
        self._badge = lru_cache(maxsize=1)(self._draw_badge)
        deck = spread.deck
        self._glow = paint.halo(
            (deck.size[0] + look.px(26), deck.size[1] + look.px(26)),
            look.px(22),
            look.px(26),
            look.theme.accent,
            0.95,
        )
        self._slot = paint.faded(
            paint.rounded(deck.size, deck.radius, "none", look.theme.text, look.px(2)), 0.25
        )

    def under_cards(self, pile_glows: bool, stock_glows: bool) -> list[Piece]:
        spread, layout = self._spread, self._spread.layout
        pieces = [paint.at(self._rings[spread.direction], center=layout.centre)]
        for pose, glows, cards in (
            (layout.stock, stock_glows, spread.stock > 1),
            (layout.pile, pile_glows, spread.pile),
        ):
            if glows or not cards:
                pieces.append(paint.at(self._glow if glows else self._slot, center=pose[:2]))
        if count := spread.stock - bool(spread.pulled):
            pieces.append(paint.at(self._stack(math.ceil(count / _CARDS_A_LAYER)), center=layout.stock[:2]))
        return pieces

    def labels(self) -> list[Piece]:
        look, spread, layout, theme = self._look, self._spread, self._spread.layout, self._look.theme
        words, below = dialect(spread.rules), layout.stock.y + layout.card_height / 2 + look.px(30)
        stock = look.tag(f"{_(words.stock)} · {spread.stock}", Type.LABEL, theme.text, theme.panel)
        pile = look.tag(_(words.pile), Type.LABEL, theme.quiet_text, theme.panel)
        pieces = [
            paint.at(stock, center=(layout.stock.x, below)),
            paint.at(pile, center=(layout.pile.x, below)),
        ]
        if spread.named:
            pieces.append(paint.at(self._marker(spread.named), center=layout.named_suit))
        if spread.pending:
            pieces.append(paint.at(self._badge(spread.pending), center=layout.pending))
        return pieces

    def _draw_stack(self, layers: int) -> Surface:
        """Centred on its top card, with the rest showing as edges below it."""
        look, deck = self._look, self._spread.deck
        step, reach = 1.3 * look.unit, look.px(1.3 * layers + 12)
        size = (deck.size[0] + 2 * reach, deck.size[1] + 2 * reach)
        edge = paint.rounded(deck.size, deck.radius, paint.CREAM, "#a89f8c", 1)
        pictures = [deck.shadowed(None, deck.height, ""), *[edge] * (layers - 1), deck.plain(None)]
        depths = [layers - 1, *range(layers - 1, -1, -1)]
        return paint.collage(
            size,
            [
                paint.at(picture, center=(size[0] // 2 - depth * step / 2, size[1] // 2 + depth * step))
                for picture, depth in zip(pictures, depths, strict=True)
            ],
        )

    def _draw_marker(self, suit: str) -> Surface:
        look, theme = self._look, self._look.theme
        sign = self._spread.deck.sign(suit, look.px(60))
        return self._token(sign, paint.CREAM, suit_name(suit), theme.accent, theme.on_accent)

    def _draw_badge(self, count: int) -> Surface:
        look, alarm = self._look, self._look.theme.alarm
        figure = look.text(f"+{count}", Type.BADGE, paint.WHITE, look.px(80))
        return self._token(figure, alarm, _("Pick up"), paint.CREAM, alarm)

    def _token(self, picture: Surface, fill: str, words: str, rim: str, ink: str) -> Surface:
        """A large disc with a label across its foot."""
        look = self._look
        disc = paint.shadowed(paint.disc(look.px(104), fill, rim, look.px(5)), look.px(52), look.px(14))
        x, y = disc.width / 2, disc.height / 2 + look.px(10)
        return paint.collage(
            (disc.width, disc.height + look.px(20)),
            [
                paint.at(disc, center=(x, y)),
                paint.at(picture, center=(x, y - look.px(3))),
                paint.at(look.tag(words, Type.STRONG, ink, rim), center=(x, y + look.px(56))),
            ],
        )

    def _draw_ring(self, direction: int) -> Surface:
        look = self._look
        across, down, margin = look.px(_RING[0]), look.px(_RING[1]), look.px(16)
        x, y, ink = across + margin, down + margin, look.theme.text
        line = f'fill="none" stroke="{ink}" stroke-width="{look.px(2)}" opacity=".16"'
        shapes = [f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" {line}/>']
        for angle in map(math.radians, _ARROWS):
            heading = math.degrees(
                math.atan2(direction * down * math.cos(angle), -direction * across * math.sin(angle))
            )
            place = (
                f"translate({x + across * math.cos(angle)} {y + down * math.sin(angle)}) rotate({heading})"
            )
            arrow = f'd="M-11 -11 L13 0 L-11 11 L-5 0 Z" fill="{look.theme.accent}" opacity=".8"'
            shapes.append(f'<path transform="{place} scale({look.unit})" {arrow}/>')
        return paint.drawn((2 * x, 2 * y), "".join(shapes))
