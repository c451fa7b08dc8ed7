"""Players who do not plan: `easy`, and `random`, which the others are measured against."""

from collections.abc import Sequence
from random import Random

from ..engine.cards import without
from ..engine.events import Event
from ..engine.moves import CHALLENGE, Move
from ..engine.view import View
from .ultima import beginner

FORGETS_TO_CALL = 0.08
CHALLENGES = 0.25  # of the cards that it could, whatever the odds


def random_player(view: View, events: Sequence[Event], rng: Random) -> Move:
    """Plays a uniformly chosen legal card, draws only when it has none, always calls and never challenges."""
    return any_card(_moves_noticed(view), rng)


def any_card(moves: list[Move], rng: Random) -> Move:
    ways = _ways_to_play_any_card(moves, rng)
    return rng.choice([move for move in ways if move.last] or ways) if ways else _without_cards(moves)


def easy(view: View, events: Sequence[Event], rng: Random) -> Move:
    """Plays the first card it notices, wastes its good ones, and sometimes forgets to call."""
    if view.rules.definition.poker_hands and (big_move := beginner.bet_or_big_move(view, rng)):
        return big_move
    moves = _moves_noticed(view)
    for move in moves:
        if len(move.cards) == len(view.hand):
            return move
    ways = _ways_to_play_any_card(moves, rng)
    if not ways:
        return CHALLENGE if CHALLENGE in moves and rng.random() < CHALLENGES else _without_cards(moves)
    # Where a missed call has to be caught, the host makes every level forget at its own rate.
    calls = view.rules.definition.has_catching or rng.random() >= FORGETS_TO_CALL
    # A wild goes on any suit, so holding one is no reason to name its own.
    kept = without(view.hand, ways[0].cards)
    suits = [card.suit for card in kept if card.suit and not view.rules.effects[card].wild]

    def appeal(move: Move) -> tuple[bool, int, int]:
        cards_taken = 0 if move.swap_with is None else view.sizes[move.swap_with]
        return move.last == calls, suits.count(move.suit or ""), -cards_taken

    return max(ways, key=appeal)


def _moves_noticed(view: View) -> list[Move]:
    return beginner.simple_moves(view) if view.rules.definition.poker_hands else view.legal_moves()


def _ways_to_play_any_card(moves: list[Move], rng: Random) -> list[Move]:
    singles = [move for move in moves if move.kind == "play" and len(move.cards) == 1]
    if not singles:
        return []
    card = rng.choice(list(dict.fromkeys(move.cards[0].held for move in singles)))
    ways = [move for move in singles if move.cards[0].held is card]
    rng.shuffle(ways)
    return ways


def _without_cards(moves: list[Move]) -> Move:
    return next((move for move in moves if not move.cards and move != CHALLENGE), moves[0])
