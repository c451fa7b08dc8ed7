"""All of a server's tables."""

import logging
from itertools import cycle
from typing import Any

from ..host.thinker import Thinker
from .addresses import is_loopback, new_code
from .limits import Limits
from .protocol import Denial, Why
from .room import Plan, Room
from .store import Store

SEARCHERS = 2  # processes, started only when an expert plays


class Rooms(dict[str, Room]):
    def __init__(self, store: Store, limits: Limits, now: float) -> None:
        self._store, self._limits = store, limits
        self.thinkers = [Thinker() for _ in range(SEARCHERS)]
        self._next_thinker = cycle(self.thinkers)
        for plan in store.rooms(Plan):
            try:
                self[plan.code] = Room(plan, store, next(self._next_thinker), now)
            except ValueError as error:
                logging.getLogger(__name__).warning("table %s cannot go on: %s", plan.code, error)

    def open(self, opener: str, now: float, *plan: Any, **details: Any) -> Room:
        theirs = 0 if is_loopback(opener) else sum(room.plan.opener == opener for room in self.values())
        if len(self) >= self._limits.tables or theirs >= self._limits.tables_an_address:
            raise Denial(Why.TOO_MANY_TABLES)
        code = next(code for code in iter(new_code, "") if code not in self)
        details["opener"] = opener
        self[code] = Room(Plan(code, *plan, **details), self._store, next(self._next_thinker), now)
        return self[code]

    def close(self, room: Room, why: Why) -> None:
        self.pop(room.plan.code).close(why)
