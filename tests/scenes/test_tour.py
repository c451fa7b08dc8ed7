"""The tour's map, stops, tables and results, as a player meets them."""

from functools import cache
from itertools import count, product
from typing import NamedTuple

import pygame
import pytest

from lastcard_gui.engine.games import GAMES
from lastcard_gui.engine.moves import Move
from lastcard_gui.host.record import Record, Seat
from lastcard_gui.host.trace import Trace
from lastcard_gui.scenes.table import deal
from lastcard_gui.scenes.table.layout import TableLayout
from lastcard_gui.scenes.table.ultima.layout import UltimaLayout
from lastcard_gui.scenes.tour import TourMap
from lastcard_gui.scenes.tour.feat_note import FeatNote
from lastcard_gui.scenes.tour.stop import TourStop
from lastcard_gui.storage.games.library import Library
from lastcard_gui.storage.languages import languages
from lastcard_gui.storage.lone_player import lone_player
from lastcard_gui.storage.player_data import PlayerData
from lastcard_gui.storage.settings.file import SettingsFile
from lastcard_gui.storage.themes import theme
from lastcard_gui.storage.tour_file import shipped_tour
from lastcard_gui.storage.tour_progress import TourProgress
from lastcard_gui.text.local import _, local_language
from lastcard_gui.text.tour import star_words
from lastcard_gui.tournaments.tour.judge import Judge, stars_of
from lastcard_gui.tournaments.tour.progress import Progress, Stars
from lastcard_gui.ui.input.pad import Pad
from lastcard_gui.ui.render.style import Style
from lastcard_gui.ui.widgets.layout import Area
from tests.helpers import played
from tests.scenes.screens import press
from tests.scenes.test_languages import check_translated
from tests.styles import Keyboard
from tests.tour.earning import won_at
from tests.virtual_pad import plug_in as plug_in

TOUR = shipped_tour()
FIRST, SECOND, *_LATER, LAST = TOUR.stops
GENTLE = FIRST.tables[0]
YOU = Seat("You", profile="")
MOST = TOUR.most_stars


class Perfect(NamedTuple):
    record: Record
    first_tick: int  # how many moves come before the one that does a feat


@cache
def perfect_game():
    """A game that earns all the first table's stars, in which the player's own move does the first feat."""
    for seed in range(500):
        record = played(TOUR.setup(GENTLE, YOU, seed))
        if all(stars_of(GENTLE, record)):
            judge, movers = Judge(GENTLE, record), Trace(record).movers
            tick = next(n for n in count() if any(f.state == "done" for f in judge.feats(record, n + 1)))
            if movers[tick] == movers[-1] == 0 and tick < len(movers) - 1:
                return Perfect(record, tick)
    raise AssertionError("no such game")


def save_game(moves, aids=()):
    """Leave the perfect game unfinished, after so many moves."""
    record, library = perfect_game().record, Library()
    library.begin().save(Record(record.setup, record.moves[:moves], aids={*aids}))
    library.flush()
    library.release_locks()


def make_next_move(player):
    player.settle()
    Keyboard(player).make(Move.parse(perfect_game().record.moves[len(player.moves)]))


def finish(player):
    player.press(_("Continue"))
    make_next_move(player)
    player.wait_until(lambda: not player.at_table)


def give_stars(monkeypatch, total):
    """The player begins with so many stars, none of them from the first table."""
    others = [*TOUR.tables()][:0:-1]
    held = {table.key: Stars(*(3 * n + star < total for star in range(3))) for n, table in enumerate(others)}
    stored = TourProgress.of
    monkeypatch.setattr(TourProgress, "of", lambda *asked: Progress(TOUR, held | stored(*asked).by_table))


def title_of(stop):
    return _(GAMES[stop.id].title)


def press_at(player, table, words):
    player.click(player.button(_(words), _(table)).rect.center)


def sounds_of(player, monkeypatch):
    heard = []
    monkeypatch.setattr(player.shell.audio, "play", heard.append)
    return heard


def test_a_closed_stop_says_what_would_open_it(start, on_screen):
    player = start()
    player.press("The tour")
    assert {f"0 / {MOST}", f"Needs {LAST.stars_needed} stars", "Next card back"} <= {
        *on_screen(player).split("\n")
    }
    player.press(title_of(LAST))
    assert player.shell.form.reason_shown == f"Win {LAST.stars_needed} more stars to open this stop."
    assert player.title == "The tour"


@pytest.mark.slow
def test_a_table_is_in_its_stops_place_and_a_saved_one_waits_there(start, on_screen):
    player = start(theme="linen", reduced_motion=True)
    press(player, "The tour", title_of(FIRST))
    assert FIRST.tables[1].rules_in_words in on_screen(player)
    press_at(player, "The house rule", "Play")
    setup = player.record.setup
    assert (
        setup.challenge == f"tour/{FIRST.id}/house" and FIRST.tables[1].rules.items() <= setup.rules.items()
    )
    press(player, "Pause (Esc)", "Restart")
    assert player.shell.style.theme == theme(FIRST.place)
    player.press("Restart")
    seed = player.record.setup.seed
    assert seed != setup.seed and player.record.setup.challenge == setup.challenge
    press(player, "Pause (Esc)", "Save and leave")
    press_at(player, "The house rule", "Continue")
    assert player.record.setup.seed == seed
    press(player, "Pause (Esc)", "Save and leave", "Map", "Back", "My games")
    assert player.shell.style.theme == theme("linen") and player.settings.theme == "linen"
    assert f"The tour · {title_of(FIRST)}" in on_screen(player)
    player.press("Continue")
    assert star_words(local_language(), FIRST.tables[1])[1] in on_screen(player)


def test_a_feat_is_ticked_once_and_heard(start, monkeypatch):
    save_game(perfect_game().first_tick)
    player = start(speed="quick")
    heard = sounds_of(player, monkeypatch)
    player.press("Continue")
    player.settle()
    note = player.scene.table_cards.layout.notes[0]
    before = pygame.transform.average_color(player.screen(), note)
    assert "star" not in heard
    make_next_move(player)
    player.wait_until(lambda: "star" in heard, seconds=5)
    player.wait(0.6)
    assert (
        pygame.transform.average_color(player.screen(), note)[0] > before[0] + 5
    )  # for its gold star and outline
    press(player, "Pause (Esc)", "Save and leave")
    press_at(player, "A gentle game", "Continue")
    heard.clear()
    player.wait(0.4)
    assert "star" not in heard


@pytest.mark.slow
def test_the_first_help_asks_before_it_forgoes_the_feats(start, on_screen):
    save_game(-1)
    player = start(reduced_motion=True)
    player.press("Continue")
    player.settle()
    for button in player.button_words:
        if button.startswith(("Hint", "Undo")):
            player.press(button)
            assert "no stars for feats" in player.message
            player.press("No, go back")
    assert not player.record.aids and "Forgone" not in on_screen(player)
    hint = next(words for words in player.button_words if words.startswith("Hint"))
    press(player, hint, "Hint")
    player.wait_until(lambda: player.table.hint)
    assert "Forgone: help was used" in on_screen(player)
    player.press(hint)
    make_next_move(player)
    player.wait_until(lambda: not player.at_table)
    words = on_screen(player).split("\n")
    assert (words.count("New!"), words.count("Forgone")) == (1, 2) and f"1 / {MOST}" in words


@pytest.mark.slow
def test_stars_land_in_turn_and_what_they_open_is_announced(start, on_screen, monkeypatch):
    prize = TOUR.prizes[0]
    give_stars(monkeypatch, prize.stars_needed - 3)
    save_game(-1)
    player, marked = start(speed="quick"), []
    finish(player)
    assert "Use this back" not in player.button_words
    player.each_frame = lambda: marked.append(on_screen(player).count("New!"))
    player.wait_until(lambda: "Use this back" in player.button_words)
    assert list(dict.fromkeys(marked)) == [0, 1, 2, 3]
    assert "You’ve won a card back" in on_screen(player)
    player.press("Use this back")
    assert SettingsFile().settings.card_back == prize.back
    press(player, "Next table")
    player.key(pygame.K_RETURN)
    assert player.record.setup.challenge == f"tour/{FIRST.id}/house"


@pytest.mark.slow
def test_stars_belong_to_one_player_and_a_replayed_deal_earns_none(start, on_screen):
    save_game(-1)
    player = start(reduced_motion=True)
    finish(player)
    assert "A new stop is open" in on_screen(player) and player.shell.idle_seconds() > 0
    result = player.scene
    player.press("Try again")
    assert player.record.setup.challenge == perfect_game().record.setup.challenge
    player.shell.go(result)
    player.wait()
    press(player, "Map")
    assert f"3 / {MOST}" in on_screen(player) and player.button(title_of(SECOND)).is_enabled
    player.press("New player")
    player.type("Ana")
    player.press("Save")
    assert f"0 / {MOST}" in on_screen(player)
    player.press(title_of(FIRST))
    press_at(player, "A gentle game", "Play")
    assert player.record.setup.seats[0].profile == "Ana"
    press(player, "Pause (Esc)", "Save and leave", "Map", "Choose a player", "You")
    assert f"3 / {MOST}" in on_screen(player)
    press(player, "Back", "My games", "Finished")
    assert f"The tour · {title_of(FIRST)}" in on_screen(player)
    press(player, "Watch", "Play this deal")
    assert player.record.setup.challenge == ""


@pytest.mark.slow
def test_a_gamepad_reaches_every_button_and_the_lesson_leads_to_the_table(start, plug_in):
    player = start(reduced_motion=True)
    pad = plug_in(player)
    pad.take_up()
    for words in ("The tour", title_of(FIRST)):
        pad.choose(words)
        assert {*pad.routes()} == {*player.buttons()}
    pad.choose(player.button("Rules", "The house rule"))
    assert player.scene.rules.definition == TOUR.setup(FIRST.tables[1], YOU).deal().rules.definition
    pad.press(Pad.B)
    pad.choose(player.button("Lesson", "A gentle game"))
    pad.press(Pad.START)
    pad.choose("Skip to a game")
    assert player.record.setup.challenge == f"tour/{FIRST.id}/gentle"


@pytest.mark.slow
def test_the_player_who_is_chosen_is_remembered_and_follows_a_rename(start, on_screen):
    save_game(-1)
    player = start(reduced_motion=True)
    press(player, "The tour", "New player")
    player.type("Ana")
    press(player, "Save", "Back")
    notes = [each.label.note for each in player.buttons()]
    assert "Ana · Play for stars" in notes and "Ana · New today" in notes
    assert lone_player(PlayerData(SettingsFile())) == "Ana" and player.settings.seated_people == [""]
    finish(player)  # which is not Ana's game
    press(player, "Map")
    assert f"3 / {MOST}" in on_screen(player)
    assert Library().query_history(lambda history: history.rename("", "Zoë"))  # as another window would
    player.press(title_of(FIRST))
    assert "3 / 9" in on_screen(player) and lone_player(PlayerData(SettingsFile())) == "Zoë"


@pytest.mark.slow
def test_the_lesson_leads_to_the_game_that_is_waiting_and_is_not_offered_again(start):
    save_game(perfect_game().first_tick)
    player = start(reduced_motion=True, lessons_offered=[])
    press(player, "The tour", title_of(FIRST))
    press_at(player, "A gentle game", "Lesson")
    press(player, "Pause (Esc)", "Skip to a game")
    assert player.record.setup.seed == perfect_game().record.setup.seed
    assert SettingsFile().settings.lessons_offered == [FIRST.id]


@pytest.mark.slow
def test_the_ways_out_of_a_game_say_what_becomes_of_its_feats(start, on_screen):
    save_game(-1)
    player = start(reduced_motion=True)
    press(player, "Continue", "Pause (Esc)", "Restart")
    assert "To keep their stars, resign" in player.message
    press(player, "No, go back", "Resign")
    assert "keep the stars" in player.message
    player.press("Resign")
    player.wait_until(lambda: not player.at_table)
    assert "New!" in on_screen(player)
    press(player, "Try again", "Pause (Esc)", "Restart")
    assert player.message == "This game will be lost."


@pytest.mark.slow
def test_a_stops_name_opens_it_and_the_map_leads_to_the_card_backs(start, monkeypatch):
    give_stars(monkeypatch, TOUR.prizes[0].stars_needed)
    player = start(reduced_motion=True)
    press(player, "The tour", "Choose a card back")
    assert player.scene.open_tab == "Table"
    player.press("Back")
    medallion = player.button(title_of(FIRST)).rect
    player.click((medallion.right + medallion.width, medallion.centery))
    assert player.title == FIRST.name


@pytest.mark.slow
@pytest.mark.parametrize(("total", "words"), [(0, "You’ve won the tour!"), (MOST, "Every star is yours!")])
def test_the_last_table_ends_the_tour(start, on_screen, monkeypatch, total, words):
    last = LAST.tables[-1]
    held = {table.key: Stars(table != last, True, True) for table in TOUR.tables() if total}
    monkeypatch.setattr(TourProgress, "of", lambda *asked: Progress(TOUR, held))
    record, library = won_at(last.key), Library()
    library.begin().save(Record(record.setup, record.moves[:-1]))
    library.flush()
    library.release_locks()
    player = start(reduced_motion=True)
    player.press("Continue")
    assert player.notice == last.rules_in_words
    if Trace(record).movers[-1] == 0:
        player.scene.connection.submit(0, len(player.moves), Move.parse(record.moves[-1]))
    player.wait_until(lambda: not player.at_table)
    assert words in on_screen(player)


@pytest.mark.parametrize("size", [(1024, 640), (1024, 900), (2100, 900)], ids=str)
def test_the_feats_hide_no_seat_or_card(size):
    style = Style(size, theme("bach"))
    for layout_class, seats in [
        *((TableLayout, n) for n in range(2, 9)),
        *((UltimaLayout, n) for n in (2, 3, 4)),
    ]:
        layout = layout_class(style, seats)
        taken = [*layout.always_in_sight(), *layout.shaded_areas, layout.tool("bottomleft", 0), layout.log]
        note = layout.make_room_for_note()
        for is_log_open in (False, True):
            layout.make_room_for_log(is_log_open)
            taken += [layout.card_rect(pose) for cards in (1, 12, 25, 40) for pose in layout.fan(0, cards)]
        assert note.collidelist(taken) < 0 and style.window.contains(note)


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
def test_every_screen_of_the_tour_can_be_read(start, reader, monkeypatch, language):
    give_stars(monkeypatch, TOUR.prizes[0].stars_needed - 1)
    save_game(-1)
    player = start(language=language, text_size=125, reduced_motion=True, names=["W" * 20])
    finish(player)
    reader.look_at(player)
    player.shell.go(tour_map := TourMap(player.shell, player.scene))
    player.wait()
    reader.look_at(player)
    for stop in TOUR.stops:
        player.shell.go(TourStop(player.shell, tour_map, tour_map, stop))
        player.wait()
        reader.look_at(player)
    fullest = max(TOUR.tables(), key=lambda table: len(table.opponents))
    deal(player.shell, TOUR.setup(fullest, YOU), tour_map)
    player.wait()
    player.scene.connection.resign(0)
    player.wait_until(lambda: not player.at_table)
    reader.look_at(player)
    style = player.shell.style
    assert style.window.contains(player.button(_("Review")).rect.inflate(0, style.px(52)))
    area = Area.from_pixels(style, TableLayout(style, 2).make_room_for_note())
    for table, is_forgone in product(TOUR.tables(), (False, True)):
        feats = [feat.progress([], is_over=False, has_won=False) for feat in table.feats]
        note = FeatNote(player.shell.audio, table, (False, False), feats)
        note.show(feats, is_forgone, is_still=True)
        note.draw_items(area)
    assert sorted(reader.faults) == []
    check_translated(reader, language)
