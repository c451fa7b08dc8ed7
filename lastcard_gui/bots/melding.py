"""Rules of thumb for a game with melds and poker hands. They look only at the mover's hand and the table."""

from ..engine.cards import JOKER
from ..engine.game import Game
from ..engine.games.ultima.game import UltimaGame
from ..engine.games.ultima.hands import hand_of
from ..engine.games.ultima.ranks import VALUE
from ..engine.moves import Move
from . import spotting
from .shedding import OUT, Lacks
from .weights import Melding


class Melder:
    def __init__(self, weights: Melding) -> None:
        self._weights = weights

    def options(self, game: Game) -> list[Move]:
        """The moves worth considering."""
        assert isinstance(game, UltimaGame)
        return spotting.plays(game) + spotting.table_moves(game)

    def choose(self, game: Game, lacks: Lacks) -> Move:
        """It only checks or calls, so that a playout shows what the cards alone are worth."""
        moves = game.legal_moves()[:1] if game.phase == "betting" else self.options(game)
        if len(moves) == 1:
            return moves[0]
        values = self.values(game, moves, lacks)
        return moves[values.index(max(values))]

    def values(self, game: Game, moves: list[Move], lacks: Lacks) -> list[float]:
        """A table move is valued together with the best play that it leaves."""
        assert isinstance(game, UltimaGame)
        plays = [move for move in moves if move.kind not in ("meld", "extend")]  # they come first
        values = [self._play_value(game, move) for move in plays]
        for move in moves[len(plays) :]:
            used, left = set(move.cards), len(game.hands[game.mover]) - len(move.cards)
            after = (
                value
                for play, value in zip(plays, values, strict=False)
                if len(play.cards) < left and used.isdisjoint(play.cards)
            )
            values.append(self._meld_value(game, move) + max(after, default=self._weights.draw))
        return values

    def _meld_value(self, game: UltimaGame, move: Move) -> float:
        weights, count = self._weights, len(move.cards)
        is_gift = move.number is not None and game.table.melds[move.number].owner != game.mover
        value = count * (weights.melded_card + weights.gift * is_gift) + weights.meld * (move.number is None)
        if count == 4 and move.cards[0].rank == move.cards[1].rank and game.mover not in game.table.folded:
            value += weights.melded_four
        return value + weights.melded_to_one * (len(game.hands[game.mover]) - count == 1)

    def _play_value(self, game: UltimaGame, move: Move) -> float:
        weights, held, cards = self._weights, game.hands[game.mover], move.cards
        if not cards:
            return weights.draw - game.pending * weights.card
        if len(cards) == len(held):
            return OUT
        top, value = cards[-1], weights.card * len(cards)
        suit, of_rank = move.suit or top.suit, 0
        for card in held:
            if card not in cards:
                value += weights.suit_kept * (card.suit == suit)
                of_rank += card.rank == top.rank
        for card in cards:
            value += weights.joker if card.held is JOKER else weights.high_card * (VALUE[card] - 8) / 6
        value += weights.rank_kept * of_rank
        if game.mover not in game.table.folded and (of_rank or len(cards) > 1):
            value += weights.showdown_spent * len(cards) * game.pot / 10
        if len(cards) > 1 and (hand := hand_of(cards)):
            rival = len(game.hands[game.after(game.mover)])
            skips = hand.skip > 0 or hand.reverse
            value += hand.pick_up * (weights.pick_up + weights.pick_up_late / rival)
            value += weights.rivals_draw * hand.rivals_draw
            value += (
                weights.extra_turn
                if hand.again or (skips and len(game.table.seated) == 2)
                else weights.skip * skips
            )
            if hand.passes_hands:
                taken, given = len(game.hands[game.others(game.mover)[-1]]), len(held) - len(cards)
                value += weights.hand_taken * (taken - given) + weights.hand_given * (given - rival)
        return value
