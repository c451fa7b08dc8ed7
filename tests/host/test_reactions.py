"""Computers catch, call late, jump in and forget, at a pace that follows from the seed."""

import math
from random import Random

import pytest
from msgspec.structs import replace

from lastcard_gui.bots import LEVELS, simulate
from lastcard_gui.bots.simulate import Contest, play_to_the_end
from lastcard_gui.engine.games import new_own_id
from lastcard_gui.host.record import Setup
from lastcard_gui.tournaments.play_out import play_out
from tests.helpers import setup
from tests.host.timed_table import TimedTable, wild_four

SEEDS = range(100)
NEXT = "red-1 blue-1 blue-2"
OTHER = "yellow-1 yellow-2 yellow-3"
# No card is worth anything, so nobody ever reaches the goal.
ENDLESS = 'name = "Endless"\npack = "piquet"\n[rules]\nending = "points"\n[cards]\n' + "".join(
    f"{rank} = {{points = 0}}\n" for rank in ["7", "8", "9", "10", "J", "Q", "K", "A"]
)


def reaction(table):
    """The next move that comes of waiting, and the seconds that it took."""
    number, start = table.host.number, table.now
    while table.host.number == number and math.isfinite(table.host.wake_at):
        table.wait(table.host.wake_at - table.now)
    return (table.moves[number], table.now - start) if table.host.number > number else None


def person_forgets(seed, level):
    table = TimedTable(wild_four("red-0 blue-7", NEXT, people=1, level=level, seed=seed))
    table.play(0, "play red-0")
    return table


def computer_goes_to_one_card(seed, level):
    table = TimedTable(wild_four("red-0 blue-7", NEXT, people=0, level=level, seed=seed))
    table.play(0, "play red-0 last")
    return table


def test_a_better_computer_catches_more_and_sooner_but_always_leaves_a_second_to_call():
    times = [
        [caught[1] for seed in SEEDS if (caught := reaction(person_forgets(seed, level)))] for level in LEVELS
    ]
    easy, normal, expert = (sum(each) / len(each) for each in times)
    assert easy > normal > expert
    assert 20 < len(times[0]) < len(times[1]) < len(times[2]) < len(SEEDS)
    assert min(map(min, times)) >= 1


def test_a_better_computer_forgets_less_and_random_never_does():
    easy, normal, expert, random = (
        sum(computer_goes_to_one_card(seed, level).moves == ["play red-0"] for seed in SEEDS)
        for level in (*LEVELS, "random")
    )
    assert 40 > easy > normal > expert > random == 0


def test_a_computer_that_forgot_may_call_late_or_be_caught_or_get_away():
    tables = [computer_goes_to_one_card(seed, "easy") for seed in SEEDS]
    endings = [reaction(table) for table in tables if table.moves == ["play red-0"]]
    assert {ending and ending[0] for ending in endings} == {"last by=0", "catch by=1", None}


def test_a_computer_does_not_forget_where_it_would_be_fined_at_once():
    for seed in range(30):
        start = wild_four(
            "red-0 blue-7", NEXT, people=0, level="easy", seed=seed, rules={"missed_call": "fine"}
        )
        table = TimedTable(start)
        table.play(0, "play red-0 last")
        assert table.moves == ["play red-0 last"]


def test_a_computer_that_has_noticed_catches_before_it_takes_its_turn():
    slow = [seed for seed in SEEDS if (caught := reaction(person_forgets(seed, "easy"))) and caught[1] > 2]
    table = person_forgets(slow[0], "easy")
    table.think()
    assert reaction(table)[0] == "catch by=1"
    table.think()
    assert table.moves[2:] == ["play red-1"]


def test_a_late_call_frees_the_computer_that_was_about_to_catch():
    table = person_forgets(1, "expert")
    table.think()
    table.wait(0.9)
    table.submit(0, "last by=0")
    table.think()
    table.wait(0.6)
    assert table.moves[1:] == ["last by=0", "play red-1"]


def test_a_computers_time_counts_from_when_the_person_has_seen_the_play():
    table = TimedTable(wild_four("red-0 blue-7", NEXT, people=1, level="expert"))
    table.submit(0, "play red-0")
    table.wait(20)
    table.show(0)
    move, seconds = reaction(person_forgets(1, "expert"))
    assert reaction(table) == (move, pytest.approx(seconds))


def test_a_resumed_game_has_the_same_reaction():
    for seed in range(10):
        table = person_forgets(seed, "normal")
        resumed = TimedTable(table.host.record_at(0))
        resumed.show()
        assert reaction(resumed) == reaction(table)


@pytest.mark.parametrize(
    ("own", "twin", "move"),
    [
        ("blue-7 blue-8", "red-5 purple-1 purple-2", "play red-5 by=2"),
        ("blue-7 blue-8", "red-5 purple-1", "play red-5 last by=2"),
        ("blue-7 blue-8", "red-7 purple-1 purple-2 purple-3 purple-4 purple-5", "play red-7 with=1 by=2"),
        ("blue-7 blue-8", "red-7 purple-1", None),
    ],
    ids=["plain", "with its call", "taking the smallest hand", "not to take a bigger hand"],
)
def test_a_computer_jumps_in_when_that_helps_it(own, twin, move):
    card = twin.split()[0]
    start = wild_four(f"{card} {own}", NEXT, twin, people=2, level="expert", rules={"seven_zero": True})
    table = TimedTable(start)
    table.play(0, f"play {card}" + " with=1" * (card == "red-7"))
    made = reaction(table)
    assert (made and made[0]) == move


def test_a_computer_that_stands_in_for_an_absent_person_neither_interrupts_nor_forgets():
    for seed in range(30):
        table = TimedTable(wild_four("red-0 blue-7", "red-1 blue-1", seed=seed))
        table.host.hand_to_computer(1, 0)
        table.play(0, "play red-0")
        table.wait(3)
        table.submit(1, "play red-1 last")
        assert table.moves[1:] == ["play red-1 last"]


@pytest.mark.slow
def test_simulate_plays_the_same_game_as_a_table():
    made = set()
    for seed in range(12):
        rules = {"jump_in": True, "seven_zero": True, "packs": 2, "ending": "places", "hand_size": 4}
        start = setup("wildfour", people=0, seats=5, seed=seed, rules=rules)
        table = TimedTable(start)
        while not table.host.record.result:
            table.show(0)
            table.think()
            reaction(table)
        moves = play_to_the_end(start.deal(), ["normal"] * 5, Random(0))
        assert table.moves == [*map(str, moves)]
        made |= {move.kind for move in moves if move.by is not None}
    assert made == {"catch", "last", "play"}


def test_a_tournament_match_with_holds_is_played_out_without_its_game_clock():
    start = setup("wildfour", people=0, rules={"jump_in": True})
    *_, untimed = play_out(start)
    *_, timed = play_out(replace(start, game_seconds=1))
    assert untimed == timed
    assert 0 in untimed.score.margins


def test_computers_end_a_game_that_its_rules_never_would(monkeypatch):
    monkeypatch.setattr(simulate, "LONGEST_GAME", 50)
    assert Contest("own", ("normal", "easy"), 1, {}, ENDLESS).play(0) == [0.5, 0.5]
    *_, last = play_out(Setup(new_own_id(), setup("colours", people=0).seats, 1, game_file=ENDLESS))
    assert last.score.winners == (0, 1)


@pytest.mark.slow
def test_an_own_game_gives_the_same_results_in_several_processes():
    text = 'name = "Ours"\npack = "colour108"\n[rules]\njump_in = true\nmissed_call = "catch"\n'
    contest = Contest("own", ("normal", "easy", "random"), 1, {}, text)
    assert [*contest.results(30, jobs=2)] == [*contest.results(30)]
