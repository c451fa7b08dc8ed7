"""Keeps out a guest whom a table's owner has removed.

Their token is refused for as long as the table lasts. Anyone can drop a token and follow the link again, so
their address is refused too, but only for a few minutes: the owner may have slipped, or may relent.
"""

from ..features import LOBBIES
from ..protocol import Denial, DenialReason
from .guest import Guest
from .seating import is_same_token
from .store import Member, Removal, RoomData

KEPT_OUT_SECONDS = 300
MOST_REMEMBERED = 32


def note_removal(data: RoomData, member: Member, now: float) -> None:
    removal = Removal(member.token, member.name, member.address, now)
    data.removals = [*data.removals, removal][-MOST_REMEMBERED:]


def require_welcome(data: RoomData, guest: Guest, name: str, token: str, now: float) -> None:
    """Raises Denial for a newcomer who was removed. At an address that a member shares, the name decides."""
    if any(is_same_token(each.token, token) for each in data.removals):
        raise Denial(reason_for(guest, DenialReason.REMOVED))
    is_shared = any(member.token and member.address == guest.address for member in data.members)
    for each in data.removals:
        is_recent = each.address == guest.address and now - each.at < KEPT_OUT_SECONDS
        if is_recent and (each.name == name or not is_shared):
            raise Denial(reason_for(guest, DenialReason.KEPT_OUT))


def reason_for(guest: Guest, why: DenialReason) -> DenialReason:
    """An older client knows neither reason, so it gets the nearest that makes it give up its seat."""
    return why if LOBBIES in guest.features else DenialReason.TABLE_CLOSED
