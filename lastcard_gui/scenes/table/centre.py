"""The middle of the table: the stock, the ring of play, the named suit, the pick-up and the pot."""

import math
from functools import lru_cache

from pygame import Surface

from ...engine.moves import Move
from ...text.cards import suit_name
from ...text.dialect import dialect
from ...text.i18n import _
from ...ui import felt, paint
from ...ui.cardart import CORNER, card_size
from ...ui.chip_art import heap
from ...ui.look import Look, Type
from ...ui.motion import Pose
from ...ui.paint import Piece
from .melds import Group, outline
from .spread import Spread

_CARDS_A_LAYER = 6
_MOST_LAYERS = 11


class Centre:
    def __init__(self, look: Look, spread: Spread) -> None:
        self._look, self._spread = look, spread
        self._backdrop = felt.backdrop(
            look.size, look.theme, felt.rim(look.size, look.theme, look.unit) + self._markings()
        )
        self._arrows = {
            direction: [self._arrow(angle, direction) for angle in spread.layout.arrows]
            for direction in (1, -1)
        }
        self._stacks = [self._draw_stack(layers) for layers in range(1, _MOST_LAYERS + 1)]
        self._markers = {suit: self._draw_marker(suit) for suit in spread.rules.pack.suits}
        self._badge = lru_cache(maxsize=1)(self._draw_badge)
        size = card_size(round(spread.layout.stock.height))
        self._slot = paint.faded(
            paint.rounded(size, size[1] * CORNER, "none", look.theme.text, look.px(2)), 0.25
        )

    def under_cards(self, lit: Move | None) -> list[Piece]:
        """`lit` is the place to glow: the stock for a draw, or where the cards would go."""
        look, spread, layout = self._look, self._spread, self._spread.layout
        pieces = [(self._backdrop, (0, 0)), *self._arrows[spread.direction]]
        for pose, cards in ((layout.stock, spread.stock > 1), (layout.pile, spread.pile)):
            pieces += [] if cards else [paint.at(self._slot, center=pose[:2])]
        if lit:
            place = spread.place_of(lit)
            reach, strength = (look.px(26), 0.95) if lit.kind in ("draw", "play") else (look.px(12), 0.6)
            glow = paint.halo(
                place.inflate(reach, reach).size, look.px(18), reach, look.theme.accent, strength
            )
            pieces.append(paint.at(glow, center=place.center))
        if layout.with_melds and not any(group.owner == spread.viewer for group in spread.melds):
            hint = look.text(
                _("Your melds go here"), Type.SMALL, paint.mix(look.theme.text, look.theme.felt_centre, 0.35)
            )
            pieces.append(paint.at(hint, center=layout.meld_areas[0].center))
        if count := spread.stock - bool(spread.pulled):
            stack = self._stacks[min(count // _CARDS_A_LAYER, _MOST_LAYERS - 1)]
            pieces.append(paint.at(stack, center=layout.stock[:2]))
        return pieces

    def labels(self) -> list[Piece]:
        look, spread, layout, theme = self._look, self._spread, self._spread.layout, self._look.theme
        words, below = dialect(spread.rules), layout.stock.y + layout.stock.height * 0.65
        count = "" if spread.dealing else f" · {spread.stock}"
        stock = look.tag(_(words.stock) + count, Type.LABEL, theme.text, theme.panel)
        pile = look.tag(_(words.pile), Type.LABEL, theme.quiet_text, theme.panel)
        pieces = [
            paint.at(stock, center=(layout.stock.x, below)),
            paint.at(pile, center=(layout.pile.x, below)),
        ]
        if spread.named:
            pieces.append(paint.at(self._markers[spread.named], center=layout.named_suit))
        if spread.pending:
            pieces.append(paint.at(self._badge(spread.pending), center=layout.pending))
        if spread.rules.book.chips:
            pot = look.tag(
                _("Pot · {count}").format(count=spread.chips.pot), Type.STRONG, theme.accent, theme.panel
            )
            pieces.append(
                paint.at(
                    heap(spread.chips.pot, look.px(40)), center=(layout.pot[0], layout.pot[1] - look.px(10))
                )
            )
            pieces.append(paint.at(pot, center=(layout.pot[0], layout.pot[1] + look.px(54))))
        return pieces + [self._title(group, poses) for group, poses in spread.meld_places() if group.title]

    def _title(self, group: Group, poses: list[Pose]) -> Piece:
        """A best hand's name: under it where there is room, and otherwise beside it."""
        look, theme, layout = self._look, self._look.theme, self._spread.layout
        colours = (
            (theme.on_accent, theme.accent, "none", "crown") if group.wins else (theme.text, theme.panel)
        )
        tag, cards = look.tag(group.title, Type.STRONG, *colours), outline(poses, layout)
        if abs(cards.centerx - look.window.centerx) < cards.height:
            return paint.at(tag, midleft=(cards.right + look.px(12), cards.centery))
        return paint.at(tag, midtop=(cards.centerx, cards.bottom + look.px(8)))

    def _draw_stack(self, layers: int) -> Surface:
        """Centred on its top card, with the rest showing as edges below it."""
        deck, height = self._spread.deck, round(self._spread.layout.stock.height)
        step, reach, top = height / 150, round(height / 150 * (layers + 9)), deck.plain(None, height)
        size = (top.width + 2 * reach, top.height + 2 * reach)
        edge = paint.rounded(top.size, height * CORNER, paint.CREAM, "#a89f8c", 1)
        pictures = [deck.shadowed(None, height), *[edge] * (layers - 1), top]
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

    def _markings(self) -> str:
        """The ring of play, and a shaded place for each seat's melds."""
        look, layout = self._look, self._spread.layout
        (x, y), (across, down) = layout.centre, layout.ring
        line = f'fill="none" stroke="{look.theme.text}" stroke-width="{look.px(2)}" opacity=".16"'
        shade = f'rx="{look.px(12)}" fill="#000000" opacity=".13"'
        areas = (
            f'<rect x="{r.x}" y="{r.y}" width="{r.width}" height="{r.height}" {shade}/>'
            for r in layout.meld_areas
        )
        return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" {line}/>{"".join(areas)}'

    def _arrow(self, degrees: int, direction: int) -> Piece:
        look, (x, y) = self._look, self._spread.layout.centre
        (across, down), half = self._spread.layout.ring, look.px(18)
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        heading = math.degrees(math.atan2(direction * down * cos, -direction * across * sin))
        place = f"translate({half} {half}) rotate({heading}) scale({look.unit})"
        shape = f'<path transform="{place}" d="M-11 -11 L13 0 L-11 11 L-5 0 Z" fill="{look.theme.accent}"/>'
        return paint.at(paint.drawn((2 * half, 2 * half), shape), center=(x + across * cos, y + down * sin))
