"""A short run of the soak test, and proof that each of its checks can fail."""

from collections import Counter
from unittest.mock import patch

import pygame
import pytest

from benchmarks import kills, monkey, soak
from benchmarks.kills import FoundAtStart, GameState, Lost, judge
from benchmarks.monkey import DeadEnd, Place, let_loose
from lastcard_gui.host.connection import LocalConnection
from lastcard_gui.host.record import TimeLeft
from lastcard_gui.scenes.menu import Menu
from lastcard_gui.scenes.rules import RulesPage
from lastcard_gui.scenes.table import deal
from lastcard_gui.storage.games.saves import Save
from lastcard_gui.storage.settings.values import Settings


@pytest.mark.slow
def test_the_monkey_finds_nothing_wrong():
    visits = monkey.run(seed=10, events=200)
    assert visits.total() == 200
    assert len({place.scene for place in visits}) > 3


@pytest.mark.slow
def test_a_seed_gives_the_same_run():
    def run():
        with let_loose(3) as tester:
            tester.run(40)
            saves = {path.name for path in tester.home.glob("saves/*.json")}
            return tester.visits, saves, tester.rng.random()

    assert run() == run()


def test_an_error_stops_the_monkey(monkeypatch):
    monkeypatch.setattr(Menu, "handle", lambda menu, event: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        monkey.run(seed=0, events=50)


def test_the_monkey_starts_again_after_quitting():
    with let_loose(0) as tester:
        first = tester.shell
        tester.hands.post(pygame.QUIT)
        tester.run(1)
        assert first.closing and not tester.shell.closing


def test_a_page_with_no_way_out_is_a_dead_end(monkeypatch):
    monkeypatch.setattr(RulesPage, "escape", lambda page: None)
    with let_loose(0) as tester, pytest.raises(DeadEnd, match="no way to the menu"):
        tester.hands.press("How to play")
        tester.hands.step()
        tester.check_the_way_to_the_menu()


@pytest.mark.slow
@pytest.mark.parametrize(("broken", "complaint"), [("ready", "never asks"), ("submit", "nothing moves")])
def test_a_table_that_is_stuck_is_a_dead_end(monkeypatch, broken, complaint):
    monkeypatch.setattr(LocalConnection, broken, lambda *anything: None)
    with let_loose(0) as tester, pytest.raises(DeadEnd, match=complaint):
        deal(tester.shell, Settings().setup(seed=1), tester.shell.scene)
        for _turn in range(5):
            tester.check_the_game_goes_on()


def test_places_that_the_monkey_missed_are_named():
    missed = soak.unvisited(Counter([Place("Menu", "lastcard", "en")]))
    assert {"ReplayTable", "NameDialog", "Menu in es", "Menu in ultima"} <= {*missed}
    assert not {"Menu", "Menu in en", "Menu in lastcard"} & {*missed}


@pytest.mark.slow
def test_a_kill_loses_at_most_the_move_being_saved():
    assert [kill.moves_lost <= 1 for kill in kills.run("ultima", 3)] == [True] * 3


def play_without_saving_moves(game, pipe):
    keep = Save.save
    with patch.object(Save, "save", lambda save, record: record.moves or keep(save, record)):
        kills.play(game, pipe)


@pytest.mark.slow
def test_a_save_that_drops_moves_is_detected():
    with pytest.raises(Lost):
        list(kills.run("lastcard", 10, play_without_saving_moves))


def state(move, left=60, seed=1, phase="play"):
    return GameState(seed, phase, bytes([move]), TimeLeft(game=left))


PLAYING = [state(0), state(1), state(2), state(2, left=59)]
FINISHED = [*PLAYING, state(3, phase="over")]
SAVED, NEW_GAME = FoundAtStart([1], [], []), state(0, seed=2)


@pytest.mark.parametrize(
    ("states", "found", "opening", "lost"),
    [
        (PLAYING, SAVED, state(2), 0),
        (PLAYING, SAVED, state(1), 1),
        (FINISHED, SAVED, state(2), 1),
        (FINISHED, FoundAtStart([], [1], []), NEW_GAME, 0),
        (PLAYING[:1], FoundAtStart([], [], []), NEW_GAME, 1),
    ],
)
def test_lost_moves_are_counted(states, found, opening, lost):
    assert judge(FoundAtStart([], [], []), states, found, opening).moves_lost == lost


@pytest.mark.parametrize(
    ("states", "found", "opening", "complaint"),
    [
        (PLAYING, SAVED, state(0), "2 moves were lost"),
        (PLAYING, SAVED, state(2, left=240), "never stood so"),
        ([*PLAYING, state(2, left=50)], SAVED, state(2), "clock went back"),
        (PLAYING, FoundAtStart([], [], []), NEW_GAME, "not resumed"),
        (PLAYING, FoundAtStart([1], [], ["set-aside/1.json"]), state(2), "trouble"),
        (FINISHED, FoundAtStart([], [], []), NEW_GAME, "history"),
        (FINISHED, FoundAtStart([], [1, 1], []), NEW_GAME, "history"),
        (PLAYING, FoundAtStart([1, 1], [], []), state(2), "unfinished"),
    ],
)
def test_each_kind_of_loss_is_detected(states, found, opening, complaint):
    with pytest.raises(Lost, match=complaint):
        judge(SAVED, states, found, opening)
