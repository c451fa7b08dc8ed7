"""A short run of the soak test, and proof that each of its checks can fail."""

import socket
import subprocess
import webbrowser
from collections import Counter
from unittest.mock import patch

import pygame
import pytest

from benchmarks import kills
from benchmarks.kill_tables import CHALLENGES
from benchmarks.kills import FoundAtStart, GameState, Lost, judge
from benchmarks.monkey.dead_ends import DeadEnd, check_the_game_goes_on, check_the_way_to_the_menu
from benchmarks.monkey.plan import plan, unreached
from benchmarks.monkey.routes import ROUTES, screen_of
from benchmarks.monkey.run import Run, let_loose, outcome_of
from benchmarks.monkey.screens import Place, all_screens
from benchmarks.monkey.stored_games import played
from benchmarks.sandbox import Escape, sealed
from lastcard_gui.host.connection import LocalConnection
from lastcard_gui.host.record import TimeLeft
from lastcard_gui.net.server.room import Room
from lastcard_gui.scenes.menu import Menu
from lastcard_gui.scenes.rules import RulesPage
from lastcard_gui.scenes.table import deal
from lastcard_gui.storage.daily.tries import Tries
from lastcard_gui.storage.games.saves import Save
from lastcard_gui.storage.games.tournaments import Tournaments
from lastcard_gui.storage.settings.values import Settings
from lastcard_gui.storage.tour_progress import TourProgress


def test_every_screen_has_a_route():
    assert {"BigScreen", "_TimedStandings", "UnsavedDialog"} <= all_screens()
    assert all_screens() - {screen_of(route).partition(",")[0] for route in ROUTES} == set()


def test_the_plan_spends_every_gesture_and_asks_for_all_that_is_demanded():
    runs = plan(100_000)
    assert sum(run.gestures for run in runs) == 100_000
    assert unreached(Counter(Place(screen_of(run.route), run.game, run.language) for run in runs)) == []


def test_places_that_the_monkey_missed_are_named():
    missed = unreached(Counter([Place("Menu", "lastcard", "en")]))
    assert {"ReplayTable", "NightResult", "PadMenu", "Menu in es", "Menu in ultima"} <= {*missed}
    assert not {"Menu", "Menu in en", "Menu in lastcard"} & {*missed}


@pytest.mark.slow
@pytest.mark.parametrize(
    "route", ["NightResult", "RivalDialog", "UnsavedDialog", "ResultScene, after OnlineTable"]
)
def test_the_stand_ins_bring_the_monkey_to_a_screen(route):
    visits, error = outcome_of(Run(10, 1, route))
    assert not error
    assert [place for place in visits if place.is_on(route)] == [Place(route, "lastcard", "es")]


@pytest.mark.slow
def test_the_monkey_finds_nothing_wrong():
    visits, error = outcome_of(Run(seed=10, gestures=200))
    assert not error
    assert visits.total() == 200
    assert len({place.screen for place in visits}) > 3


@pytest.mark.slow
def test_a_seed_gives_the_same_run():
    def run():
        with let_loose(Run(3, route="BigScreen")) as tester:
            tester.run(40)
            saves = {path.name for path in tester.world.home.glob("saves/*.json")}
            return tester.visits, saves, tester.rng.random()

    assert run() == run()


def test_an_error_stops_the_monkey(monkeypatch):
    monkeypatch.setattr(Menu, "handle", lambda menu, event: 1 / 0)
    assert "ZeroDivisionError" in outcome_of(Run(0, 50)).error


def test_an_error_that_the_server_only_logs_stops_the_monkey(monkeypatch):
    monkeypatch.setattr(Room, "tick", lambda room, now: 1 / 0)
    assert "has been closed" in outcome_of(Run(0, 1, "LobbyScene")).error


def test_a_route_that_leads_elsewhere_is_an_error(monkeypatch):
    monkeypatch.setitem(ROUTES, "MyGames", ROUTES["RulesPage"])
    assert "no MyGames" in outcome_of(Run(0, 1, "MyGames")).error


def test_a_sealed_run_can_neither_connect_nor_start_a_program():
    with socket.create_server(("127.0.0.1", 0)) as listener, socket.socket() as client:
        attempts = (
            lambda: client.connect(listener.getsockname()),
            lambda: socket.create_connection(listener.getsockname()),
            lambda: subprocess.run(["true"], check=True),
            lambda: webbrowser.GenericBrowser("true").open("about:blank"),
        )
        for attempt in attempts:
            with pytest.raises(Escape), sealed():
                attempt()
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()
        client.connect(listener.getsockname())


def test_the_monkey_starts_again_after_quitting():
    with let_loose(Run(0)) as tester:
        first = tester.shell
        tester.hands.post(pygame.QUIT)
        tester.run(1)
        assert first.closing and not tester.shell.closing


def test_a_page_with_no_way_out_is_a_dead_end(monkeypatch):
    monkeypatch.setattr(RulesPage, "escape", lambda page: None)
    with let_loose(Run(0)) as tester, pytest.raises(DeadEnd, match="no way to the menu"):
        tester.hands.press("How to play")
        tester.hands.step()
        check_the_way_to_the_menu(tester.hands)


@pytest.mark.slow
@pytest.mark.parametrize(("broken", "complaint"), [("ready", "never asks"), ("submit", "nothing moves")])
def test_a_table_that_is_stuck_is_a_dead_end(monkeypatch, broken, complaint):
    monkeypatch.setattr(LocalConnection, broken, lambda *anything: None)
    with let_loose(Run(0)) as tester, pytest.raises(DeadEnd, match=complaint):
        deal(tester.shell, Settings().setup(seed=1), tester.shell.scene)
        for _turn in range(5):
            check_the_game_goes_on(tester.hands, tester.rng)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("table", "store", "recovery"),
    [("tour", TourProgress, "catch_up"), ("daily", Tries, "_settled"), ("cup", Tournaments, "_catch_up")],
)
def test_what_a_finished_game_earned_is_missed_unless_it_is_recovered(table, store, recovery):
    challenge = CHALLENGES[table]
    with let_loose(Run(0)) as tester:
        shell = tester.shell
        for _game in range(8 if table == "tour" else 1):  # not every game earns a star
            challenge.deal_next(shell)
            (saved,) = shell.data.library.unfinished()
            shell.go(Menu(shell))
            shell.close_table()
            shell.data.library.begin(saved.stored.id).save(played(saved.stored.record.setup))
        with patch.object(store, recovery, lambda self, *given: given and given[0]):
            assert [*challenge.losses(shell)]
        assert [*challenge.losses(shell)] == []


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
