"""A table of the tour: a casual game in its stop's place, with its feats in sight."""

from functools import partial

from ...host.messages import Update
from ...shell.dialogs import confirm
from ...shell.shell import Scene, Shell
from ...storage.lone_player import choose_lone_player, lone_player
from ...storage.renames import current_name
from ...storage.tour_file import shipped_tour
from ...storage.tour_progress import tour_progress
from ...text.i18n import N_
from ...text.local import _
from ...tournaments.tour.judge import Judge, forgoes_feats
from ...tournaments.tour.progress import Award, Progress
from ...tournaments.tour.stops import PLAYER, Table
from ...ui.render.paint import DrawItem
from ...ui.widgets.controls import Callback
from ...ui.widgets.layout import Area
from ..result import ResultActions, ResultScene
from ..table.layout import TableLayout
from ..table.modes.game import CasualTable, GameTable
from ..table.opening import Opening
from .feat_note import FeatNote
from .map import TourMap
from .result import TourResult
from .stop import TourStop


def make_table(opening: Opening) -> GameTable | None:
    """None if the record names a table that the tour does not have, or nobody who could keep its stars."""
    table, profile = shipped_tour().table_of(opening.record), opening.record.setup.seats[PLAYER].profile
    if table is None or profile is None:
        return None
    data = opening.shell.data
    choose_lone_player(data, current_name(profile, data.library.renames(), opening.save.opened_at))
    return TourTable(opening, table)


class TourTable(CasualTable):
    def __init__(self, opening: Opening, table: Table) -> None:
        shell, record = opening.shell, opening.record
        leaving = ResultActions({N_("Map"): partial(_go_to_table, shell, opening.menu, table)})
        super().__init__(shell, opening.connection, leaving, opening.save.key, opening.restart)
        self.theme_name = shipped_tour().stop_of(table).place
        self._opening = opening
        self._held = tour_progress(shell.data.library).of(lone_player(shell.data)).stars(table)[1:]
        self._judge, self._judged = Judge(table, record), self.builder.update
        self._feats = self._judge.feats(record)
        self._note = FeatNote(shell.audio, table, self._held, self._feats)
        self._award: Award | None = None
        if table.rules_in_words:  # a game that is continued from the menu has not passed its stop
            shell.notice.show(_(table.rules_in_words), alarming=False)

    @property
    def _is_forgone(self) -> bool:
        """Help costs nothing to a player who has both feats' stars already."""
        return forgoes_feats(self._opening.record) and not all(self._held)

    @property
    def _has_new_feat(self) -> bool:
        done = (feat.state == "done" and not held for feat, held in zip(self._feats, self._held, strict=True))
        return any(done) and not self._is_forgone

    def _cost_of_restarting(self) -> str:
        if self._has_new_feat:
            return _("The feats that you have done in this game will be lost. To keep their stars, resign.")
        return super()._cost_of_restarting()

    def _cost_of_resigning(self) -> str:
        if self._has_new_feat:
            return _("You will keep the stars for the feats that you have done.")
        return super()._cost_of_resigning()

    def _new_layout(self) -> TableLayout:
        layout = super()._new_layout()
        self._note_area = Area.from_pixels(self.style, layout.make_room_for_note())
        return layout

    def _note_items(self) -> list[DrawItem]:
        return self._note.draw_items(self._note_area)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._note.advance(seconds)
        # A feat is ticked only once the move that did it has been shown.
        if self.builder.update is not self._judged and not self.animator.busy:
            self._judged = self.builder.update
            self._feats = self._judge.feats(self._opening.record, self._judged.number)
        self._note.show(self._feats, self._is_forgone, self.settings.reduced_motion)

    def idle_seconds(self) -> float:
        return 0 if self._note.busy else super().idle_seconds()

    def _hint(self) -> None:
        if self.builder.may_move:
            self._warn_before(_("Take a hint?"), _("Hint"), super()._hint)

    def _undo(self) -> None:
        if self.builder.update.may_undo:
            self._warn_before(_("Take back your move?"), _("Undo"), super()._undo)

    def _warn_before(self, question: str, words: str, aid: Callback) -> None:
        def go_on() -> None:
            self.shell.go(self)
            aid()

        if self._is_forgone or all(self._held):
            aid()
        else:
            cost = _("This game will then earn no stars for feats. You can still earn the star for winning.")
            confirm(self.shell, question, cost, words, go_on)

    def _count(self, last: Update) -> None:
        """The stars take the place of the evening's tally."""
        self._award = tour_progress(self.shell.data.library).collect(
            self._opening.record, self._opening.save.opened_at
        )

    def _new_result(self, update: Update) -> ResultScene:
        award, shell, menu = self._award, self.shell, self._opening.menu
        assert award
        buttons = [(N_("Try again"), self._opening.play_again)]
        if onward := _next_table(award.after, award.table):
            go_on = partial(_go_to_table, shell, menu, onward)
            buttons.insert(0 if award.stars.win else 1, (N_("Next table"), go_on))
        buttons.append((N_("Map"), partial(_go_to_map, shell, menu, award.before)))
        actions = ResultActions(dict(buttons), self._opening.look_back, is_tallied=False)
        return TourResult(self.shell, update, actions, award, self._is_forgone)


# These are not methods, since the result screen holds them, and must not keep the table in memory.


def _go_to_map(shell: Shell, menu: Scene, before: Progress) -> None:
    shell.go(TourMap(shell, menu, before))


def _go_to_table(shell: Shell, menu: Scene, table: Table) -> None:
    shell.go(TourStop(shell, TourMap(shell, menu), menu, shipped_tour().stop_of(table), table))


def _next_table(progress: Progress, played: Table) -> Table | None:
    """The first open table after this one that has a star left, going round to the start if need be."""
    tables = [table for stop in progress.open_stops for table in stop.tables]
    here = tables.index(played) if played in tables else len(tables)
    return next(
        (table for table in tables[here + 1 :] + tables[:here] if not all(progress.stars(table))), None
    )
