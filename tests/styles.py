"""Two ways to make a chosen move at the table: with the mouse alone, and with the keyboard alone."""

from random import Random

import pygame

from lastcard_gui.bots import BOTS
from lastcard_gui.engine.cards import JOKER
from lastcard_gui.text.cards import card_name, suit_name


def picks(move):
    """The words on the picker buttons that a move needs."""
    meant = [card_name(card.meant) for card in move.cards if card.held is JOKER and card is not JOKER]
    return ([", ".join(meant)] if meant else []) + ([suit_name(move.suit)] if move.suit else [])


class Mouse:
    def __init__(self, player):
        self.player = player

    def press(self, words):
        self.player.press(words)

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
            player.drag(player.card(move.cards[-1].held, unselected=len(move.cards) == 1), player.pile)


class Keyboard:
    def __init__(self, player):
        self.player = player

    def press(self, words):
        self.player.tab_to(words)
        self.player.key(pygame.K_RETURN)

    def make(self, move):
        player = self.player
        if move.last:
            player.key(pygame.K_l)
        for card in move.cards:
            self.point_at(card.held)
            if len(move.cards) > 1:
                player.key(pygame.K_SPACE)
        player.key(pygame.K_RETURN if move.cards else pygame.K_d)

    def point_at(self, card):
        table = self.player.scene
        for _ in table.spread.hand:
            if table.keys.cursor.card is card and table.keys.cursor not in table.composer.selected:
                return
            self.player.key(pygame.K_RIGHT)
        raise AssertionError(f"the cursor never reaches {card}")


def play_to_the_end(player, style, after_each_move=lambda: None):
    """Play as `normal` would, checking that each move reaches the host as it was meant."""
    table, rng, made = player.scene, Random(1), 0
    moves = player.moves
    while player.settle() or player.scene is table:
        if table.turns.curtain:
            style.press("Show my cards")
            continue
        view, number = player.view, len(moves)
        assert sorted(player.hand) == sorted(map(str, view.hand))
        assert [len(hand) for hand in table.spread.hands] == list(view.sizes)
        assert (table.spread.pile[-1].card, table.spread.stock) == (view.top, view.stock)
        move = BOTS["normal"](view, [], rng)
        style.make(move)
        for words in picks(move):
            if table.composer.picker and words in [button.label.words for button in player.buttons()]:
                style.press(words)
        assert sorted(moves[number].split()) == sorted(str(move).split())
        made += 1
        after_each_move()
    return made
