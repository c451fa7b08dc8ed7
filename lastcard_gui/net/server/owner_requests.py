"""What a table's owner may do between games: change what is played, and remove a guest."""

from ...tournaments.tournament import Terms
from ..features import LOBBIES
from ..protocol import Arrange, ChangeTerms, Denial, DenialReason, Denied, RemoveGuest
from .admission import Admission, features_if_playable
from .guest import Guest
from .removals import note_removal, reason_for
from .room import Room
from .store import Member


def arrange(room: Room, guest: Guest, member: Member, message: Arrange) -> None:
    if member is not room.next_game.owner_for(member) or room.data.kind != "friends":
        raise Denial(DenialReason.NOT_ALLOWED)
    _set_table(room, guest, room.data.terms, message.seats)
    room.data.level = message.level
    room.publish()


def change_terms(
    room: Room, guest: Guest, member: Member, message: ChangeTerms, admission: Admission, now: float
) -> None:
    _require_right_to_change(room, guest, member)
    terms = admission.with_its_file(guest, message.terms, now, current=room.data.terms)
    _set_table(room, guest, terms, message.seats or _nearest_seats(room, terms))
    member.is_keen = True
    room.next_game.wait_for_owner()
    room.publish()


def remove_guest(room: Room, guest: Guest, member: Member, message: RemoveGuest, now: float) -> None:
    _require_right_to_change(room, guest, member)
    seating = room.seating
    removed = next((each for each in seating.members if each.name == message.name), None)
    if removed is member:
        raise Denial(DenialReason.NOT_ALLOWED)
    if not removed:  # they have just left by themselves
        return
    note_removal(room.data, removed, now)
    if their_guest := seating.guests.get(removed.token):
        seating.eject(removed, reason_for(their_guest, DenialReason.REMOVED))
    seating.remove(removed)
    room.next_game.wait_for_owner()
    room.publish()


def _require_right_to_change(room: Room, guest: Guest, member: Member) -> None:
    guest.require(frozenset({LOBBIES}))
    if not room.next_game.may_change(member):
        raise Denial(DenialReason.NOT_ALLOWED)


def _nearest_seats(room: Room, terms: Terms) -> int:
    """Of the numbers of seats that hold everyone and suit the terms, the nearest to the table's."""
    try:
        game = terms.variant
    except ValueError:
        raise Denial(DenialReason.BAD_TERMS) from None
    enough = [count for count in game.seats if count >= len(room.seating.members)]
    for count in sorted(enough, key=lambda count: abs(count - room.data.seats)):
        try:
            terms.rules_for(count)
        except ValueError:
            continue
        return count
    raise Denial(DenialReason.BAD_TERMS)


def _set_table(room: Room, guest: Guest, terms: Terms, seats: int) -> None:
    """Raises Denial before anything has changed. A guest whose client is too old for it loses their place."""
    seating = room.seating
    if seats < len(seating.members):
        raise Denial(DenialReason.NOT_ALLOWED)
    needed = features_if_playable(terms, seats)
    guest.require(needed)
    for other in [each for each in seating.guests.values() if not needed <= each.features]:
        unseated = seating.member_of(other)
        # The first release shows the first reason, but leaves its lobby only for the second.
        other.send(Denied(DenialReason.VERSION))
        seating.eject(unseated, DenialReason.TABLE_CLOSED)
        seating.remove(unseated)
    room.data.seats = seats
    room.set_terms(terms.without_needless_rules())
