"""Two games that differ only in other seats' hidden cards look the same to a seat, at every moment."""

from random import Random

import pytest

from lastcard_gui.engine.cards import without
from lastcard_gui.engine.events import Challenged, HandsPassed, JumpedIn
from lastcard_gui.engine.game import Game
from lastcard_gui.host.messages import Update
from lastcard_gui.host.record import Record
from lastcard_gui.host.trace import maker_of
from tests.helpers import setup
from tests.host.timed_table import TimedTable, wild_four

NEXT = "red-1 blue-1 blue-2"
TWIN = "red-5 purple-1 purple-2"
NO_TWIN = "yellow-5 purple-1 purple-2"
STOCK = "blue-3 blue-4 blue-5 blue-6 purple-3 purple-4 purple-5"


def table_with(*hands, **more):
    return TimedTable(wild_four(*hands, stock=STOCK, turn_seconds=20, game_seconds=600, **more))


def with_other_cards(game, move, rng):
    """The same game, with the cards that seat 0 cannot see and the move does not need dealt anew."""
    state, maker = game.state.clone(), maker_of(move, game)
    kept = [list(move.cards) if seat == maker else [] for seat in range(len(state.hands))]
    hidden = [card for seat in (1, 2, 3) for card in without(state.hands[seat], kept[seat])]
    rng.shuffle(hidden)
    for seat in (1, 2, 3):
        size = len(state.hands[seat]) - len(kept[seat])
        state.hands[seat] = kept[seat] + [hidden.pop() for _ in range(size)]
    return Game(state)


def shows_seat_0_something(game, twin, move):
    """True if the rules themselves tell the two games apart, as a swap, a challenge or the end may."""
    if twin.why_illegal(move):
        return True
    one, other = game.clone(), twin.clone()
    events = [[event.seen_by(0) for event in each.play(move)] for each in (one, other)]
    return one.over or (
        events[0] != events[1] and (one.hands[0] != other.hands[0] or move.kind == "challenge")
    )


@pytest.mark.parametrize("missed_call", [pytest.param("catch", marks=pytest.mark.slow), "fine"])
def test_any_move_is_sent_and_timed_the_same_whatever_the_others_hold(missed_call):
    rules = {"jump_in": True, "seven_zero": True, "missed_call": missed_call, "hand_size": 4}
    rng, compared = Random(1), set()
    for seed in range(8):
        start = setup("wildfour", people=4, seats=4, seed=seed, rules=rules, turn_seconds=20)
        game = start.deal()
        while not game.over and game.state.turns < 80:
            moves = game.interruptions() + game.legal_moves()
            move = rng.choice([each for each in moves if each.kind != "draw"] or moves)
            twin = with_other_cards(game, move, rng)
            if not shows_seat_0_something(game, twin, move):
                tables = [TimedTable(Record(start, ["?"], snapshot=each.snapshot())) for each in (game, twin)]
                for table in tables:
                    table.show()
                    table.submit(maker_of(move, game), move)
                    for _step in range(3):
                        table.wait(2.5)
                        table.show()
                assert tables[0].moves[1:] == [str(move)]
                assert tables[0].sent_to(0) == tables[1].sent_to(0)
                updates = [each for _, each in tables[0].sent_to(0) if isinstance(each, Update)]
                compared |= {type(event) for update in updates for event in update.events}
            game.play(move)
    assert compared >= {JumpedIn, HandsPassed, Challenged}


def test_the_pause_is_the_same_whether_or_not_anyone_could_jump_in():
    def seen(third):
        table = table_with("red-5 blue-7 blue-8", NEXT, third)
        table.play(0, "play red-5")
        table.submit(1, "play red-1")
        table.wait(2)
        assert table.moves[1:] == ["play red-1"]
        return table.sent_to(0), table.sent_to(1)

    assert seen(TWIN) == seen(NO_TWIN)


def test_a_jump_in_that_loses_its_race_is_seen_by_nobody_else():
    def seen(fourth):
        table = table_with("red-5 blue-7", NEXT, TWIN, fourth, rules={"packs": 2})
        table.play(0, "play red-5")
        table.submit(2, "play red-5 by=2")
        table.wait(1)
        table.submit(3, "play red-5 by=3")
        table.wait(1)
        assert table.moves[1:] == ["play red-5 by=2"]
        return [table.sent_to(seat) for seat in range(3)]

    assert seen(TWIN) == seen(NO_TWIN)


def test_a_computer_that_is_too_slow_or_does_not_notice_gives_nothing_away():
    def seen(third, seed):
        table = table_with("red-5 blue-7 blue-8", NEXT, third, people=2, level="easy", seed=seed)
        table.play(0, "play red-5")
        table.submit(1, "play red-1")
        wakes_at = table.host.wake_at
        table.wait(2)
        return table.moves[1], wakes_at, table.sent_to(0)

    pairs = [(seen(TWIN, seed), seen(NO_TWIN, seed)) for seed in range(30)]
    assert {holding[0] for holding, _ in pairs} == {"play red-1", "play red-5 by=2"}
    for holding, lacking in pairs:
        assert holding[1] == lacking[1]
        assert holding == lacking or holding[0] == "play red-5 by=2"


def test_a_swap_between_others_shows_only_the_sizes():
    def seen(third):
        table = table_with("red-2 blue-7 blue-8", "red-7 blue-1 blue-2", third, rules={"seven_zero": True})
        table.play(0, "play red-2")
        table.wait(2)
        table.play(1, "play red-7 with=2")
        table.wait(2)
        assert len(table.moves) == 2
        return table.sent_to(0)

    assert seen("red-7 purple-1") == seen("wild4 yellow-1")


@pytest.mark.parametrize(
    ("hands", "answer"),
    [
        (("red-2 blue-7", "purple-7 blue-8"), "draw"),
        (("red-2 blue-7", "red-3 red-4"), "challenge"),
        (("purple-8 blue-7", "wild yellow-4"), "challenge"),
    ],
    ids=["a bluff that is not challenged", "two bluffs", "two honest plays"],
)
def test_a_challenge_tells_only_whether_it_was_a_bluff(hands, answer):
    def seen(kept):
        table = table_with(f"wild4 {kept}", NEXT, TWIN)
        table.play(0, "play wild4 suit=blue")
        table.wait(2)
        table.play(1, answer)
        assert table.moves[1:] == [answer]
        return table.sent_to(1), table.sent_to(2)

    assert seen(hands[0]) == seen(hands[1])
