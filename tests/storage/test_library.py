import errno
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from lastcard_gui.host.record import Result, Seat
from lastcard_gui.storage.games.history import History
from lastcard_gui.storage.games.library import Library
from lastcard_gui.storage.games.statistics import Finish, Statistics, Tally
from tests.helpers import disk_full, played, setup, stored

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def finished():
    return played(setup("colours"))


@pytest.fixture(scope="module")
def unfinished():
    return played(setup("colours"), lambda update: update.number == 3)


def save_game(library, record):
    save = library.begin()
    save.save(record)
    library.release_locks()
    return save.path


def another_window(script):
    preamble = (
        "from lastcard_gui.storage.games.library import *; from tests.helpers import *; library = Library()\n"
    )
    command = [sys.executable, "-c", preamble + script]
    return subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def test_a_finished_game_moves_to_the_history_and_an_unfinished_one_stays(home, finished, unfinished):
    library = Library()
    path = save_game(library, unfinished)
    save_game(library, finished)
    assert [(each.path, each.stored.record) for each in Library().unfinished()] == [(path, unfinished)]
    (entry,) = library.query_history(lambda history: history.entries(None, 0, 9))
    assert library.finished(entry.key).record == finished
    assert {each.stem for each in (home / "saves").iterdir()} == {path.stem}


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-99], lambda data: data.replace(b'n": 1', b'n": 2', 1)]
)
def test_a_save_that_cannot_be_used_is_set_aside_whole(home, unfinished, damage):
    library = Library()
    for number in (1, 2):
        path = save_game(library, unfinished)
        path.rename(path := path.with_name("mine.json"))
        path.write_bytes(damaged := damage(path.read_bytes()))
        assert list(library.unfinished()) == []
        set_aside = home / "set-aside" / f"mine-{number}.json"
        assert set_aside.read_bytes() == damaged
        assert str(set_aside) in library.problems.messages.pop()


def execute(statement):
    def damage(path):
        with closing(sqlite3.connect(path)) as database, database:
            database.execute(statement)

    return damage


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        (lambda path: path.write_bytes(b"not a database" * 99), "damaged"),
        (lambda path: os.truncate(path, path.stat().st_size // 2), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"x")), "damaged"),
        (execute("DROP TABLE games"), "damaged"),
        (execute("PRAGMA user_version = 0"), "damaged"),
        (execute("PRAGMA user_version = 2"), "newer version"),
    ],
)
def test_a_history_that_cannot_be_used_is_set_aside_whole_and_a_new_one_begun(home, finished, damage, named):
    library = Library()
    save_game(library, finished)
    damage(home / "history.sqlite")
    damaged = (home / "history.sqlite").read_bytes()
    assert library.query_history(lambda history: history.entries(None, 0, 9)) == []
    save_game(library, finished)
    assert library.query_history(History.count) == 1
    assert (home / "set-aside" / "history-1.sqlite").read_bytes() == damaged
    (trouble,) = library.problems.messages
    assert named in trouble


@pytest.mark.parametrize(
    "change",
    [
        "game = 'snap'",
        "played_at = 'noon'",
        "summary = '{}'",
        "summary = CAST(x'ff7b' AS TEXT)",
        """summary = '{"x":' || printf('%.99999c', '[')""",
    ],
)
def test_one_bad_row_is_skipped_and_kept_and_costs_nothing_else(home, finished, change):
    library, path = Library(), home / "history.sqlite"
    History(path).add(*(stored(finished, number) for number in (1, 2, 3)))
    execute(f"UPDATE games SET {change} WHERE id = 2")(path)
    before = path.read_bytes()
    library.query_history(History.count)
    assert [
        int(entry.key) for entry in library.query_history(lambda history: history.entries(None, 0, 9))
    ] == [3, 1]
    finishes = library.query_history(lambda history: history.finishes("Seat 0", None, False))
    assert len(finishes) == (3 if change.startswith("summary") else 2)
    (trouble,) = library.problems.messages
    assert ("are left out" in trouble, path.read_bytes()) == (True, before)


def test_a_locked_history_is_waited_for_once_and_takes_the_game_later(home, finished, monkeypatch):
    library, connect, waits = Library(), sqlite3.connect, []
    save_game(library, finished)
    with closing(connect(home / "history.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        monkeypatch.setattr(
            "sqlite3.connect", lambda path, wait, **more: waits.append(wait) or connect(path, wait, **more)
        )
        key = save_game(library, finished).stem
        assert [library.query_history(History.count) for _ in range(4)] == [None] * 4
        assert (sum(waits), library.flush(), library.finished(key).record) == (0.25, "", finished)
    (trouble,) = library.problems.messages
    assert "another program is using it" in trouble
    library.flush()
    assert (library.query_history(History.count), [*(home / "saves").iterdir()]) == (2, [])


def test_a_full_disk_is_reported_once_damages_nothing_and_is_retried(unfinished, monkeypatch):
    monkeypatch.setattr("lastcard_gui.storage.writer.RETRY_SECONDS", 0)
    library, later = Library(), played(unfinished, lambda update: update.number == 6)
    save = library.begin()
    save.save(unfinished)
    library.flush()
    with disk_full():
        for _ in range(3):
            save.save(later)
            library.release_locks()
            library.poll()
        assert [each.stored.record for each in Library().unfinished()] == [unfinished]
        assert [each.stored.record for each in library.unfinished()] == [later]
    library.poll()
    library.release_locks()
    (trouble,) = library.problems.messages
    assert "the disk is full" in trouble
    assert [each.stored.record for each in Library().unfinished()] == [later]
    assert not [*save.path.parent.glob("*.tmp")]


def test_a_game_finished_on_a_full_disk_reaches_the_history_once_there_is_room(home, unfinished):
    library = Library()
    save = library.begin()
    save.save(unfinished)
    library.flush()
    with disk_full(), patch.object(History, "add", side_effect=OSError(errno.ENOSPC, "")):
        save.save(played(unfinished))
        library.release_locks()
        assert (library.flush(), [*library.unfinished()]) == ("the disk is full", [])
    assert (library.flush(), library.query_history(History.count), save.path.exists()) == ("", 1, False)


def test_the_game_to_continue_is_the_last_played_whatever_its_files_date_and_name(unfinished):
    library = Library()
    older, newer = (save_game(library, unfinished) for _ in range(2))
    os.utime(renamed := newer.rename(newer.with_name("Ours.JSON")), (0, 0))
    assert [each.path for each in library.unfinished()] == [renamed, older]
    assert library.path_of(newer.stem) == renamed


def test_a_profile_renamed_while_its_game_is_open_elsewhere_stays_one_and_frees_its_name(
    finished, unfinished
):
    playing, renaming = Library(), Library()
    save_game(playing, finished)
    save = playing.begin()
    save.save(unfinished)
    playing.flush()
    renaming.query_history(lambda history: history.rename("Seat 0", "Ana"))
    assert next(renaming.unfinished()).stored.record.setup.seats[0] == Seat("Ana", None, "Ana")
    save.save(finished)
    assert playing.query_history(History.profiles) == ["Ana"]
    save_game(playing, finished)  # somebody new, who has taken the old name
    assert playing.query_history(History.profiles) == ["Seat 0", "Ana"]
    assert len(playing.query_history(lambda history: history.finishes("Ana", None, False))) == 2


def test_a_finished_game_waits_as_a_file_until_the_history_can_take_it(home, finished):
    (home / "history.sqlite").mkdir(parents=True)
    library = Library()
    save_game(library, finished)
    assert len(library.problems.messages) == 1
    (home / "history.sqlite").rmdir()
    library.flush()
    assert (list(library.unfinished()), library.query_history(History.count)) == ([], 1)
    assert list((home / "saves").iterdir()) == []


def test_a_game_open_in_another_copy_is_left_to_it_until_that_dies(unfinished):
    library = Library()
    path = save_game(library, unfinished)
    with another_window(
        "library.resume(next(library.unfinished()).path); print(flush=True); input()"
    ) as other:
        other.stdout.readline()
        library.discard(path)
        assert library.resume(path) is None
        assert list(library.problems.messages) == ["That game is open in another window."] * 2
        other.kill()
    assert library.resume(path)[1] == unfinished


@pytest.mark.slow
def test_two_copies_finishing_games_at_once_lose_none(home):
    script = """
record = played(setup("colours")); print(flush=True); input()
for _ in range(25):
    library.begin().save(record)
    list(library.unfinished())
library.release_locks()
while library.writer.failures: library.flush()
library.poll(); print(list(library.problems.messages))
"""
    with another_window(script) as one, another_window(script) as other:
        for copy in (one, other):
            copy.stdout.readline()
        for copy in (one, other):
            print(file=copy.stdin, flush=True)
        assert [copy.stdout.read() for copy in (one, other)] == ["[]\n"] * 2
    assert len(History(home / "history.sqlite").finishes("Seat 0", None, False)) == 50


def test_results_are_counted_for_each_profile_game_and_level_with_aided_games_apart(home, finished):
    def game(number, winners, rival, **more):
        seats = (Seat("Ana", None, "Ana"), rival)
        record = replace(finished, setup=replace(finished.setup, seats=seats), **more)
        return stored(replace(record, result=Result("out", winners, (0, 0), "cards")), number)

    easy, bo, guest = Seat("Tama", "easy"), Seat("Bo", None, "Bo"), Seat("Player 2")
    history = History(home / "history.sqlite")
    games = [
        game(1, (0,), easy),
        game(2, (0, 1), bo),
        game(3, (1,), guest),
        game(4, (0,), easy, aids={"undo"}),
    ]
    assert (history.add(*games), history.add(games[0])) == (4, 0)

    def outcomes(*which):
        return [finish[1:] for finish in history.finishes(*which)]

    assert outcomes("Ana", None, False) == [("won", "easy"), ("drawn", "people"), ("lost", "people")]
    assert outcomes("Ana", "colours", True) == [("won", "easy")]
    assert outcomes("Ana", "checkup", False) == []
    assert history.profiles() == ["Ana", "Bo"]
    assert (history.rename("Bo", "Ana"), history.rename("Bo", "'; DROP TABLE games;")) == (False, True)
    assert outcomes("'; DROP TABLE games;", None, False) == [("drawn", "people")]


def test_streaks_rates_and_the_chart():
    outcomes = {"W": "won", "D": "drawn", "L": "lost"}
    finishes = [
        Finish(day, outcomes[each], "easy" if day < 4 else "normal")
        for day, each in enumerate("WWWDWLLLLLWW")
    ]
    statistics = Statistics(finishes)
    assert (statistics.tally, statistics.streak, statistics.best_streak) == (Tally(12, 6, 1), 2, 3)
    assert {level: tally.win_rate for level, tally in statistics.by_level.items()} == {
        "easy": 0.75,
        "normal": 0.375,
    }
    assert [statistics.chart[index] for index in (0, 3, -1)] == [(0, 1.0), (3, 0.75), (11, 0.4)]
    assert (Statistics(finishes[:-2]).streak, Statistics([]).chart) == (0, [])


def test_a_history_that_can_be_read_but_not_written_is_reported_once(finished):
    library = Library()
    with patch.object(History, "add", side_effect=OSError(errno.ENOSPC, "")):
        save_game(library, finished)
        for _ in range(3):
            assert library.query_history(lambda history: history.entries(None, 0, 9)) == []
            library.flush()
    (message,) = library.problems.messages
    assert "the disk is full" in message
