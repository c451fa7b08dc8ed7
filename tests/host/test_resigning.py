"""A seat that resigned never wins, and never does better than one that played on."""

from random import Random

import pytest

from lastcard_gui.bots import BOTS
from lastcard_gui.engine.games import GAMES
from lastcard_gui.engine.moves import Move
from lastcard_gui.host.host import Host
from lastcard_gui.host.messages import Resign, Submit, Update
from lastcard_gui.host.record import Seat
from lastcard_gui.text.commentary import verdict
from lastcard_gui.text.i18n import ENGLISH
from lastcard_gui.tournaments.standings import standings
from lastcard_gui.tournaments.tournament import Score, Terms, Tournament
from tests.helpers import setup
from tests.host.timed_table import TimedTable

THREE = ("hearts-4", "spades-3 spades-4", "clubs-3 clubs-4 clubs-6")


def table(*hands, game="lastcard", top="hearts-9", people=2, **more):
    return Host(setup(game, *hands, top=top, people=people, **more))


def last_update(messages):
    return [each for each in messages if isinstance(each, Update)][-1]


def test_when_both_people_resign_the_computer_wins_with_the_worst_hand():
    host = table(*THREE)
    assert last_update(host.handle(Resign(0), 0)).resigned == (0,)
    update = last_update(host.handle(Resign(1), 0))
    assert (update.result.winners, update.resigned) == ((2,), (0, 1))


def test_the_last_seat_left_wins_at_once():
    host = table(*THREE, people=3)
    host.handle(Resign(0), 0)
    assert last_update(host.handle(Resign(1), 0)).result.winners == (2,)


def test_if_the_computer_in_a_resigned_seat_goes_out_the_best_of_the_others_wins():
    host = table(*THREE)
    host.handle(Resign(0), 0)
    update = last_update(host.handle(Submit(0, 0, Move.parse("play hearts-4")), 0))
    assert update.result.winners == (1,)
    assert (
        verdict(ENGLISH, update.result, "ABC", update.view)
        == "A had resigned, so the best placed of the others wins"
    )


def test_check_up_places_the_others_by_their_count_and_shows_it():
    host = table("circle-3", "wild", "cross-3 square-3", game="checkup", top="circle-7", people=1)
    result = last_update(host.handle(Resign(0), 0)).result
    assert (result.winners, result.totals, result.measure) == ((2,), (3, 20, 6), "points")


def test_when_the_only_rival_left_runs_out_of_chips_the_game_ends():
    host = table("hearts-4", "clubs-K spades-K", "clubs-3 spades-7", game="ultima", scores=[30, 28, 2])
    host.handle(Resign(0), 0)
    result = last_update(host.handle(Submit(0, 0, Move.parse("play hearts-4")), 0)).result
    assert (result.ending, result.winners, result.totals[2]) == ("resigned", (1,), 0)


@pytest.mark.parametrize(
    ("game", "rules"),
    [(game, {}) for game in GAMES if GAMES[game].seats[-1] > 2]
    + [
        ("wildfour", {"ending": ending, "jump_in": True})
        for ending in ("places", "wins", "points", "elimination")
    ],
)
def test_whenever_people_resign_they_are_placed_last(game, rules):
    for seed in range(3 if game == "ultima" or rules else 12):
        rng, table = Random(seed), TimedTable(setup(game, people=3, seats=4, seed=seed, rules=rules))
        quitters, record = rng.sample(range(3), rng.randint(1, 3)), table.host.record
        while not record.result:
            table.show()
            if quitters and rng.random() < 0.1:
                table.send(Resign(quitters.pop()))
            table.think()
            table.wait(3)
            for seat in {0, 1, 2} - {*record.resigned}:
                if (view := table.update(seat).view).to_move and not view.outcome:
                    table.submit(seat, BOTS["normal"](view, [], rng))
        places = record.result.places
        assert record.result.winners == tuple(seat for seat in range(4) if places[seat] == 1) != ()
        assert all(places[seat] == 5 - len(record.resigned) for seat in record.resigned)


@pytest.mark.parametrize(
    ("game", "rules", "margins"),
    [
        ("points", {}, (100, 0)),
        ("points", {"target": 200}, (200, 0)),
        ("ultima", {}, (0, -19)),
        ("checkup", {}, (54, 0)),
        ("lastcard", {"packs": 2}, (104, 0)),
    ],
)
def test_resigning_on_the_deal_takes_the_worst_margin(game, rules, margins):
    host = Host(setup(game, rules=rules))
    host.handle(Resign(0), 0)
    assert Score.of(host.record_at(0)) == Score((1,), margins)


@pytest.mark.parametrize("giving_up", [(0, 100), None], ids=["resigning", "staying away"])
@pytest.mark.parametrize(("lost_by", "is_level"), [(133, True), (60, False)])
def test_giving_up_never_outranks_a_loss_that_was_played_out(giving_up, lost_by, is_level):
    league = Tournament("x", "league", Terms("points"), [*map(Seat, "ABC")]).draw_up()
    scores = {
        (0, 1): Score((0,), giving_up),
        (1, 2): Score((0,), (0, lost_by)),
        (0, 2): Score((1,), (100, 0)),
    }
    for match in league.matches:
        match.settle(scores[match.sides])
    place_of = {row.entrant: row.place for row in standings(league)}
    assert (place_of[2], place_of[1] == 1) == (1, is_level)
