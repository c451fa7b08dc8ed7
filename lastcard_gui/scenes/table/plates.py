"""Each seat's plate: emblem, name, count, whose turn it is, and its clock."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from ...host.clock import Timer
from ...host.messages import Clocks
from ...host.record import Seat
from ...text.cards import card_count, point_count
from ...text.dialect import dialect
from ...text.i18n import _
from ...text.names import letters, seat_name
from ...ui import paint
from ...ui.chip_art import chip
from ...ui.look import Look, Type
from ...ui.paint import Piece, Point
from ...ui.table_layout import PLATE_SIZE
from .director import Director
from .spread import Spread

HURRY_SECONDS = 5
_EMBLEM = 48
_RING = 64


class _Plate(NamedTuple):
    seat: Seat
    status: str
    marked: str  # the colour of a status that must catch the eye
    score: tuple[int, bool] | None  # and whether it is in chips


class Plates:
    def __init__(self, look: Look) -> None:
        self._look = look
        self._size = (look.px(PLATE_SIZE[0]), look.px(PLATE_SIZE[1]))
        self._shadow = paint.halo(self._size, self._size[1] / 2, look.px(16))
        self._glow = paint.halo(self._size, self._size[1] / 2, look.px(16), look.theme.accent, 0.9)
        self._dial = paint.disc(look.px(_RING + 8), look.theme.panel)
        # A computer's mark is on its emblem, since a score leaves no room for it beside the count.
        disc, icon = (
            paint.disc(look.px(24), look.theme.panel, look.theme.quiet_text, look.px(1)),
            look.icon("computer", 15),
        )
        self._computer = paint.collage(
            disc.size, [(disc, (0, 0)), paint.at(icon, center=disc.get_rect().center)]
        )
        self._plate = lru_cache(maxsize=12)(self._draw)
        self._placed = lru_cache(maxsize=16)(self._place)

    def pieces(self, spread: Spread, director: Director, clocks: Clocks, now: float) -> list[Piece]:
        theme, book, pieces = self._look.theme, spread.rules.book, []
        for index, seat in enumerate(director.seats):
            count = len(spread.hands[index])
            count = book.hand_size if count and spread.dealing else count  # too quick to be read
            status, marked = card_count(count), ""
            if index in director.totals:
                total = director.totals[index]
                status, marked = f"+{total}" if book.is_match else point_count(total), theme.accent
            elif count == 1 and spread.pile and not (clocks.grace and index == spread.turn):
                status, marked = _(dialect(spread.rules).one_card), theme.alarm
            score = (spread.chips.scores[index], book.chips > 0) if book.is_match else None
            ring = self._ring(clocks.turn, now) if index == spread.turn else None
            pieces += self._placed(
                index, _Plate(seat, status, marked, score), ring, spread.plates[index].pose[:2]
            )
        return pieces

    def _place(self, index: int, says: _Plate, ring: Surface | None, centre: Point) -> list[Piece]:
        """Only the seat to move has a ring."""
        look, glow = self._look, self._glow if ring else self._shadow
        plate = self._plate(says, ring is not None)
        round_emblem = [self._dial, ring] if ring else []
        left = (centre[0] - (self._size[0] - self._size[1]) / 2, centre[1])
        corner = (left[0] + look.px(19), left[1] + look.px(19))
        return [
            *(paint.at(each, center=centre) for each in (glow, plate)),
            *(paint.at(each, center=left) for each in (*round_emblem, look.emblem(index, _EMBLEM))),
            *([] if says.seat.is_person else [paint.at(self._computer, center=corner)]),
        ]

    def _ring(self, clock: Timer | None, now: float) -> Surface:
        look = self._look
        share = clock.left_at(now) / clock.total if clock else 1
        colour = look.theme.alarm if clock and clock.left_at(now) < HURRY_SECONDS else look.theme.accent
        return paint.ring(look.px(_RING), look.px(5), colour, round(share * 360))

    def _draw(self, says: _Plate, to_move: bool) -> Surface:
        seat, status, marked, score = says
        look, theme = self._look, self._look.theme
        fill, ink, quiet = (
            (theme.accent, theme.on_accent, theme.on_accent)
            if to_move
            else (theme.panel, theme.text, theme.quiet_text)
        )
        left, middle = look.px(68), self._size[1] / 2
        room = self._size[0] - left - look.px(14)
        below = []
        if marked:
            words = look.text(
                status, Type.LABEL, paint.WHITE if marked == theme.alarm else theme.on_accent, room
            )
            below.append(look.pill(words, marked, pad=9, height=21 * look.text_size / 100))
        else:
            below.append(look.text(status, Type.SMALL, quiet, room))
        tally = [paint.blank((1, 1))]
        if score and score[1]:
            tally = [chip(look.px(17)), look.text(str(score[0]), Type.LABEL, ink)]
        elif score:
            tally = [look.text(_("{count} pts").format(count=score[0]), Type.LABEL, ink, look.px(52))]
        state, scored = paint.in_a_row(below, look.px(5)), paint.in_a_row(tally, look.px(4))
        is_crowded = score is not None and state.width + scored.width > room  # the score moves up by the name
        name = self._name(seat_name(seat), ink, room - (scored.width + look.px(4)) * is_crowded)
        return paint.collage(
            self._size,
            [
                (
                    paint.rounded(
                        self._size, self._size[1], fill, theme.accent if to_move else theme.line, look.px(1.4)
                    ),
                    (0, 0),
                ),
                paint.at(name, midleft=(left, middle - look.px(12))),
                paint.at(state, midleft=(left, middle + look.px(12))),
                paint.at(scored, midright=(left + room, middle + look.px(12) * (-1 if is_crowded else 1))),
            ],
        )

    def _name(self, name: str, ink: str, room: int) -> Surface:
        """On two small lines, if one would have to be squeezed thin."""
        look, parts = self._look, letters(name)
        if look.text(name, Type.STRONG, ink).width < 1.7 * room:
            return look.text(name, Type.STRONG, ink, room)
        middle = len(parts) // 2
        cut = next((at for at in range(middle - 3, middle + 4) if parts[at : at + 1] == [" "]), middle)
        halves = ("".join(parts[:cut]), "".join(parts[cut:]).lstrip())
        return paint.in_a_column([look.text(half, Type.TINY, ink, room) for half in halves], -look.px(5))
