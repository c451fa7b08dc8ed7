"""The result of a tour game, with the stars that it has earned and whatever they have opened."""

import math

from pygame import Surface

from ...engine.games import GAMES
from ...host.messages import Update
from ...shell.shell import Shell
from ...text.backs import BACK_TITLES
from ...text.local import _, local_language, ngettext
from ...text.names import game_title
from ...text.tour import star_words
from ...tournaments.tour.progress import Award
from ...tournaments.tour.stops import PLAYER, Prize
from ...ui.render import paint
from ...ui.render.paint import DrawItem
from ...ui.render.style import Type
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import FILL, Area
from ..parts import row_background
from ..result import ResultActions, ResultScene
from . import markers
from .stars import FALL_SECONDS, GOLD, LANDING_SECONDS, landing, star, star_count

_STAR = 76
_FIRST_STAR_SECONDS, _SECONDS_APART = 0.5, 0.55


class TourResult(ResultScene):
    part_height = 228

    def __init__(
        self, shell: Shell, update: Update, actions: ResultActions, award: Award, is_forgone: bool
    ) -> None:
        super().__init__(shell, update, [PLAYER], actions)
        self.award, self._is_forgone = award, is_forgone
        earned = [index for index, is_earned in enumerate(award.stars) if is_earned]
        self._falls_at = {
            index: _FIRST_STAR_SECONDS + order * _SECONDS_APART for order, index in enumerate(earned)
        }
        self._ends_at = max((at + LANDING_SECONDS for at in self._falls_at.values()), default=0)
        self._age = self._ends_at if self.settings.reduced_motion else 0.0

    def add_part(self, area: Area) -> None:
        style, award = self.style, self.award
        stars, news = area.pad(top=6).rows(FILL, 64, gap=10)
        self._star_areas, self._new_tag = [], style.tag(_("New!"), Type.TINY, "#4a2a06", GOLD)
        words = star_words(local_language(), award.table)
        for index, cell in enumerate(stars.columns(FILL, FILL, FILL, gap=6)):
            place, text = cell.pad(x=10, top=8, bottom=4).rows(_STAR + 2, FILL)
            is_earned, is_held = award.stars[index], award.before.stars(award.table)[index]
            self._star_areas.append(place)
            self.add(
                row_background(cell),
                place.place(paint.faded(star(style, _STAR), 0.45) if is_held else star(style, _STAR, False)),
                text.paragraph(words[index], Type.LABEL, None if is_earned else style.theme.quiet_text),
            )
            if not is_earned and (is_held or (index and self._is_forgone)):
                note = _("Won before") if is_held else _("Forgone")
                self.add(_beside(place).text(note, Type.TINY, style.theme.quiet_text, "midleft"))
        self._announcement = self._add_news(news)

    def _add_news(self, area: Area) -> list[DrawItem]:
        """Returns the pictures, which are shown once the stars have landed."""
        style, award = self.style, self.award
        stops, prizes, ending = award.new_stops, award.new_prizes, _ending(award)
        if not _has_news(award):
            total = star_count(style, f"{award.after.total} / {award.after.tour.most_stars}", Type.STRONG, 26)
            words = style.line(self._next_goal(), Type.BODY, area.width - 160, style.theme.quiet_text)
            return [area.place(style.row([total, words], gap=18))]
        widths = [270 if prizes or stops else 420] * bool(stops or ending) + [480] * bool(prizes)
        cells = area.columns(*widths, gap=6, align="center")
        draw_items = [cell.rounded(12, style.theme.control, GOLD, 2) for cell in cells]
        if ending:
            draw_items += _headed(cells[0], style.icon("crown", 40, GOLD), *ending)
        elif stops:
            picture = paint.turned(markers.medallion(self, stops[-1], is_open=True), 0, 0.66)
            name = game_title(local_language(), GAMES[stops[-1].id])
            draw_items += _headed(cells[0], picture, _("A new stop is open"), name)
        if prizes:
            draw_items += self._add_prize(cells[-1], prizes[-1])
        return draw_items

    def _add_prize(self, area: Area, prize: Prize) -> list[DrawItem]:
        def use() -> None:
            self.settings.choose_back(prize.back)
            self.shell.data.save_settings()
            self.shell.rebuild()

        words, place = area.pad(right=10).columns(FILL, 190)
        is_used = self.settings.card_back == prize.back
        label = (
            Label(_("In use"), "check", kind=Type.LABEL)
            if is_used
            else Label(_("Use this back"), kind=Type.LABEL)
        )
        button = self.form.button(place.box(height=42), label, use, "cream")
        button.should_show = lambda: self._age >= self._ends_at
        picture = markers.back_picture(self.style, prize.back, 50)
        return _headed(words, picture, _("You’ve won a card back"), _(BACK_TITLES[prize.back]))

    def _next_goal(self) -> str:
        progress = self.award.after
        if stop := progress.next_stop:
            count = stop.stars_needed - progress.total
            words = ngettext("{count} more star opens {game}", "{count} more stars open {game}", count)
            return words.format(count=count, game=game_title(local_language(), GAMES[stop.id]))
        if prize := progress.next_prize:
            count = prize.stars_needed - progress.total
            words = ngettext(
                "{count} more star wins a card back", "{count} more stars win a card back", count
            )
            return words.format(count=count)
        return _("Every stop is open, and every card back is yours.")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        before, self._age = self._age, self._age + seconds
        if any(before < at + FALL_SECONDS <= self._age for at in self._falls_at.values()):
            self.shell.audio.play("star")
        if before < self._ends_at <= self._age and _has_news(self.award):
            self.shell.audio.play("flourish")

    def idle_seconds(self) -> float:
        return min(super().idle_seconds(), 0 if self._age < self._ends_at else math.inf)

    def draw_items(self) -> list[DrawItem]:
        draw_items = [*super().draw_items(), *(self._announcement if self._age >= self._ends_at else ())]
        for index, at in self._falls_at.items():
            place, age = self._star_areas[index], self._age - at
            draw_items += landing(self.style, _STAR, place.point(), age)
            if age >= FALL_SECONDS and self.award.new_stars[index]:
                draw_items.append(_beside(place).place(self._new_tag, "midleft"))
        return draw_items


def _has_news(award: Award) -> bool:
    return bool(award.new_stops or award.new_prizes or _ending(award))


def _ending(award: Award) -> tuple[str, str] | None:
    """A caption and a headline, for the game that wins the last table or the last star."""
    tour = award.after.tour
    if award.new_stars.total and award.after.total == tour.most_stars:
        return _("The tour is complete"), _("Every star is yours!")
    if award.new_stars.win and award.table == tour.stops[-1].tables[-1]:
        return _("The last champion is beaten"), _("You’ve won the tour!")
    return None


def _beside(place: Area) -> Area:
    """The space to the right of the star that is in the middle of `place`."""
    return place.pad(left=(place.width + _STAR) / 2 + 2, right=-6)


def _headed(area: Area, picture: Surface, caption: str, name: str) -> list[DrawItem]:
    left, words = area.pad(x=8, y=5).columns(54, FILL, gap=8)
    upper, lower = words.rows(22, FILL)
    return [
        left.place(picture),
        upper.text(caption, Type.SMALL, GOLD, "midleft"),
        lower.text(name, Type.STRONG, align="midleft"),
    ]
