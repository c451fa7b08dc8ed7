"""Words over the table: a brief banner by the pile, a brief bubble at a seat, or a lasting note at a seat."""

from dataclasses import dataclass

import pygame

from ....ui.render import paint
from ....ui.render.motion import overshoot
from ....ui.render.paint import DrawItem
from ....ui.render.style import Style, Type
from .table_cards import TableCards

SECONDS = 1.5
_GROW_SECONDS = 0.2
_FADE_SECONDS = 0.25


@dataclass
class _Callout:
    words: str
    alarming: bool
    icon: str
    age: float = 0.0


class Callouts:
    def __init__(self) -> None:
        self._showing: dict[int | None, _Callout] = {}  # by seat; None is the banner
        self.notes: dict[int, str] = {}  # by seat; a bubble hides its seat's note while it lasts

    @property
    def busy(self) -> bool:
        return bool(self._showing)

    def show(self, seat: int | None, words: str, alarming: bool = False, icon: str = "") -> None:
        self._showing[seat] = _Callout(words, alarming, icon)

    def clear(self) -> None:
        self._showing.clear()

    def advance(self, seconds: float) -> None:
        for callout in self._showing.values():
            callout.age += seconds
        self._showing = {seat: each for seat, each in self._showing.items() if each.age < SECONDS}

    def draw_items(self, style: Style, table_cards: TableCards, reduced_motion: bool) -> list[DrawItem]:
        theme, draw_items = style.theme, []
        for noted_seat, words in self.notes.items():
            if noted_seat not in self._showing:
                note = style.tag(words, Type.LABEL, theme.text, theme.panel, theme.accent)
                draw_items.append(
                    paint.at(note, center=table_cards.plates[noted_seat].pose.moved(0, -style.px(44))[:2])
                )
        for seat, callout in self._showing.items():
            ink, fill = (paint.WHITE, theme.alarm) if callout.alarming else (theme.on_accent, theme.accent)
            kind = Type.TITLE if seat is None else Type.STRONG
            image = style.tag(callout.words, kind, ink, fill, paint.mix(fill, paint.WHITE, 0.6), callout.icon)
            if not reduced_motion and callout.age < _GROW_SECONDS:
                image = pygame.transform.smoothscale_by(
                    image, 0.4 + 0.6 * overshoot(callout.age / _GROW_SECONDS)
                )
            x, y = (
                table_cards.layout.banner
                if seat is None
                else table_cards.plates[seat].pose.moved(0, -style.px(54))[:2]
            )
            place = image.get_rect(center=(round(x), round(y))).clamp(style.window)
            draw_items.append((paint.faded(image, (SECONDS - callout.age) / _FADE_SECONDS), place.topleft))
        return draw_items
