"""Rules of thumb for the shedding games. They look only at the mover's hand and at what is public."""

from typing import NamedTuple

from ..engine.cards import JOKER, Card, without
from ..engine.game import Game
from ..engine.moves import DRAW, Move
from ..engine.rules import Rules
from .weights import Shedding

_EXTRA_CARD = 10.0  # in a play of several
_CALL = 0.001  # is never a mistake
_OUT = 1000.0

Lacks = list[str | None]  # the suit that each seat last drew on


class _Traits(NamedTuple):
    worth: float
    late: float
    at_tender: float
    backed: float
    goes_again: bool
    is_keeper: bool  # worth drawing rather than playing, perhaps


class Shedder:
    def __init__(self, rules: Rules, weights: Shedding) -> None:
        self._weights = weights
        self._traits = {card: _traits(card, rules, weights) for card in rules.effects}
        self._awkward = {card for card, effect in rules.effects.items() if effect.finish != "any"}
        self._tender = rules.book.tender

    def ranked(self, game: Game, lacks: Lacks) -> list[Move]:
        """The moves worth considering, the best first."""
        moves = game.legal_moves()
        called = {move.cards for move in moves if move.last}
        moves = [move for move in moves if move.last or move.cards not in called]
        values = dict(zip(moves, self._values(game, moves, lacks), strict=True))
        return sorted(moves, key=values.__getitem__, reverse=True)

    def choose(self, game: Game, lacks: Lacks) -> Move:
        moves = game.legal_moves()
        best = moves[0]
        if len(moves) > 2 or (
            len(moves) == 2 and (game.pending or moves[1].cards or self._traits[best.cards[0]].is_keeper)
        ):
            values = self._values(game, moves, lacks)
            best = moves[values.index(max(values))]
        if best is DRAW and not game.pending:
            lacks[game.mover] = game.named or game.pile[-1].suit
        return best

    def _values(self, game: Game, moves: list[Move], lacks: Lacks) -> list[float]:
        """Most of a search's time is spent here."""
        weights, hands, traits = self._weights, game.hands, self._traits
        hand, rival = hands[game.mover], (game.mover + game.direction) % len(hands)
        suits, ranks, size = [card.suit for card in hand], [card.rank for card in hand], len(hand)
        lateness, lacking = 1 / (len(hands[rival]) or 1), lacks[rival]
        nearness = 8 / (len(game.stock) + 4) if self._tender else 0
        values, may_draw = [], True
        for move in moves:
            if not (cards := move.cards):  # it comes last
                value = weights.draw + weights.draw_late * lateness + weights.take_pick_up * game.pending
                values.append(value if may_draw or game.pending else -_OUT)
                continue
            top = cards[-1]
            value, late, at_tender, backed, goes_again, is_keeper = traits[top]
            may_draw = may_draw and is_keeper
            suit = move.suit or top.suit or game.named or game.lead.suit
            of_suit = suits.count(suit) - (top.held.suit == suit)
            value += late * lateness + at_tender * nearness
            value += of_suit * (weights.named_suit_kept if move.suit else weights.suit_kept)
            if of_rank := ranks.count(top.rank) - (top.held is top) if top.suit else 0:
                value += of_rank * weights.rank_kept + backed
            if goes_again:
                value += (
                    weights.extra_turn_used
                    if of_suit or of_rank or None in suits
                    else weights.extra_turn_wasted
                )
            elif lacking == suit:
                value += weights.rival_lacks_suit
            if size < 3 or move.last or len(cards) > 1:
                value += self._finishing_value(hand, move)
            values.append(value)
        return values

    def _finishing_value(self, hand: list[Card], move: Move) -> float:
        left = without(hand, move.cards)
        stranded = self._weights.stranded * (len(left) == 1 and left[0] in self._awkward)
        return _EXTRA_CARD * (len(move.cards) - 1) + _CALL * move.last + stranded if left else _OUT


def _traits(card: Card, rules: Rules, weights: Shedding) -> _Traits:
    effect = rules.effect(card, answering=True)
    is_wild = card.held is JOKER or effect.wild or effect.names_suit
    picks, skips = effect.pick_up > 0, (effect.skip > 0 or effect.reverse) and not effect.pick_up
    tens = rules.book.worth(card.held) / 10 if rules.book.worth else 0
    followers = (
        len(rules.fitting(card, None, False)) / len(rules.effects) if card.suit and not is_wild else 0.3
    )
    worth = weights.wild * is_wild + weights.pick_up * picks + weights.pick_up_card * effect.pick_up
    worth += weights.block * effect.blocks + weights.skip * skips + weights.rivals_draw * effect.rivals_draw
    worth += weights.points * tens + weights.easy_to_follow * 10 * (followers - 0.3)
    late = weights.wild_late * is_wild + weights.pick_up_late * picks + weights.points_late * tens
    late += weights.skip_late * (skips or effect.rivals_draw)
    again = effect.again or (skips and rules.seats == 2)
    return _Traits(
        worth, late, weights.points_at_tender * tens, weights.pick_up_backed * picks, again, is_wild
    )
