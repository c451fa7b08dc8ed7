"""The calendar of daily deals, beside the deal of the day that is chosen."""

import math
import time
from calendar import monthrange
from collections.abc import Iterator
from datetime import date
from functools import partial

from ...host.record import Record, Seat
from ...shell.shell import Scene, Shell
from ...storage.daily.tries import tries_in
from ...storage.lone_player import lone_player
from ...text.daily import month_words
from ...text.local import _, local_language
from ...tournaments.daily import dates
from ...tournaments.daily.plan import plan_for
from ...tournaments.daily.search import search
from ...tournaments.daily.streak import FirstTry, streak_of
from ...ui.input.actions import Action, Handlers
from ...ui.render.style import Type
from ...ui.widgets.controls import Callback, Label
from ...ui.widgets.layout import FILL, Area
from ..framed import FramedScene
from ..lone_player import add_player_chooser
from .calendar import Month
from .comparison import Comparison
from .details import add_deal, add_figures, add_terms

_SEARCH_SECONDS = 0.012  # of each frame, while the cards are being found


class DailyScene(FramedScene):
    def __init__(self, shell: Shell, back: Scene, day: date | None = None) -> None:
        super().__init__(shell, back)
        self._today = dates.today()
        self.day = day or self._today
        self._tries = tries_in(shell.data.library)
        self._search: Iterator[Record | None] | None = None
        self._comparison: Comparison | None = None

    @property
    def profile(self) -> str:
        return lone_player(self.shell.data)

    def build(self) -> None:
        self.shell.data.library.release_locks()
        tries = self._tries.of(self.profile)
        attempt, streak = tries.get(self.day), streak_of(tries.values(), self._today)
        inside = self.frame(_("Daily deal"), free_width=450)
        left, right = inside.pad(x=8, y=10).columns(610, FILL, gap=36)
        heading, month = left.rows(44, FILL, gap=10)
        figures, deal, lower = right.rows(88, FILL, 178, gap=16)

        main = self.add_main_button(*self._main_button(attempt))
        self._add_month_heading(heading)
        Month(self, tries, self._today, self.day).add(month, self._choose_day)
        add_figures(self, figures, streak, tries.values())
        add_deal(self, deal, plan_for(self.day))
        self._follow(attempt)
        if self._comparison:
            verdict, own, expert = lower.rows(FILL, 66, 66, gap=8)
            self._comparison.add(own, expert)
            self.add(verdict.text(self._comparison.verdict, Type.STRONG, self.style.theme.accent, "midleft"))
        else:
            add_terms(self, lower, self.day, self._today, attempt)
        if streak.needs_yesterday:
            words = _("Play yesterday’s deal today to keep your streak.")
            self.add(self.footer_middle.text(words, Type.STRONG))
        add_player_chooser(self, self.header.box(330, align="midright"), self._stop_searching)
        self.add_back_button()
        self.form.focus_on(main)

    def actions(self) -> Handlers:
        earlier, later = partial(self._turn, -1), partial(self._turn, 1)
        turns = {
            Action.PREVIOUS_TAB: earlier,
            Action.NEXT_TAB: later,
            Action.PAGE_UP: earlier,
            Action.PAGE_DOWN: later,
        }
        return {**super().actions(), **turns}

    def notice_area(self) -> Area:
        return self.footer_middle.pad(x=-10)

    def escape(self) -> None:
        self._follow(None)
        super().escape()

    def update(self, seconds: float) -> None:
        if self._search:
            self._go_on_searching(self._search)
        elif (today := dates.today()) != self._today and not self.form.is_held:
            self.day, self._today = today if self.day == self._today else self.day, today
            self.shell.rebuild()
        elif self._comparison:
            self._comparison.update()

    def idle_seconds(self) -> float:
        if self._search:
            return 0
        return self._comparison.idle_seconds() if self._comparison else math.inf

    # Playing

    def play(self) -> None:
        """Begin or continue the first try. If that is over, as it may be in another window, only show it."""
        from ..table import resume

        attempt = self._tries.of(self.profile).get(self.day)
        if attempt and (path := self.shell.data.library.path_of(attempt.key)):
            resume(self.shell, path, self)
            return
        self._search = None if attempt else search(plan_for(self.day))
        self.shell.rebuild()

    def practise(self, seed: int) -> None:
        self._deal(seed, is_practice=True)

    def _main_button(self, attempt: FirstTry | None) -> tuple[Label | str, Callback]:
        if attempt and attempt.outcome:
            return Label(_("Practise"), "again"), partial(self.practise, int(attempt.seed, 16))
        if self._search:
            return _("Shuffling…"), lambda: None
        return Label(_("Continue") if attempt else _("Play"), "play"), self.play

    def _go_on_searching(self, steps: Iterator[Record | None]) -> None:
        until = time.perf_counter() + _SEARCH_SECONDS
        for won in steps:
            if won:
                self._search = None
                self._deal(won.setup.seed, is_practice=False)
            if won or time.perf_counter() > until:
                return

    def _deal(self, seed: int, is_practice: bool) -> None:
        from ..table import deal

        self._follow(None)
        deal(self.shell, plan_for(self.day).setup(self._seat(), seed), self, known=is_practice)

    def _seat(self) -> Seat:
        return self.settings.seats_for_people([self.profile])[0]

    def _follow(self, attempt: FirstTry | None) -> None:
        """Have the comparison be of this try, if it is finished, and stop the expert's work on any other."""
        if self._comparison and self._comparison.attempt != attempt:
            self._comparison.close()
            self._comparison = None
        if attempt and attempt.outcome and not self._comparison:
            self._comparison = Comparison(self, attempt, self._seat(), self.practise)

    # Choosing a day and a player

    def _add_month_heading(self, area: Area) -> None:
        title, today, earlier, later = area.columns(FILL, 110, 44, 44, gap=8)
        self.add(
            title.pad(left=4).text(month_words(local_language(), self.day), Type.HEADING, align="midleft")
        )
        self.form.button(
            today, Label(_("Today"), kind=Type.LABEL), partial(self._choose_day, self._today), "round"
        )
        for place, name, icon, step, shortcut in (
            (earlier, _("Previous month"), "left", -1, Action.PREVIOUS_TAB),
            (later, _("Next month"), "right", 1, Action.NEXT_TAB),
        ):
            reason = "" if self._day_after_turning(step) else _("There are no more deals that way.")
            label = Label(name, icon, icon_only=True)
            self.form.button(
                place,
                label,
                partial(self._turn, step),
                "round",
                why_not=partial(str, reason),
                shortcut=shortcut,
            )

    def _day_after_turning(self, months: int) -> date | None:
        """The latest day that can be chosen in the next month that way. Months still to come need a try."""
        year, month = divmod(self.day.year * 12 + self.day.month - 1 + months, 12)
        first, last = date(year, month + 1, 1), date(year, month + 1, monthrange(year, month + 1)[1])
        if first <= self._today:
            return min(last, self._today) if first >= dates.FIRST_DAY else None
        early = [day for day in self._tries.of(self.profile) if self._today < day <= dates.LAST_DAY]
        if months > 0:
            return min((day for day in early if day >= first), default=None)
        return max((day for day in early if day <= last), default=self._today)

    def _turn(self, months: int) -> None:
        if day := self._day_after_turning(months):
            self._choose_day(day)

    def _choose_day(self, day: date) -> None:
        self.day, self._search = day, None
        self.shell.rebuild()

    def _stop_searching(self) -> None:
        self._search = None
