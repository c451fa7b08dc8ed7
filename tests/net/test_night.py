"""A games night as its phones and its big screen see it, with no window and no sockets."""

import pytest
from msgspec.structs import replace

from lastcard_gui.engine import events
from lastcard_gui.engine.games import GAMES
from lastcard_gui.engine.moves import Move
from lastcard_gui.engine.refusals import Reason
from lastcard_gui.engine.view import NO_SEAT
from lastcard_gui.host.messages import Refused, Resign, Submit, Update
from lastcard_gui.host.record import Record
from lastcard_gui.host.trace import Trace
from lastcard_gui.net.features import FEATURES
from lastcard_gui.net.night.night import Night
from lastcard_gui.net.protocol import (
    DenialReason,
    Denied,
    Emote,
    Emoted,
    JoinTable,
    Leave,
    Rematch,
    Start,
    TakeSeatBack,
)
from lastcard_gui.net.server.guest import Guest
from lastcard_gui.storage.settings.values import Settings
from tests.helpers import position
from tests.net.night_phones import Phone


class Room:
    """A night, its phones, and a big screen that shows each move at once when it is let."""

    def __init__(self, names="Ana Ben", game="lastcard", seats=2, **settings):
        self.night = Night(Settings(game=game, night_seats=seats, **settings))
        self.phones = [Phone(self.night, name) for name in names.split()]
        self.shown = []

    def deal(self, *hands, **table):
        night = self.night
        setup = replace(night.plan.setup(night.next_players), seed=5)
        if hands:
            setup = replace(setup, position=position(*hands, **table))
        self.game = night.begin(Record(setup), None, None)
        self.wait(0)
        return self

    def wait(self, seconds, shows=True):
        for _ in range(max(1, round(seconds * 4))):
            self.shown += self.game.advance(min(seconds, 0.25))
            if shows:
                self.game.ready(self.shown[-1].number)
            self.night.publish()

    def play_out(self, most_moves=10_000):
        while self.night.is_playing and len(self.moves) < most_moves:
            self.wait(0.25)
            for phone in self.phones:
                phone.play_if_due()
        self.wait(0, shows=False)

    @property
    def moves(self):
        return self.game.host.record.moves


def two_at_a_table(**settings):
    return Room(**settings).deal("hearts-4 hearts-9 clubs-9", "hearts-6 spades-4 spades-9", top="hearts-3")


def test_everyone_sees_who_has_come_and_computers_fill_the_empty_seats():
    room = Room("Ana", seats=4)
    second = Phone(room.night, "Ana", face="owl")
    lobby = room.phones[0].lobby
    assert (lobby.kind, lobby.state, lobby.owner) == ("night", "waiting", None)
    assert [each.name for each in lobby.sitters] == ["Ana", "Ana 2"]
    assert lobby.sitters[1].face == "owl"
    assert second.lobby.token != lobby.token
    seats = room.deal().game.host.record.setup.seats
    assert [(seat.profile, seat.level) for seat in seats] == [
        ("Ana", None),
        ("Ana 2", None),
        *[(None, "normal")] * 2,
    ]


def test_the_table_grows_with_the_people_as_far_as_the_game_allows():
    room = Room("A B C D E", game="ultima")
    assert (room.night.plan.seats, room.night.may_deal) == (4, False)
    room.night.remove(room.night.party.people[0])
    assert room.night.may_deal
    full = Room("A B C D E F G H I")
    assert full.night.plan.seats == 8
    assert full.phones[8].denials == [DenialReason.TABLE_FULL]


def test_only_a_page_with_the_code_gets_in_and_no_phone_starts_the_game():
    room, received = Room(), []
    room.night.handle(Guest("", received.append, FEATURES), JoinTable("Cy", room.night.code), 0)
    room.night.handle(Guest("", received.append, room.phones[0].guest.features), JoinTable("Cy", "WRONG2"), 0)
    room.phones[0].send(Start())
    assert received == [Denied(DenialReason.VERSION), Denied(DenialReason.NO_SUCH_TABLE)]
    assert room.phones[0].denials == [DenialReason.NOT_ALLOWED]


def cards_held_in(update):
    """The cards that an update shows in each seat's hand."""
    shown = {update.seat: [*update.view.hand]}
    for event in update.events:
        if isinstance(event, events.Drew):
            shown.setdefault(event.seat, []).extend(event.cards)
        elif isinstance(event, events.Dealt | events.HandsPassed):
            for seat, hand in enumerate(event.hands):
                shown.setdefault(seat, []).extend(hand)
    for seat, hand in enumerate(update.hands + (() if update.result else update.final_hands)):
        shown.setdefault(seat, []).extend(hand)
    return {seat for seat, cards in shown.items() if any(cards)}


@pytest.mark.parametrize("game", GAMES)
def test_the_big_screen_is_sent_no_hand_and_a_phone_only_its_own(game):
    room = Room(game=game, seats=3).deal()
    room.play_out(most_moves=60)
    assert {message.seat for message in room.shown} == {NO_SEAT}
    assert not any(map(cards_held_in, room.shown))
    for seat, phone in enumerate(room.phones):
        assert {holder for update in phone.all(Update) for holder in cards_held_in(update)} == {seat}
    trace = Trace(room.game.host.record)
    assert sum(len(update.events) for update in room.shown) == sum(map(len, trace.events))


def test_the_big_screen_is_sent_the_same_whatever_the_hidden_cards_are():
    def shown(*hands, stock):
        room = Room(game="wildfour", rules={"wildfour": {"jump_in": True}}).deal(
            *hands, top="red-3", stock=stock
        )
        room.phones[0].play("play red-5")
        room.wait(3)
        room.phones[1].play("draw")
        room.wait(3)
        assert len(room.moves) == 2
        return room.shown

    assert shown("red-5 red-1 blue-2", "red-5 blue-4", stock="purple-1") == shown(
        "red-5 purple-9 yellow-2", "purple-6 purple-8", stock="blue-9"
    )


def test_a_phone_cannot_move_for_another_seat():
    room = two_at_a_table()
    room.phones[1].send(Submit(0, 0, Move.parse("play hearts-4")))
    assert (room.phones[1].denials, room.moves) == ([DenialReason.NOT_ALLOWED], [])


def ana_forgets_to_call():
    room = Room("Ana Ben Cy", game="wildfour").deal(
        "red-5 blue-2", "red-1 red-2 red-4", "purple-1 purple-2 purple-4", top="red-3"
    )
    room.phones[0].play("play red-5")
    return room


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_the_first_catch_to_arrive_wins(order):
    room = ana_forgets_to_call()
    number = room.phones[0].update.number
    for seat in order:
        room.phones[seat].send(Submit(seat, number, Move("catch", by=seat)))
    assert room.moves == ["play red-5", str(Move("catch", by=order[0]))]
    assert room.phones[order[1]].all(Refused)[-1].refusal.reason == Reason.NOBODY_EXPOSED


def test_a_hold_starts_when_the_big_screen_has_shown_the_play_and_waits_for_no_phone():
    room = ana_forgets_to_call()
    room.phones[1].play("play red-1")
    room.wait(10, shows=False)
    assert room.moves == ["play red-5"]
    assert not room.phones[2].clocks.hold.running
    room.wait(1)
    assert room.moves == ["play red-5"]
    assert room.phones[2].clocks.hold.running
    room.wait(1)
    assert room.moves == ["play red-5", "play red-1"]


def test_a_sleeping_phone_keeps_its_turn_and_its_time():
    room = two_at_a_table(turn_seconds={"lastcard": 10})
    ana, ben = room.phones
    room.wait(4)
    ana.drop()
    room.wait(120)
    assert (room.moves, room.game.awaited_seat) == ([], 0)
    assert not (ben.lobby.sitters[0].is_here or ben.clocks.turn.running)
    woken = Phone(room.night, "", ana.lobby.token)
    assert (woken.hand, woken.clocks.turn.left, woken.clocks.turn.running) == (ana.hand, 6, True)


def test_a_computer_plays_only_when_it_is_asked_to_and_until_the_phone_is_back():
    room = two_at_a_table()
    ana, ben = room.phones
    ana.drop()
    room.game.hand_to_computer(0)
    room.wait(1)
    assert len(room.moves) == 1
    woken = Phone(room.night, "", ana.lobby.token)
    ben.play("play hearts-6")
    room.wait(5)
    assert len(room.moves) == 2
    assert woken.update.view.to_move


def test_someone_who_was_replaced_while_connected_takes_the_seat_back():
    room = two_at_a_table()
    ben = room.phones[1]
    room.game.hand_to_computer(1)
    room.wait(0)
    assert ben.lobby.is_replaced
    ben.send(TakeSeatBack())
    assert not ben.lobby.is_replaced
    assert room.game.host.people == [0, 1]


def test_a_connected_players_name_gets_only_a_place_in_the_next_game():
    room = two_at_a_table()
    other = Phone(room.night, "Ana")
    assert (other.lobby.is_late, other.lobby.state, other.all(Update)) == (True, "waiting", [])
    assert room.phones[0].denials == []


def test_a_dead_phones_seat_is_taken_by_name_and_its_owner_always_gets_it_back():
    room = two_at_a_table()
    ana = room.phones[0]
    borrowed = Phone(room.night, "Ana")  # before the old connection is known to be dead
    ana.drop()
    borrowed.send(JoinTable("ana", room.night.code))
    assert (borrowed.hand, len(borrowed.lobby.sitters)) == (ana.hand, 2)
    assert room.night.arrivals[-1] == ("Ana", "on_another_phone")
    own = Phone(room.night, "", ana.lobby.token)
    assert (own.hand, borrowed.denials) == (ana.hand, [DenialReason.OPENED_ELSEWHERE])
    assert Phone(room.night, "Ana", borrowed.lobby.token).lobby.is_late
    assert own.denials == []


def test_a_player_cannot_look_at_an_away_rivals_cards():
    room = two_at_a_table()
    room.phones[0].drop()
    room.phones[1].send(JoinTable("Ana", room.night.code))
    assert {update.seat for update in room.phones[1].all(Update)} == {1}


def test_someone_who_is_removed_while_asleep_is_told_and_a_computer_finishes_for_them():
    room = two_at_a_table()
    ana = room.phones[0]
    ana.drop()
    room.night.remove(room.night.party.people[0])
    room.wait(1)
    assert len(room.moves) == 1
    assert Phone(room.night, "Ana", ana.lobby.token).denials == [DenialReason.REMOVED]
    late = Phone(room.night, "Cy").lobby
    assert ([each.name for each in late.sitters], late.you) == (["Ben", "Cy"], 1)  # no seat to claim
    assert Phone(room.night, "Ana").lobby.is_late


def test_a_paused_game_says_so_and_takes_no_moves():
    room = two_at_a_table(turn_seconds={"lastcard": 10})
    ana = room.phones[0]
    room.game.is_paused = True
    ana.play("play hearts-4")
    assert (ana.lobby.is_paused, ana.clocks.turn.running, room.moves) == (True, False, [])
    assert ana.all(Refused)


def test_the_next_game_has_the_late_and_the_resigned_but_not_those_who_left():
    room = Room("Ana Ben Cy", seats=4).deal()
    ana, ben, cy = room.phones
    late = Phone(room.night, "Di")
    ben.send(Resign(1))
    cy.send(Leave())
    assert ben.lobby.is_late
    room.phones = [ana]
    room.play_out()
    assert (ana.lobby.state, [each.name for each in room.night.yet_to_answer]) == ("over", ["Ana"])
    ana.send(Rematch())
    assert not room.night.yet_to_answer
    room.deal()
    assert [seat.profile for seat in late.update.seats] == ["Ana", "Ben", "Di", None]
    assert (late.update.seat, late.lobby.you, late.lobby.state) == (2, 2, "playing")


def test_a_rematch_leaves_out_someone_whose_game_a_computer_finished():
    room = two_at_a_table()
    room.phones.pop().drop()
    room.game.hand_to_computer(1)
    room.play_out()
    assert [each.name for each in room.night.next_players] == ["Ana"]


def test_someone_late_changes_nothing_about_the_game_under_way():
    room = two_at_a_table()
    before = room.phones[0].lobby
    Phone(room.night, "Cy")
    assert (room.phones[0].lobby.seats, room.phones[0].lobby.terms) == (2, before.terms)


def test_a_saying_reaches_the_big_screen_and_the_phones_but_not_twice_at_once():
    room = two_at_a_table()
    for now in (0, 0.5):
        room.phones[1].send(Emote("oops"), now)
    assert [*room.night.emotes] == room.phones[0].all(Emoted) == [Emoted(1, "oops")]
