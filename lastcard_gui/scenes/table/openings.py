"""Opens tables: a new deal, a saved game, a replay, a review, a lesson or a games night.

`menu` is always the scene to return to when the player leaves a game.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from ...engine.games import new_seed
from ...host.connection import LocalConnection
from ...host.lesson import Lesson
from ...host.messages import Advice
from ...host.record import Record, Seat, Setup
from ...host.replay import Replay
from ...host.trace import Trace
from ...shell.dialogs import report_export
from ...shell.shell import Scene, Shell
from ...storage.files import UnreadableFile
from ...storage.games.night_file import SavedNight
from ...storage.games.record_file import StoredGame, replay_record, replay_warning
from ...storage.games.saves import Save
from ...storage.renames import with_current_names
from ...text.i18n import N_
from ...text.lessons import LESSONS, RIVAL
from ...text.local import _
from ...ui.widgets.controls import Callback
from ..result import ResultActions
from ..review import ReviewScene
from .modes.game import CasualTable, GameTable
from .modes.lesson import LessonTable
from .modes.replay import ReplayTable
from .opening import Opening

if TYPE_CHECKING:  # importing the network's libraries would slow every first game
    from .modes.night.evening import Evening


def deal(shell: Shell, setup: Setup, menu: Scene, known: bool = False, key: str = "") -> None:
    """Start a game. `known` marks a deal that the player has seen before, and `key` is its record's id."""
    shell.data.tallies.begin_game(setup.game, setup.seats)
    _open_table(
        shell, Record(setup, aids={"known_deal"} if known else set()), shell.data.library.begin(key), menu
    )


def resume(shell: Shell, path: Path, menu: Scene) -> None:
    if found := shell.data.library.resume(path):
        save, record, trace = found
        if (night := save.read_night()) is None:
            _open_table(shell, record, save, menu)
        elif evening := _open_evening(shell, menu, night):
            evening.resume(record, save, night)
        if not trace.is_whole:
            shell.notice.show(replay_warning(record, trace))
    else:
        shell.rebuild()


def games_night(shell: Shell, menu: Scene) -> None:
    if evening := _open_evening(shell, menu, SavedNight()):
        evening.show_lobby()


def watch(shell: Shell, stored: StoredGame, menu: Scene, back: Scene, play: Callback | None = None) -> None:
    """`play` takes the place of what "Play this deal" usually does."""
    record = stored.record
    if not (trace := _trace_or_report(shell, record)):
        return
    shell.bot_process.stop()

    def play_the_deal() -> None:
        # In a game from somebody else's file, the player takes the one person's seat under their own name.
        seats = list(with_current_names(record.setup.seats, shell.data.library.renames(), stored.played_at))
        own_seat = shell.settings.setup().seats[0]
        people = [number for number, seat in enumerate(seats) if seat.is_person]
        if len(people) == 1 and not shell.data.library.has_finished(stored.id):
            seats[people[0]] = own_seat
        deal(shell, replace(record.setup.as_casual(), seats=tuple(seats)), menu, known=True)

    replay = Replay(record, trace)
    warning = replay_warning(record, trace)
    leave = partial(shell.go, back)
    shell.go(ReplayTable(shell, replay, leave, play or play_the_deal, partial(export, shell, stored)))
    if warning:
        shell.notice.show(warning)


def review(shell: Shell, stored: StoredGame, menu: Scene, back: Scene) -> None:
    record = stored.record

    def try_from(advice: Advice) -> None:
        seats = with_current_names(record.setup.seats, shell.data.library.renames(), stored.played_at)
        start = Record(
            replace(record.setup.as_casual(), seats=seats),
            record.moves[: advice.number],
            aids={"known_deal", "hint"},
        )
        _open_table(shell, start, shell.data.library.begin(), menu).builder.advice = advice

    if trace := _trace_or_report(shell, record):
        shell.go(ReviewScene(shell, back, record, trace, try_from))


def export(shell: Shell, stored: StoredGame) -> None:
    if path := shell.data.library.export(stored):
        report_export(shell, path)


def teach(shell: Shell, game: str, menu: Scene, play: Callback) -> None:
    seats = (Seat(_("You"), profile=""), Seat(RIVAL, "easy"))
    shell.go(LessonTable(shell, Lesson(game, seats, LESSONS[game]), partial(shell.go, menu), play))


def _trace_or_report(shell: Shell, record: Record) -> Trace | None:
    try:
        return replay_record(record)
    except UnreadableFile as error:
        shell.data.library.problems.messages.append(_("That game couldn’t be opened.") + f" {error}")
        return None


def _ways_to_look_back(shell: Shell, menu: Scene, save: Save) -> dict[str, Callback]:
    """The buttons under a result that open its review and its replay."""

    def open_record(opening: Callable[[Shell, StoredGame, Scene, Scene], None]) -> None:
        assert save.stored
        opening(shell, save.stored, menu, shell.scene)

    return {N_("Review"): partial(open_record, review), N_("Watch the replay"): partial(open_record, watch)}


def _open_evening(shell: Shell, menu: Scene, night: SavedNight) -> "Evening | None":
    from .modes.night.evening import Evening

    return Evening.open(shell, menu, partial(_ways_to_look_back, shell, menu), night)


def _open_table(shell: Shell, record: Record, save: Save, menu: Scene) -> GameTable:
    shell.bot_process.stop()

    def current_setup() -> Setup:
        # Since the game began, a clock may have been turned off or a profile renamed.
        setup = connection.host.record.setup
        seats = with_current_names(setup.seats, shell.data.library.renames(), save.opened_at)
        return replace(setup, seats=seats)

    def play_again() -> None:
        deal(shell, replace(current_setup(), seed=new_seed()), menu)

    def restart() -> None:
        shell.data.library.discard(save.path)
        play_again()

    connection = LocalConnection(record, save, shell.bot_process)
    opening = Opening(
        shell, connection, save, menu, play_again, restart, _ways_to_look_back(shell, menu, save)
    )
    table = _challenge_table(opening) or _ordinary_table(
        opening, lambda: deal(shell, current_setup().as_casual(), menu, known=True)
    )
    shell.go(table)
    return table


def _challenge_table(opening: Opening) -> GameTable | None:
    """None unless the game counts for a part of the tour, or a daily deal, that this version knows."""
    match opening.record.setup.challenge.partition("/")[0]:
        case "tour":
            from ..tour.table import make_table as tour_table

            return tour_table(opening)
        case "daily":
            from ..daily.table import make_table as daily_table

            return daily_table(opening)
    return None


def _ordinary_table(opening: Opening, play_the_deal: Callback) -> GameTable:
    shell, connection, key = opening.shell, opening.connection, opening.save.key
    leave = partial(shell.go, opening.menu)
    if opening.record.setup.event:
        actions = ResultActions({N_("Back to the tournament"): leave}, opening.look_back, is_tallied=False)
        return GameTable(shell, connection, actions, key)
    open_review, open_replay = opening.look_back.values()
    result_actions = ResultActions(
        {N_("Play again"): opening.play_again, N_("Review"): open_review, N_("Menu"): leave},
        {N_("Watch the replay"): open_replay, N_("Play this deal again"): play_the_deal},
    )
    return CasualTable(shell, connection, result_actions, key, opening.restart)
