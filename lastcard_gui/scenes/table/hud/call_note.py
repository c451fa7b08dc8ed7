"""The note beside the hand that says that a call is waiting for the next play."""

from functools import lru_cache

from pygame import Surface

from ....text.local import local_language
from ....text.prompts import ready_call_words
from ....ui.input.actions import Action, key_name
from ....ui.render import paint
from ....ui.render.paint import DrawItem
from ....ui.render.style import Type
from ....ui.widgets.layout import Area
from ..animation.table_cards import TableCards
from ..input.calls import Calls
from .countdown import Countdown

_TEXT_WIDTH = 262


class CallNote:
    def __init__(self, calls: Calls, table_cards: TableCards) -> None:
        self._calls, self._table_cards = calls, table_cards
        self._picture = lru_cache(maxsize=1)(self._draw)

    def draw_items(self, countdown: Countdown) -> list[DrawItem]:
        """It keeps clear of the countdown's place at all times, so that it need not jump aside."""
        if not self._calls.is_ready:
            return []
        table_cards = self._table_cards
        note = self._picture(key_name(Action.CALL))
        place = table_cards.layout.beside_hand(
            note.size, len(table_cards.hand), "right", tuple(countdown.place)
        )
        return [(note, place.topleft)]

    def _draw(self, key: str) -> Surface:
        style = self._table_cards.layout.style
        ink, room = style.theme.on_accent, style.px(_TEXT_WIDTH)
        title, *sentences = ready_call_words(local_language(), self._table_cards.rules, key)
        tick = style.icon("check", 22, ink)
        heading = style.row([tick, style.short_text(title, Type.STRONG, ink, room - style.px(30))], gap=8)
        words = style.column([heading, *(style.paragraph(each, Type.SMALL, room, ink) for each in sentences)])
        inside = Area.from_pixels(style, words.get_rect())
        box = inside.pad(x=-16, y=-11)
        panel = box.rounded(14, style.theme.accent, paint.CREAM, 2)
        return box.collage([panel, inside.place(words, "topleft")])
