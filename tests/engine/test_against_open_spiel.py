"""Crazy Eights, move for move beside OpenSpiel's, until the stock runs out.

OpenSpiel differs on purpose in three ways, which are left out: a special start card takes effect, its
reverse does not repeat the turn with two seats, and it keeps scores.
"""

import os
from collections import Counter
from itertools import count, islice
from random import Random

import pytest

from lastcard_gui.engine import new_game
from lastcard_gui.engine.cards import FRENCH
from lastcard_gui.engine.events import Drew

if os.environ.get("CI"):
    import pyspiel
else:
    pyspiel = pytest.importorskip("pyspiel")

GAMES = 2000
SUITS = ("clubs", "diamonds", "hearts", "spades")
RANKS = (*FRENCH.ranks[1:], "A")
ACTION = {card: 4 * RANKS.index(card.rank) + SUITS.index(card.suit) for card in FRENCH.cards}
DRAW, PASS, FIRST_SUIT = 52, 53, 54


def tables():
    for seed in count():
        rng = Random(seed)
        seats = rng.randint(2, 8)
        rules = {"draw_limit": rng.randint(1, 5), "specials": rng.random() < 0.5}
        game = new_game("eights", seats, seed, rules)
        if not game.rules.is_action_card(game.top):
            yield game, rng


def dealt_alike(game):
    seats, options = game.rules.seats, game.rules.options
    theirs = {
        "players": seats,
        "max_draw_cards": options["draw_limit"],
        "use_special_cards": options["specials"],
    }
    state = pyspiel.load_game("crazy_eights", theirs | {"max_turns": 1000}).new_initial_state()
    state.apply_action(state.legal_actions()[game.state.dealer])
    for cards in zip(*(game.hands[(game.turn + step) % seats] for step in range(seats)), strict=True):
        for card in cards:
            state.apply_action(ACTION[card])
    state.apply_action(ACTION[game.top])
    return state


def their_hand(state, seat, packs):
    """Its observation starts with how many of each card are held, as one flag for each possible number."""
    flags = state.observation_tensor(seat)
    held = {card: flags[card * (packs + 1) : (card + 1) * (packs + 1)].index(1) for card in range(52)}
    return +Counter(held)


def action(move):
    return ACTION[move.cards[0]] if move.cards else {"draw": DRAW, "pass": PASS}[move.kind]


def test_every_turn_legal_play_and_hand_agrees():
    endings = Counter()
    for game, rng in islice(tables(), GAMES):
        state, packs = dealt_alike(game), len(game.rules.definition.cards) // 52
        while not game.over and len(game.state.stock) > game.pending:
            moves, seat = game.legal_moves(), game.turn
            assert state.current_player() == seat
            assert state.legal_actions() == sorted(set(map(action, moves)))
            assert their_hand(state, seat, packs) == Counter(ACTION[card] for card in game.hands[seat])
            plays = [move for move in moves if move.cards]
            if game.rules.seats == 2:
                plays = [move for move in plays if not game.rules.effects[move.cards[0]].reverse]
            move = rng.choice(plays) if plays and rng.random() < 0.9 else moves[-1]
            state.apply_action(action(move))
            for event in game.play(move):
                for card in event.cards if isinstance(event, Drew) else ():
                    state.apply_action(ACTION[card])
            if move.suit:
                state.apply_action(FIRST_SUIT + SUITS.index(move.suit))
        if game.over:
            assert state.is_terminal()
        endings[game.over] += 1
    assert endings[True] > GAMES / 4
    assert endings[False] > GAMES / 20
