"""Each seat's plate: emblem, name, count, whose turn it is, and its clock."""

from functools import lru_cache

from pygame import Surface

from ...host.clock import Timer
from ...host.record import Seat
from ...text.cards import card_count, point_count
from ...text.i18n import _
from ...ui import paint
from ...ui.look import Look, Type
from ...ui.paint import Piece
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
        self._plate = lru_cache(maxsize=32)(self._draw)

    def pieces(self, spread: Spread, director: Director, clock: Timer | None, now: float) -> list[Piece]:
        look, theme, pieces = self._look, self._look.theme, []
        for index, seat in enumerate(director.seats):
            x, y = spread.plates[index].pose[:2]
            count, to_move = len(spread.hands[index]), index == spread.turn
            status, marked = card_count(count), ""
            if index in director.totals:
                status, marked = point_count(director.totals[index]), theme.accent
            elif count == 1 and spread.pile:
                status, marked = _("Last card"), theme.alarm
            emblem = (x - (self._size[0] - self._size[1]) / 2, y)
            glow = (theme.accent, 0.9) if to_move else ("#000000", 0.4)
            pieces.append(
                paint.at(paint.halo(self._size, self._size[1] / 2, look.px(16), *glow), center=(x, y))
            )
            pieces.append(paint.at(self._plate(seat, status, marked, to_move), center=(x, y)))
            if to_move:
                pieces.append(paint.at(paint.disc(look.px(_RING + 8), theme.panel), center=emblem))
                pieces.append(paint.at(self._ring(clock, now), center=emblem))
            pieces.append(paint.at(look.emblem(index, _EMBLEM), center=emblem))
        return pieces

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
