import json
import shutil
import sqlite3
import time
from contextlib import closing
from datetime import date, timedelta
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest
from fasteners import InterProcessLock
from msgspec.structs import replace

from lastcard_gui.host.record import Record, Seat
from lastcard_gui.storage.daily import tries_file
from lastcard_gui.storage.daily.note import daily_note
from lastcard_gui.storage.daily.tries import Tries
from lastcard_gui.storage.games.history import History
from lastcard_gui.storage.games.library import Library
from lastcard_gui.text.daily import comparison_words, outcome_words
from lastcard_gui.text.i18n import ENGLISH
from lastcard_gui.tournaments.daily import dates
from lastcard_gui.tournaments.daily.outcome import GIVEN_UP, Outcome
from lastcard_gui.tournaments.daily.plan import plan_for
from lastcard_gui.tournaments.daily.search import winning_game
from lastcard_gui.tournaments.daily.streak import FirstTry, streak_of
from tests.helpers import stored

real_today = dates.today

DAY = date(2026, 12, 26)
KEY, OTHER_KEY = f"{1:032x}", f"{2:032x}"
WON = Outcome("won", 1, 4, 9, 0, "cards")
SAMPLE = Path(__file__).parents[1] / "storage" / "daily-version-1.json"


@pytest.fixture(autouse=True)
def today(monkeypatch):
    monkeypatch.setattr(dates, "today", lambda: DAY)


@pytest.fixture
def path(home):
    (home / "daily").mkdir(parents=True)
    return home / "daily" / "tries.json"


@cache
def won_game():
    record = winning_game(plan_for(DAY))
    return replace(record, setup=plan_for(DAY).setup(Seat("Ana", profile="Ana"), record.setup.seed))


def played(offset, late_by=0, outcome=WON):
    day = DAY + timedelta(offset)
    return FirstTry(day, "", KEY, "1", day + timedelta(late_by), outcome=outcome)


@pytest.mark.parametrize(
    ("tries", "streak"),
    [
        ([], (0, 0, False)),
        ([played(-2), played(-1, outcome=GIVEN_UP), played(0)], (3, 3, False)),
        ([played(-2), played(-1), played(0, outcome=None)], (2, 2, False)),
        ([played(-3), played(-2), played(0)], (2, 2, True)),  # a flight has skipped yesterday
        ([played(-3), played(-2), played(-1, late_by=1), played(0)], (4, 4, False)),
        ([played(-1), played(0), played(1)], (3, 3, False)),  # a flight has brought yesterday back
        ([played(-4), played(-3)], (0, 2, False)),
        ([played(-3), played(-2, late_by=2), played(-1)], (1, 1, False)),
        ([played(-1, late_by=-30), played(0)], (2, 2, False)),
        ([played(400), played(401)], (0, 2, False)),  # the clock has been set back
    ],
)
def test_the_streak(tries, streak):
    assert streak_of(tries, DAY) == streak


def test_outcomes_are_worded_and_compared():
    second, rich = Outcome("lost", 2, 4, 9, 3, "cards"), Outcome("lost", 2, 2, 40, 18, "chips")
    in_order = [
        WON,
        replace(WON, turns=10),
        second,
        replace(second, total=4),
        replace(second, place=3),
        GIVEN_UP,
    ]
    assert all(better.rank < worse.rank for better, worse in pairwise(in_order))
    assert comparison_words(ENGLISH, rich, replace(rich, total=5)) == "Better than the expert!"
    words = [outcome_words(ENGLISH, each) for each in (WON, second, rich, GIVEN_UP)]
    assert words == ["Won in 9 turns", "2nd of 4 · 3 cards", "2nd of 2 · 18 chips", "Gave up"]


def test_two_windows_share_one_first_try_and_keep_each_others():
    one, other = Tries(Library()), Tries(Library())
    assert one.begin(DAY, "Ana", KEY, 1)
    assert not other.begin(DAY, "Ana", OTHER_KEY, 1)
    assert other.begin(DAY, "Ben", OTHER_KEY, 1)
    one.finish(KEY, won_game())
    assert (one.find(KEY).outcome, other.profiles()) == (WON, ["Ana", "Ben"])


def test_an_outcome_that_a_crash_lost_is_found_in_the_history_and_then_kept(home):
    Tries(Library()).begin(DAY, "Ana", KEY, 1)
    History(home / "history.sqlite").add(stored(won_game()))
    library = Library()
    assert daily_note(library, "Ana") == "Won today"
    library.flush()
    (home / "history.sqlite").unlink()
    assert Tries(Library()).of("Ana")[DAY].outcome == WON


def test_a_deleted_save_is_a_try_given_up_until_it_comes_back():
    tries = Tries(library := Library())
    save = library.begin(KEY)
    save.save(Record(won_game().setup))
    tries.begin(DAY, "Ana", KEY, 1)
    assert daily_note(library, "Ana") == "Under way"
    library.discard(save.path)
    assert tries.of("Ana")[DAY].outcome == GIVEN_UP and not library.problems.messages
    assert not tries.begin(DAY, "Ana", OTHER_KEY, 1)
    save.save(Record(won_game().setup))
    assert tries.of("Ana")[DAY].outcome is None


def test_tries_follow_a_rename_even_if_the_clock_has_gone_back(home, monkeypatch):
    tries, history = Tries(Library()), History(home / "history.sqlite")
    history.add(stored(won_game()))
    history.rename("Ana", "Anita")
    tries.begin(DAY, "Anita", KEY, 1)
    tries.begin(DAY, "Ana", OTHER_KEY, 1)  # somebody else has taken the old name
    monkeypatch.setattr("time.time", lambda: 1000.0)
    history.rename("Anita", "Nita")
    assert [tries.find(key).profile for key in (KEY, OTHER_KEY)] == ["Nita", "Ana"]


def test_a_try_that_cannot_be_written_still_counts_and_is_written_later(path, monkeypatch):
    tries = Tries(library := Library())
    with monkeypatch.context() as busy:
        busy.setattr(InterProcessLock, "acquire", lambda *_lock, **_wait: False)
        assert tries.begin(DAY, "Ana", KEY, 1) and not tries.begin(DAY, "Ana", OTHER_KEY, 1)
        assert library.why_unsaved == "another program is using it" and not path.exists()
    assert library.flush() == ""
    assert Tries(Library()).find(KEY).day == DAY


@pytest.mark.parametrize("encoding", ["", "utf-16"])
def test_the_first_format_opens_even_after_an_editor_has_saved_it(path, encoding):
    shutil.copy(SAMPLE, path)
    if encoding:
        path.write_text("// mine\n" + SAMPLE.read_text("utf-8"), encoding)
    tries = Tries(library := Library())
    assert tries.profiles() == ["", "Zoë"]
    assert tries.of("")[DAY].outcome == WON
    assert daily_note(library, "") == "Won today · 2-day streak"


@pytest.mark.parametrize(
    ("change", "cause"), [({"version": 2}, "newer version"), ({"tries": [{"day": "soon"}]}, "damaged")]
)
def test_a_file_that_cannot_be_opened_is_kept_and_reported(home, path, change, cause):
    path.write_text(text := json.dumps(json.loads(SAMPLE.read_bytes()) | change))
    library = Library()
    assert Tries(library).begin(DAY, "", KEY, 1)
    assert cause in library.problems.messages[0]
    assert (home / "set-aside" / "tries-1.json").read_text() == text


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_lost_file_is_rebuilt_from_the_games_that_were_not_practice(home, path, is_deleted):
    history, library, noon = (
        History(home / "history.sqlite"),
        Library(),
        time.mktime((*DAY.timetuple()[:3], 12, 0, 0, 0, 0, -1)),
    )
    practice = replace(won_game(), aids={"known_deal"})
    casual = replace(won_game(), setup=won_game().setup.as_casual())
    for number, record in ((4, practice), (3, casual), (1, won_game()), (5, won_game())):
        history.add(stored(record, number)._replace(played_at=noon))
    with pytest.MonkeyPatch.context() as later:
        later.setattr("time.time", lambda: noon + 60)
        history.rename("Ana", "Anita")
    library.begin(OTHER_KEY).save(Record(plan_for(DAY).setup(Seat("Ben", profile="Ben"), 7)))
    if not is_deleted:
        path.write_text('{"format": "lastc')
    assert daily_note(library, "Anita") == "Won today"
    assert "rebuilt" in library.problems.messages[-1] and library.flush() == ""
    anita, ben = tries_file.read(path)
    assert (anita.key, anita.profile, anita.outcome, anita.counts_for_streak) == (KEY, "Anita", WON, True)
    assert (ben.key, ben.seed, ben.outcome) == (OTHER_KEY, "7", None)


def test_rebuilding_waits_for_a_history_that_is_busy(home, path):
    History(home / "history.sqlite").add(stored(won_game()))
    path.write_text("?")
    tries = Tries(Library())
    with closing(sqlite3.connect(home / "history.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert tries.begin(DAY, "Ben", OTHER_KEY, 1) and not tries.of("Ana")
    assert tries.of("Ana")[DAY].outcome == WON


def test_taking_the_name_of_somebody_with_an_unfinished_try_keeps_the_result(home):
    tries, history = Tries(Library()), History(home / "history.sqlite")
    tries.begin(DAY, "Anita", OTHER_KEY, 1)
    tries.begin(DAY, "Ana", KEY, 1)
    tries.finish(KEY, won_game())
    history.add(stored(won_game()))
    history.rename("Ana", "Anita")
    assert tries.of("Anita")[DAY].outcome == WON


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the zone cannot be set here")
def test_today_follows_a_time_zone_that_changes_while_the_program_runs():
    with pytest.MonkeyPatch.context() as journey:
        journey.setenv("TZ", "WEST+12")
        west = real_today()
        journey.setenv("TZ", "EAST-14")
        east = real_today()
    time.tzset()
    assert east > west
