"""Each seat's plate: emblem, name, count, whose turn it is, and its clock."""

from functools import lru_cache

from pygame import Surface

from ...host.clock import Timer
from ...host.record import Seat
from ...text.cards import card_count, point_count
from ...text.i18n import _
from ...ui import paint
from ...ui.look import Look, Type
from ...ui.paint import Piece, Point
from ...ui.table_layout import PLATE_SIZE
from .director import Director
from .spread import Spread

HURRY_SECONDS = 5
_EMBLEM = 48
_RING = 64


class Plates:
    def __init__(self, look: Look) -> None:
        self._look = look
        self._size = (look.px(PLATE_SIZE[0]), look.px(PLATE_SIZE[1]))
        self._plate = lru_cache(maxsize=12)(self._draw)
        self._placed = lru_cache(maxsize=16)(self._place)

    def pieces(self, spread: Spread, director: Director, clock: Timer | None, now: float) -> list[Piece]:
        theme, pieces = self._look.theme, []
        for index, seat in enumerate(director.seats):
            count = len(spread.hands[index])
            status, marked = card_count(count), ""
            if index in director.totals:
                status, marked = point_count(director.totals[index]), theme.accent
            elif count == 1 and spread.pile:
                status, marked = _("Last card"), theme.alarm
            ring = self._ring(clock, now) if index == spread.turn else None
            pieces += self._placed(index, seat, status, marked, ring, spread.plates[index].pose[:2])
        return pieces

    def _place(
        self, index: int, seat: Seat, status: str, marked: str, ring: Surface | None, centre: Point
    ) -> list[Piece]:
        """Only the seat to move has a ring."""
        look, theme = self._look, self._look.theme
        glow = paint.halo(self._size, self._size[1] / 2, look.px(16), *((theme.accent, 0.9) if ring else ()))
        plate = self._plate(seat, status, marked, ring is not None)
        round_emblem = [paint.disc(look.px(_RING + 8), theme.panel), ring] if ring else []
        left = (centre[0] - (self._size[0] - self._size[1]) / 2, centre[1])
        return [
            *(paint.at(each, center=centre) for each in (glow, plate)),
            *(paint.at(each, center=left) for each in (*round_emblem, look.emblem(index, _EMBLEM))),
        ]

    def _ring(self, clock: Timer | None, now: float) -> Surface:
        look = self._look
        share = clock.left_at(now) / clock.total if clock else 1
        colour = look.theme.alarm if clock and clock.left_at(now) < HURRY_SECONDS else look.theme.accent
        return paint.ring(look.px(_RING), look.px(5), colour, round(share * 360))

    def _draw(self, seat: Seat, status: str, marked: str, to_move: bool) -> Surface:
        """`marked` is the colour of a status that must catch the eye."""
        look, theme = self._look, self._look.theme
        fill, ink, quiet = (
            (theme.accent, theme.on_accent, theme.on_accent)
            if to_move
            else (theme.panel, theme.text, theme.quiet_text)
        )
        left, middle = look.px(68), self._size[1] / 2
        room = self._size[0] - left - look.px(14)
        below = [] if seat.is_person else [look.icon("computer", 15, quiet)]
        if marked:
            words = look.text(
                status, Type.LABEL, paint.WHITE if marked == theme.alarm else theme.on_accent, room
            )
            below.append(look.pill(words, marked, pad=9, height=21))
        else:
            below.append(look.text(status, Type.SMALL, quiet, room - look.px(20)))
        return paint.collage(
            self._size,
            [
                (
                    paint.rounded(
                        self._size, self._size[1], fill, theme.accent if to_move else theme.line, look.px(1.4)
                    ),
                    (0, 0),
                ),
                paint.at(look.text(seat.name, Type.STRONG, ink, room), midleft=(left, middle - look.px(12))),
                paint.at(paint.in_a_row(below, look.px(5)), midleft=(left, middle + look.px(12))),
            ],
        )
