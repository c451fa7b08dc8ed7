from itertools import pairwise
from typing import get_args

import pytest
from msgspec.structs import replace

from lastcard_gui.engine.games import GAMES as SHIPPED_GAMES
from lastcard_gui.host.record import Record, Seat
from lastcard_gui.storage.folders import ASSETS
from lastcard_gui.storage.themes import THEMES
from lastcard_gui.storage.tour_file import TOUR_FILE, shipped_tour
from lastcard_gui.text.i18n import ENGLISH
from lastcard_gui.text.names import COMPUTER_NAMES
from lastcard_gui.text.tour import FEATS, star_words
from lastcard_gui.tournaments.tour.feats import FeatKind
from lastcard_gui.tournaments.tour.file import read_tour
from lastcard_gui.tournaments.tour.judge import stars_of
from lastcard_gui.tournaments.tour.progress import Award, Progress, Stars
from tests.tour.earning import GAMES, TABLES, record_of

TOUR = shipped_tour()
YOU = Seat("You", profile="")
ALL = Stars(True, True, True)


@pytest.mark.parametrize("key", TABLES)
def test_every_star_is_earned_by_a_game_at_its_own_table(key):
    table, earned = TABLES[key], Stars()
    for game in (game for game in GAMES if game["table"] == key):
        record = record_of(game)
        assert [[seat.level, seat.lapses] for seat in record.setup.seats[1:]] == game["opponents"]
        assert record.setup.rules == game["rules"]
        assert TOUR.table_of(record) == table
        stars = stars_of(table, record)
        assert list(stars) == game["stars"]
        earned = earned.merged(stars)
    assert earned == ALL


def test_the_tour_visits_every_game_and_uses_every_kind_of_feat():
    assert sorted(stop.id for stop in TOUR.stops) == sorted(SHIPPED_GAMES)
    assert TOUR.most_stars == 90
    assert {feat.kind for table in TOUR.tables() for feat in table.feats} == {*get_args(FeatKind)} == {*FEATS}
    assert all((ASSETS / "cards" / "backs" / f"{prize.back}.svg").is_file() for prize in TOUR.prizes)


def furthest(stars_at):
    """The progress of a player who earns `stars_at(table)` wherever they are let in."""
    progress = Progress(TOUR, {})
    for stop in TOUR.stops:
        for table in stop.tables if progress.is_open(stop) else ():
            progress = progress.with_stars(table, stars_at(table))
    return progress


@pytest.mark.parametrize("stars", [ALL, Stars(win=True), Stars(False, True, True)])
def test_no_one_table_bars_the_way_even_for_a_player_who_only_wins_or_never_wins(stars):
    for hard in TOUR.tables():
        assert furthest(lambda table, hard=hard: Stars() if table == hard else stars).next_stop is None


def test_every_stop_opens_without_a_star_from_any_champion_and_every_back_without_any_one_table():
    assert furthest(lambda table: Stars() if table.kind == "champion" else ALL).next_stop is None
    assert furthest(lambda table: Stars() if table == TABLES["lastcard/gentle"] else ALL).next_prize is None
    assert furthest(lambda table: Stars()).open_stops == [TOUR.stops[0]]
    assert all(one.stars_needed < after.stars_needed for one, after in pairwise(TOUR.stops))


def test_an_award_adds_to_earlier_tries_and_names_what_it_opens():
    gentle, house, _champion = TOUR.stops[0].tables
    before = Progress(TOUR, {gentle.key: ALL, house.key: Stars(win=True), "moon/gentle": ALL})
    award = Award(house, ALL, before)
    assert (before.total, award.after.total, award.new_stars) == (4, 6, Stars(False, True, True))
    assert [stop.id for stop in award.new_stops] == ["eights"]
    assert [prize.back for prize in award.new_prizes] == ["fern"]
    assert Award(house, Stars(), before).after == before


def test_each_try_is_a_fresh_deal_and_only_a_game_of_the_tour_counts():
    table = TABLES["lastcard/gentle"]
    setup = TOUR.setup(table, YOU)
    assert setup.seed != TOUR.setup(table, YOU).seed
    assert TOUR.table_of(Record(setup)) == table
    others = (
        setup.as_casual(),
        replace(setup, game="eights"),
        replace(setup, challenge="tour/moon/gentle"),
        replace(setup, seats=(YOU, Seat("Ann"))),
    )
    assert [TOUR.table_of(Record(other)) for other in others] == [None] * 4


def test_a_player_with_a_characters_name_never_meets_their_namesake():
    for table in TOUR.tables():
        for opponent in table.opponents:
            names = [seat.name for seat in TOUR.setup(table, Seat(opponent.name)).seats]
            assert len({*names}) == 1 + len(table.opponents)


def test_feats_are_worded_as_their_game_would_say_them():
    assert star_words(ENGLISH, TABLES["lastcard/gentle"]) == [
        "Win the game",
        "Pass on a pick-up",
        "Skip a rival, twice",
    ]
    assert star_words(ENGLISH, TABLES["points/gentle"])[0] == "Win the match"
    assert "Pass on a pick-up of 6 or more" in star_words(ENGLISH, TABLES["lastcard/champion"])
    assert "Change the colour by matching a number or sign, 3 times" in star_words(
        ENGLISH, TABLES["colours/gentle"]
    )


@pytest.mark.parametrize(
    ("right", "wrong", "error"),
    [
        ("version = 1", "version = 2", "version"),
        ("version = 1", "version = ", "line 2"),
        ('id = "colours"', 'id = "lastcard"', "stop lastcard: it is given twice"),
        ('id = "colours"', 'id = "snap"', "stop snap: game must be one of"),
        ('place = "bach"', 'place = "moon"', "stop lastcard: there is no place called 'moon'"),
        ("position = [0.", "position = [7.", r"stops\[0\].position"),
        ('name = "Tama"', 'name = "Tom"', "gentle table: there is no character called 'Tom'"),
        ('name = "Wiremu"', 'name = "Walt"', "champion table: .* must be one of the locals"),
        ('level = "easy"', 'level = "hard"', r"'hard'.*gentle.opponents\[0\].level"),
        ("blocks = true", "blokcs = true", "stop lastcard: house table: .*blokcs"),
        ("rules = {blocks = true}", "", "house table: it needs a house rule"),
        ('kind = "block"', 'kind = "juggle"', r"'juggle'.*house.feats\[0\].kind"),
        ('kind = "block"', 'kind = "run"', "run needs a size"),
        ('kind = "block"', 'kind = "block", size = 3', "block takes no size"),
        ('kind = "block"', 'kind = "tender", times = 2', "tender cannot be asked for several times"),
        ("stars_needed = 2\n", "stars_needed = 10\n", "stop colours: stars_needed must be from 0 to 9"),
        ("stars_needed = 80", "stars_needed = 91", "prizes: .* 90 at most"),
    ],
)
def test_a_fault_in_the_file_is_named(right, wrong, error):
    with pytest.raises(ValueError, match=error):
        read_tour(TOUR_FILE.read_text("utf-8").replace(right, wrong, 1), COMPUTER_NAMES, THEMES)
