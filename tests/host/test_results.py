"""Results, resignations and deals under each of the endings."""

import pytest

from lastcard_gui.host.messages import Resign
from tests.host.timed_table import TimedTable, wild_four

FOUR = ("red-1", "red-2 blue-2", "red-3 blue-3 purple-3", "red-4 blue-4 purple-4 yellow-4")


def after_going_out(ending, hands=FOUR, rules=None, **more):
    table = TimedTable(wild_four(*hands, rules={"ending": ending, "jump_in": False} | (rules or {}), **more))
    table.submit(0, "play red-1")
    return table


def summary(table):
    result = table.host.record.result
    return result.winners, result.places, result.measure, result.totals


@pytest.mark.parametrize(
    ("ending", "scores", "expected"),
    [
        ("first_out", None, ((0,), (1, 2, 3, 4), "cards", (0, 2, 3, 4))),
        ("wins", [2, 0, 2, 0], ((0,), (1, 3, 2, 3), "wins", (3, 0, 2, 0))),
        ("points", [480, 0, 90, 10], ((0,), (1, 4, 2, 3), "score", (509, 0, 90, 10))),
    ],
)
def test_a_result_has_every_place_and_the_measure_that_decided_it(ending, scores, expected):
    assert summary(after_going_out(ending, scores=scores)) == expected


def test_elimination_is_measured_in_places():
    table = after_going_out("elimination", ("red-1", "blue-2", "purple-2"))
    assert summary(table) == ((0,), (1, 2, 2), "places", (1, 2, 2))


def test_whoever_went_out_first_wins_when_the_rest_is_settled_by_resigning():
    table = after_going_out("places")
    table.send(Resign(1))
    assert table.host.record.result is None
    table.send(Resign(2))
    assert summary(table)[:2] == ((0,), (1, 3, 3, 2))


def test_a_seat_that_has_taken_its_place_has_nothing_to_resign():
    table = after_going_out("places")
    assert (table.send(Resign(0)), table.host.record.resigned) == ([], ())


def test_a_resigned_seat_is_last_although_its_computer_goes_out_first():
    table = TimedTable(wild_four("red-1", "red-2", "red-3", "blue-4", rules={"ending": "places"}))
    table.send(Resign(0))
    for seat in range(3):
        table.play(seat, f"play red-{seat + 1}")
        table.wait(2)
    assert summary(table)[:2] == ((1,), (4, 1, 2, 3))


@pytest.mark.parametrize(("ending", "measure"), [("wins", "wins"), ("points", "score")])
def test_when_the_leader_of_a_match_resigns_the_next_highest_wins(ending, measure):
    table = TimedTable(wild_four(*FOUR, people=1, rules={"ending": ending}, scores=[2, 0, 1, 0]))
    table.send(Resign(0))
    assert summary(table) == ((2,), (4, 2, 1, 2), measure, (2, 0, 1, 0))


def test_a_seat_that_resigns_is_placed_below_one_that_was_eliminated():
    table = after_going_out("elimination", FOUR[:3])
    table.send(Resign(0))
    assert summary(table)[:2] == ((1,), (3, 1, 2))


def test_a_deal_waits_for_a_person_just_eliminated_but_not_for_one_who_left_earlier():
    table = after_going_out("elimination", rules={"hand_size": 1}, seed=3)
    table.show(0, 1, 2)
    assert table.host.is_between_hands
    table.show(3)
    while not table.host.is_between_hands:
        view = table.update(table.update().view.turn).view
        table.submit(view.seat, max(view.legal_moves(), key=lambda move: (len(move.cards), move.last)))
    table.show(0, 1, 2)
    assert (table.moves.count("deal"), table.update(3).view.hand) == (2, ())


def test_the_hands_are_turned_up_when_the_game_is_over_and_not_before():
    assert after_going_out("places").update(1).final_hands == ()
    hands = after_going_out("first_out").update(1).final_hands
    assert [" ".join(map(str, hand)) for hand in hands] == ["", *FOUR[1:]]
