from collections import Counter
from itertools import combinations

import pytest
from msgspec.structs import replace

from lastcard_gui.bots import LEVELS
from lastcard_gui.engine.moves import DRAW
from lastcard_gui.host.host import Host
from lastcard_gui.host.messages import AskHint, Resign, Submit, Undo
from lastcard_gui.host.record import Seat
from lastcard_gui.tournaments.standings import standings
from lastcard_gui.tournaments.tournament import (
    KNOCKOUT_ROUNDS,
    LEAGUE_SIZES,
    Score,
    Terms,
    Tournament,
    ladder,
)
from tests.helpers import played, setup


def drawn_up(count, kind="league"):
    return Tournament("x", kind, Terms("points"), [Seat(str(each)) for each in range(count)]).draw_up()


@pytest.mark.parametrize("count", LEAGUE_SIZES)
def test_everyone_plays_everyone_once_and_at_most_once_a_round(count):
    league = drawn_up(count)
    assert sorted(match.sides for match in league.matches) == list(combinations(range(count), 2))
    assert league.rounds == count - 1 + count % 2
    assert set(Counter((match.round, side) for match in league.matches for side in match.sides).values()) == {
        1
    }


def table(count, beaten):
    """`beaten` is the points that each loser was left with, by winner and loser."""
    league = drawn_up(count)
    for match in league.matches:
        one, other = match.sides
        match.settle(
            Score((0,), (0, beaten[one, other]))
            if (one, other) in beaten
            else Score((1,), (beaten[other, one], 0))
        )
    return [(row.place, row.entrant) for row in standings(league)]


def test_ties_go_by_wins_among_the_tied_and_then_by_margin():
    assert table(4, {(1, 0): 1, (0, 2): 1, (0, 3): 1, (1, 2): 1, (3, 1): 99, (2, 3): 99}) == [
        (1, 1),
        (2, 0),
        (3, 2),
        (4, 3),
    ]
    assert table(3, {(0, 1): 5, (1, 2): 9, (2, 0): 7}) == [(1, 1), (2, 0), (3, 2)]
    assert table(3, {(0, 1): 5, (1, 2): 5, (2, 0): 5}) == [(1, 0), (1, 1), (1, 2)]


def test_a_draw_is_played_again_and_one_loss_ends_a_knockout():
    run = drawn_up(4, "knockout")
    for winners, due in (((0, 1), [0]), ((0,), [1]), ((1,), [])):
        run.due[0].settle(Score(winners, (0, 0)))
        assert [match.round for match in run.due] == due
    assert (run.is_over, run.wins(0), run.matches[0].draws) == (True, 1, 1)


@pytest.mark.parametrize("game", ["checkup", "points", "ultima"])
def test_a_margin_is_the_games_own(game):
    record = played(setup(game))
    expected = {
        "checkup": map(len, record.snapshot.hands),
        "points": record.snapshot.scores,
        "ultima": (-chips for chips in record.snapshot.scores),
    }
    assert Score.of(record).margins == tuple(expected[game])


@pytest.mark.parametrize("rounds", KNOCKOUT_ROUNDS)
def test_each_rung_of_the_ladder_makes_more_of_its_moves_at_a_higher_level(rounds):
    def strength(seat):
        start = replace(setup("colours", "red-1", "red-2", top="red-3"), seats=(seat, Seat("You")))
        return sum(LEVELS.index(Host(replace(start, seed=seed)).open()[-1].level) for seed in range(60))

    strengths = [*map(strength, ladder("ABCDEFGHI"[:rounds]))]
    assert (strengths[0], strengths[-1], sorted({*strengths})) == (0, 120, strengths)


def test_a_tournament_match_has_no_undo_and_no_hints():
    host = Host(replace(setup("colours", "red-skip red-1 red-4", "red-2", top="red-3"), event="x"))
    assert host.handle(AskHint(0), 0) == []
    host.handle(Submit(0, 0, DRAW), 0)
    assert (host.handle(Undo(0), 0), host.record.aids) == ([], set())


@pytest.mark.parametrize("ending", ["places", "wins", "points", "elimination"])
def test_a_margin_goes_by_the_ending_and_resigning_gives_the_worst(ending):
    rules = {"ending": ending, "wins_to": 2, "points_to": 50}
    record, goal = played(setup("colours", rules=rules)), {"wins": 2, "points": 50}.get(ending)
    (winner,), margins = record.result.winners, Score.of(record).margins
    loser = -record.snapshot.scores[1 - winner] if goal else len(record.snapshot.hands[1 - winner])
    assert (margins[winner], margins[1 - winner]) == (-goal if goal else 0, loser)

    host = Host(record.setup)
    host.handle(Resign(0), 0)
    worst = Terms("colours", rules).worst_margin
    assert (Score.of(host.record_at(0)), worst >= loser) == (Score((1,), (worst, margins[winner])), True)
