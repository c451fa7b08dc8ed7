"""The commands that every table has on its toolbar."""

from collections.abc import Callable

from ...host.connection import Connection
from ...host.replay import starting_scores
from ...shell.dialogs import Answer
from ...shell.shell import Scene, Shell
from ...text.local import _, local_language
from ...text.summary import scores_title
from ...ui.input.actions import Action
from ..rules import RulesPage
from ..standings import scores_page
from .animation.animator import EventAnimator
from .extras import Extras
from .hud.log_panel import LogPanel
from .hud.pause import PauseMenu
from .hud.toolbar import Tool
from .input.move_builder import MoveBuilder
from .turns import Turns


class Commands:
    def __init__(
        self,
        shell: Shell,
        connection: Connection,
        animator: EventAnimator,
        builder: MoveBuilder,
        turns: Turns,
        exit_answers: Callable[[], list[Answer]],
    ) -> None:
        self._shell, self._settings, self._connection = shell, shell.settings, connection
        self._animator, self._builder, self._turns = animator, builder, turns
        self._exit_answers = exit_answers
        self._rules = animator.table_cards.rules

    def tools(self, extras: Extras, log: LogPanel) -> dict[Action, Tool]:
        by_suit, muted = self._settings.sort_by == "suit", self._settings.muted
        pause = _("Pause") if self._connection.can_pause else _("Menu")
        tools = {Action.PAUSE: Tool(pause, "pause", self.pause, corner="topleft", labelled_by=Action.BACK)}
        tools |= extras.tools(self.open)
        if self._rules.definition.is_match:
            title = scores_title(local_language(), self._rules)
            tools[Action.SCORE_SHEET] = Tool(title, "crown", self._show_sheet)
        return tools | {
            Action.HURRY: Tool(_("Hurry to my turn"), "hurry", self._hurry),
            Action.SORT: Tool(_("Sort by rank") if by_suit else _("Sort by suit"), "sort", self._sort),
            Action.LOG: Tool(_("Log"), "log", log.toggle),
            Action.RULES: Tool(_("Rules"), "rules", self._show_rules),
            Action.MUTE: Tool(
                _("Sound on") if muted else _("Mute"), "mute" if muted else "sound", self._mute
            ),
        }

    def pause(self) -> None:
        self.open(PauseMenu(self._shell, self._rules, self._exit_answers, self._connection))

    def open(self, page: Scene) -> None:
        """Open a page over the table. The hand is hidden first, as somebody else may come to the screen."""
        self._turns.hide_cards()
        self._shell.go(page)

    def _hurry(self) -> None:
        turns = self._turns
        is_held = self._connection.clocks.hold is not None and not self._builder.view.to_move
        turns.hurrying = self._animator.busy or turns.busy or is_held
        if turns.may_skip:
            turns.skip_to_result()

    def _sort(self) -> None:
        """Sort the hand. If it was sorted already, switch between sorting by suit and by rank."""
        table_cards, settings = self._animator.table_cards, self._settings
        before = table_cards.hand[:]
        table_cards.sort()
        if table_cards.hand == before:
            settings.sort_by = "rank" if settings.sort_by == "suit" else "suit"
            table_cards.sort()
            self._shell.data.save_settings()

    def _mute(self) -> None:
        self._settings.muted = not self._settings.muted
        self._shell.data.save_settings()

    def _show_rules(self) -> None:
        self.open(RulesPage(self._shell, self._rules))

    def _show_sheet(self) -> None:
        start = starting_scores(self._connection)
        self.open(scores_page(self._shell, self._builder.view, self._animator.seats, start=start))
