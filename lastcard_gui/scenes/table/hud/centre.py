"""The middle of the table: the stock, the ring of play, the named suit, the pick-up and the pot."""

import math
from functools import lru_cache

from pygame import Surface

from ....engine.moves import Move
from ....text.cards import suit_name
from ....text.dialect import dialect
from ....text.local import _, local_language
from ....ui.cards.cardart import CORNER, card_size
from ....ui.render import felt, paint
from ....ui.render.chip_art import heap
from ....ui.render.motion import Pose
from ....ui.render.paint import DrawItem
from ....ui.render.style import Style, Type
from ..animation.table_cards import TableCards
from ..ultima.melds import Group, outline

_CARDS_A_LAYER = 6
_MOST_LAYERS = 11


class Centre:
    def __init__(self, style: Style, table_cards: TableCards) -> None:
        self._style, self._table_cards = style, table_cards
        self._backdrop = felt.backdrop(
            style.size, style.theme, felt.rim(style.size, style.theme, style.unit) + self._markings()
        )
        self._arrows = {
            direction: [self._arrow(angle, direction) for angle in table_cards.layout.arrows]
            for direction in (1, -1)
        }
        self._stacks = [self._draw_stack(layers) for layers in range(1, _MOST_LAYERS + 1)]
        self._markers = {suit: self._draw_marker(suit) for suit in table_cards.rules.pack.suits}
        self._badge = lru_cache(maxsize=1)(self._draw_badge)
        size = card_size(round(table_cards.layout.stock.height))
        self._slot = paint.faded(
            paint.rounded(size, size[1] * CORNER, "none", style.theme.text, style.px(2)), 0.25
        )

    def under_cards(self, lit: Move | None) -> list[DrawItem]:
        """`lit` is the place to glow: the stock for a draw, or where the cards would go."""
        style, table_cards, layout = self._style, self._table_cards, self._table_cards.layout
        draw_items = [(self._backdrop, (0, 0)), *self._arrows[table_cards.direction]]
        for pose, cards in ((layout.stock, table_cards.stock > 1), (layout.pile, table_cards.pile)):
            draw_items += [] if cards else [paint.at(self._slot, center=pose[:2])]
        if lit:
            place = table_cards.place_of(lit)
            reach, strength = (style.px(26), 0.95) if lit.kind in ("draw", "play") else (style.px(12), 0.6)
            glow = paint.halo(
                place.inflate(reach, reach).size, style.px(18), reach, style.theme.accent, strength
            )
            draw_items.append(paint.at(glow, center=place.center))
        if layout.with_melds and not any(group.owner == table_cards.viewer for group in table_cards.melds):
            hint = style.text(
                _("Your melds go here"),
                Type.SMALL,
                paint.mix(style.theme.text, style.theme.felt_centre, 0.35),
            )
            draw_items.append(paint.at(hint, center=layout.meld_areas[0].center))
        if count := table_cards.stock - bool(table_cards.pulled):
            stack = self._stacks[min(count // _CARDS_A_LAYER, _MOST_LAYERS - 1)]
            draw_items.append(paint.at(stack, center=layout.stock[:2]))
        return draw_items

    def labels(self) -> list[DrawItem]:
        style, table_cards, layout, theme = (
            self._style,
            self._table_cards,
            self._table_cards.layout,
            self._style.theme,
        )
        words, below = dialect(table_cards.rules), layout.stock.y + layout.stock.height * 0.65
        count = "" if table_cards.dealing else f" · {table_cards.stock}"
        stock = style.tag(_(words.stock) + count, Type.LABEL, theme.text, theme.panel)
        pile = style.tag(_(words.pile), Type.LABEL, theme.quiet_text, theme.panel)
        draw_items = [
            paint.at(stock, center=(layout.stock.x, below)),
            paint.at(pile, center=(layout.pile.x, below)),
        ]
        if table_cards.named:
            draw_items.append(paint.at(self._markers[table_cards.named], center=layout.named_suit))
        if table_cards.pending:
            draw_items.append(paint.at(self._badge(table_cards.pending), center=layout.pending))
        if table_cards.rules.definition.chips:
            pot = style.tag(
                _("Pot · {count}").format(count=table_cards.chips.pot), Type.STRONG, theme.accent, theme.panel
            )
            draw_items.append(
                paint.at(
                    heap(table_cards.chips.pot, style.px(40)),
                    center=(layout.pot[0], layout.pot[1] - style.px(10)),
                )
            )
            draw_items.append(paint.at(pot, center=(layout.pot[0], layout.pot[1] + style.px(54))))
        return draw_items + [
            self._title(group, poses) for group, poses in table_cards.meld_places() if group.title
        ]

    def _title(self, group: Group, poses: list[Pose]) -> DrawItem:
        """A best hand's name: under it where there is room, and otherwise beside it."""
        style, theme, layout = self._style, self._style.theme, self._table_cards.layout
        colours = (
            (theme.on_accent, theme.accent, "none", "crown") if group.wins else (theme.text, theme.panel)
        )
        tag, cards = style.tag(group.title, Type.STRONG, *colours), outline(poses, layout)
        if abs(cards.centerx - style.window.centerx) < cards.height:
            return paint.at(tag, midleft=(cards.right + style.px(12), cards.centery))
        return paint.at(tag, midtop=(cards.centerx, cards.bottom + style.px(8)))

    def _draw_stack(self, layers: int) -> Surface:
        """Centred on its top card, with the rest showing as edges below it."""
        deck, height = self._table_cards.deck, round(self._table_cards.layout.stock.height)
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
        style, theme = self._style, self._style.theme
        sign = self._table_cards.deck.sign(suit, style.px(60))
        return self._token(
            sign, paint.CREAM, suit_name(local_language(), suit), theme.accent, theme.on_accent
        )

    def _draw_badge(self, count: int) -> Surface:
        style, alarm = self._style, self._style.theme.alarm
        figure = style.text(f"+{count}", Type.BADGE, paint.WHITE, style.px(80))
        return self._token(figure, alarm, _("Pick up"), paint.CREAM, alarm)

    def _token(self, picture: Surface, fill: str, words: str, rim: str, ink: str) -> Surface:
        """A large disc with a label across its foot."""
        style = self._style
        disc = paint.shadowed(paint.disc(style.px(104), fill, rim, style.px(5)), style.px(52), style.px(14))
        x, y = disc.width / 2, disc.height / 2 + style.px(10)
        return paint.collage(
            (disc.width, disc.height + style.px(20)),
            [
                paint.at(disc, center=(x, y)),
                paint.at(picture, center=(x, y - style.px(3))),
                paint.at(style.tag(words, Type.STRONG, ink, rim), center=(x, y + style.px(56))),
            ],
        )

    def _markings(self) -> str:
        """The ring of play, and a shaded place for each seat's melds."""
        style, layout = self._style, self._table_cards.layout
        (x, y), (across, down) = layout.centre, layout.ring
        line = f'fill="none" stroke="{style.theme.text}" stroke-width="{style.px(2)}" opacity=".16"'
        shade = f'rx="{style.px(12)}" fill="#000000" opacity=".13"'
        areas = (
            f'<rect x="{r.x}" y="{r.y}" width="{r.width}" height="{r.height}" {shade}/>'
            for r in layout.meld_areas
        )
        return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" {line}/>{"".join(areas)}'

    def _arrow(self, degrees: int, direction: int) -> DrawItem:
        style, (x, y) = self._style, self._table_cards.layout.centre
        (across, down), half = self._table_cards.layout.ring, style.px(18)
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        heading = math.degrees(math.atan2(direction * down * cos, -direction * across * sin))
        place = f"translate({half} {half}) rotate({heading}) scale({style.unit})"
        shape = f'<path transform="{place}" d="M-11 -11 L13 0 L-11 11 L-5 0 Z" fill="{style.theme.accent}"/>'
        return paint.at(paint.drawn((2 * half, 2 * half), shape), center=(x + across * cos, y + down * sin))
