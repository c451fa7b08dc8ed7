import json
import shutil
import time
from pathlib import Path

import pytest

from lastcard_gui.host.record import Record
from lastcard_gui.storage.file_lock import FileLock
from lastcard_gui.storage.files import write_atomically
from lastcard_gui.storage.games import record_file
from lastcard_gui.storage.games.library import Library
from lastcard_gui.storage.tour_progress import TourProgress
from tests.tour.earning import TABLES, won_at

SAMPLE = Path(__file__).with_name("tour-1") / "tour.json"


class Window:
    def __init__(self):
        self.library = Library()
        self.store = TourProgress(self.library)

    def save(self, record):
        self.library.begin().save(record)
        self.library.flush()

    def finish(self, key, profile=""):
        self.save(record := won_at(key, profile))
        award = self.store.collect(record, time.time())
        self.library.flush()
        return award

    def open_map(self):
        self.store.catch_up()
        self.library.flush()
        return self

    def rename(self, old, new):
        assert self.library.query_history(lambda history: history.rename(old, new))

    def wins(self, profile=""):
        progress = self.store.of(profile)
        return {key for key, table in TABLES.items() if progress.stars(table).win}


def test_the_first_version_opens_and_its_unknown_stops_are_kept(home):
    home.mkdir(exist_ok=True)
    shutil.copy(SAMPLE, home)
    window = Window()
    assert [window.store.total(name) for name in ("", "Zoë", "Ann")] == [2, 6, 0]
    assert window.store.of("Zoë").stars(TABLES["colours/house"]) == (True, True, False)
    assert window.store.backs_won() == {"fern"}
    window.finish("eights/gentle", "Zoë")
    stars = json.loads(window.store.path.read_bytes())["profiles"][1]["stars"]
    assert stars["moon/gentle"] == [True, True, True]
    assert stars["eights/gentle"][0]
    assert not window.library.problems.messages


def test_a_star_is_new_only_once_and_a_loss_takes_nothing_away():
    window = Window()
    assert window.finish("lastcard/gentle").new_stars.win
    assert window.finish("lastcard/gentle").new_stars.total == 0
    won = won_at("lastcard/gentle")
    assert window.store.collect(Record(won.setup, won.moves[:3]), time.time()) is None
    assert window.store.collect(Record(won.setup.as_casual(), won.moves, won.result), time.time()) is None
    assert Window().wins() == {"lastcard/gentle"}
    assert Window().wins("Ann") == set()


def test_two_windows_keep_each_others_stars():
    one, other = Window(), Window()
    one.finish("lastcard/gentle")
    other.finish("lastcard/house")
    one.finish("lastcard/champion", "Ann")
    assert Window().wins() == one.wins() == {"lastcard/gentle", "lastcard/house"}
    assert other.wins("Ann") == {"lastcard/champion"}


def test_stars_wait_while_another_window_holds_the_file(monkeypatch):
    window, acquire = Window(), FileLock.acquire
    with monkeypatch.context() as patch:
        patch.setattr(FileLock, "acquire", lambda path: None if path == window.store.path else acquire(path))
        patch.setattr("time.sleep", lambda seconds: None)
        window.finish("lastcard/gentle")
        assert (window.wins(), Window().wins()) == ({"lastcard/gentle"}, set())
    assert window.library.flush() == ""
    assert Window().wins() == {"lastcard/gentle"}


def test_stars_follow_a_rename_made_in_another_window_even_during_a_game():
    one, other = Window(), Window()
    one.finish("lastcard/gentle")
    began = time.time() - 1
    other.rename("", "Ann")
    assert one.store.collect(won_at("lastcard/house"), began).before.stars(TABLES["lastcard/gentle"]).win
    other.rename("Ann", "Anna")
    one.finish("colours/gentle")
    later = Window().open_map()
    assert later.wins("Anna") == {"lastcard/gentle", "lastcard/house"}
    assert (later.wins("Ann"), later.wins("")) == (set(), {"colours/gentle"})


def test_a_crash_after_a_game_has_ended_loses_no_star(home):
    window = Window()
    window.finish("colours/gentle")
    window.open_map().save(won_at("lastcard/gentle"))
    not_yet_in_history = record_file.StoredGame("a" * 32, time.time(), won_at("lastcard/house"))
    write_atomically(home / "saves" / f"{'a' * 32}.json", record_file.encode(not_yet_in_history))
    assert Window().wins() == {"colours/gentle"}
    Window().open_map()
    assert Window().wins() == {"colours/gentle", "lastcard/gentle", "lastcard/house"}


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"", "can’t be read at line 1"),
        (SAMPLE.read_bytes().replace(b"[true, false, true]", b"3"), "damaged"),
        (SAMPLE.read_bytes().replace(b'"version": 1', b'"version": 2'), "newer version"),
    ],
    ids=["empty", "damaged", "newer"],
)
def test_a_file_that_cannot_be_used_is_set_aside_and_its_stars_come_back_from_the_history(home, data, why):
    window = Window()
    window.finish("lastcard/gentle", "Ann")
    window.rename("Ann", "Anna")
    window.open_map()
    (window := Window()).finish("colours/gentle")
    window.open_map().store.path.write_bytes(data)
    window.finish("lastcard/house")
    (message,) = window.library.problems.messages
    assert why in message
    assert [path.read_bytes() for path in (home / "set-aside").iterdir()] == [data]
    later = Window().open_map()
    assert (later.wins("Anna"), later.wins()) == ({"lastcard/gentle"}, {"colours/gentle", "lastcard/house"})


def test_a_file_that_cannot_be_read_for_now_is_never_written_over(monkeypatch):
    def refuse(path, limit):
        raise PermissionError(13, "no")

    Window().finish("lastcard/gentle")
    with monkeypatch.context() as patch:
        patch.setattr("lastcard_gui.storage.tour_progress.read_limited", refuse)
        (window := Window()).finish("lastcard/house")
        assert "permission was refused" in window.library.problems.messages[0]
    window.library.flush()
    assert Window().wins() == {"lastcard/gentle", "lastcard/house"}
