"""One pack's pictures at one size, in the player's style, each drawn once."""

import zlib
from collections.abc import Sequence
from functools import lru_cache
from weakref import WeakValueDictionary

import pygame
from pygame import Surface

from ...engine.cards import JOKER, Card
from ...engine.rules import Rules
from ...storage.settings.values import CardStyle
from ...text.captions import caption, shows_true_count
from ...text.local import _, local_language
from ..render import lettering, paint
from ..render.fonts import Face
from . import card_canvas, cardart, colour_faces

_MINIATURE = 0.45  # at or under this share of the deck's height, a card shows only its index
_INDEX_WIDTH = 0.56  # the share of a miniature's width that its rank and suit take
# A moving card is resized from the nearest of these shares of the deck's height. From one much larger than
# itself, its edges would be jagged.
_SOURCE_SHARES = (0.25, 0.35, 0.5, 0.71)
_RIBBON = "#5b2a7a"
FOCUS_COLOUR = "#4fd2ff"


class Deck:
    def __init__(self, rules: Rules, height: int, card_style: CardStyle) -> None:
        self.rules = rules
        self.height = height
        self.size = cardart.card_size(height)
        self.radius = cardart.CORNER * height
        self.card_style = card_style
        self._packed: dict[Card | None, bytes] = {}
        self._unpacked: WeakValueDictionary[Card | None, Surface] = WeakValueDictionary()
        self.shadowed = lru_cache(maxsize=8)(self._shadowed)
        # Only turned backs are cached: many are alike, whereas a face is held by its one sprite.
        self._turned_back = lru_cache(maxsize=96)(self._turn)
        self._upright_outline = lru_cache(maxsize=1)(self._draw_outline)

    def turned(self, card: Card | None, height: int, angle: float) -> Surface:
        """Draw a card at an angle, with its shadow."""
        is_small_back = card is None and height < self.height * 0.7
        return (self._turned_back if is_small_back else self._turn)(card, height, angle)

    def moving(self, card: Card | None, height: float, angle: float, final_height: int = 0) -> Surface:
        """Like `turned`, but at any height, so that a card grows evenly on its way to `final_height`."""
        if 0.75 * final_height <= height <= 1.15 * final_height:
            source = final_height
        else:
            share = next((share for share in _SOURCE_SHARES if height <= share * self.height * 1.1), 1)
            source = round(share * self.height)
        return paint.turned(self.shadowed(card, source), angle, height / source)

    def blurred(self, card: Card | None, height: float, angle: float) -> Surface:
        """Like `moving`, in under half the time. A face needs three quarters of the deck's height."""
        return paint.doubled(self.moving(card, height / 2, angle, round(self.height / 2) if card else 0))

    def outline(self, height: float, angle: float) -> Surface:
        """Draw the line that goes round the card with the keyboard's focus."""
        return paint.turned(self._upright_outline(), angle, height / self.height)

    def plain(self, card: Card | None, height: int = 0) -> Surface:
        """Draw a face, or the back for None, upright and with no shadow."""
        if card and 0 < height <= self.height * _MINIATURE:
            return paint.premultiplied(self._miniature(card, height))
        if height in (0, self.height):
            return self._plain(card)
        return pygame.transform.smoothscale(self._plain(card), cardart.card_size(height))

    def preload(self, card: Card | None) -> None:
        """Draw a card and keep it compressed, which takes less than a tenth of the memory."""
        if card not in self._packed:
            self._packed[card] = zlib.compress(pygame.image.tobytes(self._draw(card), "BGRA"), 1)

    def sign(self, suit: str, size: int) -> Surface:
        return paint.premultiplied(cardart.suit_sign(suit, size, four_colour=self.card_style.four_colour))

    def row(self, cards: Sequence[Card], height: int, room: int) -> Surface:
        """Draw small cards overlapping in a row no wider than `room`."""
        height, step = row_of_cards(len(cards), height, room)
        width, gaps = cardart.card_size(height)[0], max(len(cards) - 1, 0)
        draw_items = [
            (self.plain(card, height), (round(index * step), 0)) for index, card in enumerate(cards)
        ]
        return paint.collage((width + round(step * gaps), height), draw_items)

    def fan(self, cards: Sequence[Card | None], step: float = 0.42, turn: float = 9) -> Surface:
        """Draw a fan of cards, each `step` card widths and `turn` degrees from the last."""
        middle, across = (len(cards) - 1) / 2, self.size[0] * step
        size = (round(across * (len(cards) - 1) + self.height * 1.2), round(self.height * 1.3))
        draw_items = []
        for index, card in enumerate(cards):
            side = index - middle
            centre = (size[0] / 2 + side * across, self.height * (0.6 + side**2 * turn / 420))
            draw_items.append(paint.at(self.turned(card, self.height, side * turn), center=centre))
        return paint.collage(size, draw_items)

    def _shadowed(self, card: Card | None, height: int) -> Surface:
        face, radius = self.plain(card, height), cardart.CORNER * height
        return paint.shadowed(face, radius, _shadow_spread(height))

    def _turn(self, card: Card | None, height: int, angle: float) -> Surface:
        return paint.turned(self.shadowed(card, height), angle)

    def _plain(self, card: Card | None) -> Surface:
        """A card is unpacked again only if nobody has kept its picture."""
        if (surface := self._unpacked.get(card)) is None:
            self.preload(card)
            pixels = zlib.decompress(self._packed[card], bufsize=self.size[0] * self.size[1] * 4)
            surface = self._unpacked[card] = pygame.image.frombytes(pixels, self.size, "BGRA")
        return surface

    def _draw_outline(self) -> Surface:
        """A light line between two dark ones shows against any table, and against the card beneath."""
        spread = _shadow_spread(self.height)
        width, height = self.size[0] + 2 * spread, self.height + 2 * spread
        out, thickness = spread * 0.3, spread * 1.1
        box = (
            f'x="{spread - out}" y="{spread - out}" width="{self.size[0] + 2 * out}" '
            f'height="{self.height + 2 * out}" rx="{self.radius + out}" fill="none"'
        )
        lines = ((paint.INK, thickness), (FOCUS_COLOUR, thickness * 0.62))
        return paint.drawn(
            (width, height),
            "".join(f'<rect {box} stroke="{ink}" stroke-width="{wide}"/>' for ink, wide in lines),
        )

    def _draw(self, card: Card | None) -> Surface:
        back, large_index, four_colour, _language = self.card_style
        if card is None:
            return paint.premultiplied(cardart.back(back, self.height))
        if card.held is JOKER and card is not JOKER:
            return self._with_ribbon(self.plain(card.meant), _("Joker"))
        counts_double = card.suit == "star" and self.rules.definition.stars_count_double
        return paint.premultiplied(
            cardart.face(
                self.rules.pack.art,
                str(card),
                self.height,
                large_index=large_index,
                four_colour=four_colour,
                caption=caption(local_language(), self.rules, card),
                with_count=shows_true_count(self.rules, card),
                small_number=self.rules.worth[card] if counts_double else None,
            )
        )

    def _miniature(self, card: Card, height: int) -> Surface:
        if self.rules.pack.art == "colour":
            return colour_faces.miniature(str(card), height, with_count=shows_true_count(self.rules, card))
        return cardart.miniature(str(card), height, four_colour=self.card_style.four_colour)

    def _with_ribbon(self, face: Surface, words: str) -> Surface:
        centre = face.get_rect().center
        ribbon = paint.rounded((face.width, self.height // 6), 0, _RIBBON)
        label = lettering.line(words, Face.SERIF, self.height // 8, paint.WHITE, face.width)
        return paint.collage(
            face.size, [(face, (0, 0)), *(paint.at(each, center=centre) for each in (ribbon, label))]
        )


def _shadow_spread(height: int) -> int:
    return max(3, height // 26)


def row_of_cards(count: int, height: int, room: int) -> tuple[int, float]:
    """Return the height and spacing of cards in a row. They shrink by up to half to keep indices in sight."""
    gaps = max(count - 1, 1)
    height = round(max(height / 2, min(height, room / (1 + _INDEX_WIDTH * gaps) / cardart.ASPECT)))
    width = height * cardart.ASPECT
    return height, min(width * _INDEX_WIDTH, (room - width) / gaps)


@lru_cache(maxsize=1)
def preloaded_deck(rules: Rules, height: int, card_style: CardStyle) -> Deck:
    """Return a deck with every face already drawn, since drawing one in mid-game would delay a frame."""
    deck = Deck(rules, height, card_style)
    for card in (None, *rules.definition.cards):
        deck.preload(card)
    card_canvas.clear_caches()
    return deck
