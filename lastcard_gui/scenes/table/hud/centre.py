"""The felt and the middle of the table: the stock, the direction of play, the named suit and the pick-up."""

import math
from functools import cache, lru_cache

from pygame import Rect, Surface, Vector2

from ....engine.moves import Move
from ....text.cards import suit_name
from ....text.dialect import dialect
from ....text.local import _, local_language
from ....ui.cards.cardart import CORNER, card_size
from ....ui.render import felt, lettering, paint
from ....ui.render.fonts import Face
from ....ui.render.paint import DrawItem
from ....ui.render.style import Style, Type
from ..animation.table_cards import TableCards
from ..animation.visuals import frames
from ..animation.visuals.visuals import Visuals
from ..layout import SMALL_CARD_HEIGHT

_CARDS_PER_LAYER = 6
_MOST_LAYERS = 11
_MOST_OWED_CARDS = 10
_TOKEN = 104  # across


class Centre:
    def __init__(
        self, style: Style, table_cards: TableCards, visuals: Visuals, room: Style | None = None
    ) -> None:
        """`room` is the scale of the backdrop, if the layout's is larger than the window's."""
        self._style, self._table_cards, self._visuals = style, table_cards, visuals
        layout = table_cards.layout
        seats = [layout.seat_rect(place) for place in range(len(layout.plates))]
        self._backdrop = felt.table(
            room or style, self._markings(), [*seats, *layout.shaded_areas, *layout.notes]
        )
        self._arrows = {
            direction: [self._arrow(angle, direction) for angle in table_cards.layout.arrows]
            for direction in (1, -1)
        }
        self._stack = lru_cache(maxsize=1)(self._draw_stack)
        self._suit_tokens = {suit: self._draw_suit_token(suit) for suit in table_cards.rules.pack.suits}
        self._any_card_token = cache(self._draw_any_card_token)
        self._pick_up_token = lru_cache(maxsize=1)(self._draw_pick_up_token)
        size = card_size(round(table_cards.layout.stock.height))
        self._empty_place = paint.faded(
            paint.rounded(size, size[1] * CORNER, "none", style.theme.text, style.px(2)), 0.25
        )

    def under_cards(self, glowing: Move | None) -> list[DrawItem]:
        """`glowing` is a move whose place on the table should glow."""
        style, table_cards, layout = self._style, self._table_cards, self._table_cards.layout
        draw_items = [(self._backdrop, (0, 0)), *self._visuals.under_cards(), *self._ring()]
        if table_cards.stock_size <= 1:
            draw_items.append(paint.at(self._empty_place, center=layout.stock[:2]))
        if not table_cards.pile:
            draw_items.append(paint.at(self._empty_place, center=layout.pile[:2]))
        if glowing and (place := table_cards.place_of_move(glowing)):
            margin, strength = (
                (style.px(26), 0.95) if glowing.kind in ("draw", "play") else (style.px(12), 0.6)
            )
            glow = paint.halo(
                place.inflate(margin, margin).size, style.px(18), margin, style.theme.accent, strength
            )
            draw_items.append(paint.at(glow, center=place.center))
        if count := table_cards.stock_size - (1 if table_cards.pulled_from_stock else 0):
            stack = self._stack(min(count // _CARDS_PER_LAYER + 1, _MOST_LAYERS))
            draw_items.append(paint.at(stack, center=layout.stock[:2]))
        return draw_items

    def labels(self) -> list[DrawItem]:
        style, table_cards = self._style, self._table_cards
        layout, theme = table_cards.layout, style.theme
        words = dialect(table_cards.rules)
        below = layout.stock.y + layout.stock.height * 0.65
        count = "" if table_cards.dealing else f" · {table_cards.stock_size}"
        stock = style.tag(_(words.stock) + count, Type.LABEL, theme.text, theme.panel)
        pile = style.tag(_(words.pile), Type.LABEL, theme.quiet_text, theme.panel)
        draw_items = [
            paint.at(stock, center=(layout.stock.x, below)),
            paint.at(pile, center=(layout.pile.x, below)),
        ]
        if table_cards.named_suit:
            token = self._suit_tokens[table_cards.named_suit]
            token = frames.sprung(token, self._visuals.progress("named suit"), 0.4)
            draw_items.append(paint.at(token, center=layout.named_suit))
        elif table_cards.anything_follows and not table_cards.pending_pick_up:
            draw_items.append(paint.at(self._any_card_token(), center=layout.named_suit))
        if table_cards.pending_pick_up:
            token = self._pick_up_token(table_cards.pending_pick_up)
            token = frames.sprung(token, self._visuals.progress("pick-up"), 0.6)
            draw_items.append(paint.at(token, center=layout.pending))
        return draw_items

    def _ring(self) -> list[DrawItem]:
        """The arrows. After a reverse they race once round the ring the new way, and leave trails."""
        direction, progress = self._table_cards.direction, self._visuals.progress("ring")
        if progress >= 1:
            return self._arrows[direction]
        swing, speed = 180 * (1 - math.cos(math.pi * progress)), math.sin(math.pi * progress)
        style, draw_items = self._style, []
        for start in self._table_cards.layout.arrows:
            head = start + direction * swing
            tail = head - direction * 42 * speed
            draw_items += frames.trail(self._on_ring, tail, head, style.px(18), style.theme.accent)
            # Each arrow begins by facing the old way, and turns about.
            about = 180 * max(0, 1 - progress * 6)
            draw_items.append(self._arrow(head, direction, 1 + 0.9 * speed, about))
        return draw_items

    def _on_ring(self, degrees: float) -> Vector2:
        layout = self._table_cards.layout
        return Vector2(1, 0).rotate(degrees).elementwise() * Vector2(layout.ring) + layout.centre

    def _draw_stack(self, layers: int) -> Surface:
        """A picture of the stock, centred on its top card, with the other layers showing as edges."""
        deck, height = self._table_cards.deck, round(self._table_cards.layout.stock.height)
        step = height / 150
        margin = round(step * (layers + 9))
        top = deck.plain(None, height)
        size = (top.width + 2 * margin, top.height + 2 * margin)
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

    def _draw_suit_token(self, suit: str) -> Surface:
        style, theme = self._style, self._style.theme
        sign = self._table_cards.deck.sign(suit, style.px(60))
        return self._draw_token(
            sign, paint.CREAM, suit_name(local_language(), suit), theme.accent, theme.on_accent
        )

    def _draw_any_card_token(self) -> Surface:
        style, suits = self._style, self._table_cards.rules.pack.suits
        middle, signs = Vector2(style.px(40), style.px(40)), []
        for index, suit in enumerate(suits):
            offset = Vector2(0, -style.px(24)).rotate(360 * index / len(suits))
            x, y = middle + offset
            signs.append(paint.at(self._table_cards.deck.sign(suit, style.px(28)), center=(x, y)))
        picture = paint.collage((style.px(80), style.px(80)), signs)
        return self._draw_token(
            picture, paint.CREAM, _("Any card"), style.theme.accent, style.theme.on_accent
        )

    def _draw_pick_up_token(self, count: int) -> Surface:
        """The cards that are owed, in a fan that spreads with the count. The token itself is at a seat."""
        style, deck = self._style, self._table_cards.deck
        label = style.tag(_("Pick up"), Type.STRONG, paint.WHITE, style.theme.alarm)
        size = (max(style.px(164), label.width), style.px(164))
        x, y = size[0] / 2, size[1] / 2
        shown, backs = min(count, _MOST_OWED_CARDS), []
        for index in range(shown):
            angle = round((index - (shown - 1) / 2) * min(20, 60 / max(shown - 1, 1)))
            across, down = Vector2(0, -style.px(44)).rotate(angle)
            back = deck.turned(None, style.px(SMALL_CARD_HEIGHT), angle)
            backs.append(paint.at(back, center=(x + across, y + style.px(30) + down)))
        figure = lettering.line(f"+{count}", Face.ROUND, style.px(42), style.theme.alarm, style.px(76))
        badge = style.pill(figure, paint.CREAM, style.theme.alarm, height=52)
        return paint.collage(
            size,
            [
                *backs,
                paint.at(badge, center=(x, y + style.px(18))),
                paint.at(label, center=(x, y + style.px(58))),
            ],
        )

    def _draw_token(self, picture: Surface, fill: str, words: str, rim: str, ink: str) -> Surface:
        """A large disc with a label across its foot."""
        style = self._style
        disc = paint.shadowed(
            paint.disc(style.px(_TOKEN), fill, rim, style.px(5)), style.px(52), style.px(14)
        )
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
        """SVG shapes: the ring that carries the arrows, and a stitched mat for each shaded area."""
        style, layout = self._style, self._table_cards.layout
        (x, y), (across, down) = layout.centre, layout.ring
        # A place's patterns would hide markings as faint as those on plain felt.
        ring_opacity, seam_opacity = (0.26, 0.42) if style.theme.place else (0.16, 0.3)
        width = f'stroke-width="{style.px(2)}"'
        line = f'fill="none" stroke="{style.theme.text}" {width} opacity="{ring_opacity}"'
        stitches = f'stroke-dasharray="{style.px(7)} {style.px(6)}" stroke-opacity="{seam_opacity}"'

        def box(area: Rect, inset: int, look: str) -> str:
            left, top, wide, tall = area.inflate(-style.px(2 * inset), -style.px(2 * inset))
            radius = style.px(20 - inset)
            return f'<rect x="{left}" y="{top}" width="{wide}" height="{tall}" rx="{radius}" {look}/>'

        areas = (
            box(area, 2, 'fill="#000000" fill-opacity=".24"')
            + box(area, 8, f'fill="none" stroke="{style.theme.accent}" {width} {stitches}')
            for area in layout.shaded_areas
        )
        return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" {line}/>{"".join(areas)}'

    def _arrow(self, degrees: float, direction: int, scale: float = 1, turn: float = 0) -> DrawItem:
        style, half = self._style, self._style.px(18 * scale)
        x, y = point = self._on_ring(degrees)
        heading = (self._on_ring(degrees + direction / 10) - point).as_polar()[1] + turn
        place = f"translate({half} {half}) rotate({heading:.1f}) scale({style.unit * scale})"
        shape = f'<path transform="{place}" d="M-11 -11 L13 0 L-11 11 L-5 0 Z" fill="{style.theme.accent}"/>'
        return paint.at(paint.drawn((2 * half, 2 * half), shape), center=(x, y))
