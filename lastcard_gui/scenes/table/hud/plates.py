"""Each seat's plate: emblem, name, count, whose turn it is, and its clock."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from ....host.clock import Timer
from ....host.messages import Clocks
from ....host.record import Seat
from ....text.cards import card_count, point_count
from ....text.dialect import dialect
from ....text.local import _, local_language
from ....text.names import letters, seat_name
from ....ui.render import paint
from ....ui.render.chip_art import chip
from ....ui.render.paint import DrawItem, Point
from ....ui.render.style import Style, Type
from ..animation.animator import EventAnimator
from ..animation.table_cards import TableCards
from ..layout import PLATE_SIZE

HURRY_SECONDS = 5
_EMBLEM = 48
_RING = 64


class _Plate(NamedTuple):
    seat: Seat
    status: str
    marked: str  # the colour of a status that must catch the eye
    score: tuple[int, bool] | None  # and whether it is in chips


class Plates:
    def __init__(self, style: Style) -> None:
        self._style = style
        self._size = (style.px(PLATE_SIZE[0]), style.px(PLATE_SIZE[1]))
        self._shadow = paint.halo(self._size, self._size[1] / 2, style.px(16))
        self._glow = paint.halo(self._size, self._size[1] / 2, style.px(16), style.theme.accent, 0.9)
        self._dial = paint.disc(style.px(_RING + 8), style.theme.panel)
        # A computer's mark is on its emblem, since a score leaves no room for it beside the count.
        disc, icon = (
            paint.disc(style.px(24), style.theme.panel, style.theme.quiet_text, style.px(1)),
            style.icon("computer", 15),
        )
        self._computer = paint.collage(
            disc.size, [(disc, (0, 0)), paint.at(icon, center=disc.get_rect().center)]
        )
        self._plate = lru_cache(maxsize=12)(self._draw)
        self._placed = lru_cache(maxsize=16)(self._place)

    def draw_items(
        self, table_cards: TableCards, animator: EventAnimator, clocks: Clocks, now: float
    ) -> list[DrawItem]:
        theme, definition, draw_items = self._style.theme, table_cards.rules.definition, []
        for index, seat in enumerate(animator.seats):
            count = len(table_cards.hands[index])
            count = definition.hand_size if count and table_cards.dealing else count  # too quick to be read
            status, marked = card_count(local_language(), count), ""
            if index in animator.totals:
                total = animator.totals[index]
                status, marked = (
                    f"+{total}" if definition.is_match else point_count(local_language(), total),
                    theme.accent,
                )
            elif count == 1 and table_cards.pile and not (clocks.grace and index == table_cards.turn):
                status, marked = _(dialect(table_cards.rules).one_card), theme.alarm
            score = (table_cards.chips.scores[index], definition.chips > 0) if definition.is_match else None
            ring = self._ring(clocks.turn, now) if index == table_cards.turn else None
            draw_items += self._placed(
                index, _Plate(seat, status, marked, score), ring, table_cards.plates[index].pose[:2]
            )
        return draw_items

    def _place(self, index: int, says: _Plate, ring: Surface | None, centre: Point) -> list[DrawItem]:
        """Only the seat to move has a ring."""
        style, glow = self._style, self._glow if ring else self._shadow
        plate = self._plate(says, ring is not None)
        round_emblem = [self._dial, ring] if ring else []
        left = (centre[0] - (self._size[0] - self._size[1]) / 2, centre[1])
        corner = (left[0] + style.px(19), left[1] + style.px(19))
        return [
            *(paint.at(each, center=centre) for each in (glow, plate)),
            *(paint.at(each, center=left) for each in (*round_emblem, style.emblem(index, _EMBLEM))),
            *([] if says.seat.is_person else [paint.at(self._computer, center=corner)]),
        ]

    def _ring(self, clock: Timer | None, now: float) -> Surface:
        style = self._style
        share = clock.left_at(now) / clock.total if clock else 1
        colour = style.theme.alarm if clock and clock.left_at(now) < HURRY_SECONDS else style.theme.accent
        return paint.ring(style.px(_RING), style.px(5), colour, round(share * 360))

    def _draw(self, says: _Plate, to_move: bool) -> Surface:
        seat, status, marked, score = says
        style, theme = self._style, self._style.theme
        fill, ink, quiet = (
            (theme.accent, theme.on_accent, theme.on_accent)
            if to_move
            else (theme.panel, theme.text, theme.quiet_text)
        )
        left, middle = style.px(68), self._size[1] / 2
        room = self._size[0] - left - style.px(14)
        below = []
        if marked:
            words = style.text(
                status, Type.LABEL, paint.WHITE if marked == theme.alarm else theme.on_accent, room
            )
            below.append(style.pill(words, marked, pad=9, height=21 * style.text_size / 100))
        else:
            below.append(style.text(status, Type.SMALL, quiet, room))
        tally = [paint.blank((1, 1))]
        if score and score[1]:
            tally = [chip(style.px(17)), style.text(str(score[0]), Type.LABEL, ink)]
        elif score:
            tally = [style.text(_("{count} pts").format(count=score[0]), Type.LABEL, ink, style.px(52))]
        state, scored = paint.in_a_row(below, style.px(5)), paint.in_a_row(tally, style.px(4))
        is_crowded = score is not None and state.width + scored.width > room  # the score moves up by the name
        name = self._name(
            seat_name(local_language(), seat), ink, room - (scored.width + style.px(4)) * is_crowded
        )
        return paint.collage(
            self._size,
            [
                (
                    paint.rounded(
                        self._size,
                        self._size[1],
                        fill,
                        theme.accent if to_move else theme.line,
                        style.px(1.4),
                    ),
                    (0, 0),
                ),
                paint.at(name, midleft=(left, middle - style.px(12))),
                paint.at(state, midleft=(left, middle + style.px(12))),
                paint.at(scored, midright=(left + room, middle + style.px(12) * (-1 if is_crowded else 1))),
            ],
        )

    def _name(self, name: str, ink: str, room: int) -> Surface:
        """On two small lines, if one would have to be squeezed thin."""
        style, parts = self._style, letters(name)
        if style.text(name, Type.STRONG, ink).width < 1.7 * room:
            return style.text(name, Type.STRONG, ink, room)
        middle = len(parts) // 2
        cut = next((at for at in range(middle - 3, middle + 4) if parts[at : at + 1] == [" "]), middle)
        halves = ("".join(parts[:cut]), "".join(parts[cut:]).lstrip())
        return paint.in_a_column([style.text(half, Type.TINY, ink, room) for half in halves], -style.px(5))
