"""Players who do not plan: the beginner, and the yardstick that others are measured against."""

from collections.abc import Sequence
from random import Random

from ..engine.cards import without
from ..engine.events import Event
from ..engine.games.ultima.game import UltimaGame
from ..engine.games.ultima.referee import single_plays
from ..engine.moves import Move
from ..engine.view import View
from . import betting, spotting
from .weights import Betting

FORGETS_TO_CALL = 0.08
NOTICES_MORE = 0.5  # than single cards, where there are melds and poker hands


def yardstick(view: View, events: Sequence[Event], rng: Random) -> Move:
    """Plays a uniformly chosen legal card, draws only when it has none, and always calls."""
    return any_card(_single_moves(view), rng)


def any_card(moves: list[Move], rng: Random) -> Move:
    ways = _ways_to_play_any_card(moves, rng)
    return rng.choice([move for move in ways if move.last] or ways) if ways else _without_cards(moves)


def easy(view: View, events: Sequence[Event], rng: Random) -> Move:
    """Plays the first card it notices, wastes its good ones, and sometimes forgets to call."""
    if view.phase == "betting":
        return betting.stake(view, betting.chance_by_name(view), Betting(call_margin=0, boldness=0.5))
    game = view.blind()
    if isinstance(game, UltimaGame) and game.phase == "play" and rng.random() < NOTICES_MORE:
        return max(spotting.table_moves(game) + spotting.plays(game), key=lambda move: len(move.cards))
    moves = _single_moves(view) if view.stakes else view.legal_moves()
    for move in moves:
        if len(move.cards) == len(view.hand):
            return move
    ways = _ways_to_play_any_card(moves, rng)
    if not ways:
        return _without_cards(moves)
    calls = rng.random() >= FORGETS_TO_CALL
    # A wild goes on any suit, so holding one is no reason to name its own.
    kept = without(view.hand, ways[0].cards)
    suits = [card.suit for card in kept if card.suit and not view.rules.effects[card].wild]
    return max(ways, key=lambda move: (move.last == calls, suits.count(move.suit or "")))


def _single_moves(view: View) -> list[Move]:
    game = view.blind()
    return single_plays(game) if isinstance(game, UltimaGame) and game.phase == "play" else game.legal_moves()


def _ways_to_play_any_card(moves: list[Move], rng: Random) -> list[Move]:
    singles = [move for move in moves if move.kind == "play" and len(move.cards) == 1]
    if not singles:
        return []
    card = rng.choice(list(dict.fromkeys(move.cards[0].held for move in singles)))
    ways = [move for move in singles if move.cards[0].held is card]
    rng.shuffle(ways)
    return ways


def _without_cards(moves: list[Move]) -> Move:
    return next((move for move in moves if not move.cards), moves[0])
