"""Each seat's name plate, with its face, card count and score, and the turn clock of the seat to move."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Surface

from ....engine.rules import Rules
from ....host.clock import Timer
from ....host.messages import Clocks
from ....host.record import Seat
from ....text.cards import card_count, point_count
from ....text.dialect import one_card_words
from ....text.local import _, local_language
from ....text.names import seat_name
from ....text.summary import left_words
from ....typed_text import letters
from ....ui.render import paint
from ....ui.render.faces import face
from ....ui.render.paint import DrawItem, Point
from ....ui.render.style import Style, Type
from ....ui.widgets.layout import FILL, Area
from ..animation.animator import EventAnimator
from ..animation.reactions import Reactions
from ..animation.table_cards import TableCards
from ..layout import PLATE_SIZE
from .bubbles import bubble

WARNING_SECONDS = 5  # with this much of a turn left, its clock turns red and ticks
FACE_SIZE = 70
_FACE_INSET = 22  # from the plate's left end to the middle of the face
_RING = 82
_HOP = 7


class _Plate(NamedTuple):
    seat: Seat
    status: str
    highlight: str  # the colour behind a status that must catch the eye, or ""
    score: int | None
    is_eliminated: bool


class Plates:
    def __init__(self, style: Style, rules: Rules, score_icon: Surface | None) -> None:
        self._style = style
        self._score_icon = score_icon
        self._counts_wins = rules.definition.ending == "wins"
        self._size = (style.px(PLATE_SIZE[0]), style.px(PLATE_SIZE[1]))
        self._shadow = paint.halo(self._size, self._size[1] / 2, style.px(16))
        self._glow = paint.halo(self._size, self._size[1] / 2, style.px(16), style.theme.accent, 0.9)
        self._dial = paint.disc(style.px(_RING + 2), style.theme.panel)
        self._rim = paint.disc(style.px(FACE_SIZE + 6), style.theme.panel, style.theme.line, style.px(1.4))
        # A computer's mark is on its face, since a score leaves no room for it beside the count.
        disc = paint.disc(style.px(22), style.theme.panel, style.theme.quiet_text, style.px(1))
        icon = paint.at(style.icon("computer", 14), center=disc.get_rect().center)
        self._computer = paint.collage(disc.size, [(disc, (0, 0)), icon])
        self._plate = lru_cache(maxsize=12)(self._draw)
        self._placed = lru_cache(maxsize=16)(self._place)
        self._bubble = lru_cache(maxsize=1)(bubble)
        self._faded = lru_cache(maxsize=8)(paint.faded)

    def draw_items(
        self, table_cards: TableCards, animator: EventAnimator, clocks: Clocks, now: float
    ) -> list[DrawItem]:
        draw_items, definition = [], table_cards.rules.definition
        eliminates = definition.ending == "elimination"
        has_scores = definition.is_match and not eliminates
        for number, seat in enumerate(animator.seats):
            status, highlight = self._status(number, table_cards, animator, clocks)
            score = table_cards.scores[number] if has_scores else None
            ring = self._ring(clocks.turn, now) if number == table_cards.turn else None
            centre = table_cards.plates[number].pose[:2]
            plate = _Plate(seat, status, highlight, score, eliminates and number in table_cards.left_seats)
            draw_items += self._placed(plate, ring, centre)
            draw_items += self._face(animator.reactions, number, plate, centre)
        return draw_items

    def bubbles(
        self, table_cards: TableCards, animator: EventAnimator, reduced_motion: bool
    ) -> list[DrawItem]:
        """What a character is saying. It waits for the seats to come to rest, as when the table turns."""
        speech = animator.reactions.chatter.speech
        if not speech or table_cards.plates[speech.seat].moving:
            return []
        placed = self._bubble(table_cards.layout, table_cards.place_of_seat(speech.seat), _(speech.line))
        if not placed:
            return []
        picture, (x, y) = placed
        rise = 0 if reduced_motion else round((1 - speech.opacity) * self._style.px(4))
        return [(paint.faded(picture, speech.opacity), (x, y + rise))]

    def _status(
        self, seat: int, table_cards: TableCards, animator: EventAnimator, clocks: Clocks
    ) -> tuple[str, str]:
        """The words under a seat's name, and their highlight."""
        theme, definition = self._style.theme, table_cards.rules.definition
        if place := table_cards.left_seats.get(seat):
            words = left_words(local_language(), table_cards.rules, place)
            return words, theme.accent if definition.ending == "places" else ""
        if seat in animator.totals:
            total = animator.totals[seat]
            return f"+{total}" if definition.target else point_count(local_language(), total), theme.accent
        if seat in animator.counted:
            return card_count(local_language(), animator.counted[seat]), theme.accent
        count = len(table_cards.hands[seat])
        if count and table_cards.dealing:  # the count would change too quickly to be read
            count = definition.hand_size
        has_yet_to_call = clocks.grace and seat == table_cards.turn
        # Until the next move, a seat looks the same whether or not it called, or the mark would tell.
        may_be_caught = definition.has_catching and seat == table_cards.fresh_player
        if count == 1 and table_cards.pile and not (has_yet_to_call or may_be_caught):
            return one_card_words(local_language(), table_cards.rules), theme.alarm
        return card_count(local_language(), count), ""

    def _place(self, plate: _Plate, ring: Surface | None, centre: Point) -> list[DrawItem]:
        """`ring` is the turn clock, which only the seat to move has."""
        behind_face = [self._dial, ring] if ring else [self._rim]
        return [
            paint.at(self._glow if ring else self._shadow, center=centre),
            paint.at(self._plate(plate, ring is not None), center=centre),
            *(paint.at(each, center=self._face_centre(centre)) for each in behind_face),
        ]

    def _face(self, reactions: Reactions, seat: int, plate: _Plate, centre: Point) -> list[DrawItem]:
        style, (x, y) = self._style, self._face_centre(centre)
        picture = face(style, reactions.faces[seat], FACE_SIZE, reactions.mood(seat))
        if plate.is_eliminated:
            picture = self._faded(picture, 0.45)
        draw_items = [paint.at(picture, center=(x, y - reactions.hop(seat) * style.px(_HOP)))]
        if not plate.seat.is_person:
            draw_items.append(paint.at(self._computer, center=(x + style.px(27), y + style.px(27))))
        return draw_items

    def _face_centre(self, plate: Point) -> Point:
        return plate[0] - self._size[0] / 2 + self._style.px(_FACE_INSET), plate[1]

    def _ring(self, clock: Timer | None, now: float) -> Surface:
        style = self._style
        share = clock.left_at(now) / clock.total if clock else 1
        colour = style.theme.alarm if clock and clock.left_at(now) < WARNING_SECONDS else style.theme.accent
        return paint.ring(style.px(_RING), style.px(5), colour, round(share * 360))

    def _draw(self, plate: _Plate, to_move: bool) -> Surface:
        style, theme = self._style, self._style.theme
        whole = Area.sized(style, *PLATE_SIZE)
        name_row, status_row = whole.pad(left=70, right=12, y=4).rows(FILL, FILL)
        room = name_row.pixel_width
        if to_move:
            ink = quiet_ink = theme.on_accent
            background = whole.rounded(whole.height, theme.accent, theme.accent, 1.4)
        else:
            ink, quiet_ink = theme.quiet_text if plate.is_eliminated else theme.text, theme.quiet_text
            background = whole.rounded(whole.height, theme.panel, theme.line, 1.4)
        status = self._draw_status(plate, quiet_ink, room)
        scores = []
        if plate.score is not None:
            score, score_row = self._draw_score(plate.score, ink), status_row
            if status.width + score.width > room:
                score_row = name_row
                room -= score.width + style.px(4)
            scores.append(score_row.place(score, "midright"))
        name = self._draw_name(seat_name(local_language(), plate.seat), ink, room)
        return whole.collage(
            [background, name_row.place(name, "midleft"), status_row.place(status, "midleft"), *scores]
        )

    def _draw_status(self, plate: _Plate, quiet_ink: str, room: int) -> Surface:
        style, theme = self._style, self._style.theme
        if not plate.highlight:
            return style.text(plate.status, Type.SMALL, quiet_ink, room)
        ink = paint.WHITE if plate.highlight == theme.alarm else theme.on_accent
        words = style.short_text(plate.status, Type.LABEL, ink, room - style.px(10))
        return style.pill(words, plate.highlight, pad=9, height=21 * style.text_size / 100)

    def _draw_score(self, score: int, ink: str) -> Surface:
        style = self._style
        if icon := style.icon("crown", 17, ink) if self._counts_wins else self._score_icon:
            return paint.in_a_row([icon, style.text(str(score), Type.LABEL, ink)], style.px(4))
        return style.text(_("{count} pts").format(count=score), Type.LABEL, ink, style.px(52))

    def _draw_name(self, name: str, ink: str, room: int) -> Surface:
        """A name that would have to be squeezed thin is set on two small lines."""
        style, parts = self._style, letters(name)
        if style.text(name, Type.STRONG, ink).width < 1.7 * room:
            return style.text(name, Type.STRONG, ink, room)
        middle = len(parts) // 2
        cut = next((at for at in range(middle - 3, middle + 4) if parts[at : at + 1] == [" "]), middle)
        halves = ("".join(parts[:cut]), "".join(parts[cut:]).lstrip())
        usual = Style(style.size, style.theme)  # two lines in a larger text size would reach the status
        usual.unit = style.unit
        return paint.in_a_column([usual.text(half, Type.TINY, ink, room) for half in halves], -style.px(5))
