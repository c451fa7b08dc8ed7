import json
import shutil
from pathlib import Path

import pytest

from benchmarks.stand_ins import standing_in
from lastcard_gui.host.record import Seat
from lastcard_gui.storage.games.history import History
from lastcard_gui.storage.games.library import Library
from lastcard_gui.storage.games.tournaments import MAX_DRAWS, Tournaments
from lastcard_gui.text.cast import faces_for
from lastcard_gui.tournaments.play_out import PlayedOut
from lastcard_gui.tournaments.tournament import Score, Terms
from tests.helpers import disk_full, played, stored
from tests.net.own_games import BACH, own

PEOPLE = [Seat(name, None, name) for name in ("Ana", "Bo", "Cy")]


def new_league():
    tournaments = Tournaments(library := Library())
    saved = tournaments.create("league", Terms("colours"), PEOPLE)
    library.flush()
    return library, tournaments, saved


def finish_a_match(library, saved):
    library.begin(saved.key(saved.next_for_people)).save(played(saved.setup(saved.next_for_people)))
    library.release_locks()


def test_a_renamed_or_copied_file_is_one_tournament_that_is_played_on_and_deleted(home):
    new_league()
    (path,) = (home / "tournaments").iterdir()
    shutil.copy(path.rename(path.with_name("Our league.JSON")), path.with_name("a copy.json"))
    tournaments = Tournaments(library := Library())
    (saved,) = tournaments.all()
    finish_a_match(library, saved)
    tournaments.open(saved)
    (saved,) = tournaments.all()
    assert (len(saved.tournament.unplayed), len([*path.parent.iterdir()]), [*library.problems.messages]) == (
        2,
        2,
        [],
    )
    tournaments.discard(saved)
    assert [*path.parent.iterdir()] == []


def test_a_tournament_begun_on_a_full_disk_is_listed_and_written_later(home):
    with disk_full():
        library, tournaments, saved = new_league()
        assert (tournaments.all(), library.why_unsaved) == ([saved], "the disk is full")
    assert library.flush() == ""
    assert Tournaments(Library()).all() == [saved]


def test_an_entrant_renamed_in_another_window_stays_one_player(home):
    library, tournaments, saved = new_league()
    history = History(home / "history.sqlite")
    history.add(stored(played(saved.setup(saved.next_for_people))))
    history.rename("Bo", "Bob")
    tournaments.open(saved)
    finish_a_match(library, saved)
    assert sorted(history.profiles()) == ["Bob", "Cy"]


def test_a_shipped_games_file_has_only_what_the_first_release_knows(home):
    library = Library()
    Tournaments(library).create("league", Terms("colours", {"jump_in": False, "call_fine": 1}), PEOPLE)
    library.flush()
    (path,) = (home / "tournaments").iterdir()
    terms = {"game": "colours", "rules": {"call_fine": 1}, "turn_seconds": 0, "game_seconds": 0}
    assert json.loads(path.read_bytes())["tournament"]["terms"] == terms


@pytest.mark.parametrize(
    ("kind", "terms", "removed", "version"),
    [
        ("league", Terms("colours"), [], 1),
        ("knockout", Terms("points"), [], 1),
        ("league", Terms("colours"), [1], 2),
        ("league", Terms("colours", {"jump_in": True}), [], 2),
        ("league", own(), [], 2),
        ("cup", Terms("colours"), [], 2),
    ],
)
def test_only_what_the_first_release_cannot_play_on_has_a_newer_version(home, kind, terms, removed, version):
    tournaments = Tournaments(library := Library())
    saved = tournaments.create(kind, terms, PEOPLE, "Winter")
    for entrant in removed:
        tournaments.remove(saved, entrant)
    library.flush()
    (path,) = (home / "tournaments").iterdir()
    assert json.loads(path.read_bytes())["version"] == version
    assert Tournaments(Library()).all() == [saved]


@pytest.mark.parametrize(
    ("change", "reason"), [({"version": 3}, "newer version"), ({"format": "x"}, "not a Last Card tournament")]
)
def test_a_file_of_a_later_version_or_another_format_is_not_called_damaged(home, change, reason):
    new_league()
    (path,) = (home / "tournaments").iterdir()
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    assert Tournaments(library := Library()).all() == []
    assert reason in library.problems.messages[0]


def test_an_own_game_is_kept_in_the_file_and_its_matches_are_counted(home):
    library = Library()
    finish_a_match(library, Tournaments(library).create("league", own(), PEOPLE))
    library.flush()
    tournaments = Tournaments(Library())
    (saved,) = tournaments.all()
    tournaments.open(saved)
    assert (saved.tournament.terms.game_file, len(saved.tournament.unplayed)) == (BACH, 2)


def test_computers_who_only_ever_draw_are_parted_by_lot(home, monkeypatch):
    monkeypatch.setattr("lastcard_gui.worker.play_out", lambda setup: [PlayedOut(Score((0, 1), (3, 3)))])
    tournaments = Tournaments(Library())
    saved = tournaments.create("league", own(), [Seat(name, "easy") for name in "ABC"])
    with standing_in(min):
        tournaments.open(saved)
        for _ in range(3 * MAX_DRAWS):
            tournaments.advance()
    assert [(match.draws, len(match.score.winners)) for match in saved.tournament.matches] == [
        (MAX_DRAWS - 1, 1)
    ] * 3


def test_a_window_with_an_older_copy_keeps_another_windows_walkover(home):
    library, tournaments, saved = new_league()
    elsewhere = Tournaments(other_library := Library())
    (copy,) = elsewhere.all()
    elsewhere.award_walkover(copy, copy.tournament.matches[0], 2)
    other_library.flush()
    tournaments.award_walkover(saved, saved.tournament.matches[0], 1)
    tournaments.rename(saved, "Ours")
    library.flush()
    (found,) = Tournaments(Library()).all()
    assert (found.tournament.name, found.tournament.matches[0].winner) == ("Ours", 2)


def test_a_walkover_stops_the_computers_match_that_it_decides(home):
    tournaments = Tournaments(Library())
    saved = tournaments.create("cup", Terms("colours"), [Seat(name, "easy") for name in "ABC"])
    with standing_in(min):
        tournaments.open(saved)
        first = tournaments.playing
        tournaments.award_walkover(saved, first, first.sides[1])
        assert tournaments.playing.round == 1
        tournaments.close()
    assert first.score == Score((1,), None)


def test_people_have_the_same_faces_in_a_match_as_in_the_standings(home):
    people = [Seat(name, None, name) for name in "ABCDEFGHIJ"]
    saved = Tournaments(Library()).create("league", Terms("colours"), people)
    faces = faces_for(people)
    for match in saved.tournament.matches:
        assert faces_for(saved.setup(match).seats) == [faces[side] for side in match.sides]


def test_the_sample_cup_opens(home):
    (home / "tournaments").mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("cup.json"), home / "tournaments")
    (saved,) = Tournaments(Library()).all()
    cup = saved.tournament
    assert (cup.name, cup.removed, cup.rounds) == ("Copa de otoño", (4,), 3)
    assert [cup.is_still_in(entrant) for entrant in range(5)].count(True) == 3
