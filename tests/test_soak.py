"""A little of the soak, and proof that each of its checks can fail."""

from collections import Counter
from unittest.mock import patch

import pygame
import pytest

from benchmarks import kills, monkey, soak
from benchmarks.kills import Lost, Shelf, Standing, judge
from benchmarks.monkey import DeadEnd, Place, let_loose
from lastcard_gui.host.connection import LocalConnection
from lastcard_gui.host.record import TimeLeft
from lastcard_gui.scenes.menu import Menu
from lastcard_gui.scenes.rules import RulesPage
from lastcard_gui.scenes.table import deal
from lastcard_gui.storage.games.library import Save
from lastcard_gui.storage.settings.values import Settings


def test_the_monkey_finds_nothing_wrong():
    visits = monkey.run(seed=10, events=200)
    assert visits.total() == 200
    assert len({place.scene for place in visits}) > 3


def test_a_seed_gives_the_same_run():
    def run():
        with let_loose(3) as ape:
            ape.run(40)
            saves = {path.name for path in ape.home.glob("saves/*.json")}
            return ape.visits, saves, ape.rng.random()

    assert run() == run()


def test_an_error_stops_the_monkey(monkeypatch):
    monkeypatch.setattr(Menu, "handle", lambda menu, event: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        monkey.run(seed=0, events=50)


def test_the_monkey_starts_again_after_quitting():
    with let_loose(0) as ape:
        first = ape.shell
        ape.hands.post(pygame.QUIT)
        ape.run(1)
        assert first.closing and not ape.shell.closing


def test_a_page_with_no_way_out_is_a_dead_end(monkeypatch):
    monkeypatch.setattr(RulesPage, "escape", lambda page: None)
    with let_loose(0) as ape, pytest.raises(DeadEnd, match="no way to the menu"):
        ape.hands.press("How to play")
        ape.hands.step()
        ape.check_the_way_to_the_menu()


@pytest.mark.parametrize(("broken", "complaint"), [("ready", "never asks"), ("submit", "nothing moves")])
def test_a_table_that_is_stuck_is_a_dead_end(monkeypatch, broken, complaint):
    monkeypatch.setattr(LocalConnection, broken, lambda *anything: None)
    with let_loose(0) as ape, pytest.raises(DeadEnd, match=complaint):
        deal(ape.shell, Settings().setup(seed=1), ape.shell.scene)
        for _turn in range(5):
            ape.check_the_game_goes_on()


def test_places_that_the_monkey_missed_are_named():
    missed = soak.unvisited(Counter([Place("Menu", "lastcard", "en")]))
    assert {"ReplayTable", "NameDialog", "Menu in es", "Menu in ultima"} <= {*missed}
    assert not {"Menu", "Menu in en", "Menu in lastcard"} & {*missed}


def test_a_kill_loses_at_most_the_move_in_hand():
    assert [kill.moves_lost <= 1 for kill in kills.run("ultima", 3)] == [True] * 3


def forgetful(game, pipe):
    keep = Save.keep
    with patch.object(Save, "keep", lambda save, record: record.moves or keep(save, record)):
        kills.play(game, pipe)


def test_a_keeper_that_drops_moves_is_found_out():
    with pytest.raises(Lost):
        list(kills.run("lastcard", 10, forgetful))


def standing(move, left=60, seed=1, phase="play"):
    return Standing(seed, phase, bytes([move]), TimeLeft(game=left))


PLAYING = [standing(0), standing(1), standing(2), standing(2, left=59)]
FINISHED = [*PLAYING, standing(3, phase="over")]
SAVED, NEW_GAME = Shelf([1], [], []), standing(0, seed=2)


@pytest.mark.parametrize(
    ("trail", "shelf", "opening", "lost"),
    [
        (PLAYING, SAVED, standing(2), 0),
        (PLAYING, SAVED, standing(1), 1),
        (FINISHED, SAVED, standing(2), 1),
        (FINISHED, Shelf([], [1], []), NEW_GAME, 0),
        (PLAYING[:1], Shelf([], [], []), NEW_GAME, 1),
    ],
)
def test_lost_moves_are_counted(trail, shelf, opening, lost):
    assert judge(Shelf([], [], []), trail, shelf, opening).moves_lost == lost


@pytest.mark.parametrize(
    ("trail", "shelf", "opening", "complaint"),
    [
        (PLAYING, SAVED, standing(0), "2 moves were lost"),
        (PLAYING, SAVED, standing(2, left=240), "never stood so"),
        ([*PLAYING, standing(2, left=50)], SAVED, standing(2), "clock went back"),
        (PLAYING, Shelf([], [], []), NEW_GAME, "not resumed"),
        (PLAYING, Shelf([1], [], ["set-aside/1.json"]), standing(2), "trouble"),
        (FINISHED, Shelf([], [], []), NEW_GAME, "history"),
        (FINISHED, Shelf([], [1, 1], []), NEW_GAME, "history"),
        (PLAYING, Shelf([1, 1], [], []), standing(2), "unfinished"),
    ],
)
def test_each_kind_of_loss_is_found_out(trail, shelf, opening, complaint):
    with pytest.raises(Lost, match=complaint):
        judge(SAVED, trail, shelf, opening)
