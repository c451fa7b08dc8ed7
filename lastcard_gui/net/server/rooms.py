"""All of a server's tables, and the limits on opening more."""

import logging
from collections.abc import Iterable
from itertools import cycle
from typing import Literal

from ...bots.process import BotProcess
from ...host.record import Seat
from ...tournaments.tournament import Terms
from ..addresses import is_loopback, new_code
from ..protocol import Denial, DenialReason, Level
from .guest import Guest
from .limits import Limits
from .room import Room
from .store import RoomData, Store

RESERVED_SECONDS = 600  # before a deserted table may be closed for one opened from another address
BOT_PROCESSES = 2  # shared by all tables, and started only when an expert plays


class Rooms(dict[str, Room]):
    """The open tables, by their codes."""

    def __init__(self, store: Store, limits: Limits, now: float) -> None:
        self._store, self._limits = store, limits
        self.bot_processes = [BotProcess() for _ in range(BOT_PROCESSES)]
        self._next_bot_process = cycle(self.bot_processes)
        for data in store.rooms():
            try:
                self[data.code] = Room(data, store, next(self._next_bot_process), now)
            except ValueError as error:
                logging.getLogger(__name__).warning("table %s cannot go on: %s", data.code, error)

    def room_of(self, guest: Guest) -> Room | None:
        return self.get(guest.room_code) if guest.room_code else None

    def open(
        self,
        opener: str,
        now: float,
        kind: Literal["friends", "anyone", "match"],
        terms: Terms,
        seats: int,
        level: Level = "normal",
        rival: Seat | None = None,
    ) -> Room:
        """Open a table for the address `opener`. At a limit, close a deserted table first or raise Denial."""
        theirs = [room for room in self.values() if room.data.opener == opener]
        if len(theirs) >= self._limits.tables_per_address and not is_loopback(opener):
            self._close_oldest_deserted(theirs)
        if len(self) >= self._limits.tables:
            self._close_oldest_deserted(
                room
                for room in self.values()
                if room.data.opener == opener or room.deserted_for > RESERVED_SECONDS
            )
        code = new_code()
        while code in self:
            code = new_code()
        data = RoomData(code, kind, terms, seats, level, rival=rival, opener=opener)
        self[code] = Room(data, self._store, next(self._next_bot_process), now)
        return self[code]

    def close(self, room: Room, why: DenialReason) -> None:
        self.pop(room.data.code).close(why)

    def _close_oldest_deserted(self, rooms: Iterable[Room]) -> None:
        # A tournament's match is spared, since its result is still needed and it soon ends by itself.
        deserted = [
            room
            for room in rooms
            if not room.seating.guests and not any(member.event for member in room.data.members)
        ]
        if not deserted:
            raise Denial(DenialReason.TOO_MANY_TABLES)
        # After a restart all have been deserted equally long, and the time at which they were stored decides.
        self.close(
            max(deserted, key=lambda room: (room.deserted_for, -room.data.kept_at)), DenialReason.TABLE_CLOSED
        )
