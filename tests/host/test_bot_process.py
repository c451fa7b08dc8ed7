"""The process in which searches run."""

import subprocess
import sys
import time
from random import Random

import pytest
from msgspec.structs import replace

from lastcard_gui.bots import BOTS
from lastcard_gui.bots.process import BotProcess
from lastcard_gui.host.connection import LocalConnection
from lastcard_gui.host.host import Host
from lastcard_gui.host.messages import Advice
from lastcard_gui.host.pending_move import MAX_SEARCH_SECONDS, SEARCH_TIMEOUT_SECONDS
from lastcard_gui.host.record import Seat
from lastcard_gui.host.review import Review, Reviewed
from tests.helpers import played, setup

START = setup("lastcard", "hearts-4 hearts-2 clubs-9 spades-K", "spades-3 spades-4", top="hearts-9")
EXPERT_FIRST = replace(START, seats=(Seat("Ada", "expert"), Seat("You")))


@pytest.fixture
def bot_process():
    bot_process = BotProcess()
    yield bot_process
    bot_process.stop()


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def first_move(connection, seconds=0):
    connection.ready(0)
    connection.advance(MAX_SEARCH_SECONDS)
    return wait_for(lambda: (connection.advance(seconds), connection.host.record.moves)[1])[0]


def move_by(bot):
    think = Host(EXPERT_FIRST).open()[-1]
    return str(BOTS[bot](think.view, think.events, Random(think.luck)))


def test_the_worker_makes_the_experts_move_and_it_is_not_made_here(bot_process, monkeypatch):
    expected = move_by("expert")
    monkeypatch.setitem(BOTS, "expert", None)
    assert first_move(LocalConnection(EXPERT_FIRST, bot_process=bot_process)) == expected
    assert bot_process.process.poll() is None


@pytest.mark.parametrize(
    ("script", "seconds"),
    [("input()", 0), ("print('?'); input()", 0), ("input(); input()", 1)],
    ids=["dies", "prints nonsense", "hangs"],
)
def test_normal_moves_when_the_worker_fails_and_the_next_search_has_a_new_one(
    bot_process, monkeypatch, script, seconds
):
    with monkeypatch.context() as patch:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        patch.setattr(
            "lastcard_gui.bots.process._start",
            lambda: subprocess.Popen([sys.executable, "-uc", script], **pipes),
        )
        connection = LocalConnection(EXPERT_FIRST, bot_process=bot_process)
        assert first_move(connection, seconds) == move_by("normal")
        assert connection.now < SEARCH_TIMEOUT_SECONDS + 1
    assert bot_process.ask(Host(EXPERT_FIRST).open()[-1], Advice).finished.result(60)


@pytest.mark.slow
def test_stopping_ends_the_worker_and_cancels_what_was_waiting(bot_process):
    record = played(setup("ultima"))
    tasks = [bot_process.ask(Review(0, record.setup, record.moves), Reviewed) for _ in range(2)]
    wait_for(lambda: tasks[0].answers)
    process = bot_process.process
    bot_process.stop()
    assert [task.finished.result(60) for task in tasks] == [False, False]
    assert (process.wait(60) != 0, tasks[1].answers, bot_process.process) == (True, [], None)


def test_the_worker_ends_when_its_program_does(bot_process):
    bot_process.ask(Host(EXPERT_FIRST).open()[-1], Advice).finished.result(60)
    bot_process.process.stdin.close()
    assert bot_process.process.wait(60) == 0


def test_a_hint_is_the_experts_move_and_marks_the_game(bot_process):
    connection = LocalConnection(START, bot_process=bot_process)
    connection.advance(0)
    connection.hint(1)
    assert (connection.has_news, connection.host.record.aids) == (False, set())
    connection.hint(0)
    (advice,) = wait_for(lambda: connection.advance(0))
    assert (type(advice), str(advice.move)) == (Advice, move_by("expert"))
    assert (connection.host.record.moves, connection.host.record.aids) == ([], {"hint"})


def test_a_worker_rests_only_when_it_has_nothing_to_do(bot_process):
    think = Host(EXPERT_FIRST).open()[-1]
    task = bot_process.ask(think, Advice)
    bot_process.rest()
    assert task.finished.result(60)
    process = bot_process.process
    bot_process.rest()
    assert process.wait(60) is not None
    again = bot_process.ask(think, Advice)
    assert again.finished.result(60)
    assert again.answers == task.answers


def test_an_expert_with_only_one_move_takes_as_long_as_one_with_a_choice(bot_process):
    start = setup("lastcard", "clubs-3", "spades-3 spades-4", top="hearts-9")
    connection = LocalConnection(replace(start, seats=EXPERT_FIRST.seats), bot_process=bot_process)
    assert bot_process.ask(Host(EXPERT_FIRST).open()[-1], Advice).finished.result(
        60
    )  # jobs are done in order
    connection.ready(0)
    connection.advance(MAX_SEARCH_SECONDS / 2)
    assert connection.host.record.moves == []
    connection.advance(MAX_SEARCH_SECONDS / 2)
    assert connection.host.record.moves == ["draw"]


OWN_GAME = """name = "Ours"
pack = "piquet"
[rules]
hand_size = 3
missed_call = "catch"
[cards]
8 = {hands = "swap"}
"""


def test_the_worker_hints_at_and_reviews_a_game_that_it_has_never_seen(bot_process):
    start = setup("own", "hearts-8 clubs-7 clubs-9", "hearts-10 spades-7", top="hearts-9")
    start = replace(start, game_file=OWN_GAME)
    connection = LocalConnection(start, bot_process=bot_process)
    (update,) = connection.advance(0)
    connection.hint(0)
    (advice,) = wait_for(lambda: connection.advance(0))
    assert advice.move in update.view.legal_moves()

    moves = ["draw", "play hearts-10", "catch by=0"]
    review = bot_process.ask(Review(0, start, moves), Reviewed)
    assert review.finished.result(60)
    assert [each.number for each in review.answers] == [0, 1, 2, 3]
    assert review.answers[2].slip is None  # the catch came in the seat's own turn, but is not judged
