import shutil
from concurrent.futures import Future
from datetime import date
from functools import cache
from pathlib import Path

import pygame
import pytest

from lastcard_gui import cli
from lastcard_gui.bots.process import BotProcess, BotTask
from lastcard_gui.scenes.daily import DailyScene
from lastcard_gui.storage.daily.tries import tries_in
from lastcard_gui.storage.languages import languages
from lastcard_gui.storage.lone_player import choose_lone_player
from lastcard_gui.text.daily import date_words
from lastcard_gui.text.local import _, local_language
from lastcard_gui.tournaments.daily import dates
from lastcard_gui.tournaments.daily.plan import plan_for
from lastcard_gui.tournaments.daily.search import ExpertJob, ExpertMoved, winning_game
from lastcard_gui.ui.input.pad import Pad
from tests.daily.games import follow, own_moves
from tests.scenes.screens import connection_of, jump_to_result
from tests.virtual_pad import plug_in as plug_in

DAY = date(2026, 12, 27)
SAMPLE = Path(__file__).parents[1] / "storage" / "daily-version-1.json"


@cache
def won(day):
    return winning_game(plan_for(day))


@pytest.fixture(autouse=True)
def set_date(monkeypatch):
    def set_date(day):
        monkeypatch.setattr(dates, "today", lambda: day)

    set_date(DAY)
    return set_date


@pytest.fixture
def quick_expert(monkeypatch):
    """In place of its search, the expert repeats the winning game of `DAY`. The list holds its jobs."""
    jobs = []

    def ask(_process, job, _answer_type):
        assert isinstance(job, ExpertJob)
        jobs.append(job)
        (finished := Future()).set_result(True)
        return BotTask([ExpertMoved(won(DAY))], finished)

    monkeypatch.setattr(BotProcess, "ask", ask)
    return jobs


def open_calendar(player):
    player.shell.go(DailyScene(player.shell, player.scene))
    player.wait()
    return player


def sit_down(player, words="Play"):
    player.press(_(words))
    player.wait_until(lambda: player.at_table)


def win(player, day=DAY):
    jump_to_result(player, follow(connection_of(player), won(day)))
    player.wait()


def from_pause(player, *buttons):
    player.key(pygame.K_ESCAPE)
    for words in buttons:
        player.press(_(words))


def has_help(player):
    return any(words.startswith(("Hint", "Undo")) for words in player.button_words)


@pytest.mark.slow
def test_a_first_try_is_set_beside_the_experts_game_and_shared(start, on_screen):
    player = open_calendar(start(game="ultima", level="expert", rules={"maumau": {"jump_in": True}}))
    assert "expert" not in on_screen(player)
    sit_down(player)
    assert not has_help(player) and "Daily deal · first try" in on_screen(player) and not player.notice
    win(player)
    assert "The expert, in your seat" in on_screen(player)
    player.press("Share")
    assert pygame.scrap.get_text() == "Last Card daily 2026-12-27 · Mau-Mau · 🏆 Won in 7 turns"
    assert "copied" in player.notice
    player.press("Watch")
    assert "Expert" in on_screen(player)


@pytest.mark.slow
def test_resigning_is_the_first_try_and_a_later_win_is_practice(start, on_screen, quick_expert):
    player = open_calendar(start(reduced_motion=True))
    sit_down(player)
    player.key(pygame.K_ESCAPE)
    assert "Restart" not in player.button_words
    player.press("Resign")
    assert "first try" in on_screen(player)
    player.press("Resign")
    player.wait_until(lambda: "Practise" in player.button_words)
    assert {"Gave up", "The expert did better"} <= {*on_screen(player).splitlines()}
    sit_down(player, "Practise")
    from_pause(player, "Restart", "Restart")
    assert has_help(player) and player.record.aids == {"known_deal"}
    assert "Daily deal · practice" in on_screen(player)
    win(player)
    assert "Your first try stands" in on_screen(player)
    player.press("Calendar")
    assert {"Gave up", "0/1"} <= {*on_screen(player).splitlines()}
    assert len(quick_expert) == 1


@pytest.mark.slow
def test_a_game_that_is_continued_days_later_counts_for_its_own_date(
    start, on_screen, quick_expert, set_date
):
    player = start(DAY, reduced_motion=True)
    player.wait_until(lambda: player.at_table)
    from_pause(player, "Save and leave")
    assert "Continue" in player.button_words
    set_date(date(2026, 12, 29))
    player.wait()
    assert "Tuesday 29 December 2026" in on_screen(player)
    player.press("Back")
    sit_down(player, "Continue")
    assert not has_help(player)
    win(player)
    player.press("Calendar")
    shown = on_screen(player)
    assert "Sunday 27 December 2026" in shown and "1/1" in shown and "keep your streak" in shown


def test_each_player_has_a_first_try(start, home, quick_expert, set_date):
    (home / "daily").mkdir(parents=True)
    shutil.copy(SAMPLE, home / "daily" / "tries.json")
    set_date(date(2026, 12, 26))
    player = open_calendar(start())
    assert "Practise" in player.button_words
    player.press("Choose a player")
    player.press("Zoë")
    assert "Play" in player.button_words
    player.press("New player")
    player.type("Ben")
    player.press("Save")
    sit_down(player)
    assert player.record.setup.seats[0].profile == "Ben" and not player.record.aids
    from_pause(player, "Save and leave")
    player.press("Choose a player")
    player.press("Zoë")
    player.press("Back")
    sit_down(player, "Continue")
    from_pause(player, "Save and leave")
    assert player.scene.profile == "Ben"


def test_the_experts_replay_deals_practice_to_the_calendars_own_player(start, on_screen, quick_expert):
    player = start(reduced_motion=True)
    tries = tries_in(player.shell.data.library)
    tries.begin(DAY, "Ben", key := "1" * 32, won(DAY).setup.seed)
    tries.finish(key, won(DAY))
    choose_lone_player(player.shell.data, "Ben")
    open_calendar(player)
    player.press("Watch")
    player.press("Play this deal")
    assert player.record.setup.seats[0].profile == "Ben" and "Daily deal · practice" in on_screen(player)


def test_the_menu_notices_a_new_day(start, home, set_date):
    (home / "daily").mkdir(parents=True)
    shutil.copy(SAMPLE, home / "daily" / "tries.json")
    set_date(date(2026, 12, 26))
    player = start()
    assert player.button("Daily deal").label.note.startswith("Won today")
    set_date(DAY)
    player.wait()
    assert player.button("Daily deal").label.note.startswith("New today")


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_the_longest_rules_fit_on_the_table(start, reader, quick_expert, language):
    player = start(date(2026, 12, 26), language=language, text_size=125, reduced_motion=True)
    player.wait_until(lambda: player.at_table)
    reader.look_at(player)
    assert sorted(reader.faults) == []


def test_a_shortened_points_duel_shows_where_it_started(start, on_screen, quick_expert):
    player = start(date(2026, 12, 29), reduced_motion=True)
    player.wait_until(lambda: player.at_table)
    player.press(next(words for words in player.button_words if words.startswith("Score sheet")))
    assert "Start\n70\n70" in on_screen(player)


@pytest.mark.slow
def test_the_score_sheet_of_a_shortened_ultima_counts_from_its_small_stacks(start, on_screen, quick_expert):
    day = date(2027, 1, 6)
    player = start(day, reduced_motion=True)
    player.wait_until(lambda: player.at_table)
    connection = connection_of(player)
    for move in own_moves(won(day)):
        player.wait_until(lambda: connection.host.seat_to_move == 0 or "Next hand" in player.button_words)
        if "Next hand" in player.button_words:
            break
        connection.submit(0, connection.host.number, move)
    lines = on_screen(player).replace("−", "-").splitlines()
    staked = lines[lines.index("Ante and bets") + 1 :][:2]
    assert all(-3 <= int(chips) < 0 for chips in staked)


def test_the_keyboard_reaches_past_days_but_not_days_to_come(start, on_screen):
    player = open_calendar(start())
    assert "Monday 28 December 2026" not in player.button_words
    player.key(pygame.K_PAGEDOWN)
    player.key(pygame.K_PAGEUP)
    player.tab_to("Monday 2 November 2026")
    player.key(pygame.K_RETURN)
    assert "Monday 2 November 2026" in on_screen(player) and "too long ago" in on_screen(player)


def test_a_gamepad_turns_the_month_and_plays(start, plug_in, on_screen, quick_expert):
    player = open_calendar(start())
    pad = plug_in(player)
    pad.press(Pad.LB)
    pad.choose(player.button("Monday 23 November 2026"))
    pad.choose(player.button("Play"))
    player.wait_until(lambda: player.at_table)
    assert player.record.setup.challenge == "daily/2026-11-23"


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_the_words_fit(start, reader, quick_expert, language):
    player = open_calendar(
        start(language=language, text_size=125, names=["Wilhelmina Wordsmith"], reduced_motion=True)
    )
    for number in (17, 26, 27):
        player.press(date_words(local_language(), DAY.replace(day=number)))
        reader.look_at(player)
    sit_down(player)
    win(player)
    reader.look_at(player)
    player.press(_("Calendar"))
    reader.look_at(player)
    assert sorted(reader.faults) == []


@pytest.mark.parametrize(("words", "day"), [([], DAY), (["2031-02-28"], date(2031, 2, 28))])
def test_the_command_opens_a_date(monkeypatch, words, day):
    opened = []
    monkeypatch.setattr(cli, "_open_window", lambda _file, start, known_deal: opened.append(start))
    cli.main(["play", "--daily", *words])
    assert opened == [day]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["26/12/2026"], "YYYY-MM-DD"),
        (["2026-W52-6"], "YYYY-MM-DD"),
        (["2027-02-29"], "no such date"),
        (["0001-01-01"], "from 1900-01-01"),
        (["--seed", "0"], "--seed cannot go with --daily"),
    ],
)
def test_the_command_explains_a_bad_date(capsys, words, cause):
    with pytest.raises(SystemExit, match="2"):
        cli.main(["play", "--daily", *words])
    assert cause in capsys.readouterr().err
