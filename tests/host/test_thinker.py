"""The search's own process."""

import subprocess
import sys
import time
from random import Random

import pytest
from msgspec.structs import replace

from lastcard_gui.bots import BOTS
from lastcard_gui.host.connection import LocalConnection
from lastcard_gui.host.host import Host
from lastcard_gui.host.messages import Advice
from lastcard_gui.host.pondering import PATIENCE_SECONDS
from lastcard_gui.host.record import Seat
from lastcard_gui.host.thinker import Thinker
from lastcard_gui.host.worker import Review
from tests.helpers import played, setup

START = setup("lastcard", "hearts-4 hearts-2 clubs-9 spades-K", "spades-3 spades-4", top="hearts-9")
EXPERT_FIRST = replace(START, seats=(Seat("Ada", "expert"), Seat("You")))


@pytest.fixture
def thinker():
    thinker = Thinker()
    yield thinker
    thinker.stop()


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def first_move(connection, seconds=0):
    connection.ready(0)
    return wait_for(lambda: (connection.advance(seconds), connection.host.record.moves)[1])[0]


def by(bot):
    think = Host(EXPERT_FIRST).open()[-1]
    return str(BOTS[bot](think.view, think.events, Random(think.luck)))


def test_the_worker_makes_the_experts_move_and_it_is_not_made_here(thinker, monkeypatch):
    expected = by("expert")
    monkeypatch.setitem(BOTS, "expert", None)
    assert first_move(LocalConnection(EXPERT_FIRST, thinker=thinker)) == expected
    assert thinker.process.poll() is None


@pytest.mark.parametrize(
    ("script", "seconds"),
    [("input()", 0), ("print('?'); input()", 0), ("input(); input()", 1)],
    ids=["dies", "babbles", "hangs"],
)
def test_normal_moves_when_the_worker_fails_and_the_next_search_has_a_new_one(
    thinker, monkeypatch, script, seconds
):
    with monkeypatch.context() as patch:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        patch.setattr(
            "lastcard_gui.host.thinker._start",
            lambda: subprocess.Popen([sys.executable, "-uc", script], **pipes),
        )
        connection = LocalConnection(EXPERT_FIRST, thinker=thinker)
        assert first_move(connection, seconds) == by("normal")
        assert connection.now <= PATIENCE_SECONDS
    assert thinker.ask(Host(EXPERT_FIRST).open()[-1]).finished.result(60)


def test_stopping_ends_the_worker_and_cancels_what_was_waiting(thinker):
    record = played(setup("ultima"))
    errands = [thinker.ask(Review(0, record.setup, record.moves)) for _ in range(2)]
    wait_for(lambda: errands[0].answers)
    process = thinker.process
    thinker.stop()
    assert [errand.finished.result(60) for errand in errands] == [False, False]
    assert (process.wait(60) != 0, errands[1].answers, thinker.process) == (True, [], None)


def test_the_worker_ends_when_its_program_does(thinker):
    thinker.ask(Host(EXPERT_FIRST).open()[-1]).finished.result(60)
    thinker.process.stdin.close()
    assert thinker.process.wait(60) == 0


def test_a_hint_is_the_experts_move_and_marks_the_game(thinker):
    connection = LocalConnection(START, thinker=thinker)
    connection.advance(0)
    connection.hint(1)
    assert (connection.has_news, connection.host.record.aids) == (False, set())
    connection.hint(0)
    (advice,) = wait_for(lambda: connection.advance(0))
    assert (type(advice), str(advice.move)) == (Advice, by("expert"))
    assert (connection.host.record.moves, connection.host.record.aids) == ([], {"hint"})


def test_a_worker_rests_only_when_it_has_nothing_to_do(thinker):
    think = Host(EXPERT_FIRST).open()[-1]
    errand = thinker.ask(think)
    thinker.rest()
    assert errand.finished.result(60)
    process = thinker.process
    thinker.rest()
    assert process.wait(60) is not None
    again = thinker.ask(think)
    assert again.finished.result(60)
    assert again.answers == errand.answers
