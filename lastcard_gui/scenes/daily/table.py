"""The tables of a daily deal, and their result. Only a practice game has hints, undo and a restart."""

import math
from functools import partial

from ...host.messages import Update
from ...shell.dialogs import Answer
from ...storage.daily.expert_game import ExpertGame
from ...storage.daily.tries import tries_in
from ...storage.lone_player import choose_lone_player
from ...text.daily import date_words, streak_words
from ...text.i18n import N_
from ...text.local import _, local_language
from ...tournaments.daily import dates
from ...tournaments.daily.plan import PLAYER, plan_for
from ...tournaments.daily.streak import streak_of
from ...ui.render.paint import DrawItem
from ...ui.render.style import Type
from ...ui.widgets.controls import Callback
from ...ui.widgets.layout import FILL, Area
from ..result import ResultActions, ResultScene
from ..table.layout import TableLayout
from ..table.modes.game import CasualTable, GameTable
from ..table.opening import Opening
from .comparison import Comparison
from .deal_note import deal_note
from .scene import DailyScene


def make_table(opening: Opening) -> GameTable | None:
    """None if the record names no date, or is not of that date's game."""
    shell, record, key = opening.shell, opening.record, opening.save.key
    day, profile = dates.day_of(record.setup.challenge), record.setup.seats[PLAYER].profile
    if day is None or profile is None or plan_for(day).game != record.setup.game:
        return None
    back = opening.menu.back if isinstance(opening.menu, DailyScene) else opening.menu
    choose_lone_player(shell.data, profile)
    calendar = DailyScene(shell, back, day)
    tries = tries_in(shell.data.library)
    if tries.find(key) or (not record.aids and tries.begin(day, profile, key, record.setup.seed)):
        return FirstTryTable(opening, calendar)
    record.aids.add("known_deal")  # another window may have begun the first try a moment ago
    return PracticeTable(opening, calendar)


class _DailyTable(GameTable):
    _opening: Opening
    _calendar: DailyScene
    _is_practice: bool

    def _new_layout(self) -> TableLayout:
        layout = super()._new_layout()
        area = Area.from_pixels(self.style, layout.make_room_for_note())
        self._note = deal_note(area, plan_for(self._calendar.day), self._is_practice)
        return layout

    def _note_items(self) -> list[DrawItem]:
        return [self._note]

    def _new_result(self, update: Update) -> ResultScene:
        return DailyResult(self._opening, update, self._result_actions, self._calendar, self._is_practice)


class FirstTryTable(_DailyTable):
    _is_practice = False

    def __init__(self, opening: Opening, calendar: DailyScene) -> None:
        shell, plan = opening.shell, plan_for(calendar.day)
        super().__init__(shell, opening.connection, _result_actions(opening, calendar), opening.save.key)
        self._opening, self._calendar = opening, calendar
        # The opponents never search, so the bot process is free for as long as the player takes.
        self._expert = ExpertGame(shell.data.library, shell.bot_process, plan, opening.record.setup.seed)
        self._expert.start()

    def update(self, seconds: float) -> None:
        self._expert.poll()
        super().update(seconds)

    def _confirmed_answer(self, words: str, question: str, consequence: str, action: Callback) -> Answer:
        """The only such button here is the one that resigns."""
        warning = _("It is your first try at a daily deal, and will count as given up.")
        return super()._confirmed_answer(words, question, warning, action)

    def _count(self, last: Update) -> None:
        super()._count(last)
        tries_in(self.shell.data.library).finish(self._opening.save.key, self._opening.record)


class PracticeTable(_DailyTable, CasualTable):
    _is_practice = True

    def __init__(self, opening: Opening, calendar: DailyScene) -> None:
        def restart() -> None:
            opening.shell.data.library.discard(opening.save.path)
            calendar.practise(opening.record.setup.seed)

        actions = _result_actions(opening, calendar)
        super().__init__(opening.shell, opening.connection, actions, opening.save.key, restart)
        self._opening, self._calendar = opening, calendar


class DailyResult(ResultScene):
    def __init__(
        self,
        opening: Opening,
        update: Update,
        actions: ResultActions,
        calendar: DailyScene,
        is_practice: bool,
    ) -> None:
        super().__init__(opening.shell, update, opening.connection.seats, actions)
        tries = tries_in(self.shell.data.library).of(calendar.profile)
        attempt = tries.get(calendar.day)
        self._is_practice, self._day = is_practice, calendar.day
        self._streak = streak_of(tries.values(), dates.today()).current
        self._comparison = None
        if attempt and attempt.outcome:
            self._comparison = Comparison(self, attempt, update.seats[PLAYER], calendar.practise)
            self.part_height = 112
            self._actions = actions._replace(
                first_row={N_("Share"): self._comparison.share, **actions.first_row}
            )

    def add_part(self, area: Area) -> None:
        if not self._comparison:
            return
        language, theme = local_language(), self.style.theme
        heading, rows = area.pad(top=2).rows(38, 66, gap=4)
        own, expert = rows.columns(FILL, FILL, gap=10)
        self._comparison.add(own, expert, is_narrow=True)
        left, right = heading.pad(x=8).columns(FILL, FILL, gap=10)
        if self._is_practice:
            verdict = _("That was practice. Your first try stands.")
        else:
            verdict = self._comparison.verdict
        is_in_streak = self._streak > 1 and self._comparison.attempt.counts_for_streak
        note = streak_words(language, self._streak) if is_in_streak else date_words(language, self._day)
        self.add(
            left.text(verdict or _("Daily deal"), Type.STRONG, theme.accent, "midleft"),
            right.text(note, Type.LABEL, theme.quiet_text, "midright"),
        )

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._comparison:
            self._comparison.update()

    def idle_seconds(self) -> float:
        return min(super().idle_seconds(), self._comparison.idle_seconds() if self._comparison else math.inf)


def _result_actions(opening: Opening, calendar: DailyScene) -> ResultActions:
    return ResultActions(
        {N_("Calendar"): partial(opening.shell.go, calendar)},
        {N_("Practise"): partial(calendar.practise, opening.record.setup.seed), **opening.look_back},
        is_tallied=False,
    )
