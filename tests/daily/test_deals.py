"""A date is the same deal for everybody. If a pinned value fails, read docs/daily.md before changing it."""

import json
import math
import os
import subprocess
import sys
from collections import Counter
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from lastcard_gui.bots.inference import Inference
from lastcard_gui.bots.process import BotProcess
from lastcard_gui.bots.search import Comparison
from lastcard_gui.engine.games import rules_for
from lastcard_gui.host.connection import LocalConnection
from lastcard_gui.host.record import Record, Seat
from lastcard_gui.storage.games import record_file
from lastcard_gui.text.characters import CHARACTERS
from lastcard_gui.text.daily import rules_words
from lastcard_gui.text.i18n import ENGLISH
from lastcard_gui.tournaments.daily.outcome import Outcome
from lastcard_gui.tournaments.daily.plan import plan_for
from lastcard_gui.tournaments.daily.search import ExpertJob, ExpertMoved, winning_game
from tests.daily import pinned
from tests.daily.games import follow, own_moves
from tests.helpers import stored

PINNED = json.loads(Path(__file__).with_name("pinned.json").read_text("utf-8"))
PLANS = [plan_for(date(2027, 1, 1) + timedelta(days)) for days in range(730)]


def test_no_date_has_changed_its_table_or_its_computers():
    assert (pinned.ten_years(), pinned.tuning()) == (PINNED["ten years"], PINNED["tuning"])
    assert len({deal["table"][0] for deal in PINNED["deals"].values()}) == 10


@pytest.mark.parametrize("day", pinned.DAYS, ids=str)
def test_a_date_has_its_cards_and_its_computers_answer_as_they_did(day):
    assert pinned.deal(day) == PINNED["deals"][str(day)]


@pytest.mark.slow
def test_another_process_with_another_hash_seed_agrees():
    command, root = [sys.executable, "-m", "tests.daily.pinned"], Path(__file__).parents[2]
    printed = subprocess.check_output(command, cwd=root, env=os.environ | {"PYTHONHASHSEED": "4321"})
    assert json.loads(printed) == PINNED


@pytest.mark.slow
def test_the_expert_plays_the_same_in_the_worker():
    day, process = pinned.EXPERT_DAYS[0], BotProcess()
    task = process.ask(ExpertJob(winning_game(plan_for(day)).setup), ExpertMoved)
    assert task.finished.result()
    process.stop()
    assert pinned.digest(task.answers[-1].record.moves) == PINNED["expert"][str(day)]


@pytest.mark.parametrize("is_portable", [True, False])
def test_only_a_portable_search_is_unmoved_by_a_maths_library_that_rounds_otherwise(monkeypatch, is_portable):
    game, exp = plan_for(date(2026, 12, 26)).setup(Seat("Ana"), 1).deal(), math.exp
    view = game.view(game.turn)

    def results():
        moves = view.legal_moves()
        comparison = Comparison(Inference(view, []), view.seat, moves, Random(1), is_portable=is_portable)
        comparison.run(moves, 12)
        return comparison.results

    before = results()
    monkeypatch.setattr(math, "exp", lambda power: math.nextafter(exp(power), math.inf))
    assert (results() == before) == is_portable


def test_every_game_comes_round_and_none_comes_two_days_running():
    counts = Counter(plan.game for plan in PLANS)
    assert len(counts) == 10 and max(counts.values()) - min(counts.values()) <= 2
    assert all(one.game != other.game for one, other in pairwise(PLANS))


def test_a_day_of_ultima_can_be_won_as_quickly_as_the_others():
    plan = next(plan for plan in PLANS if plan.game == "ultima")
    assert Outcome.of(winning_game(plan)).turns < 30
    assert rules_words(ENGLISH, plan) == "Both start on 3 chips\nAt most 5 hands"


def test_nothing_at_any_table_depends_on_time():
    names = {character.name for character in CHARACTERS}
    for plan in PLANS:
        setup = plan.setup(Seat("Ana"), 1)
        definition = rules_for(plan.game, len(setup.seats), plan.rules).definition
        assert not (definition.has_catching or definition.jump_in or setup.turn_seconds or setup.game_seconds)
        assert all(seat.level in ("easy", "normal") and seat.name in names for seat in plan.opponents)


@pytest.mark.parametrize("day", pinned.DAYS[:10], ids=str)
def test_the_winning_moves_win_under_any_name_at_any_pace_and_after_resuming(day):
    won = winning_game(plan := plan_for(day))
    half = Record(plan.setup(Seat("Ada", profile="Ada"), won.setup.seed), won.moves[: len(won.moves) // 2])
    resumed = record_file.decode(record_file.encode(stored(half))).record
    for start, seconds in ((half.setup, 500), (resumed, 0.001)):
        connection = LocalConnection(start)
        assert follow(connection, won, seconds).result.winners == (0,)
        assert connection.host.record.moves == won.moves


def test_a_call_just_after_the_card_is_the_same_move_as_one_before_it():
    won = winning_game(plan_for(date(2026, 12, 26)))
    connection, moves, late_calls = LocalConnection(won.setup), own_moves(won), 0
    host = connection.host
    while not host.record.result:
        connection.ready(host.number)
        connection.advance(1)
        if host.is_holding_play:
            connection.call(0)
            late_calls += 1
        elif host.seat_to_move == 0:
            connection.submit(0, host.number, replace(moves.pop(0), last=False))
    assert late_calls and host.record.moves == won.moves
