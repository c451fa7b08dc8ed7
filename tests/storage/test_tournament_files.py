import shutil

from lastcard_gui.host.record import Seat
from lastcard_gui.storage.games.history import History
from lastcard_gui.storage.games.library import Library
from lastcard_gui.storage.games.tournaments import Tournaments
from lastcard_gui.tournaments.tournament import Terms
from tests.helpers import disk_full, played, stored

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
