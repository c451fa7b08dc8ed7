from msgspec.structs import replace

from lastcard_gui.host.host import Host
from tests.host.timed_table import TimedTable, wild_four

TIMED = replace(wild_four("red-1 red-2 red-3", "red-4 red-5 red-6"), turn_seconds=20, game_seconds=60)


def test_a_turn_clock_that_is_turned_off_stays_off_in_later_turns_and_in_the_save():
    table = TimedTable(TIMED)
    table.show()
    table.host.turn_off_clock("turn")
    table.wait(25)
    table.play(0, "play red-1")
    table.wait(25)
    assert table.moves == ["play red-1"]
    resumed = TimedTable(table.host.record_at(table.now))
    assert resumed.clocks().turn is None
    assert resumed.clocks().game.left == 10


def test_time_is_never_called_once_the_game_clock_is_off():
    table = TimedTable(replace(TIMED, turn_seconds=0))
    table.show()
    table.host.turn_off_clock("game")
    table.wait(100)
    assert table.moves == []


def test_a_tournament_keeps_its_clocks():
    host = Host(replace(TIMED, event="league"))
    assert host.turn_off_clock("turn") == []
    assert host.record.setup.turn_seconds == 20
