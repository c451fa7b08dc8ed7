import time

from lastcard_gui.host.record import Seat
from lastcard_gui.storage.games.library import Library
from lastcard_gui.storage.games.tallies import EVENING_SECONDS, Tallies

SEATS = (Seat("You", profile=""), Seat("Tama", "easy"))


def test_a_tally_counts_each_game_once_and_lasts_until_a_new_deal_on_another_evening(monkeypatch):
    tallies = Tallies(library := Library())
    for key, winners in (("a", (0,)), ("a", (0,)), ("b", (0, 1)), ("c", (0,))):
        tallies.begin_game("points", SEATS)
        tallies.count("points", SEATS, winners, key)
    library.flush()
    tomorrow, later = time.time() + EVENING_SECONDS + 1, Tallies(Library())
    monkeypatch.setattr("time.time", lambda: tomorrow)
    assert later.wins("points", (Seat("Usted", profile=""), SEATS[1])) == {0: 2, None: 1}
    assert later.wins("eights", SEATS) == later.wins("points", SEATS[::-1]) == {}
    later.begin_game("points", SEATS)
    assert later.wins("points", SEATS) == {}
