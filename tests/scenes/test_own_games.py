"""Own games on the menu: bringing them in, choosing them, looking after them and looking back on them."""

import pygame
import pytest
from msgspec.structs import replace

from lastcard_gui.engine import read_game
from lastcard_gui.storage.games.history import History
from tests.helpers import BACH_RULES, played, stored
from tests.scenes.screens import at_menu, press


@pytest.fixture
def drop(tmp_path):
    def drop_file(player, contents=BACH_RULES, name="bach.toml"):
        (path := tmp_path / name).write_bytes(contents.encode() if isinstance(contents, str) else contents)
        player.post(pygame.DROPFILE, file=str(path))
        player.wait(0.1)

    return drop_file


@pytest.fixture
def clipboard(monkeypatch):
    texts = [""]
    monkeypatch.setattr("pygame.scrap.put_text", texts.append)
    monkeypatch.setattr("pygame.scrap.get_text", lambda: texts[-1])
    return texts


def rename(player, name):
    player.press("Rename")
    player.type(name)
    player.press("Save")


@pytest.mark.parametrize("name", ["bach.toml", "from Nana.txt"])
def test_a_dropped_game_is_chosen_and_dealt_with_no_lesson(start, drop, name):
    player = start(lessons_offered=[])
    drop(player, name=name)
    assert player.notice == "“Bach rules” is now on your menu."
    player.press("How to play")
    assert "Take the lesson" not in player.button_words
    press(player, "Back", "Play Bach rules")
    assert (player.at_table, player.record.setup.game_file) == (True, BACH_RULES)


def test_the_same_game_again_is_only_chosen(start, drop, home):
    player = start()
    drop(player)
    player.press("Next game")
    assert "Play Last Card" in player.button_words
    drop(player)
    assert (player.notice, "Play Bach rules" in player.button_words) == (
        "You already have “Bach rules”.",
        True,
    )
    assert len([*(home / "own-games").iterdir()]) == 1


@pytest.mark.parametrize(
    ("contents", "named"),
    [
        (BACH_RULES.replace("pick_up = 2", "pick_up = 99"), "cards.2.pick_up"),
        (BACH_RULES.encode("utf-16"), "UTF-16"),
    ],
)
def test_a_bad_file_gets_one_message_and_changes_nothing(start, drop, home, contents, named):
    player = start()
    drop(player, contents, "bach.txt")
    assert named in player.message
    player.press("Carry on")
    assert ("Play Last Card" in player.button_words, (home / "own-games").exists()) == (True, False)


def test_a_game_dropped_on_a_table_or_a_question_leaves_it_alone(start, drop):
    player = start(lessons_offered=[])
    player.press("Play Last Card")
    drop(player)
    player.press("I know how to play")
    drop(player, BACH_RULES.replace("Bach", "Crib"))
    assert (player.record.setup.game, player.notice) == ("lastcard", "“Crib rules” is now on your menu.")


def test_a_game_is_pasted_with_the_keys_or_the_button(start, clipboard, on_screen):
    player = start()
    player.key(pygame.K_v, pygame.KMOD_CTRL)
    assert "nothing to paste" in player.message
    player.press("Carry on")
    clipboard.append(BACH_RULES)
    player.key(pygame.K_v, pygame.KMOD_CTRL)
    assert "Play Bach rules" in player.button_words
    clipboard.append("```toml\n" + BACH_RULES.replace("skip = 1", "reverse\xa0= true") + "```\n")
    press(player, "All games", "Paste a game")
    assert "Bach rules (2)" in on_screen(player).splitlines()


@pytest.mark.slow
def test_a_game_is_renamed_copied_exported_and_deleted(start, drop, clipboard, home):
    player = start()
    drop(player)
    player.press("All games")
    rename(player, "switch")
    assert player.message == "That name is taken."
    player.press("Cancel")
    rename(player, "What we play at the crib on Fridays")
    text = BACH_RULES.replace("Bach rules", "What we play at the crib on Fridays")
    press(player, "Export", "Carry on", "Copy its text")
    assert [path.read_text() for path in (home / "exports").iterdir()] == [text] == clipboard[1:]
    press(
        player,
        "Make a copy",
        "What we play at the crib on Fridays",
        "Delete",
        "No, go back",
        "Delete",
        "Delete",
    )
    assert [words for words in player.button_words if "crib" in words] == [
        "What we play at the crib on Fridays (2)"
    ]


@pytest.mark.slow
def test_a_game_is_handed_on_with_the_house_rules_that_are_chosen(start, drop, clipboard, home):
    player = start()
    drop(player)
    press(player, "Settings", "House rules")
    player.press("On", "Play if you can")
    press(player, "Back", "All games", "Copy its text", "Export")
    player.wait(10)
    path = home / "exports" / "bach-rules.toml"
    assert player.message == str(path)
    press(player, "Copy the path", "Carry on", "Make a copy")
    assert clipboard[-1] == str(path)
    texts = clipboard[-2], path.read_text(), player.settings.variant.text
    expected = read_game(BACH_RULES).rules | {"must_play": True}
    assert [read_game(text).rules for text in texts] == [expected] * 3


@pytest.mark.slow
def test_a_copy_of_a_game_with_a_long_name_shows_its_number(start, drop, on_screen):
    player = start()
    drop(player, BACH_RULES.replace("Bach rules", "What we play at the crib on wet Fridays"))
    press(player, "All games", "Make a copy", "Back")
    play = player.button_words[0]
    assert play.endswith("… (2)")
    player.press(play)
    assert "… (2)" in on_screen(player)


def test_any_game_is_chosen_and_dealt_with_the_keys(start):
    player = start()
    player.tab_to("All games")
    for key in (pygame.K_RETURN, pygame.K_DOWN, pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_RETURN):
        player.key(key)
    player.tab_to("Play")
    player.key(pygame.K_RETURN)
    assert player.record.setup.game == "maumau"


def test_a_file_that_is_edited_elsewhere_shows_when_the_window_is_back_in_front(start, drop, home):
    player = start()
    drop(player)
    (path,) = (home / "own-games").iterdir()
    path.write_text(BACH_RULES.replace("Bach", "Caravan"))
    player.post(pygame.WINDOWFOCUSGAINED)
    player.wait()
    assert "Play Caravan rules" in player.button_words
    path.unlink()
    player.post(pygame.WINDOWFOCUSGAINED)
    player.wait()
    assert "Play Last Card" in player.button_words


def test_a_name_is_not_translated(start, drop):
    player = start(language="es")
    drop(player, BACH_RULES.replace("Bach rules", "Settings"))
    assert player.button_words[0].endswith(" Settings")


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["places", "wins", "points", "elimination"])
def test_saves_the_history_and_statistics_outlast_the_file(start, drop, on_screen, home, ending):
    player = start(opponents=2)
    drop(player, f'{BACH_RULES}\n[rules]\nending = "{ending}"\nwins_to = 2\npoints_to = 50\n')
    History(home / "history.sqlite").add(stored(played(player.settings.setup(seed=2))))
    player.press("Play Bach rules")
    player.settle()
    hand = player.hand
    press(player, "Pause (Esc)", "Save and leave", "All games")
    rename(player, "Crib rules")
    press(player, "Back", "Statistics", "Choose a game", "Crib rules")
    assert player.games_played == 1
    press(player, "Back", "All games", "Delete", "Delete", "Back", "Statistics", "Choose a game", "Switch")
    assert player.games_played == 0
    press(player, "Choose a game", "Bach rules")
    assert player.games_played == 1
    press(player, "Back", "My games", "Finished")
    assert "Bach rules" in on_screen(player)
    player.press("Watch")
    player.key(pygame.K_END)
    assert (player.view.phase, player.notice.count("replayed")) == ("over", 0)
    player.key(pygame.K_BACKSPACE)
    player.press("Back")
    assert at_menu(player)
    player.press("Continue")
    player.settle()
    assert player.hand == hand


def test_the_players_tab_says_what_the_table_changes(start, on_screen):
    rules = {"switch": {"jump_in": True, "hand_size": 15}}
    player = start(game="switch", rules=rules, people=2, opponents=2)
    press(player, "Settings", "Players")
    assert {"No jumping in", "10 cards each"} <= {*on_screen(player).splitlines()}
    player.press("Off", "Curtain between turns")
    player.press("0", "Computer opponents")
    assert not {"No jumping in", "10 cards each"} & {*on_screen(player).splitlines()}


@pytest.mark.slow
def test_the_last_of_forty_games_is_reached_from_the_settings(start):
    player = start()
    for number in range(40):
        player.shell.data.own_games.add(replace(read_game(BACH_RULES), name=f"Friday {number}"))
    press(player, "Settings", "Your own games")
    player.tab_to("Friday 39")
    player.key(pygame.K_RETURN)
    player.press("Play")
    assert player.record.setup.variant.title == "Friday 39"


@pytest.mark.slow
def test_the_list_of_games_leads_to_the_editor_and_back(start, on_screen):
    player = start()
    press(player, "All games", "¡Última!")
    assert "Make it ours" not in player.button_words
    press(player, "Pesten", "Make it ours", "Save")
    assert "Our Pesten" in on_screen(player).splitlines()
    press(player, "Edit", "Back", "Play")
    assert player.record.setup.variant.title == "Our Pesten"
