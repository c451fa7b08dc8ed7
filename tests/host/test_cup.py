"""Cups, and what an organiser may do to a cup or a league."""

import csv
import io
from random import Random

import msgspec
import pytest

from lastcard_gui.host.record import Seat
from lastcard_gui.text import tournaments as words
from lastcard_gui.text.i18n import ENGLISH
from lastcard_gui.text.standings_csv import standings_csv
from lastcard_gui.tournaments.bracket import WinnerOf
from lastcard_gui.tournaments.fixtures import fixtures
from lastcard_gui.tournaments.standings import champions, standings
from lastcard_gui.tournaments.tournament import CUP_SIZES, Score, Terms, Tournament


def drawn(kind, count, seed=0, names=None):
    seats = [Seat(name) for name in names or [f"P{number}" for number in range(count)]]
    return Tournament("0" * 32, kind, Terms("points"), seats).draw_up(Random(seed))


def play_to_the_end(event):
    while event.due:
        event.settle(event.due[0], Score((0,), (10, 50)))
    return event


@pytest.mark.parametrize("count", CUP_SIZES)
def test_a_cup_has_even_byes_in_its_first_round_only_and_one_champion(count):
    cup, luck = drawn("cup", count, seed=count), Random(count)
    byes = [fixture.is_bye for fixture in fixtures(cup)[0]]
    width = len(byes)
    while width := width // 2:
        in_each_part = [sum(byes[start : start + width]) for start in range(0, len(byes), width)]
        assert max(in_each_part) - min(in_each_part) <= 1
    while cup.unplayed:
        assert not champions(cup)
        cup.settle(luck.choice(cup.unplayed), Score(luck.choice([(0,), (1,), (0, 1)]), (1, 2)))
    assert len(cup.matches) == count - 1
    assert not any(fixture.is_bye for listed in fixtures(cup)[1:] for fixture in listed)
    assert champions(cup) == [fixtures(cup)[-1][0].winner] == [standings(cup)[0].entrant]
    assert [row.place for row in standings(cup)] == ([1, 2, 3, 3] + [5] * 4 + [9] * 8 + [17] * 16)[:count]


def test_the_lot_decides_who_has_a_bye():
    assert {fixtures(drawn("cup", 3, seed))[0][0].winner for seed in range(20)} == {0, 1, 2}


@pytest.mark.parametrize("kind", ["cup", "league"])
def test_whatever_an_organiser_does_the_event_ends_whole_and_no_match_moves(kind):
    for seed in range(60):
        luck = Random(seed)
        event = drawn(kind, luck.randint(3, 20 if kind == "cup" else 7), seed)
        while event.unplayed:
            before = [(each.round, each.sides, each.score) for each in event.matches]
            match, chance = luck.choice(event.unplayed), luck.random()
            if chance < 0.15:
                event.remove(luck.choice([*filter(event.can_remove, range(len(event.entrants)))]))
            elif chance < 0.4:
                event.award_walkover(match, luck.choice([*match.sides, None]))
            else:
                event.settle(match, Score(luck.choice([(0,), (1,), (0, 1)]), (1, 2)))
            for (number, sides, score), now in zip(before, event.matches, strict=False):
                assert (now.round, now.sides) == (number, sides) and score in (None, now.score)
            assert not {side for each in event.unplayed for side in each.sides} & set(event.removed)
        event.check()
        assert msgspec.json.decode(msgspec.json.encode(event), type=Tournament) == event
        assert not set(champions(event)) & set(event.removed)
        assert sorted(row.entrant for row in standings(event)) == list(range(len(event.entrants)))
        if kind == "cup":
            assert champions(event) == [row.entrant for row in standings(event) if row.place == 1]
            assert not any(isinstance(side, WinnerOf) for pairs in event.bracket for p in pairs for side in p)


def test_when_both_stay_away_their_next_rival_goes_through():
    cup = drawn("cup", 4)
    first, second = cup.matches
    cup.award_walkover(first, None)
    assert fixtures(cup)[1][0].sides == (None, WinnerOf(1))
    cup.award_walkover(second, second.sides[1])
    assert champions(cup) == [second.sides[1]]


def test_a_final_that_nobody_comes_to_has_no_champion():
    cup = drawn("cup", 3)
    cup.settle(cup.due[0], Score((0,), (1, 2)))
    cup.award_walkover(cup.due[0], None)
    assert words.progress(ENGLISH, cup) == "Ended with no champion"


def test_a_removed_leader_keeps_their_results_but_comes_last():
    league = drawn("league", 4)
    for match in league.matches[:4]:
        league.settle(match, Score((0,), (10, 50)))
    league.remove(0)
    last = standings(play_to_the_end(league))[-1]
    assert (last.entrant, last.place, last.played, last.won) == (0, 4, 3, 2)


def test_before_the_start_a_removed_entrant_is_struck_off():
    cup = Tournament("", "cup", Terms("points"), [Seat("Ana"), Seat("Bo"), Seat("Cy")])
    cup.remove(1)
    assert [seat.name for seat in cup.entrants] == ["Ana", "Cy"] and not cup.removed


def test_what_is_decided_cannot_be_changed():
    cup = drawn("cup", 4)
    match = cup.matches[0]
    cup.award_walkover(match, match.sides[0])
    with pytest.raises(ValueError, match="already decided"):
        cup.award_walkover(match, match.sides[1])
    with pytest.raises(ValueError, match="cannot be removed"):
        cup.remove(match.sides[1])


@pytest.mark.parametrize(
    "change",
    [{"draw": (0, 1, 2, 2)}, {"draw": ()}, {"removed": (9,)}, {"matches": []}, {"kind": "league"}],
)
def test_an_inconsistent_cup_is_refused(change):
    with pytest.raises(ValueError, match="entrants and matches"):
        msgspec.structs.replace(drawn("cup", 4), **change).check()


def test_an_unnamed_league_is_written_with_the_released_keys():
    league = Tournament("", "league", Terms("points"), [])
    assert list(msgspec.to_builtins(league)) == ["id", "kind", "terms", "entrants", "matches"]


@pytest.mark.parametrize("kind", ["cup", "league"])
def test_no_name_in_a_csv_is_a_formula(kind):
    formulas = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", '"=1', "\uff1d1", "a;=1"]
    plain = ['Íñigo "Z", Jr', "Ana-María"]
    text = standings_csv(ENGLISH, play_to_the_end(drawn(kind, 10, names=formulas + plain)))
    assert text.encode().startswith(b"\xef\xbb\xbfPlace,Name,Played,Won,Lost,Points,Result\r\n1,")
    rows = list(csv.reader(io.StringIO(text)))[1:]
    assert rows[0][-1] == "Champion"
    assert {row[1] for row in rows} == {*("'" + each for each in formulas[:-1]), "a;'=1", *plain}


def test_during_a_cup_only_those_who_are_out_have_a_place_and_it_is_their_final_one():
    cup = drawn("cup", 8)
    cup.settle(cup.due[0], Score((0,), (1, 2)))
    rows = list(csv.reader(io.StringIO(standings_csv(ENGLISH, cup))))[1:]
    assert [(row[0], row[-1]) for row in rows] == [("", "Still in")] * 7 + [("5", "Quarter-finalist")]


def test_a_league_to_which_nobody_came_has_no_champion():
    league = Tournament("id", "league", Terms("colours"), [Seat(name) for name in "ABC"]).draw_up()
    for match in league.matches:
        league.award_walkover(match, None)
    assert (league.is_over, champions(league)) == (True, [])


def test_someone_who_withdrew_is_listed_after_those_who_lost_in_the_same_round():
    cup = Tournament("id", "cup", Terms("colours"), [Seat(name) for name in "ABCD"]).draw_up()
    cup.remove(0)
    cup.settle(cup.due[0], Score((0,), (0, 5)))
    assert standings(cup)[-1][:2] == (3, 0)
