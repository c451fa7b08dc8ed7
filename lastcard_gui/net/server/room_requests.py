"""What each message from a seated player does to their table, and when it is allowed."""

from typing import assert_never

from ...host.messages import Call, Ready, Resign, Submit
from ..features import features_for_move
from ..protocol import (
    Arrange,
    ChangeTerms,
    Denial,
    DenialReason,
    Emote,
    Emoted,
    GiveSeat,
    Leave,
    Rematch,
    RemoveGuest,
    RoomRequest,
    Start,
    TakeSeatBack,
)
from .admission import Admission
from .guest import Guest
from .owner_requests import arrange, change_terms, remove_guest
from .room import Room
from .store import Member

EMOTE_INTERVAL_SECONDS = 1.5  # emotes that come faster are ignored


def handle_room_request(
    room: Room, guest: Guest, message: RoomRequest, admission: Admission, now: float
) -> None:
    """Raises Denial if the guest may not do that now."""
    room.advance_time(now)
    member = room.seating.member_of(guest)
    if isinstance(message, Submit):  # its refusal could have a reason that the client does not know
        guest.require(features_for_move(message.move))
    # An older client does not know TakeSeatBack, so its player takes their seat back by sending an emote.
    if room.seating.is_replaced(member) and not isinstance(message, Ready | Leave):
        room.restore_idle_member(member)
        if room.state == "playing" and isinstance(message, Submit | Rematch):
            message = TakeSeatBack()  # they chose it on a screen that is out of date
    match message:
        case Submit() | Ready() | Call() | Resign():
            _pass_to_game(room, member, message)
        case Arrange():
            arrange(room, guest, member, message)
        case ChangeTerms():
            change_terms(room, guest, member, message, admission, now)
        case RemoveGuest():
            remove_guest(room, guest, member, message, now)
        case Start():
            _start(room, member)
        case Rematch():
            _rematch(room, member)
        case Leave():
            room.leave(guest, now)
        case GiveSeat():
            _give_seat(room, member, message)
        case TakeSeatBack():
            pass  # already done above
        case Emote():
            _emote(room, member, message, now)
        case _:
            assert_never(message)
    room.follow_up()


def _pass_to_game(room: Room, member: Member, message: Submit | Ready | Call | Resign) -> None:
    if not room.game or message.seat != room.seating.seat_of(member):
        raise Denial(DenialReason.NOT_ALLOWED)
    room.game.handle(message)


def _start(room: Room, member: Member) -> None:
    if member is not room.next_game.owner_for(member) or not member.is_keen:
        raise Denial(DenialReason.NOT_ALLOWED)
    room.start_game()


def _rematch(room: Room, member: Member) -> None:
    if room.state != "over" or room.data.kind == "match":
        raise Denial(DenialReason.NOT_ALLOWED)
    member.is_keen = True
    room.publish()


def _give_seat(room: Room, member: Member, message: GiveSeat) -> None:
    if not room.game or message.seat != room.game.idle_seat or message.seat == room.seating.seat_of(member):
        raise Denial(DenialReason.NOT_ALLOWED)
    room.seating.replaced.add(room.data.members[message.seat].token)
    room.game.hand_to_computer(message.seat, has_dropped=False, is_watching=True)


def _emote(room: Room, member: Member, message: Emote, now: float) -> None:
    seating = room.seating
    if now - seating.emoted_at.get(member.token, 0) >= EMOTE_INTERVAL_SECONDS:
        seating.emoted_at[member.token] = now
        for guest in seating.guests.values():
            guest.send(Emoted(seating.seat_of(member), message.emote))
