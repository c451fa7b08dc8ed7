"""The tuning script, at a small size. It needs the `tune` extra, which only CI insists on."""

import importlib
import os
import runpy
from itertools import islice
from random import Random

import pytest

from lastcard_gui.bots import playouts
from lastcard_gui.bots.simulate import Contest
from lastcard_gui.bots.tuned import TUNED
from lastcard_gui.bots.weights import GENERAL, Betting, weights_name

if not os.environ.get("CI"):
    pytest.importorskip("scipy")
tune = importlib.import_module("tune")


@pytest.fixture(autouse=True)
def weights_put_back():
    before = dict(TUNED)
    yield
    TUNED.clear()
    TUNED.update(before)
    playouts.policy_for.cache_clear()
    playouts.odds_for.cache_clear()
    weights_name.cache_clear()


def test_it_cures_a_player_of_wasting_its_wilds(monkeypatch):
    def wins():
        return sum(shares[0] for shares in Contest("colours", ("normal", "random"), 1, {}).results(300))

    wasteful = TUNED["colours", 2, "play"] = dict.fromkeys(TUNED["colours", 2, "play"], 0.0)
    wasteful.update(wild=1.0, draw=-12.0, take_pick_up=-2.0)
    monkeypatch.setattr(tune.play, "starting", lambda is_for_chips: wasteful)
    playouts.policy_for.cache_clear()
    before = wins()
    tune.tune("colours", 2, rounds=1, count=1000, seed=1)
    assert TUNED["colours", 2, "play"]["wild"] < 0 < TUNED["colours", 2, "odds"]["wilds_short"]
    assert wins() > before + 20


def test_it_writes_one_tables_weights_and_keeps_the_others(monkeypatch, tmp_path):
    path = tmp_path / "tuned.py"
    path.write_text("TUNED = {('eights', 2, 'play'): {'wild': -1.5}}")
    monkeypatch.setattr(tune.tuned, "__file__", str(path))
    tune.tune("ultima", 2, rounds=1, count=100, seed=1)
    tune.save("ultima", 2)
    assert runpy.run_path(str(path))["TUNED"] == {
        ("eights", 2, "play"): {"wild": -1.5},
        ("ultima", 2, "play"): TUNED["ultima", 2, "play"],
        ("ultima", 2, "bets"): {key: TUNED["ultima", 2, "bets"][key] for key in Betting._fields},
    }


def test_the_general_weights_practise_on_many_games_and_only_on_those_that_use_them():
    tables = {state.rules for state in islice(tune.practice.deals(GENERAL, 2, Random(1)), 300)}
    assert {*map(weights_name, tables)} == {GENERAL}
    assert len({rules.pack for rules in tables}) > 3
