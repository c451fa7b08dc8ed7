"""The middle of the table: the stock, the ring of play, the named suit and the pending pick-up."""

import math
from functools import lru_cache

from pygame import Surface

from ...text.cards import suit_name
from ...text.dialect import dialect
from ...text.i18n import _
from ...ui import felt, paint
from ...ui.look import Look, Type
from ...ui.paint import Piece
from .spread import Spread

_RING = (268, 146)  # its two radii
_ARROWS = (38, 142, 218, 322)  # degrees round it, clear of the cards and labels
_CARDS_A_LAYER = 6
_MOST_LAYERS = 11


class Centre:
    def __init__(self, look: Look, spread: Spread) -> None:
        self._look, self._spread = look, spread
        self._backdrop = felt.backdrop(
            look.size, look.theme, felt.rim(look.size, look.theme, look.unit) + self._ring()
        )
        self._arrows = {
            direction: [self._arrow(angle, direction) for angle in _ARROWS] for direction in (1, -1)
        }
        self._stacks = [self._draw_stack(layers) for layers in range(1, _MOST_LAYERS + 1)]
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
        pieces = [(self._backdrop, (0, 0)), *self._arrows[spread.direction]]
        for pose, glows, cards in (
            (layout.stock, stock_glows, spread.stock > 1),
            (layout.pile, pile_glows, spread.pile),
        ):
            if glows or not cards:
                pieces.append(paint.at(self._glow if glows else self._slot, center=pose[:2]))
        if count := spread.stock - bool(spread.pulled):
            stack = self._stacks[min(count // _CARDS_A_LAYER, _MOST_LAYERS - 1)]
            pieces.append(paint.at(stack, center=layout.stock[:2]))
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

    def _ring(self) -> str:
        look, (x, y) = self._look, self._spread.layout.centre
        line = f'fill="none" stroke="{look.theme.text}" stroke-width="{look.px(2)}" opacity=".16"'
        return f'<ellipse cx="{x}" cy="{y}" rx="{look.px(_RING[0])}" ry="{look.px(_RING[1])}" {line}/>'

    def _arrow(self, degrees: int, direction: int) -> Piece:
        look, (x, y) = self._look, self._spread.layout.centre
        across, down, half = look.px(_RING[0]), look.px(_RING[1]), look.px(18)
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        heading = math.degrees(math.atan2(direction * down * cos, -direction * across * sin))
        place = f"translate({half} {half}) rotate({heading}) scale({look.unit})"
        shape = f'<path transform="{place}" d="M-11 -11 L13 0 L-11 11 L-5 0 Z" fill="{look.theme.accent}"/>'
        return paint.at(paint.drawn((2 * half, 2 * half), shape), center=(x + across * cos, y + down * sin))
