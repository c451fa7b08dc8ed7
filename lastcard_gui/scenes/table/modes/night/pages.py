"""The scores between hands and the result, which need nobody at the keyboard."""

import math

from .....engine.view import NO_SEAT
from .....host.messages import Update
from .....net.night.connection import NightConnection
from .....net.night.night import Night
from .....shell.dialogs import Overlay
from .....shell.shell import Shell
from .....text.commentary import headline
from .....text.local import _, local_language
from .....text.summary import has_standings
from .....ui.render.paint import DrawItem
from .....ui.render.style import Type
from .....ui.widgets.controls import Callback
from .....ui.widgets.layout import Area
from ....result import ResultActions, ResultScene
from ....score_sheet import NextHand, ScoreSheet, ScoresPage
from ....standings import Standings

LONGEST_SCORES_SECONDS = 15.0
SHORTEST_SCORES_SECONDS = 4.0  # even if every phone has asked for the next hand


class _Footnoted(Overlay):
    def open_panel(self, width: float, height: float) -> Area:
        self._panel = super().open_panel(width, height)
        return self._panel

    def footnote(self, words: str) -> DrawItem:
        """Words under the panel, or across its edge if it fills the window."""
        style, theme = self.style, self.style.theme
        tag = style.tag(words, Type.STRONG, theme.on_accent, theme.accent, room=self._panel.pixel_width)
        place = tag.get_rect(midtop=self._panel.below(0, gap=16).point())
        return tag, place.clamp(style.window).topleft


class _TimedScores(_Footnoted, ScoresPage):
    def __init__(self, shell: Shell, update: Update, game: NightConnection, deal: Callback) -> None:
        super().__init__(shell, update.view, update.seats, NextHand(deal, lambda: False, None))
        self._game = game
        self._shown_for = 0.0

    @property
    def seconds_left(self) -> float:
        seconds = SHORTEST_SCORES_SECONDS if self._game.are_phones_ready else LONGEST_SCORES_SECONDS
        return seconds - self._shown_for

    def update(self, seconds: float) -> None:
        self._shown_for += seconds
        if self.seconds_left <= 0:
            self.escape()

    def idle_seconds(self) -> float:
        return max(self.seconds_left, 0) % 1 or 1

    def draw_items_above(self) -> list[DrawItem]:
        count = max(math.ceil(self.seconds_left), 1)
        return [self.footnote(_("Next hand in {count} s").format(count=count))]


class _TimedStandings(_TimedScores, Standings):
    pass


class _TimedScoreSheet(_TimedScores, ScoreSheet):
    pass


def timed_scores(shell: Shell, update: Update, game: NightConnection, deal: Callback) -> ScoresPage:
    page = _TimedStandings if has_standings(update.view.rules) else _TimedScoreSheet
    return page(shell, update, game, deal)


class NightResult(_Footnoted, ResultScene):
    """The next game begins by itself once everyone has asked for it on their phone."""

    def __init__(
        self, shell: Shell, update: Update, night: Night, actions: ResultActions, play_again: Callback
    ) -> None:
        assert update.seat == NO_SEAT and night.game
        super().__init__(shell, update, range(len(night.game.players)), actions)
        self.title = headline(local_language(), self.result, self._names, None)  # nobody here is "you"
        self._night, self._play_again = night, play_again

    def update(self, seconds: float) -> None:
        super().update(seconds)
        night = self._night
        if any(each.is_keen and each.phone for each in night.next_players) and not night.yet_to_answer:
            self._play_again()

    def draw_items_above(self) -> list[DrawItem]:
        night, words = self._night, _("Choose “Play again” on your phones for another game")
        waited_for = [person.name for person in night.yet_to_answer]
        if waited_for and any(person.is_keen for person in night.everyone[: len(self._people)]):
            words = _("Another game? Waiting for {names}").format(names=", ".join(waited_for))
        return [self.footnote(words), *super().draw_items_above()]
