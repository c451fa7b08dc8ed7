"""People catch, call late and jump in: the holds, the races, the clocks and undo."""

import pytest

from lastcard_gui.engine.events import Called, Drew, JumpedIn, Played
from lastcard_gui.engine.refusals import Reason
from lastcard_gui.host.connection import LocalConnection
from lastcard_gui.host.messages import Call, Ready, Resign, Undo
from lastcard_gui.host.replay import Replay
from lastcard_gui.host.trace import Trace
from tests.host.timed_table import TimedTable, wild_four

NEXT = "red-1 blue-1 blue-2"
TWIN = "red-5 purple-1 purple-2"
OTHER = "yellow-1 yellow-2 yellow-3"
FINE = {"missed_call": "fine"}


def exposed(third=OTHER, **more):
    """Seat 0 has gone down to one card without calling, and everyone has seen it."""
    table = TimedTable(wild_four("red-5 blue-7", NEXT, third, **more))
    table.play(0, "play red-5")
    return table


def jumpable(*others, **more):
    table = TimedTable(wild_four("red-5 blue-7 blue-8", NEXT, *(others or [TWIN]), **more))
    table.play(0, "play red-5")
    return table


def kinds(update):
    return [type(event) for event in update.events]


def test_a_missed_call_gets_no_grace_and_holds_the_next_move():
    table = exposed()
    assert (table.update().view.exposed, table.clocks().grace, table.clocks(2).hold.total) == (0, None, 1.5)
    assert table.submit(1, "play red-1") == []
    table.wait(1.49)
    assert table.moves == ["play red-5"]
    table.wait(0.02)
    assert (table.moves, table.update().view.exposed) == (["play red-5", "play red-1"], None)


def test_a_hold_begins_when_the_last_person_has_seen_the_play():
    table = TimedTable(wild_four("red-5 blue-7", NEXT, OTHER))
    table.submit(0, "play red-5")
    table.show(0, 1)
    table.submit(1, "draw")
    table.wait(3)
    assert not table.clocks().hold.running
    table.show(2)
    assert (table.host.wake_at, table.moves) == (4.5, ["play red-5"])


@pytest.mark.parametrize(
    ("play", "rules", "seconds"),
    [
        ("play red-5", {}, 1.2),
        ("play red-5", {"jump_in": False}, None),
        ("play red-0", {}, None),
        ("play red-draw2", {}, None),
        ("play wild suit=red", {}, None),
    ],
)
def test_the_pause_follows_just_the_plays_that_could_be_jumped_on(play, rules, seconds):
    table = TimedTable(wild_four("red-5 red-0 red-draw2 wild", NEXT, OTHER, rules=rules))
    table.play(0, play)
    hold = table.clocks(1).hold
    assert (table.moves, hold and hold.total) == ([play], seconds)


@pytest.mark.parametrize(("seat", "move", "size"), [(2, "catch by=2", 3), (0, "last by=0", 1)])
def test_a_catch_or_late_call_leaves_a_waiting_move_and_the_hold_alone(seat, move, size):
    table = exposed()
    table.submit(1, "play red-1")
    table.wait(1)
    hold = table.clocks().hold
    table.submit(seat, move)
    table.show()
    assert table.clocks().hold == hold
    table.wait(0.5)
    assert (table.moves[1:], table.refusals) == ([move, "play red-1"], [])
    assert table.update().view.sizes[0] == size


def test_a_move_chosen_before_a_catch_still_counts_and_the_turn_clock_runs_on():
    table = exposed(turn_seconds=10)
    assert not table.clocks().turn.running
    table.wait(4.5)
    table.submit(2, "catch by=2")
    assert table.clocks().turn.left_at(table.now) == 7
    table.submit(1, "play red-1", number=1)
    assert table.moves == ["play red-5", "catch by=2", "play red-1"]


def test_a_screen_that_is_ready_for_the_play_is_ready_though_a_catch_has_followed():
    table = TimedTable(wild_four("red-5 blue-7", NEXT, OTHER))
    table.submit(0, "play red-5")
    table.submit(2, "catch by=2")
    for seat in range(3):
        table.send(Ready(seat, 1))
    assert table.clocks().hold.running


@pytest.mark.parametrize(
    "race", [("catch by=1", "catch by=2"), ("last by=0", "catch by=2"), ("catch by=2", "last by=0")]
)
def test_the_first_to_arrive_ends_an_exposure(race):
    table = exposed()
    for move in race:
        table.submit(int(move[-1]), move, number=1)
    assert (table.moves[1:], table.refusals) == ([race[0]], [(int(race[1][-1]), Reason.NOBODY_EXPOSED)])


def test_a_catch_meant_for_an_earlier_exposure_is_too_late():
    table = TimedTable(wild_four("red-5 blue-7", "red-1 blue-1", OTHER))
    table.play(0, "play red-5")
    table.wait(2)
    table.play(1, "play red-1")
    table.submit(2, "catch by=2", number=1)
    assert table.refusals == [(2, Reason.STALE)]


def test_nobody_interrupts_in_anothers_name():
    table = exposed()
    table.submit(1, "catch by=2")
    table.submit(1, "last by=0")
    table.send(Call(1))
    assert (table.moves, table.refusals) == (["play red-5"], [(1, Reason.NOT_YOUR_TURN)] * 2)


def test_a_call_that_arrives_just_after_its_play_is_a_late_call():
    table = exposed()
    table.send(Call(0))
    assert table.moves == ["play red-5", "last by=0"]


def test_a_call_goes_with_a_play_that_is_still_waiting():
    table = TimedTable(wild_four("red-5 blue-7 blue-8", "red-1 blue-1", OTHER))
    table.play(0, "play red-5")
    table.submit(1, "play red-1")
    table.send(Call(1))
    table.wait(2)
    assert table.moves[1:] == ["play red-1 last"]


def test_a_waiting_move_that_a_catch_has_made_illegal_is_refused():
    table = TimedTable(wild_four("red-skip wild", NEXT))
    table.play(0, "play red-skip")
    table.submit(0, "play wild")
    table.submit(1, "catch by=1")
    table.wait(2)
    assert (table.moves[1:], table.refusals) == (["catch by=1"], [(0, Reason.NEEDS_SUIT)])


def test_only_the_first_move_that_a_seat_sends_during_a_hold_waits():
    table = jumpable()
    table.submit(1, "play red-1")
    table.submit(1, "draw")
    table.wait(2)
    assert (table.moves[1:], table.refusals) == (["play red-1"], [(1, Reason.STALE)])


def test_a_jump_in_is_made_at_once_and_a_waiting_move_goes_stale():
    table = jumpable(turn_seconds=10)
    table.submit(1, "play red-1")
    table.submit(2, "play red-5 by=2")
    table.show()
    table.wait(1.2)
    assert (table.moves[1:], table.refusals) == (["play red-5 by=2"], [(1, Reason.STALE)])
    assert (table.update().view.turn, table.clocks().turn.left_at(table.now)) == (0, 10)


def test_a_jump_in_is_still_open_after_the_pause_until_the_next_move():
    table = jumpable()
    table.wait(30)
    table.submit(2, "play red-5 by=2")
    table.submit(1, "play red-1", number=1)
    assert (table.moves[1:], table.refusals) == (["play red-5 by=2"], [(1, Reason.STALE)])


def test_a_jump_in_cannot_cut_short_the_time_to_catch_but_keeps_its_place():
    table = exposed(TWIN)
    table.submit(1, "play red-1")
    table.submit(2, "play red-5 by=2")
    table.wait(1)
    table.submit(1, "catch by=1")
    table.wait(0.5)
    assert (table.moves[1:], table.refusals) == (["catch by=1", "play red-5 by=2"], [(1, Reason.STALE)])


@pytest.mark.parametrize("calls", [True, False])
def test_a_jump_in_that_would_be_fined_waits_for_its_own_players_call(calls):
    table = jumpable("red-5 purple-1", rules=FINE, turn_seconds=5)
    table.submit(1, "play red-1")
    table.play(2, "play red-5 by=2")
    assert (kinds(table.update()), table.refusals) == ([JumpedIn, Played], [(1, Reason.STALE)])
    table.wait(1.9)
    assert (table.send(Call(1)), table.moves[1:], table.clocks().hold) == ([], [], None)
    table.send(Call(2)) if calls else table.wait(0.2)
    assert kinds(table.update()) == [Called if calls else Drew]
    assert table.moves[1:] == ["play red-5 last by=2" if calls else "play red-5 by=2"]
    assert table.clocks().hold


def test_a_play_that_has_waited_still_gets_its_grace():
    table = TimedTable(wild_four("red-5 blue-7 blue-8", "red-1 blue-1", OTHER, rules=FINE))
    table.play(0, "play red-5")
    table.submit(1, "play red-1")
    table.wait(1.3)
    table.send(Call(1))
    assert table.moves[1:] == ["play red-1 last"]


def test_a_swap_needs_no_call_and_so_gets_no_grace():
    table = TimedTable(wild_four("red-7 blue-1", NEXT, OTHER, rules=FINE | {"seven_zero": True}))
    table.play(0, "play red-7 with=2")
    assert (table.moves, table.clocks().grace) == (["play red-7 with=2"], None)


def test_a_timeout_makes_no_call_where_a_missed_one_is_caught():
    table = TimedTable(wild_four("red-5 blue-7", NEXT, rules={"must_play": True}, turn_seconds=5))
    table.show()
    table.wait(5)
    assert (table.moves, table.clocks().hold.total) == (["play red-5"], 1.5)


def test_a_timeout_draws_until_a_card_fits_and_keeps_it():
    rules = {"after_draw": "until_fits"}
    table = TimedTable(wild_four("blue-7", NEXT, stock="blue-3 purple-3 red-3", rules=rules, turn_seconds=5))
    table.show()
    table.wait(5)
    assert table.moves == ["draw", "draw", "draw", "pass"]


def test_a_timeout_pays_and_does_not_challenge():
    table = TimedTable(wild_four("wild4 red-1 red-2", NEXT, turn_seconds=5))
    table.play(0, "play wild4 suit=blue")
    table.wait(5)
    assert table.moves[1:] == ["draw"]


def test_a_move_sent_before_the_game_clock_ran_out_is_made():
    table = jumpable(game_seconds=1)
    table.submit(1, "play red-1")
    table.wait(1)
    assert table.moves[1:] == ["play red-1", "time"]


def test_a_person_who_resigns_leaves_no_move_waiting():
    table = jumpable()
    table.submit(1, "draw")
    table.send(Resign(1))
    table.think()
    table.wait(1.2)
    assert table.moves[1] == "play red-1"


@pytest.mark.parametrize(
    ("own", "rivals", "interruption"),
    [("blue-7 blue-8", "red-5 purple-1", "catch by=0"), ("red-5 blue-8 blue-6", TWIN, "play red-5 by=0")],
)
def test_undo_takes_back_an_interruption_and_gives_the_chance_again(own, rivals, interruption):
    table = TimedTable(wild_four(own, rivals, OTHER, people=1, level="random", stock="yellow-4"))
    for seat, move in [(0, "draw"), (0, "pass"), (1, "play red-5"), (0, interruption)]:
        table.play(seat, move)
    assert Trace(table.host.record).movers == [0, 0, 1, 0]
    table.send(Undo(0))
    assert table.moves == ["draw", "pass", "play red-5"]
    assert interruption in map(str, table.update().view.interruptions())
    assert table.clocks().hold.left == table.clocks().hold.total


def test_undo_goes_past_a_computers_interruption_of_the_persons_turn():
    table = TimedTable(wild_four("red-skip blue-7", NEXT, people=1))
    table.play(0, "play red-skip")
    table.submit(1, "catch by=1")
    table.send(Undo(0))
    assert (table.moves, table.clocks().hold) == ([], None)


def test_undo_takes_back_only_a_move_that_is_waiting():
    table = TimedTable(wild_four("red-skip red-1 blue-7 blue-8", NEXT, people=1))
    table.play(0, "play red-skip")
    table.submit(0, "play red-1")
    table.send(Undo(0))
    table.wait(2)
    assert (table.moves, table.update().is_jump) == (["play red-skip"], True)


def test_a_resumed_game_gives_the_whole_hold_again():
    table = exposed()
    table.wait(1.4)
    resumed = TimedTable(table.host.record_at(table.now))
    resumed.show()
    resumed.submit(1, "draw")
    resumed.wait(1.4)
    resumed.submit(2, "catch by=2")
    resumed.wait(0.2)
    assert resumed.moves[1:] == ["catch by=2", "draw"]


def test_a_screen_shared_by_several_people_sleeps_until_the_hold_ends():
    connection = LocalConnection(exposed().host.record)
    connection.advance(0)
    connection.ready(1)
    connection.advance(1)
    assert (connection.idle_seconds, connection.has_news) == (0.5, False)
    connection.advance(0.5)
    assert (connection.idle_seconds, connection.clocks.hold) == (float("inf"), None)


def test_a_replay_shows_each_interruption_as_a_move():
    table = exposed(TWIN)
    table.submit(1, "catch by=1")
    table.wait(2)
    table.submit(2, "play red-5 by=2")
    replay = Replay(table.host.record, Trace(table.host.record))
    replay.seek(2)
    replay.step()
    assert kinds(replay.advance(0)[-1]) == [JumpedIn, Played]
