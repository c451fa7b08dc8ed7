"""All of a server's tables."""

import logging
from collections.abc import Iterable
from itertools import cycle
from typing import Any

from ...bots.process import BotProcess
from ..addresses import is_loopback, new_code
from ..protocol import Denial, Why
from .limits import Limits
from .room import Plan, Room
from .store import Store

RESERVED_SECONDS = 600  # before a deserted table may give way to one opened from another address
SEARCHERS = 2  # processes, started only when an expert plays


class Rooms(dict[str, Room]):
    def __init__(self, store: Store, limits: Limits, now: float) -> None:
        self._store, self._limits = store, limits
        self.bot_processes = [BotProcess() for _ in range(SEARCHERS)]
        self._next_bot_process = cycle(self.bot_processes)
        for plan in store.rooms(Plan):
            try:
                self[plan.code] = Room(plan, store, next(self._next_bot_process), now)
            except ValueError as error:
                logging.getLogger(__name__).warning("table %s cannot go on: %s", plan.code, error)

    def open(self, opener: str, now: float, *plan: Any, **details: Any) -> Room:
        theirs = [room for room in self.values() if room.plan.opener == opener]
        if len(theirs) >= self._limits.tables_an_address and not is_loopback(opener):
            self._close_oldest_deserted(theirs)
        if len(self) >= self._limits.tables:
            self._close_oldest_deserted(
                room
                for room in self.values()
                if room.plan.opener == opener or room.deserted_for > RESERVED_SECONDS
            )
        code = next(code for code in iter(new_code, "") if code not in self)
        details["opener"] = opener
        self[code] = Room(Plan(code, *plan, **details), self._store, next(self._next_bot_process), now)
        return self[code]

    def _close_oldest_deserted(self, rooms: Iterable[Room]) -> None:
        """A tournament's match is kept, since its result is still needed and it soon ends by itself."""
        deserted = [
            room for room in rooms if not (room.guests or any(each.event for each in room.plan.members))
        ]
        if not deserted:
            raise Denial(Why.TOO_MANY_TABLES)
        # After a restart all have been deserted equally long, and the time at which they were stored decides.
        self.close(max(deserted, key=lambda room: (room.deserted_for, -room.plan.kept_at)), Why.TABLE_CLOSED)

    def close(self, room: Room, why: Why) -> None:
        self.pop(room.plan.code).close(why)
