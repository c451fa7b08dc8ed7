"""Whatever people send, and whenever they send it, the table goes on and its record replays."""

from random import Random

import pytest

from lastcard_gui.host.messages import Call, Resign, Undo
from lastcard_gui.host.trace import Trace
from lastcard_gui.storage.games.record_file import decode, encode
from tests.helpers import setup, stored
from tests.host.timed_table import TimedTable

CHOICES = {
    "missed_call": ["catch", "catch", "fine"],
    "jump_in": [True, True, False],
    "seven_zero": [True, False],
    "must_play": [True, False],
    "after_draw": ["end", "play", "until_fits"],
    "multiples": ["never", "always"],
    "ending": ["first_out", "places", "wins", "points", "elimination"],
    "hand_size": [2, 3],
    "packs": [1, 2],
    "wins_to": [2],
    "points_to": [50],
}


def do_something(table, rng):
    record = table.host.record
    seat = rng.choice([seat for seat, each in enumerate(record.setup.seats) if each.is_person])
    if seat in record.resigned:
        return
    update, luck = table.update(seat), rng.random()
    moves = update.view.interruptions() + update.view.legal_moves()
    if luck < 0.4 and moves:
        plays = [move for move in moves if move.cards or move.by is not None]
        table.submit(seat, rng.choice(plays or moves), update.number - (rng.random() < 0.1))
    elif luck < 0.6:
        table.show(seat)
    elif luck < 0.75:
        table.think()
    elif luck < 0.96:
        table.wait(rng.uniform(0, 2))
    else:
        table.send(rng.choices([Call, Undo, Resign], [20, 3, 1])[0](seat))


@pytest.mark.parametrize(
    "seeds", [range(6), pytest.param(range(6, 100), marks=pytest.mark.slow)], ids=["some", "many"]
)
def test_a_table_that_is_left_alone_finishes_after_any_requests(seeds):
    for seed in seeds:
        rng = Random(seed)
        rules = {key: rng.choice(values) for key, values in CHOICES.items()}
        people, seats = rng.randint(1, 3), rng.randint(3, 5)
        clocks = {"turn_seconds": 3, "game_seconds": 400}
        table = TimedTable(setup("wildfour", people=people, seats=seats, seed=seed, rules=rules, **clocks))
        for _step in range(300):
            do_something(table, rng)
            if rng.random() < 0.005:
                table = TimedTable(decode(encode(stored(table.host.record_at(table.now)))).record)
        while not table.host.record.result:
            number = table.host.number
            for _step in range(3):  # a hold, the turn clock and a grace
                table.show()
                table.think()
                table.wait(3.5)
            assert table.host.number > number, seed
        record = table.host.record_at(table.now)
        assert decode(encode(stored(record))).record == record
        assert Trace(record).is_whole
