"""Rules of thumb for a game with melds and poker hands. They look only at the mover's hand and the table."""

from ..engine.cards import JOKER
from ..engine.game import Game
from ..engine.games.ultima.game import UltimaGame
from ..engine.games.ultima.hands import hand_of
from ..engine.games.ultima.ranks import VALUE
from ..engine.moves import Move
from . import spotting
from .shedding import Lacks
from .weights import Melding

_OUT = 1000.0


class Melder:
    def __init__(self, weights: Melding) -> None:
        self.weights = weights

    def ranked(self, game: Game, lacks: Lacks) -> list[Move]:
        """A table move is valued together with the best play that it leaves."""
        assert isinstance(game, UltimaGame)
        plays, table_moves = spotting.plays(game), spotting.table_moves(game)
        if len(plays) == 1 and not table_moves:
            return plays
        values = {move: self._play_value(game, move) for move in plays}
        held = len(game.hands[game.mover])
        for move in table_moves:
            used, left = set(move.cards), held - len(move.cards)
            after = (values[play] for play in plays if len(play.cards) < left and used.isdisjoint(play.cards))
            values[move] = self._meld_value(game, move) + max(after, default=self.weights.draw)
        return sorted(values, key=values.__getitem__, reverse=True)

    def choose(self, game: Game, lacks: Lacks) -> Move:
        """It only checks or calls, so that a playout shows what the cards alone are worth."""
        return game.legal_moves()[0] if game.phase == "betting" else self.ranked(game, lacks)[0]

    def _meld_value(self, game: UltimaGame, move: Move) -> float:
        weights, count = self.weights, len(move.cards)
        is_gift = move.number is not None and game.table.melds[move.number].owner != game.mover
        value = count * (weights.melded_card + weights.gift * is_gift) + weights.meld * (move.number is None)
        return value + weights.melded_to_one * (len(game.hands[game.mover]) - count == 1)

    def _play_value(self, game: UltimaGame, move: Move) -> float:
        weights, held, cards = self.weights, game.hands[game.mover], move.cards
        if not cards:
            return weights.draw - game.pending * weights.card
        if len(cards) == len(held):
            return _OUT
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
                value = weights.card * (len(held) - len(game.hands[game.others(game.mover)[-1]]))
        return value
