"""Keys under other layouts, with modifiers and with an input method, and keys pressed in quick succession."""

import pygame
import pytest

from lastcard_gui.engine.moves import Move
from lastcard_gui.ui.input import actions
from lastcard_gui.ui.input.actions import Action, Key, actions_for
from lastcard_gui.ui.widgets.controls import NameEntry
from tests.helpers import setup

HANDS = ("hearts-4 hearts-6 clubs-6", "spades-3 spades-4 hearts-8")
CYRILLIC_AT_D, CYRILLIC_AT_V, CYRILLIC_AT_A = 0x432, 0x43C, 0x444


@pytest.mark.parametrize(
    ("code", "position", "mod", "action"),
    [
        (CYRILLIC_AT_D, pygame.KSCAN_D, 0, Action.DRAW),
        (0, pygame.KSCAN_D, 0, Action.DRAW),
        (pygame.K_d, pygame.KSCAN_H, 0, Action.DRAW),  # Dvorak
        (ord("&"), pygame.KSCAN_1, 0, Action.SAY_1),  # French
        (ord("ğ"), pygame.KSCAN_E, 0, None),  # Turkish F, which has an E elsewhere
        (pygame.K_h, pygame.KSCAN_H, pygame.KMOD_CAPS | pygame.KMOD_NUM | pygame.KMOD_LSHIFT, Action.HINT),
        (pygame.K_h, pygame.KSCAN_H, pygame.KMOD_LGUI, None),
        (pygame.K_m, pygame.KSCAN_M, pygame.KMOD_LCTRL, None),
        (pygame.K_TAB, pygame.KSCAN_TAB, pygame.KMOD_LALT, None),
        (pygame.K_v, pygame.KSCAN_V, pygame.KMOD_LCTRL | pygame.KMOD_RALT, None),  # AltGr
        (CYRILLIC_AT_V, pygame.KSCAN_V, pygame.KMOD_RCTRL, Action.PASTE),
    ],
)
def test_a_key_means_the_same_in_any_layout_and_nothing_with_a_modifier(code, position, mod, action):
    event = pygame.Event(pygame.KEYDOWN, key=code, scancode=position, mod=mod)
    assert next(iter(actions_for(event)), None) == action


def test_at_the_table_a_russian_d_draws_and_cmd_h_takes_no_hint(start):
    player = start(setup("lastcard", *HANDS, top="hearts-9"))
    player.key(pygame.K_h, pygame.KMOD_LGUI)
    player.post(pygame.KEYDOWN, key=CYRILLIC_AT_D, scancode=pygame.KSCAN_D, mod=0)
    player.wait()
    assert (player.moves, player.record.aids) == (["draw"], set())


def click_the_name_box(player):
    for words in ("Settings", "Players"):
        player.press(words)
    player.click(next(each for each in player.shell.form.controls if isinstance(each, NameEntry)).rect.center)


def test_select_all_and_paste_work_in_a_russian_layout_and_type_no_letter(start):
    player = start(names=["Old"])
    click_the_name_box(player)
    pygame.scrap.put_text("Ana")
    for code, position in ((CYRILLIC_AT_A, pygame.KSCAN_A), (CYRILLIC_AT_V, pygame.KSCAN_V)):
        player.post(pygame.KEYDOWN, key=code, scancode=position, mod=pygame.KMOD_LCTRL, unicode="")
        player.type(chr(code))
        player.post(pygame.KEYUP, key=code, scancode=position, mod=pygame.KMOD_LCTRL)
    player.type("!")
    assert player.settings.names == ["Ana!"]


def test_text_input_is_on_only_in_a_text_box(start, monkeypatch):
    is_on = [True]  # SDL starts with it on
    monkeypatch.setattr("pygame.key.start_text_input", lambda: is_on.append(True))
    monkeypatch.setattr("pygame.key.stop_text_input", lambda: is_on.append(False))
    player = start()
    seen = [is_on[-1]]
    for step in (
        click_the_name_box,
        lambda player: player.key(pygame.K_TAB),
        lambda player: player.key(pygame.K_TAB, pygame.KMOD_LSHIFT),
    ):
        step(player)
        seen.append(is_on[-1])
    player.press("Play")
    assert [*seen, is_on[-1]] == [False, True, False, True, False]


def test_a_label_follows_the_action_map(start, monkeypatch):
    monkeypatch.setitem(actions.KEYS, Action.HINT, (Key(pygame.K_j),))
    player = start(setup("lastcard", *HANDS, top="hearts-9"))
    player.key(pygame.K_j)
    assert (player.button("Hint (J)").is_enabled, player.record.aids) == (True, {"hint"})


@pytest.mark.parametrize("by_mouse", [False, True])
@pytest.mark.parametrize("hint", ["play hearts-4 spades-4", "meld clubs-7 clubs-8 clubs-9"])
def test_the_cards_that_a_hint_has_raised_are_played_together(start, hint, by_mouse):
    own = "hearts-4 spades-4 clubs-7 clubs-8 clubs-9 diamonds-K"
    player = start(setup("ultima", own, "spades-3 spades-J hearts-8", top="hearts-9"))
    move = Move.parse(hint)
    player.receive_hint(move)
    player.settle()
    if by_mouse:
        player.drag(player.card(move.cards[-1]), player.table.drop_point(move))
    else:
        player.key(pygame.K_RETURN)
    if player.table.choices:  # which card goes on top
        player.key(pygame.K_RETURN)
    assert sorted(player.moves[0].split()) == sorted(hint.split())


def test_hurrying_straight_after_drawing_does_not_stop_the_automatic_pass(start):
    player = start(setup("ultima", "clubs-4 spades-6", "spades-3 spades-J", top="hearts-9", stock="clubs-K"))
    player.key(pygame.K_d)
    player.key(pygame.K_f)
    player.settle()
    assert player.moves[:2] == ["draw", "pass"]
