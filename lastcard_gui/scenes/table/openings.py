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
from ...storage.files import UnreadableFile
from ...storage.library import Save
from ...storage.record_file import Stored, shortfall, traced
from ...storage.renames import seats_now
from ...text.i18n import N_, _
from ...text.lessons import LESSONS, RIVAL
from ...text.names import printable
from ...ui.widgets import Callback
from ..result import Onward
from ..review import ReviewScene
from ..stage import Scene, Stage
from .game import CasualTable, GameTable
from .lesson import LessonTable
from .replay import ReplayTable


def deal(stage: Stage, setup: Setup, menu: Scene, known: bool = False, key: str = "") -> None:
    stage.tallies.begin_game(setup.game, setup.seats)
    _sit(stage, Record(setup, aids={"known_deal"} if known else set()), stage.library.begin(key), menu)


def resume(stage: Stage, path: Path, menu: Scene) -> None:
    if found := stage.library.resume(path):
        save, record, trace = found
        _sit(stage, record, save, menu)
        if not trace.is_whole:
            stage.tell(shortfall(record, trace))
    else:
        stage.rebuild()


def watch(stage: Stage, stored: Stored, menu: Scene, back: Scene) -> None:
    record = stored.record
    if not (trace := _traced(stage, record)):
        return
    stage.thinker.stop()

    def play_the_deal() -> None:
        # Whoever sits down to somebody else's record plays it as themselves.
        seats = list(seats_now(record.setup.seats, stage.library.renames(), stored.played_at))
        mine = stage.settings.setup().seats[0]
        people = [number for number, seat in enumerate(seats) if seat.is_person]
        if len(people) == 1 and not stage.library.has_finished(stored.id):
            seats[people[0]] = mine
        deal(stage, replace(record.setup, seats=tuple(seats), event=""), menu, known=True)

    replay, why = Replay(record, trace), shortfall(record, trace)
    stage.go(
        ReplayTable(stage, replay, partial(stage.go, back), play_the_deal, partial(export, stage, stored))
    )
    if why:
        stage.tell(why)


def review(stage: Stage, stored: Stored, menu: Scene, back: Scene) -> None:
    record = stored.record

    def try_from(advice: Advice) -> None:
        seats = seats_now(record.setup.seats, stage.library.renames(), stored.played_at)
        start = Record(
            replace(record.setup, seats=seats, event=""),
            record.moves[: advice.number],
            aids={"known_deal", "hint"},
        )
        _sit(stage, start, stage.library.begin(), menu).composer.advice = advice

    if trace := _traced(stage, record):
        stage.go(ReviewScene(stage, back, record, trace, try_from))


def export(stage: Stage, stored: Stored) -> None:
    if path := stage.library.export(stored):
        stage.tell(_("Exported to {path}").format(path=printable(str(path))), alarming=False)


def teach(stage: Stage, game: str, menu: Scene, play: Callback) -> None:
    seats = (Seat(_("You"), profile=""), Seat(RIVAL, "easy"))
    stage.go(LessonTable(stage, Lesson(game, seats, LESSONS[game]), partial(stage.go, menu), play))


def _traced(stage: Stage, record: Record) -> Trace | None:
    try:
        return traced(record)
    except UnreadableFile as error:
        stage.library.troubles.append(_("That game couldn’t be opened.") + f" {error}")
        return None


def _sit(stage: Stage, record: Record, save: Save, menu: Scene) -> GameTable:
    stage.thinker.stop()

    def same_table() -> Setup:
        return replace(
            record.setup, seats=seats_now(record.setup.seats, stage.library.renames(), save.opened_at)
        )

    def play_again() -> None:
        deal(stage, replace(same_table(), seed=new_seed()), menu)

    def restart() -> None:
        stage.library.discard(save.path)
        play_again()

    def look_back(opening: Callable[[Stage, Stored, Scene, Scene], None]) -> None:
        assert save.stored
        opening(stage, save.stored, menu, stage.scene)

    leave, replay, study = partial(stage.go, menu), partial(look_back, watch), partial(look_back, review)
    connection = LocalConnection(record, save, stage.thinker)
    if record.setup.event:
        onward = Onward(
            {N_("Back to the tournament"): leave}, {N_("Review"): study, N_("Watch the replay"): replay}
        )
        table = GameTable(stage, connection, onward, save.key)
    else:
        onward = Onward(
            {N_("Play again"): play_again, N_("Review"): study, N_("Menu"): leave},
            {
                N_("Watch the replay"): replay,
                N_("Play this deal again"): lambda: deal(stage, same_table(), menu, known=True),
            },
        )
        table = CasualTable(stage, connection, onward, save.key, restart)
    stage.go(table)
    return table
