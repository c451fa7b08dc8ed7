"""Rules of thumb for ¡Última!, which weigh melds and poker hands as well as single cards."""

from ...engine import referee
from ...engine.cards import JOKER
from ...engine.games.ultima.chips import stakes_of
from ...engine.games.ultima.hands import hand_of
from ...engine.games.ultima.ranks import VALUE
from ...engine.moves import Move
from ...engine.state import State
from ..policy import GOING_OUT, MissingSuits
from ..weights import UltimaWeights
from . import spotting


class UltimaPolicy:
    def __init__(self, weights: UltimaWeights) -> None:
        self._weights = weights

    def options(self, state: State) -> list[Move]:
        return spotting.plays(state) + spotting.table_moves(state)

    def choose(self, state: State, missing_suits: MissingSuits) -> Move:
        """In betting it only checks or calls, so that a playout shows what the cards alone are worth."""
        moves = referee.legal_moves(state)[:1] if state.phase == "betting" else self.options(state)
        if len(moves) == 1:
            return moves[0]
        values = self.values(state, moves, missing_suits)
        return moves[values.index(max(values))]

    def values(self, state: State, moves: list[Move], missing_suits: MissingSuits) -> list[float]:
        """A table move is valued together with the best play that it leaves."""
        plays = [move for move in moves if move.kind not in ("meld", "extend")]  # listed before the melds
        values = [self._play_value(state, move) for move in plays]
        for move in moves[len(plays) :]:
            used, left = set(move.cards), len(state.hands[state.mover]) - len(move.cards)
            after = (
                value
                for play, value in zip(plays, values, strict=False)
                if len(play.cards) < left and used.isdisjoint(play.cards)
            )
            values.append(self._meld_value(state, move) + max(after, default=self._weights.draw))
        return values

    def _meld_value(self, state: State, move: Move) -> float:
        weights, count = self._weights, len(move.cards)
        is_gift = move.number is not None and state.melds[move.number].owner != state.mover
        value = count * (weights.melded_card + weights.gift * is_gift) + weights.meld * (move.number is None)
        if (
            count == 4
            and move.cards[0].rank == move.cards[1].rank
            and state.mover not in stakes_of(state).folded
        ):
            value += weights.melded_four
        return value + weights.melded_to_one * (len(state.hands[state.mover]) - count == 1)

    def _play_value(self, state: State, move: Move) -> float:
        weights, held, cards = self._weights, state.hands[state.mover], move.cards
        if not cards:
            return weights.draw - state.pending * weights.card
        if len(cards) == len(held):
            return GOING_OUT
        top, value = cards[-1], weights.card * len(cards)
        suit, of_rank = move.suit or top.suit, 0
        for card in held:
            if card not in cards:
                value += weights.suit_kept * (card.suit == suit)
                of_rank += card.rank == top.rank
        for card in cards:
            value += weights.joker if card.held is JOKER else weights.high_card * (VALUE[card] - 8) / 6
        value += weights.rank_kept * of_rank
        if state.mover not in stakes_of(state).folded and (of_rank or len(cards) > 1):
            value += weights.showdown_spent * len(cards) * state.pot / 10
        if len(cards) > 1 and (hand := hand_of(cards)):
            rival = len(state.hands[state.after(state.mover)])
            skips = hand.skip > 0 or hand.reverse
            value += hand.pick_up * (weights.pick_up + weights.pick_up_late / rival)
            value += weights.rivals_draw * hand.rivals_draw
            value += (
                weights.extra_turn
                if hand.again or (skips and len(stakes_of(state).seated) == 2)
                else weights.skip * skips
            )
            if hand.moves_hands:
                taken, given = len(state.hands[state.others(state.mover)[-1]]), len(held) - len(cards)
                value += weights.hand_taken * (taken - given) + weights.hand_given * (given - rival)
        return value
