"""The note on a tour table that lists its feats, and ticks each one as it is done."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Surface

from ...text.local import _, local_language
from ...text.tour import count_words, feat_words
from ...tournaments.tour.feats import FeatProgress
from ...tournaments.tour.stops import Table
from ...ui.render import paint
from ...ui.render.paint import DrawItem
from ...ui.render.style import Type
from ...ui.sound import Audio
from ...ui.widgets.layout import FILL, Area
from .stars import FALL_SECONDS, GOLD, LANDING_SECONDS, landing, star

_STAR = 32


class FeatNote:
    def __init__(
        self, audio: Audio, table: Table, held: Sequence[bool], feats: Sequence[FeatProgress]
    ) -> None:
        """`held` says which feats' stars the player has from earlier games."""
        self._audio, self._table, self._held = audio, table, held
        self._feats, self._is_forgone = tuple(feats), False
        self._ages = [LANDING_SECONDS] * len(feats)  # the seconds since each was done
        self._picture = lru_cache(maxsize=1)(self._draw)

    @property
    def busy(self) -> bool:
        return min(self._ages) < LANDING_SECONDS

    def show(self, feats: Sequence[FeatProgress], is_forgone: bool, is_still: bool) -> None:
        """`is_still` leaves out the movement."""
        for index, (old, new) in enumerate(zip(self._feats, feats, strict=True)):
            if new.state == "done" and old.state != "done" and not is_forgone:
                self._ages[index] = LANDING_SECONDS if is_still else 0
                if is_still:
                    self._audio.play("star")
        self._feats, self._is_forgone = tuple(feats), is_forgone

    def advance(self, seconds: float) -> None:
        if any(age < FALL_SECONDS <= age + seconds for age in self._ages):
            self._audio.play("star")
        self._ages = [age + seconds for age in self._ages]

    def draw_items(self, area: Area) -> list[DrawItem]:
        landed = tuple(age >= FALL_SECONDS for age in self._ages)
        draw_items = [area.place(self._picture(area, self._feats, self._is_forgone, landed), "topleft")]
        for row, age in zip(_rows(area, self._is_forgone), self._ages, strict=True):
            if age < LANDING_SECONDS:
                # Once it has landed, the note has the star, and only the sparks are needed.
                draw_items += landing(area.style, _STAR, _columns(row)[0].point(), age)[:1]
        return draw_items

    def _draw(
        self, area: Area, feats: Sequence[FeatProgress], is_forgone: bool, landed: Sequence[bool]
    ) -> Surface:
        theme = area.style.theme
        draw_items = [area.rounded(14, theme.panel, theme.line, 1)]
        if is_forgone:
            words = _("Forgone: help was used")
            draw_items.append(
                area.pad(x=8, top=4).box(height=22, align="midtop").text(words, Type.TINY, theme.accent)
            )
        for index, row in enumerate(_rows(area, is_forgone)):
            draw_items += self._draw_feat(row, index, feats[index], is_forgone, landed[index])
        return area.collage(draw_items)

    def _draw_feat(
        self, row: Area, index: int, feat: FeatProgress, is_forgone: bool, has_landed: bool
    ) -> list[DrawItem]:
        style, theme = row.style, row.style.theme
        mark, text = _columns(row)
        is_lost = is_forgone or feat.state == "missed"
        is_done = feat.state == "done" and has_landed and not is_lost
        words = feat_words(local_language(), self._table, self._table.feats[index])
        ink = paint.mix(theme.quiet_text, theme.panel, 0.2) if is_lost else theme.text
        draw_items = [row.rounded(10, theme.control, GOLD, 1.5)] if is_done else []
        draw_items.append(text.paragraph(words, Type.SMALL, ink, "midleft"))
        if (count := count_words(feat)) and feat.state != "done" and not is_lost:
            mark, below = mark.box(height=_STAR + 18).rows(_STAR, FILL)
            draw_items.append(below.pad(x=-4).text(count, Type.TINY, theme.accent))
        picture = star(style, _STAR, is_done or self._held[index])
        draw_items.append(
            mark.place(
                picture if is_done else paint.faded(picture, 0.5 if self._held[index] or is_lost else 1)
            )
        )
        if is_done or is_lost:
            icon, fill = ("check", "#2c8a4b") if is_done else ("close", theme.control)
            badge = style.pill(style.icon(icon, 13, paint.WHITE), fill, pad=0, height=17)
            draw_items.append(mark.box(_STAR + 6, _STAR + 4).place(badge, "bottomright"))
        return draw_items


def _rows(area: Area, is_forgone: bool) -> list[Area]:
    return area.pad(4, top=20 if is_forgone else 0).rows(FILL, FILL, gap=2)


def _columns(row: Area) -> list[Area]:
    """The places of a feat's star and of its words."""
    return row.pad(left=5, right=3).columns(_STAR + 4, FILL, gap=7)
