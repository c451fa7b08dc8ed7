"""The clock, date, deals, disk and network round the monkey's window, all of which follow from a seed."""

import errno
import logging
import math
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from random import Random
from unittest.mock import patch

from lastcard_gui.shell.shell import Shell
from lastcard_gui.storage.writer import BackgroundWriter
from lastcard_gui.tournaments.daily.plan import plan_for

from ..picture_cache import keeping_buttons, keeping_fonts, keeping_garbage, keeping_pictures
from ..sandbox import empty_home, sealed
from ..stand_ins import Network, standing_in
from .companions import Company

_FIRST_DAY = date(2027, 1, 1)


class World:
    def __init__(self, home: Path, network: Network, rng: Random) -> None:
        self.home, self._network = home, network
        self.company = Company(network, rng)
        self.is_disk_full = False
        self._seconds = 0.0
        network.arrival_time = self.clock

    def clock(self) -> float:
        return self._seconds

    def advance(self, shell: Shell, seconds: float) -> None:
        self._seconds += seconds
        self._network.advance(seconds)
        self.company.advance(shell, seconds)


class _RaiseErrors(logging.Handler):
    """A server logs a table's error and carries on, which would hide it."""

    def emit(self, record: logging.LogRecord) -> None:
        raise RuntimeError(record.getMessage())


@contextmanager
def seeded_world(seed: int, daily_game: str) -> Iterator[World]:
    rng = Random(f"deals {seed}")
    days = (_FIRST_DAY + timedelta(seed % 365 + later) for later in count())
    today = next(day for day in days if plan_for(day).game == daily_game)
    write = BackgroundWriter.write

    def write_at_once(writer: BackgroundWriter, key: object, job: Callable[[], None]) -> None:
        """A real disk would take a different number of frames each time."""

        def write_if_there_is_room() -> None:
            if world.is_disk_full:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            job()

        write(writer, key, write_if_there_is_room)
        writer.finish()

    with (
        sealed(),
        empty_home() as home,
        keeping_pictures(),
        keeping_fonts(),
        keeping_garbage(),
        keeping_buttons(),
        patch("lastcard_gui.tournaments.daily.dates.today", lambda: today),
        patch("lastcard_gui.scenes.daily.scene._SEARCH_SECONDS", math.inf),
        patch("secrets.randbits", rng.getrandbits),
        patch("secrets.token_hex", lambda size: rng.randbytes(size).hex()),
        patch.object(BackgroundWriter, "write", write_at_once),
        patch.object(logging.getLogger("lastcard_gui"), "handlers", [_RaiseErrors(logging.ERROR)]),
        standing_in(rng.choice) as network,
    ):
        world = World(home, network, Random(f"company {seed}"))
        with patch("time.monotonic", world.clock):
            yield world
