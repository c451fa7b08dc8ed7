"""Nobody can hold up a table, or keep others from opening one, by doing nothing."""

import pytest

from lastcard_gui.engine.moves import DRAW
from lastcard_gui.host.messages import Ready, Resign, Submit
from lastcard_gui.net.protocol import (
    DenialReason,
    Emote,
    GiveSeat,
    Leave,
    OpenTable,
    Rematch,
    Start,
    TakeSeatBack,
)
from lastcard_gui.net.server.limits import Limits
from lastcard_gui.net.server.online_game import IDLE_SECONDS
from lastcard_gui.net.server.rooms import RESERVED_SECONDS
from lastcard_gui.tournaments.tournament import Terms
from tests.net.fake_server import FakeServer
from tests.net.test_tables import mover_first, table_of


def replaced_at_a_table(fake_server):
    idler, other = mover_first(table_of(fake_server))
    fake_server.wait(IDLE_SECONDS)
    other.say(GiveSeat(idler.update.seat))
    fake_server.visitors.remove(idler)  # so that `play` leaves them idle
    return idler, other


def test_after_a_minute_the_others_may_give_an_idle_seat_to_a_computer(fake_server):
    idler, other = mover_first(table_of(fake_server))
    seat = idler.update.seat
    fake_server.wait(IDLE_SECONDS - 1)
    assert (other.lobby.idle_seat, other.say(GiveSeat(seat))) == (None, DenialReason.NOT_ALLOWED)
    fake_server.wait(30)
    assert (other.lobby.idle_seat, other.update.number) == (seat, 0)
    assert (idler.say(GiveSeat(1 - seat)), idler.say(GiveSeat(seat))) == (DenialReason.NOT_ALLOWED,) * 2
    assert other.say(GiveSeat(seat)) is None
    assert (idler.lobby.is_replaced, other.lobby.is_replaced, other.lobby.idle_seat) == (True, False, None)


def test_an_idle_player_watches_the_computer_finish_the_game(fake_server):
    idler, other = replaced_at_a_table(fake_server)
    idler.say(Ready(idler.update.seat, 0))  # a window says this by itself
    fake_server.play(lambda: other.update.result)
    assert (idler.update.result, idler.update.resigned) == (other.update.result, ())


@pytest.mark.parametrize(
    "sign_of_life",
    [lambda seat: TakeSeatBack(), lambda seat: Emote("oops"), lambda seat: Submit(seat, 0, DRAW)],
)
def test_the_seat_goes_back_to_its_player_who_then_has_another_minute(fake_server, sign_of_life):
    idler, other = replaced_at_a_table(fake_server)
    seat = idler.update.seat
    assert idler.say(sign_of_life(seat)) is None
    fake_server.wait(IDLE_SECONDS - 1)
    assert (other.update.seats[seat].is_person, other.update.number) == (True, 0)
    assert (idler.lobby.is_replaced, other.lobby.idle_seat) == (False, None)


def test_a_table_with_a_turn_clock_leaves_idleness_to_the_clock(fake_server):
    _idler, other = mover_first(table_of(fake_server, turn_seconds=300))
    fake_server.wait(2 * IDLE_SECONDS)
    assert other.lobby.idle_seat is None


def test_an_idle_owner_does_not_block_the_rematch_and_keeps_a_seat_in_it(fake_server):
    owner, other = table_of(fake_server)
    owner.say(Resign(0))
    other.say(Rematch())
    assert other.say(Start()) == DenialReason.NOT_ALLOWED
    fake_server.wait(IDLE_SECONDS)
    assert (other.lobby.owner, other.say(Start())) == (1, None)
    assert [(seat.name, seat.is_person) for seat in other.update.seats] == [("Ana", False), ("Bo", True)]
    assert owner.say(Rematch()) is None
    assert (owner.update.is_jump, other.update.seats[0].is_person) == (True, True)


def test_an_owner_who_asks_for_a_rematch_and_walks_away_does_not_block_it(fake_server):
    owner, other, third = table_of(fake_server, 3, 3)
    fake_server.play(lambda: owner.lobby.state == "over")
    owner.say(Rematch())
    other.say(Rematch())
    assert other.say(Start()) == DenialReason.NOT_ALLOWED
    fake_server.wait(IDLE_SECONDS)
    assert [each.lobby.owner for each in (owner, other, third)] == [0, 1, 0]
    assert (third.say(Start()), other.say(Start()), other.lobby.state) == (
        DenialReason.NOT_ALLOWED,
        None,
        "playing",
    )


def open_and_leave(fake_server, address):
    visitor = fake_server.visitor(address=address)
    why = visitor.say(OpenTable("Ana", Terms("colours"), 2))
    if not why:
        visitor.say(Start())
        visitor.say(Leave())
    fake_server.wait(1)
    return why or visitor


def test_the_oldest_deserted_table_of_an_address_gives_way():
    fake_server = FakeServer(limits=Limits(tables_per_address=3))
    neighbour, *own = (open_and_leave(fake_server, each) for each in ["192.0.2.9", *["192.0.2.1"] * 3])
    own[0].rejoin()
    own.append(open_and_leave(fake_server, "192.0.2.1"))
    assert [each.rejoin() for each in (neighbour, *own)] == [
        None,
        None,
        DenialReason.NO_SUCH_TABLE,
        None,
        None,
    ]


def test_on_a_full_server_another_addresss_table_gives_way_only_once_long_deserted():
    fake_server = FakeServer(limits=Limits(tables=1))
    first = open_and_leave(fake_server, "192.0.2.1")
    assert open_and_leave(fake_server, "192.0.2.2") == DenialReason.TOO_MANY_TABLES
    fake_server.wait(RESERVED_SECONDS, 60)
    assert (open_and_leave(fake_server, "192.0.2.2").rejoin(), first.rejoin()) == (
        None,
        DenialReason.NO_SUCH_TABLE,
    )
