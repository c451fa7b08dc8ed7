"""The ways to a table, and from one table to the next. `menu` is where they all end."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from ...engine.games import new_seed
from ...host.connection import LocalConnection
from ...host.lesson import Lesson
from ...host.messages import Advice
from ...host.record import Record, Seat, Setup
from ...host.replay import Replay
from ...host.trace import Trace
from ...shell.shell import Scene, Shell
from ...storage.files import UnreadableFile
from ...storage.games.library import Save
from ...storage.games.record_file import Stored, shortfall, traced
from ...storage.renames import seats_now
from ...text.i18n import N_
from ...text.lessons import LESSONS, RIVAL
from ...text.local import _
from ...text.names import printable
from ...ui.widgets.controls import Callback
from ..result import ResultActions
from ..review import ReviewScene
from .modes.game import CasualTable, GameTable
from .modes.lesson import LessonTable
from .modes.replay import ReplayTable


def deal(shell: Shell, setup: Setup, menu: Scene, known: bool = False, key: str = "") -> None:
    shell.data.tallies.begin_game(setup.game, setup.seats)
    _sit(shell, Record(setup, aids={"known_deal"} if known else set()), shell.data.library.begin(key), menu)


def resume(shell: Shell, path: Path, menu: Scene) -> None:
    if found := shell.data.library.resume(path):
        save, record, trace = found
        _sit(shell, record, save, menu)
        if not trace.is_whole:
            shell.notice.show(shortfall(record, trace))
    else:
        shell.rebuild()


def watch(shell: Shell, stored: Stored, menu: Scene, back: Scene) -> None:
    record = stored.record
    if not (trace := _traced(shell, record)):
        return
    shell.bot_process.stop()

    def play_the_deal() -> None:
        # Whoever sits down to somebody else's record plays it as themselves.
        seats = list(seats_now(record.setup.seats, shell.data.library.renames(), stored.played_at))
        mine = shell.settings.setup().seats[0]
        people = [number for number, seat in enumerate(seats) if seat.is_person]
        if len(people) == 1 and not shell.data.library.has_finished(stored.id):
            seats[people[0]] = mine
        deal(shell, replace(record.setup, seats=tuple(seats), event=""), menu, known=True)

    replay, why = Replay(record, trace), shortfall(record, trace)
    shell.go(
        ReplayTable(shell, replay, partial(shell.go, back), play_the_deal, partial(export, shell, stored))
    )
    if why:
        shell.notice.show(why)


def review(shell: Shell, stored: Stored, menu: Scene, back: Scene) -> None:
    record = stored.record

    def try_from(advice: Advice) -> None:
        seats = seats_now(record.setup.seats, shell.data.library.renames(), stored.played_at)
        start = Record(
            replace(record.setup, seats=seats, event=""),
            record.moves[: advice.number],
            aids={"known_deal", "hint"},
        )
        _sit(shell, start, shell.data.library.begin(), menu).builder.advice = advice

    if trace := _traced(shell, record):
        shell.go(ReviewScene(shell, back, record, trace, try_from))


def export(shell: Shell, stored: Stored) -> None:
    if path := shell.data.library.export(stored):
        shell.notice.show(_("Exported to {path}").format(path=printable(str(path))), alarming=False)


def teach(shell: Shell, game: str, menu: Scene, play: Callback) -> None:
    seats = (Seat(_("You"), profile=""), Seat(RIVAL, "easy"))
    shell.go(LessonTable(shell, Lesson(game, seats, LESSONS[game]), partial(shell.go, menu), play))


def _traced(shell: Shell, record: Record) -> Trace | None:
    try:
        return traced(record)
    except UnreadableFile as error:
        shell.data.library.troubles.append(_("That game couldn’t be opened.") + f" {error}")
        return None


def _sit(shell: Shell, record: Record, save: Save, menu: Scene) -> GameTable:
    shell.bot_process.stop()

    def same_table() -> Setup:
        return replace(
            record.setup, seats=seats_now(record.setup.seats, shell.data.library.renames(), save.opened_at)
        )

    def play_again() -> None:
        deal(shell, replace(same_table(), seed=new_seed()), menu)

    def restart() -> None:
        shell.data.library.discard(save.path)
        play_again()

    def look_back(opening: Callable[[Shell, Stored, Scene, Scene], None]) -> None:
        assert save.stored
        opening(shell, save.stored, menu, shell.scene)

    leave, replay, study = partial(shell.go, menu), partial(look_back, watch), partial(look_back, review)
    connection = LocalConnection(record, save, shell.bot_process)
    if record.setup.event:
        onward = ResultActions(
            {N_("Back to the tournament"): leave}, {N_("Review"): study, N_("Watch the replay"): replay}
        )
        table = GameTable(shell, connection, onward, save.key)
    else:
        onward = ResultActions(
            {N_("Play again"): play_again, N_("Review"): study, N_("Menu"): leave},
            {
                N_("Watch the replay"): replay,
                N_("Play this deal again"): lambda: deal(shell, same_table(), menu, known=True),
            },
        )
        table = CasualTable(shell, connection, onward, save.key, restart)
    shell.go(table)
    return table
