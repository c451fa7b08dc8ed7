"""The whole game with a gamepad alone."""

import re
import string
from contextlib import closing

import pygame
import pytest

from lastcard_gui.engine.games import GAMES
from lastcard_gui.net.addresses import parse_invitation
from lastcard_gui.net.protocol import JoinTable
from lastcard_gui.ui.input.actions import PAD_BUTTONS, Action
from lastcard_gui.ui.input.pad import Pad
from lastcard_gui.ui.widgets.pad_keyboard import PAGES
from tests import virtual_pad
from tests.helpers import setup
from tests.net.sockets import HeadlessClient
from tests.scenes import test_online
from tests.scenes.screens import at_menu, at_result, text_boxes
from tests.styles import play_to_the_end, take_the_lesson
from tests.virtual_pad import PadStyle

plug_in, any_port, wait = virtual_pad.plug_in, test_online.any_port, test_online.wait
BRISK = {"speed": "quick", "size": (800, 500)}
pytestmark = pytest.mark.slow


@pytest.mark.parametrize("game", ["lastcard", "wildfour", "ultima"])
def test_a_game_is_played_from_the_menu_to_the_result(start, plug_in, game):
    player = start(game=game, opponents=1, rules={"ultima": {"hands": 5}}, **BRISK)
    pad = plug_in(player).take_up()
    pad.choose(f"Play {GAMES[game].title}")
    assert play_to_the_end(player, PadStyle(pad)) > 2
    assert at_result(player)
    pad.choose("Menu")
    assert at_menu(player)


def test_two_people_play_jokers_and_several_cards_behind_the_curtain(start, plug_in):
    rules = {"jokers": True, "multiples": "always", "packs": 2}
    hands = ("joker joker clubs-4 spades-7", "hearts-6 hearts-6 clubs-6 spades-6 diamonds-6 clubs-A")
    player = start(setup("lastcard", *hands, top="hearts-9", rules=rules, people=2), **BRISK)
    moves = player.moves
    play_to_the_end(player, PadStyle(plug_in(player).take_up()))
    assert any("joker=" in move for move in moves)
    assert any(move.count("-") > 1 for move in moves)


@pytest.mark.usefixtures("sleepy_computers")
def test_a_rival_is_caught_even_from_the_open_menu_and_the_game_is_won(start, plug_in):
    hands = ("red-1 red-4 wild red-6", "red-3 blue-8")
    player = start(setup("wildfour", *hands, top="red-5", stock="yellow-1 yellow-2 yellow-3"), **BRISK)
    pad, moves = plug_in(player), player.moves
    pad.press(Pad.A)
    player.wait_until(lambda: player.table.top_card == "red-3" and not player.table.is_animating)
    pad.press(Pad.VIEW, Pad.RT)
    assert moves[-1] == "catch by=0"
    play_to_the_end(player, PadStyle(pad))
    assert at_result(player)


@pytest.mark.usefixtures("sleepy_computers")
def test_jumping_in(start, plug_in):
    hands = ("red-1 blue-4 red-3", "red-3 blue-8 blue-9", "yellow-1 yellow-2 yellow-4")
    player = start(setup("wildfour", *hands, top="red-5", rules={"jump_in": True}))
    pad = plug_in(player).take_up()
    pad.point_at("red-1")
    pad.press(Pad.A)
    player.wait_until(lambda: player.table.top_card == "red-3")
    pad.press(Pad.RB)
    player.wait_until(lambda: len(player.moves) > 2)
    assert player.moves[2].startswith("play red-3") and "by=0" in player.moves[2]


@pytest.mark.parametrize("game", ["wildfour", "ultima"])
def test_a_lesson_is_taken(start, plug_in, game):
    player = start(game=game, **BRISK)
    pad = plug_in(player).take_up()
    pad.choose("How to play")
    pad.choose("Take the lesson")
    lesson, said = player.table.lesson, set()
    player.each_frame = lambda: said.add(player.table.coach)
    take_the_lesson(player, PadStyle(pad))
    assert lesson.index == len(lesson.steps) - 1
    assert any(re.search("Press (RT|Up) ", words) for words in said)
    assert not any(re.search("[Cc]lick|[Dd]rag", words) for words in said)


def test_a_table_is_hosted_and_something_is_said(start, plug_in, tmp_path):
    player = start(game="lastcard", opponents=1, host_on="127.0.0.1", names=["Ana"], **BRISK)
    pad = plug_in(player).take_up()
    pad.choose("Play online")
    pad.choose("Host a table")
    wait(player, lambda: "Copy the invitation" in player.button_words)
    check_reach(pad)
    pad.choose("Copy the invitation")
    address, code = parse_invitation(pygame.scrap.get_text(), "")
    with closing(HeadlessClient(address, JoinTable("Bo", code), tmp_path)) as friend:
        wait(player, lambda: len(player.scene.session.lobby.sitters) == 2, friend)
        pad.choose("Start the game")
        wait(player, lambda: player.at_table, friend)
        check_reach(pad)
        pad.choose_from_more("Say something")
        pad.press(Pad.DOWN, Pad.A)
        wait(player, lambda: friend.emotes, friend)
        assert [emoted.emote for emoted in friend.emotes] == ["well_played"]
        assert player.shell.form.focus is None


def test_the_hand_is_arranged_and_the_toolbar_is_worked(start, plug_in, on_screen):
    player = start(setup("wildfour", "red-1 red-4 red-6", "red-3 blue-8 blue-9", top="red-5"))
    pad = plug_in(player).take_up()
    pad.press(Pad.PUSH_RIGHT, Pad.UP, Pad.DOWN)
    assert (player.hand, player.moves) == (["red-4", "red-1", "red-6"], [])
    pad.press(Pad.RIGHT_CLICK)
    assert player.hand == ["red-1", "red-4", "red-6"]
    pad.choose_from_more("Undo")
    assert player.button("Undo").why_not() in on_screen(player)
    pad.press(Pad.B)
    pad.choose_from_more("Hint")
    player.wait_until(lambda: player.table.hint)
    pad.press(Pad.A)
    player.settle()
    pad.choose_from_more("Undo")
    player.settle()
    assert len(player.hand) == 3
    pad.press(Pad.START)
    assert "Resume" in player.button_words
    pad.press(Pad.START)
    assert player.at_table


def test_a_player_is_named(start, plug_in):
    player = start()
    pad = plug_in(player).take_up()
    pad.choose("Settings")
    pad.press(Pad.RB, Pad.RB)
    pad.go_to(text_boxes(player)[0])
    pad.press(Pad.A)
    pad.type("Mākere Ñúx")
    pad.press(Pad.X, Pad.LB, Pad.LB)
    pad.type("O'")
    pad.press(Pad.START)
    assert player.shell.pad.panel is None
    pad.press(Pad.B)
    assert at_menu(player)
    assert player.settings.names[0] == "Mākere O'Ñú"


def test_a_tournament_is_begun(start, plug_in):
    player = start(**BRISK)
    pad = plug_in(player).take_up()
    pad.choose("Tournaments")
    for _screen in range(4):
        if not player.at_table:
            check_reach(pad)
            pad.choose(max(player.buttons(), key=lambda button: button.rect.bottomright[::-1]))
    assert player.at_table


def test_the_keyboard_has_everything_that_an_address_or_a_password_may_need():
    keys = "".join(row for rows in PAGES.values() for row in rows)
    assert set(string.ascii_lowercase + string.digits + string.punctuation) <= set(keys)


def check_reach(pad):
    """The D-pad reaches every control, and each action has a button on the pad or one on the screen."""
    form, handlers = pad.shell.form, pad.shell.scene.actions()
    if controls := {control for control in form.focusable if control.visible}:
        missed = controls - pad.routes().keys()
        assert [getattr(control, "label", control) for control in missed] == []
    buttons = [control for control in form.controls if hasattr(control, "shortcut")]
    on_the_pad = [handler for action, handler in handlers.items() if action in PAD_BUTTONS]
    reached = on_the_pad + [button.action for button in buttons]
    shortcuts = {button.shortcut for button in buttons}
    assert [action for action in handlers.keys() - shortcuts if handlers[action] not in reached] == []


@pytest.mark.parametrize(
    "way_there",
    [
        "",
        "Settings",
        "All games",
        "All games, Make it ours",
        "All games, Make it ours, Try it",
        "Play online",
        "Tournaments",
        "How to play",
        "How to play, Take the lesson",
        "My games",
        "Statistics",
        "Statistics, Choose a game",
    ],
)
def test_everything_on_a_screen_can_be_reached(start, plug_in, way_there):
    player = start()
    pad = plug_in(player).take_up()
    for words in filter(None, way_there.split(", ")):
        pad.choose(words)
    player.settle()
    opened = set()
    for _tab in player.shell.form.tabs or [None]:
        check_reach(pad)
        opened |= {tab.label.words for tab in player.shell.form.tabs if tab.is_selected}
        pad.press(Pad.RB)
    assert (
        len(opened) == len(player.shell.form.tabs) >= (2 if way_there.endswith(("Settings", "ours")) else 0)
    )


@pytest.mark.parametrize("game", ["wildfour", "ultima", "points"])
def test_everything_at_a_table_can_be_reached(start, plug_in, game):
    player = start(setup(game, rules={"jump_in": True} if game == "wildfour" else {}), **BRISK)
    by_keys = player.scene.actions().keys()
    pad = plug_in(player).take_up()
    check_reach(pad)
    # These three are quicker ways to do what Left, Right and Up do.
    assert by_keys - player.scene.actions().keys() == {Action.FIRST, Action.LAST, Action.SELECT}
    pad.press(Pad.START)
    check_reach(pad)


def test_a_game_is_reviewed_and_its_replay_is_worked(start, plug_in):
    player = start(setup("wildfour", "red-1 red-4", "red-3 blue-8 blue-9", top="red-5"), **BRISK)
    pad = plug_in(player).take_up()
    play_to_the_end(player, PadStyle(pad))
    check_reach(pad)
    pad.choose("Review")
    player.settle()
    check_reach(pad)
    pad.press(Pad.B)
    pad.choose("Watch the replay")
    check_reach(pad)
    replay = player.table.replay
    pad.press(Pad.RB)
    assert replay.place == replay.last
    pad.press(Pad.LB, Pad.RIGHT)
    assert replay.place == 1
    showed_all = replay.shows_all
    pad.press(Pad.X, Pad.A)
    assert (replay.shows_all, replay.playing) == (not showed_all, True)
