"""Two ways to make a chosen move at the table: with the mouse alone, and with the keyboard alone."""

from random import Random

import pygame

from lastcard_gui.bots import BOTS
from lastcard_gui.engine.games.ultima.hands import hand_of
from lastcard_gui.engine.moves import Move
from lastcard_gui.scenes.score_sheet import ScoreSheet
from lastcard_gui.text.local import _, local_language
from lastcard_gui.text.prompts import bet_words
from lastcard_gui.ui.input.actions import fill_in_keys


def answer_pickers(player, style, move):
    """Choose, in each picker that opens, what leads to this move."""
    while picker := player.at_table and player.scene.builder.picker:

        def likeness(option):
            same_cards = (option.number, set(option.cards)) == (move.number, set(move.cards))
            same_hand = hand_of(option.cards) is hand_of(move.cards) if player.view.stakes else False
            return option.suit == move.suit, same_cards, same_hand, option.cards[-1] is move.cards[-1]

        style.choose(picker.buttons[max(picker.buttons, key=likeness)])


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
            player.press("Last card!")
        if move.kind == "draw":
            player.drag(player.stock, player.stock + (0, 250))  # noqa: RUF005
        elif move.kind == "pass":
            player.press("Pass")
        else:
            for card in move.cards if len(move.cards) > 1 else ():
                player.click(player.card(card.held, unselected=True))
            place = player.scene.table_cards.place_of(move)
            end = place.center if move.kind != "meld" else (place.left + 3, place.centery)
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
        player.key(pygame.K_RETURN if move.kind == "play" else pygame.K_e if move.cards else pygame.K_d)

    def point_at(self, card):
        table = self.player.scene
        for _sprite in table.table_cards.hand:
            if table.keys.cursor.card is card and table.keys.cursor not in table.builder.selected:
                return
            self.player.key(pygame.K_RIGHT)
        raise AssertionError(f"the cursor never reaches {card}")


def play_to_the_end(player, style):
    """Play as `normal` would, checking the table, and that each move reaches the host as it was meant."""
    table, rng, made = player.scene, Random(1), 0
    moves = player.moves
    while player.settle() or player.scene is table or isinstance(player.scene, ScoreSheet):
        if player.scene is not table:
            style.press("Next hand")
        elif table.turns.curtain:
            style.press("Show my cards")
        elif table.turns.may_skip:
            style.skip()
        else:
            view, number = player.view, len(moves)
            check_table(table, view)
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
    table = player.scene
    while player.settle() or table.lesson.task or table.lesson.index + 1 < len(table.lesson.steps):
        if task := table.lesson.task:
            move, number = Move.parse(task.move), len(player.moves)
            assert table.says == _(task.words)
            if player.view.phase == "betting":
                style.press(bet_words(local_language(), move))
            else:
                style.make(move)
            answer_pickers(player, style, move)
            assert len(player.moves) > number
        else:
            assert table.says == fill_in_keys(_(table.lesson.step.moral))
            style.press(_("Next"))


def gist(move):
    return move.kind, move.number, sorted(str(card.held) for card in move.cards), move.suit, move.last


def check_table(table, view):
    table_cards = table.table_cards
    assert sorted(str(sprite.card) for sprite in table_cards.hand) == sorted(map(str, view.hand))
    assert [len(hand) for hand in table_cards.hands] == list(view.sizes)
    assert (table_cards.pile[-1].card, table_cards.stock, tuple(table_cards.chips.scores)) == (
        view.top,
        view.stock,
        view.scores,
    )
    melds = [(group.owner, tuple(sprite.card for sprite in group.sprites)) for group in table_cards.melds]
    assert melds == [(meld.owner, meld.cards) for meld in view.melds if not view.outcome]
