"""Who may arrange a table's next game, and when it starts by itself."""

from .online_game import IDLE_SECONDS
from .seating import Seating
from .store import Member, RoomData

WAIT_FOR_MORE_SECONDS = 15.0  # once a game among strangers could start, how long others have to join it


class NextGame:
    def __init__(self, data: RoomData, seating: Seating, now: float) -> None:
        self._data, self._seating = data, seating
        self.now = now
        self._starts_at: float | None = None
        self._last_ended_at = now
        self._changed_at = now  # when the owner last did something towards the next game

    @property
    def owner(self) -> Member | None:
        """Who may arrange and start it: the earliest member who is not idle, if there is one."""
        if self._data.state == "playing" or self._data.kind == "match":
            return None
        return min(self._seating.members, key=self.is_idle, default=None)

    def owner_for(self, member: Member) -> Member | None:
        """The owner, as this member is told it.

        An owner may ask for a rematch and then walk away. So a minute after a game, everyone who wants the
        rematch may start it.
        """
        return member if self.owner and member.is_keen and self.is_start_overdue else self.owner

    def may_change(self, member: Member) -> bool:
        """Only the earliest member may change the terms or remove a guest, however long they are idle."""
        data = self._data
        return data.kind == "friends" and data.state != "playing" and member is self._seating.members[0]

    def is_idle(self, member: Member) -> bool:
        """True for a guest who has not answered a finished game for a minute, or was replaced during it."""
        if self._data.state != "over" or member.is_keen or not self._seating.is_connected(member):
            return False
        return self._seating.is_replaced(member) or self._is_rematch_overdue

    @property
    def is_start_overdue(self) -> bool:
        return self._is_rematch_overdue and self.now - self._changed_at >= IDLE_SECONDS

    @property
    def starts_in(self) -> float | None:
        return None if self._starts_at is None else self._starts_at - self.now

    @property
    def is_due(self) -> bool:
        """True once everyone is ready, or once strangers have waited long enough for more players."""
        data, ready = self._data, len(self._seating.ready_members)
        if data.setup:
            is_complete = ready == len(self._seating.members) and not data.waits_for_owner
        else:
            is_complete = ready == data.seats and data.kind != "friends"  # friends wait for their owner
        has_waited = self._starts_at is not None and self.now >= self._starts_at
        return ready > 0 and (is_complete or (self._could_start and has_waited))

    def update_countdown(self) -> bool:
        """Start or stop the wait for more players. Returns True if it did either."""
        if self._could_start == (self._starts_at is not None):
            return False
        self._starts_at = self.now + WAIT_FOR_MORE_SECONDS if self._could_start else None
        return True

    def wait_for_owner(self) -> None:
        """After a change, a rematch is not what the guests agreed to, so it does not start by itself."""
        self._data.waits_for_owner, self._changed_at = True, self.now

    def note_start(self) -> None:
        self._data.waits_for_owner, self._starts_at = False, None

    def note_end_of_last(self) -> None:
        self._last_ended_at = self.now

    @property
    def _could_start(self) -> bool:
        data, ready = self._data, len(self._seating.ready_members)
        has_enough_strangers = data.kind == "anyone" and ready > 1 and not data.setup
        return has_enough_strangers or (data.rival is not None and ready > 0)

    @property
    def _is_rematch_overdue(self) -> bool:
        return self._data.state == "over" and self.now - self._last_ended_at >= IDLE_SECONDS
