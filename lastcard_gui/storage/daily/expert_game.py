"""The game that `expert` plays from the player's seat. It is worked out in the bot process, and then kept."""

import time
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from ...bots.process import BotProcess, BotTask
from ...engine.shuffle import numbers
from ...host.record import Record, Seat
from ...tournaments.daily.outcome import Outcome
from ...tournaments.daily.plan import Plan
from ...tournaments.daily.search import ExpertJob, ExpertMoved
from ..files import UnreadableFile, write_atomically
from ..games import record_file
from ..games.library import Library
from ..games.record_file import StoredGame

MAX_STARTS = 3  # in case the bot process cannot run at all


class ExpertGame:
    def __init__(self, library: Library, bot_process: BotProcess, plan: Plan, seed: int) -> None:
        self._library, self._bot_process = library, bot_process
        self._setup = plan.setup(Seat("Expert", face="owl"), seed).as_casual()
        self._path = library.folder / "daily" / "expert" / f"{plan.day}.json"
        self._task: BotTask[ExpertMoved] | None = None
        self._starts = 0
        self._stored: StoredGame | None = None
        self.outcome: Outcome | None = None
        with suppress(OSError, UnreadableFile):  # it can always be played again
            stored = record_file.read(self._path)
            if stored.record.result and stored.record.setup.seed == seed:
                self._stored, self.outcome = stored, Outcome.of(stored.record)

    @property
    def is_playing(self) -> bool:
        return self._task is not None

    def start(self) -> None:
        """Does nothing if the game is known or under way. One that was cut short gets a few more starts."""
        self.poll()
        if not (self.outcome or self._task) and self._starts < MAX_STARTS:
            self._starts += 1
            self._task = self._bot_process.ask(ExpertJob(self._setup), ExpertMoved)

    def stop(self) -> None:
        self.poll()
        if self._task:
            self._task = None
            self._bot_process.stop()

    def poll(self) -> None:
        """Call in every frame, to collect the game once it is over."""
        if self._task and self._task.finished.done():
            answers, self._task = self._task.answers, None
            if answers and answers[-1].record:
                self._keep(answers[-1].record)
                self._bot_process.rest()

    def replay(self, name: str) -> StoredGame:
        """The finished game, with that name for the expert."""
        assert self._stored
        record = self._stored.record
        expert, *others = record.setup.seats
        setup = replace(record.setup, seats=(replace(expert, name=name), *others))
        return self._stored._replace(record=replace(record, setup=setup))

    def _keep(self, record: Record) -> None:
        high, low = numbers(self._setup.seed, "expert's record", 2)
        self._stored, self.outcome = (
            StoredGame(f"{high:016x}{low:016x}", time.time(), record),
            Outcome.of(record),
        )
        self._library.writer.write(self._path, partial(self._write, record_file.encode(self._stored)))

    def _write(self, data: bytes) -> None:
        with suppress(OSError):  # nothing of the player's is lost, so they need not be warned
            write_atomically(self._path, data)
