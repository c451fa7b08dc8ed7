"""Resuming, undoing and replaying."""

import pytest
from msgspec.structs import replace

from lastcard_gui.engine.events import Drew
from lastcard_gui.engine.games import GAMES
from lastcard_gui.engine.moves import DRAW, Move
from lastcard_gui.host.connection import MAX_SAVE_WAIT_SECONDS, LocalConnection
from lastcard_gui.host.replay import Replay
from lastcard_gui.host.trace import Trace
from tests.helpers import play_on, played, setup, state

HANDS = ("hearts-4 hearts-6 clubs-6", "spades-3 spades-4 hearts-8")


class Saver:
    busy = False

    def __init__(self):
        self.records = []

    def save(self, record):
        self.records.append(record)


def short(game, **more):
    return setup(game, rules={"hands": 5} if game == "ultima" else {}, **more)


@pytest.mark.parametrize(
    "game", [pytest.param(game, marks=pytest.mark.slow) if game == "points" else game for game in GAMES]
)
def test_every_move_is_saved_and_resumes_to_the_same_view(game):
    saver, views = Saver(), {}
    play_on(LocalConnection(short(game), saver), lambda update: views.update({update.number: update.view}))
    assert [len(record.moves) for record in saver.records] == [*range(len(saver.records))]
    for record in saver.records[:-1]:
        (update,) = LocalConnection(record).advance(0)
        assert update.view == views[len(record.moves)]
        assert update.is_jump == bool(record.moves)


def test_computers_play_the_same_after_a_game_is_resumed():
    start = setup("checkup", seats=4, seed=5)
    whole = played(start)
    for number in range(1, len(whole.moves)):
        connection = LocalConnection(replace(whole, moves=whole.moves[:number], result=None, snapshot=None))
        if connection.advance(0)[0].view.turn:
            connection.ready(number)
            assert connection.host.record.moves == whole.moves[: number + 1]


def test_the_clocks_are_saved_while_nobody_moves_and_on_stepping_away():
    saver = Saver()
    connection = LocalConnection(
        setup("lastcard", *HANDS, top="hearts-9", turn_seconds=20, game_seconds=60), saver
    )
    connection.advance(0)
    connection.ready(0)
    for _ in range(5):
        connection.advance(1)
    assert (saver.records[-1].clocks.turn, saver.records[-1].clocks.game) == (16, 56)
    connection.save_clocks()
    clocks = LocalConnection(saver.records[-1]).clocks
    assert (clocks.turn.left, clocks.turn.total, clocks.game.left, clocks.game.running) == (15, 20, 55, False)


def test_a_move_is_shown_only_once_it_is_saved_unless_the_disk_hangs():
    saver = Saver()
    connection = LocalConnection(setup("lastcard", *HANDS, top="hearts-9"), saver)
    saver.busy = True
    assert connection.advance(0)
    connection.submit(0, 0, DRAW)
    assert (connection.advance(0.1), connection.has_news) == ([], True)
    assert connection.advance(MAX_SAVE_WAIT_SECONDS)[0].number == 1


def test_a_seat_that_was_handed_over_stays_with_the_computer():
    connection = LocalConnection(setup("colours", people=2, seats=3))
    connection.resign(0)
    assert LocalConnection(connection.host.record_at(0)).seats == (1,)


@pytest.mark.parametrize("game", GAMES)
def test_undo_goes_back_through_each_of_the_persons_choices(game):
    connection, choices = LocalConnection(short(game, seed=4)), []

    def note(update):
        if update.view.to_move and update.view.phase != "between_hands":
            choices.append(update)
        return len(choices) == 4

    play_on(connection, note)
    moves = connection.host.record.moves[:]
    for before in reversed([each for each in choices[:-1] if moves[each.number] != "pass"]):
        connection.undo(0)
        (update,) = connection.advance(0)
        assert (update.view, update.number, update.is_jump) == (before.view, before.number, True)
    assert (update.may_undo, connection.host.record.aids) == (False, {"undo"})


def test_there_is_no_undo_among_people_or_while_a_card_waits_for_its_call():
    together = LocalConnection(setup("lastcard", *HANDS, top="hearts-9", people=2))
    together.submit(0, 0, DRAW)
    together.undo(0)
    alone = LocalConnection(setup("lastcard", "hearts-10 hearts-6 clubs-6", HANDS[1], top="hearts-9"))
    alone.submit(0, 0, Move.parse("play hearts-10"))
    alone.submit(0, 1, Move.parse("play hearts-6"))
    alone.undo(0)
    assert [each.host.record.moves for each in (together, alone)] == [["draw"], ["play hearts-10"]]
    assert together.host.record.aids == alone.host.record.aids == set()


def test_a_game_whose_moves_do_not_replay_goes_on_from_its_snapshot():
    record = played(setup("lastcard", seats=3), lambda update: update.number == 12)
    sound = Trace(record).game
    record.moves[4] = "pass"
    trace = Trace(record)
    assert (trace.length, trace.is_whole, state(trace.game)) == (4, False, state(sound))
    finished = played(record)
    assert finished.result
    assert Trace(finished).game.over
    with pytest.raises(ValueError, match="move 5"):
        Trace(replace(record, snapshot=None))


def test_a_replay_shows_what_the_seat_saw_until_all_hands_are_asked_for():
    record = played(setup("lastcard", seats=3))
    replay = Replay(record, Trace(record))

    def rivals_draws():
        replay.seek(0)
        while replay.place < replay.last:
            replay.step()
        updates = replay.advance(0)
        assert updates[-1].result == record.result
        draws = [event for each in updates for event in each.events if isinstance(event, Drew) and event.seat]
        return {card is None for draw in draws for card in draw.cards}, {len(each.hands) for each in updates}

    assert rivals_draws() == ({True}, {0})
    replay.toggle_hands()
    assert rivals_draws() == ({False}, {3})


def test_any_place_in_a_replay_is_the_game_after_that_many_moves():
    record = played(short("ultima", seats=3))
    trace, game = Trace(record), record.setup.deal()
    for number, move in enumerate(record.moves, 1):
        game.play(move)
        assert state(trace.at(number)) == state(game)
