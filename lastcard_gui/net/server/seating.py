"""Who has a place at an online table, and which of them are connected."""

import secrets

from ...text.i18n import ENGLISH
from ...text.names import table_names
from ..protocol import DenialReason, FromServer
from .guest import Guest
from .store import Member, RoomData

RESERVED_SEAT_SECONDS = 45.0  # outside a game, how long a place is held for someone whose connection dropped


def is_same_token(known: str, given: str) -> bool:
    return secrets.compare_digest(known.encode(), given.encode())


def _new_token() -> str:
    return secrets.token_urlsafe(16)


class Seating:
    """Pairs a room's stored members with their connections. Everything here is keyed by a member's token."""

    def __init__(self, data: RoomData, now: float) -> None:
        self._data = data
        self.guests: dict[str, Guest] = {}
        self.replaced: set[str] = set()  # members who are connected but idle, for whom a computer plays
        self.emoted_at: dict[str, float] = {}
        self._absent_since = {member.token: now for member in data.members}

    @property
    def members(self) -> list[Member]:
        """The members who have not left for good."""
        return [member for member in self._data.members if member.token]

    @property
    def ready_members(self) -> list[Member]:
        """The members who are connected and want to play the next game."""
        return [member for member in self._data.members if member.is_keen and self.is_connected(member)]

    def is_connected(self, member: Member) -> bool:
        return member.token in self.guests

    def is_replaced(self, member: Member) -> bool:
        return member.token in self.replaced

    def seat_of(self, member: Member) -> int:
        return self._data.members.index(member)

    def member_of(self, guest: Guest) -> Member:
        return next(member for member in self._data.members if self.guests.get(member.token) is guest)

    def member_with(self, token: str) -> Member | None:
        return next((each for each in self.members if is_same_token(each.token, token)), None)

    def free_name(self, name: str) -> str:
        """A name that is already at the table gains a number."""
        return table_names(ENGLISH, [*(member.name for member in self.members), name], 0)[-1]

    def add(self, name: str, face: str, event: str, match: int) -> Member:
        """In a tournament, `name` is an account's. It must stay exact, since the seat stands for it."""
        member = Member(
            name if event else self.free_name(name), _new_token(), event=event, match=match, face=face
        )
        self._data.members.append(member)
        return member

    def remove(self, member: Member) -> None:
        """Take a member's place away for good.

        Someone who played in the last game stays in the list, with no token, so that no seat is renumbered.
        """
        data = self._data
        self.replaced.discard(member.token)
        self.emoted_at.pop(member.token, None)
        self._absent_since.pop(member.token, None)
        member.token = ""
        played = sum(seat.is_person for seat in data.setup.seats) if data.setup else 0
        data.members[played:] = [each for each in data.members[played:] if each.token]

    def renew_token(self, member: Member, now: float) -> None:
        """Make a member's old token worthless. A guest who is in the place keeps it."""
        old, member.token = member.token, _new_token()
        self.replaced.discard(old)
        self.emoted_at.pop(old, None)
        self._absent_since[member.token] = self._absent_since.pop(old, now)
        if guest := self.guests.pop(old, None):
            self.guests[member.token] = guest

    def connect(self, guest: Guest, member: Member) -> None:
        """Put a guest in a member's place. Any other connection that was using the place loses it."""
        if self.guests.get(member.token) is not guest:
            self.eject(member, DenialReason.OPENED_ELSEWHERE)
        self.guests[member.token] = guest
        guest.room_code = self._data.code
        self.replaced.discard(member.token)

    def disconnect(self, member: Member, now: float) -> None:
        self.guests.pop(member.token).room_code = None
        self.replaced.discard(member.token)
        self._absent_since[member.token] = now

    def eject(self, member: Member, why: DenialReason) -> None:
        """If the member is connected, send their guest away from the table with a reason."""
        if guest := self.guests.pop(member.token, None):
            guest.room_code = None
            guest.deny(why)

    def renew_reservations(self, now: float) -> None:
        self._absent_since = {member.token: now for member in self.members}

    def overdue_members(self, now: float) -> list[Member]:
        """The members who have been disconnected for longer than a place is held."""
        absent = [member for member in self.members if not self.is_connected(member)]
        return [each for each in absent if now - self._absent_since[each.token] > RESERVED_SEAT_SECONDS]

    def send(self, member: Member, message: FromServer) -> None:
        """Does nothing if the member is not connected."""
        if guest := self.guests.get(member.token):
            guest.send(message)
