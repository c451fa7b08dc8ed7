"""The household's table in Statistics."""

import sqlite3
from contextlib import closing

import pytest

from lastcard_gui.host.record import Record, Result, Seat, Setup
from lastcard_gui.storage.games.history import History
from lastcard_gui.storage.games.household import HeadToHead
from lastcard_gui.storage.games.statistics import Tally
from lastcard_gui.text.local import _
from tests.helpers import stored

COMPUTER = Seat("Bot", "easy")
GUEST = Seat("Player 2")


def finished(game, players, winners, aids=()):
    seats = tuple(Seat(each, profile=each) if isinstance(each, str) else each for each in players)
    return Record(Setup(game, seats, 1), [], Result("out", winners, (0,) * len(seats), "cards"), {*aids})


EVENING = [
    finished("lastcard", ["Ana", "Ben"], (0,)),
    finished("lastcard", ["Ben", "Ana"], (1,)),
    finished("lastcard", ["Ana", "Ben", COMPUTER], (2,)),
    finished("checkup", ["Ana", "Ben", "Cy"], (1,)),
    finished("checkup", ["Ana", "Ben"], (0, 1)),
    finished("eights", ["Cy", GUEST], (0,)),
    finished("eights", ["Di", "Ana"], (0,), aids=["hint"]),
]


@pytest.fixture
def history(home):
    history = History(home / "history.sqlite")
    history.add(*(stored(record, number) for number, record in enumerate(EVENING)))
    return history


def test_everyone_is_ranked_by_wins_and_counted_by_game(history):
    household = history.household(None, with_aided=False)
    assert household.players == ["Ana", "Cy", "Ben", "Di"]
    assert household.tally("Ana") == Tally(played=5, won=2, drawn=1)
    assert household.tally("Ben", "checkup") == Tally(played=2, won=1, drawn=1)
    assert household.tally("Di") == Tally(0, 0, 0)
    assert [household.leaders(game) for game in ("lastcard", "checkup", "eights")] == [
        {"Ana"},
        {"Ben"},
        set(),
    ]


@pytest.mark.parametrize(
    ("game", "with_aided", "pair", "score"),
    [
        (None, False, ("Ana", "Ben"), (5, 2, 1)),
        (None, False, ("Ben", "Ana"), (5, 1, 2)),
        ("lastcard", False, ("Ana", "Ben"), (3, 2, 0)),
        (None, False, ("Ana", "Cy"), (1, 0, 0)),
        (None, False, ("Ana", "Di"), (0, 0, 0)),
        (None, True, ("Ana", "Di"), (1, 0, 1)),
        (None, True, ("Ana", "Ben"), (5, 2, 1)),
    ],
)
def test_head_to_head_counts_the_games_that_both_played(history, game, with_aided, pair, score):
    assert history.household(game, with_aided).head_to_head(*pair) == HeadToHead(*score)


def test_a_renamed_player_keeps_their_head_to_head(history):
    history.rename("Ben", "Bo")
    assert history.household(None, False).head_to_head("Bo", "Ana") == HeadToHead(5, 1, 2)


def test_a_damaged_row_is_left_out(history):
    with closing(sqlite3.connect(history.path)) as database, database:
        database.execute("UPDATE games SET game = 'snap' WHERE id = 1")
        database.execute("UPDATE results SET outcome = 'odd' WHERE game_id = 3")
    household = history.household(None, False)
    assert household.head_to_head("Ana", "Ben") == HeadToHead(3, 1, 1)
    assert household.tally("Ana") == Tally(3, 1, 1)
    assert history.has_skipped_rows


def test_the_table_shows_wins_and_head_to_head(history, start, reader):
    player = start()
    player.press("Statistics")
    player.press("Household")
    words = set(reader.words_on_screen(player))
    assert {"Ana", "Di", "2 of 5", "Against Ben", "2–1", "1–2", "in 5 games", "Check Up!"} <= words
    assert "Against Di" not in words
    player.press("Count games with help too")
    assert {"Against Di", "2 of 6"} <= set(reader.words_on_screen(player))
    player.press("Choose a game")
    player.press("Check Up!")
    words = set(reader.words_on_screen(player))
    assert {"0–1", "in 2 games"} <= words
    assert "2–1" not in words


def test_a_large_household_is_paged_and_can_be_read_in_the_largest_spanish(history, start, reader):
    names = [f"Wilhelmina {number}" for number in range(4)]
    history.add(stored(finished("colours", names, (0,)), 99))
    player = start(language="es", text_size=125)
    player.press(_("Statistics"))
    player.press(_("Household"))
    reader.look_at(player)
    assert "Di" not in reader.words_on_screen(player)
    player.press(_("Next players"))
    reader.look_at(player)
    assert "Di" in reader.words_on_screen(player)
    assert reader.faults == set()
