"""Reviews a finished game, move by move, in the bot process."""

from collections.abc import Iterator

from msgspec import Struct

from ..bots import review
from ..bots.process import BotProcess, BotTask, as_line
from ..bots.review import Slip
from ..engine.moves import Move
from .record import Record, Setup
from .trace import Trace

_MOST_ESTIMATES = 150  # a chart cannot show more, and a match may have a thousand moves


class Review(Struct, frozen=True, tag=True):
    """A job for the bot process: review these moves from one seat's point of view."""

    seat: int
    setup: Setup
    moves: list[str]


class Reviewed(Struct, frozen=True, tag=True):
    """The seat's chance to win after `number` moves, and its mistake if the next move was one."""

    number: int
    chance: float
    slip: Slip | None


class Reviews:
    """Keeps finished reviews for as long as the program runs, since each takes many seconds."""

    def __init__(self, bot_process: BotProcess) -> None:
        self._bot_process = bot_process
        self._tasks: dict[bytes, BotTask[Reviewed]] = {}

    def start(self, seat: int, setup: Setup, moves: list[str]) -> BotTask[Reviewed]:
        """Return a finished review, or else start it in place of whatever the bot process was doing."""
        known = self._tasks.get(key := as_line(job := Review(seat, setup, moves)))
        if not (known and known.finished.done() and known.finished.result()):
            self._bot_process.stop()
            self._tasks[key] = self._bot_process.ask(job, Reviewed)
        return self._tasks[key]


def review_game(job: Review) -> Iterator[Reviewed]:
    """In a long game, the chance to win is estimated only every few moves, and at the end of each hand."""
    trace = Trace(Record(job.setup, job.moves))
    step, chance = trace.length // _MOST_ESTIMATES + 1, 0.0
    for number in range(trace.length + 1):
        view, seen = trace.at(number).view(job.seat), trace.events_seen(job.seat, number)
        made = Move.parse(job.moves[number]) if number < trace.length else None
        # An interruption is a matter of speed, so there is no other move to weigh it against.
        is_own_choice = made and view.to_move and made.by is None and made.kind not in ("deal", "time")
        if number % step == 0 or view.outcome or not made:
            chance = review.chance_to_win(view, seen)
        yield Reviewed(number, chance, review.slip(view, seen, made) if made and is_own_choice else None)
