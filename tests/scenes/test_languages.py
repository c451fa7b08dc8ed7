"""Every screen is read through in each language, at the smallest and the largest size of text."""

from random import Random

import pygame
import pytest
from msgspec.structs import replace

from benchmarks.stand_ins import Link, standing_in
from lastcard_gui.bots import BOTS
from lastcard_gui.engine.games import GAMES, as_file, rules_for
from lastcard_gui.engine.refusals import Reason, Refusal
from lastcard_gui.host.connection import LocalConnection
from lastcard_gui.host.record import Seat
from lastcard_gui.net.protocol import OpenTable
from lastcard_gui.storage.games.history import History
from lastcard_gui.storage.languages import languages
from lastcard_gui.text.commentary import log_line
from lastcard_gui.text.local import _, local_language
from lastcard_gui.text.prompts import prompt, refusal_words
from lastcard_gui.ui.render import paint
from lastcard_gui.ui.render.style import Type
from tests.helpers import play_on, played, setup, stored
from tests.net.own_games import BACH, own
from tests.scenes.screens import connection_of, fill_in, jump_to_result, press
from tests.styles import Keyboard, take_the_lesson


@pytest.fixture(params=[(code, size) for code in languages() for size in (100, 125)], ids=str)
def text_settings(request):
    language, text_size = request.param
    return {"language": language, "text_size": text_size}


def visit(player, reader, *buttons):
    for words in buttons:
        name, *key = words.removesuffix(")").split(" (")
        player.press(_(name) + "".join(f" ({each})" for each in key))
        player.wait()
        reader.look_at(player)


def check_translated(reader, language):
    catalogue = getattr(languages()[language].catalogue, "_catalog", {})
    english = {words for words, translation in catalogue.items() if words and words != translation}
    assert reader.read & (english - {*catalogue.values()}) == set()


def test_the_first_screens_can_be_read_in_the_largest_spanish(start, reader):
    player = start(language="es", text_size=125)
    visit(player, reader, "Settings", "Back", "Tournaments", "Back", "Play online", "Back", "How to play")
    assert sorted(reader.faults) == []
    check_translated(reader, "es")


@pytest.mark.slow
def test_the_menus_can_be_read(start, reader, text_settings, home):
    records = [played(setup(game, seats=GAMES[game].seats[-1], seed=3)) for game in ("checkup", "points")]
    History(home / "history.sqlite").add(*(stored(records[number % 2], number) for number in range(9)))
    player = start(people=2, opponents=6, lessons_offered=[], **text_settings)
    for _game in GAMES:
        visit(player, reader, "Next game", "How to play", "Back", "Settings", "House rules", "Play")
        player.key(pygame.K_ESCAPE)
        player.key(pygame.K_ESCAPE)
    visit(player, reader, "Settings", "Table", "Preferences", "House rules", "Strict")
    player.press("2", _("Packs"))
    visit(player, reader, "Save as a preset", "Save")
    visit(
        player, reader, "Cancel", "Players", "Back", "Statistics", "With help", "Seat 0", "Cancel", "Rename"
    )
    visit(player, reader, "Cancel", "Back", "My games", "Older", "Unfinished", "Back", "Settings")
    visit(
        player, reader, "Play", "I know how to play", "Pause (Esc)", "Resign", "No, go back", "Save and leave"
    )
    visit(player, reader, "My games", "Delete")
    assert sorted(reader.faults) == []
    check_translated(reader, text_settings["language"])


@pytest.mark.slow
def test_the_screens_of_own_games_can_be_read(start, reader, text_settings):
    player = start(people=2, opponents=2, **text_settings)
    visit(player, reader, "All games", "¡Última!", "Back")
    name, about = "The long name that Uncle Wiremu gave to his Friday card game", "As we play it. " * 26
    file = replace(as_file("switch", {"jump_in": True, "hand_size": 15}), name=name, about=about)
    player.shell.data.choose_game(player.shell.data.own_games.add(file).id)
    visit(player, reader, "All games", "Rename", "Cancel", "Delete", "No, go back", "Back")
    visit(player, reader, "Settings", "Your own games", "Cancel", "Players", "Play", "Pause (Esc)")
    visit(player, reader, "Save and leave", "All games", "Delete", "Delete", "Back", "My games")
    visit(player, reader, "Choose a game", name)
    assert sorted(reader.faults) == []
    check_translated(reader, text_settings["language"])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_a_lesson_a_full_table_and_its_result_can_be_read(start, reader, text_settings, game):
    player = start(game=game, opponents=7, speed="quick", reduced_motion=True, **text_settings)
    settle = player.settle

    def settle_and_read():
        settle()
        reader.look_at(player)

    player.settle = settle_and_read
    visit(player, reader, "How to play", "Take the lesson")
    take_the_lesson(player, Keyboard(player))
    player.press(_("Play a game"))
    player.settle()
    connection, is_match = connection_of(player), player.view.rules.definition.is_match
    connection.submit(0, len(player.moves), BOTS["normal"](player.view, [], Random(1)))
    jump_to_result(player, play_on(connection))
    reader.look_at(player)
    if is_match:
        visit(player, reader, "Score sheet", "Back")
    player.press(_("Watch the replay"))
    player.key(pygame.K_END)
    player.settle()
    assert sorted(reader.faults) == []
    check_translated(reader, text_settings["language"])


@pytest.mark.parametrize("ending", ["places", "wins", "points", "elimination"])
@pytest.mark.slow
def test_a_swap_a_challenge_and_the_standings_can_be_read(start, reader, text_settings, ending):
    rivals = [f"{colour}-{rank} {colour}-9" for colour in ("blue", "yellow", "purple") for rank in (1, 2)]
    rules = {"ending": ending, "seven_zero": True, "stacking": True}
    game = setup("wildfour", "red-7 wild4", "red-1", *rivals, top="red-5", people=2, rules=rules)
    player = start(game, curtain=False, speed="quick", **text_settings)
    player.click(player.card("red-7"))
    player.settle()
    assert len(player.table.choices) == 7
    player.key(pygame.K_ESCAPE)
    player.click(player.card("wild4"))
    visit(player, reader, "Red")
    player.settle()
    reader.look_at(player)
    visit(player, reader, "Challenge (B)")
    player.settle()
    player.click(player.card("red-1"))
    player.wait_until(lambda: player.table.top_card == "red-1" and not player.table.is_animating)
    reader.look_at(player)
    if ending != "places":
        player.wait_until(lambda: not player.at_table)
        reader.look_at(player)
    assert sorted(reader.faults) == []
    check_translated(reader, text_settings["language"])


@pytest.mark.slow
def test_whatever_the_table_says_fits_its_line(start, reader, text_settings):
    player, lines = start(setup("lastcard"), **text_settings), set()

    def note(update):
        view, names = update.view, ["Wiremu"] * 2
        lines.update(log_line(local_language(), event, names, view.rules) or "" for event in update.events)
        if view.to_move and view.phase == "play":
            lines.add(prompt(local_language(), view))
            refusals = [Refusal(reason, view.top, "Full house", 2) for reason in Reason]
            lines.update(refusal_words(local_language(), refusal, view) for refusal in refusals)

    for game, variant in GAMES.items():
        for options in ({}, *variant.presets.values()):
            play_on(LocalConnection(setup(game, rules=dict(rules_for(game, 2, options).options))), note)
    for line in lines:
        player.shell.style.text(
            line, Type.STRONG, room=player.scene.table_cards.layout.prompt.width - player.shell.style.px(44)
        )
    assert sorted(reader.faults) == []


def test_the_language_changes_in_mid_game_with_the_log_and_the_cards(start, on_screen):
    def hand_pixels(player):
        player.settle()
        return pygame.image.tobytes(player.screen().subsurface(player.table.card_rect("circle-2")), "RGB")

    # A 2 has its name printed on it.
    table = setup("checkup", "circle-2 square-3", "cross-3 cross-7", top="star-4")
    player = start(replace(table, seats=(Seat("You", profile=""), table.seats[1])))
    english_hand = hand_pixels(player)
    press(player, "Pause (Esc)", "Settings", "Preferences")
    player.press("Español", "Language")
    player.key(pygame.K_ESCAPE)
    player.press(_("Resume"))
    assert "Usted" in on_screen(player)
    assert "repartió" in player.table.log[0]
    assert hand_pixels(player) != english_hand


def test_the_proofreader_finds_each_kind_of_fault(start, reader):
    style = start().shell.style
    style.text("Far too long for this", Type.BODY, room=40)
    paint.collage((30, 30), [(style.text("Wide", Type.BODY), (9, 0)), (style.text("On", Type.BODY), (9, 0))])
    assert {fault.split(":")[0] for fault in reader.faults} == {"squeezed", "clipped", "overlapping"}


@pytest.mark.slow
def test_tournaments_the_review_and_the_online_screens_can_be_read(start, reader, text_settings):
    with standing_in(Random(1).choice) as network:
        player = start(server="localhost", names=["Wiremu"], game="checkup", opponents=7, **text_settings)
        player.each_frame = lambda: network.advance(0.05)
        visit(player, reader, "Tournaments", "Begin", "Back", "New knockout", "Begin", "Play")
        visit(player, reader, "Pause (Esc)", "Resign", "Resign")
        player.wait(5)
        visit(player, reader, "Review", "Back", "Back to the tournament", "Back", "Back")
        visit(player, reader, "Play online", "Host a table", "Start the game")
        player.wait(3)
        visit(player, reader, "Say something (C)", "Menu (Esc)", "Leave", "Leave", "Tournaments", "Register")
        for box in (2, 3):
            fill_in(player, box, "open sesame")
        player.press(_("Register"))
        player.wait(0.2)
        visit(player, reader, "New league", "Set it up", "Back", "New knockout", "Set it up")
        visit(player, reader, "Play my match", "Back")
    assert sorted(reader.faults) == []
    check_translated(reader, text_settings["language"])


@pytest.mark.slow
@pytest.mark.parametrize("game", ["checkup", "points", "wildfour", "switch"])
def test_the_editor_can_be_read(start, reader, text_settings, game):
    player = start(game=game, people=2, **text_settings)
    visit(player, reader, "Settings", "House rules", "Make it ours", "7", "Everyone draws", "One suit only…")
    visit(player, reader, "All keep it, but one differs", "Only this suit")
    visit(
        player,
        reader,
        "Pick up",
        "More options…",
        "All the cards",
        "4",
        "Swap hands",
        "3",
        "Only names a suit",
    )
    player.wait(1)
    visit(player, reader, "House rules", "Name and pack", "Colours", "Cards", "Back", "Save")
    assert sorted(reader.faults) == []
    check_translated(reader, text_settings["language"])


@pytest.mark.slow
def test_the_lobby_of_a_strangers_game_with_long_words_can_be_read(start, reader, text_settings):
    text = BACH.replace("Bach rules", "The rules that we play by at the bach").replace(
        "The Queen", "Very " * 15
    )
    rules = {"mean_queen": True, "jump_in": True, "missed_call": "catch", "ending": "elimination"}
    with standing_in(Random(1).choice) as network:
        Link(network, [OpenTable("Bo", own(text, rules=rules), 8)])
        (code,) = network.server.rooms
        player = start(f"lastcard://localhost/{code}", **text_settings)
        player.wait(0.2)
        visit(player, reader, "How to play", "Back", "Keep this game")
    assert sorted(reader.faults) == []
