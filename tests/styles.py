"""Two ways to make a chosen move at the table: with the mouse alone, and with the keyboard alone."""

import math
from random import Random

import pygame

from lastcard_gui.bots import BOTS
from lastcard_gui.engine.games.ultima import hand_of
from lastcard_gui.engine.moves import Move
from lastcard_gui.scenes.score_sheet import ScoresPage
from lastcard_gui.text.dialect import call_words
from lastcard_gui.text.local import _, local_language
from lastcard_gui.text.ultima import bet_words
from lastcard_gui.ui.input.actions import Action, fill_in_keys, with_key
from tests.seen_table import SeenTable


def answer_pickers(player, style, move):
    """Choose, in each picker that opens, what leads to this move."""
    while buttons := player.at_table and player.table.choice_buttons:

        def likeness(option):
            same_cards = (option.number, set(option.cards)) == (move.number, set(move.cards))
            same_hand = hand_of(option.cards) is hand_of(move.cards) if player.view.stakes else False
            same_choice = (option.suit == move.suit, option.swap_with == move.swap_with)
            return same_choice, same_cards, same_hand, option.cards[-1] is move.cards[-1]

        style.choose(buttons[max(buttons, key=likeness)])


class Mouse:
    def __init__(self, player):
        self.player = player

    def press(self, words):
        self.player.press(words)

    def skip(self):
        self.player.press("Skip to the result")

    def choose(self, button):
        self.player.click(button.rect.center)

    def make(self, move):
        player = self.player
        if move.last:
            player.press(call_words(local_language(), player.view.rules))
        if move.kind == "draw":
            player.drag(player.stock, player.stock + (0, 250))  # noqa: RUF005
        elif move.kind == "pass":
            player.press("Pass")
        elif move.kind == "challenge":
            player.press(with_key(_("Challenge"), Action.CHALLENGE))
        elif move.kind == "catch":
            player.click(player.table.plate_point(player.view.exposed))
        else:
            for card in move.cards if len(move.cards) > 1 else ():
                player.click(player.card(card.held, unselected=True))
            end = player.table.drop_point(move)
            player.drag(player.card(move.cards[-1].held, unselected=len(move.cards) == 1), end)


class Keyboard:
    def __init__(self, player):
        self.player = player

    def press(self, words):
        self.player.tab_to(words)
        self.player.key(pygame.K_RETURN)

    def skip(self):
        self.player.key(pygame.K_f)

    def choose(self, button):
        while self.player.shell.form.focus is not button:
            self.player.key(pygame.K_TAB)
        self.player.key(pygame.K_RETURN)

    def make(self, move):
        player = self.player
        if move.last:
            player.key(pygame.K_l)
        for card in move.cards:
            self.point_at(card.held)
            if len(move.cards) > 1:
                player.key(pygame.K_SPACE)
        keys = {"play": pygame.K_RETURN, "challenge": pygame.K_b, "catch": pygame.K_x}
        player.key(keys.get(move.kind, pygame.K_e if move.cards else pygame.K_d))

    def point_at(self, card):
        table = self.player.table
        for _card in table.hand:
            if table.cursor == str(card) and not table.cursor_is_selected:
                return
            self.player.key(pygame.K_RIGHT)
        raise AssertionError(f"the cursor never reaches {card}")


def play_to_the_end(player, style):
    """Play as `normal` would, checking the table, and that each move reaches the host as it was meant."""
    scene, table, moves = player.scene, player.table, player.moves
    rng, made = Random(1), 0
    while player.settle() or player.scene is scene or isinstance(player.scene, ScoresPage):
        if player.scene is not scene:
            style.press("Next hand")
        elif table.curtain_seat is not None:
            style.press("Show my cards")
        elif table.can_skip:
            style.skip()
        elif not table.is_my_turn or scene.connection.idle_seconds < math.inf:  # a computer may yet interrupt
            player.wait()
        else:
            view, number = player.view, len(moves)
            check_table(scene, view)
            move = BOTS["normal"](view, [], rng)
            if view.phase == "betting":
                style.press(bet_words(local_language(), move, view.stakes.betting.to_call(view.seat)))
            else:
                style.make(move)
            answer_pickers(player, style, move)
            assert gist(Move.parse(moves[number])) == gist(move)
            made += 1
    return made


def take_the_lesson(player, style):
    """Do as the coach says, up to the end of the last step."""
    table = player.table
    while player.settle() or table.lesson.task or table.lesson.index + 1 < len(table.lesson.steps):
        if task := table.lesson.task:
            move, number = Move.parse(task.move), len(player.moves)
            assert table.coach == fill_in_keys(_(task.words))
            if player.view.phase == "betting":
                style.press(bet_words(local_language(), move))
            else:
                style.make(move)
            answer_pickers(player, style, move)
            assert len(player.moves) > number
        else:
            assert table.coach == fill_in_keys(_(table.lesson.step.moral))
            style.press(_("Next"))


def gist(move):
    cards = sorted(str(card.held) for card in move.cards)
    return move.kind, move.number, cards, move.suit, move.swap_with, move.last


def check_table(scene, view):
    """Assert that the table shows the position in a view."""
    table = SeenTable(scene)
    assert sorted(table.hand) == sorted(map(str, view.hand))
    assert [len(hand) for hand in table.hands] == list(view.sizes)
    assert (table.top_card, table.stock_size, table.scores) == (str(view.top), view.stock, view.scores)
    assert table.melds == [(meld.owner, [*map(str, meld.cards)]) for meld in view.melds if not view.outcome]
