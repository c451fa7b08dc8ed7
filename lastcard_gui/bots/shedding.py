"""Rules of thumb for the shedding games. They look only at the mover's hand and at what is public."""

from typing import NamedTuple

from ..engine.cards import JOKER, Card, without
from ..engine.game import Game
from ..engine.moves import DRAW, Move
from ..engine.rules import Rules
from .weights import Shedding

_CALL = 0.001  # is never a mistake
_NEAR = 0.5  # a tender, with twelve cards left
_FEWEST_UNSEEN = 5  # faces; with two packs, all may have been seen
OUT = 1000.0  # going out, which no weight can rival

Lacks = list[str | None]  # the suit that each seat last drew on


class _Traits(NamedTuple):
    worth: float
    late: float
    at_tender: float
    backed: float
    links: frozenset[Card] | None  # if it gives another turn: the cards that follow it and give one too
    is_keeper: bool  # worth drawing rather than playing, perhaps


def tender_nearness(game: Game) -> float:
    return 8 / (len(game.stock) + 4) if game.rules.definition.tender else 0


def tens_of_points(card: Card, rules: Rules) -> float:
    """Where they are likely to be counted."""
    definition = rules.definition
    return rules.worth[card.held] / 10 if rules.worth and (definition.tender or definition.target) else 0


class Shedder:
    def __init__(self, rules: Rules, weights: Shedding) -> None:
        self._weights = weights
        self._traits = {card: _traits(card, rules, weights) for card in rules.effects}
        self._awkward = {card for card, effect in rules.effects.items() if effect.finish != "any"}
        self._suit_count = len(rules.pack.suits)
        self._suited = suited = frozenset(rules.pack.cards)
        self._followers: dict[Card | str | None, frozenset[Card]] = {
            **{card: suited & rules.fitting(card, None, False) for card in rules.effects},
            **{suit: frozenset(card for card in suited if card.suit == suit) for suit in rules.pack.suits},
        }

    def options(self, game: Game) -> list[Move]:
        """The moves worth considering."""
        moves = game.legal_moves()
        called = {move.cards for move in moves if move.last}
        return [move for move in moves if move.last or move.cards not in called]

    def choose(self, game: Game, lacks: Lacks) -> Move:
        moves = game.legal_moves()
        # Weighing every suit that a wild could name is slow, and early on it seldom beats another card.
        if len(moves) > self._suit_count + 1 and self._is_early(game):
            others = [move for move in moves if not move.suit]
            moves = others if others and others[0].cards else moves
        best = moves[0]
        if len(moves) > 2 or (
            len(moves) == 2 and (game.pending or moves[1].cards or self._traits[best.cards[0]].is_keeper)
        ):
            values = self.values(game, moves, lacks)
            best = moves[values.index(max(values))]
        if best is DRAW and not game.pending:
            lacks[game.mover] = game.named or game.pile[-1].suit
        return best

    def _is_early(self, game: Game) -> bool:
        """Never, where a wild left in the hand will be scored against it."""
        is_counted = game.rules.definition.target or tender_nearness(game) > _NEAR
        return not is_counted and min(map(len, game.hands)) > 2

    def values(self, game: Game, moves: list[Move], lacks: Lacks) -> list[float]:
        """Most of a search's time is spent here."""
        weights, hands, traits = self._weights, game.hands, self._traits
        hand, rival = hands[game.mover], (game.mover + game.direction) % len(hands)
        suits, ranks, size = [card.suit for card in hand], [card.rank for card in hand], len(hand)
        lateness, lacking, nearness = 1 / (len(hands[rival]) or 1), lacks[rival], tender_nearness(game)
        seen = {*hand, *game.pile}
        per_follower = weights.easy_to_follow * 10 / max(len(self._suited) - len(seen), _FEWEST_UNSEEN)
        values, may_draw = [], True
        for move in moves:
            if not (cards := move.cards):  # it comes last
                value = weights.draw + weights.draw_late * lateness + weights.take_pick_up * game.pending
                values.append(value if may_draw or game.pending else -OUT)
                continue
            top, named = cards[-1], move.suit
            value, late, at_tender, backed, links, is_keeper = traits[top]
            may_draw = may_draw and is_keeper
            suit = named or top.suit or game.named or game.lead.suit
            value += late * lateness + at_tender * nearness
            if of_suit := suits.count(suit) - (top.held.suit == suit):
                value += of_suit * (weights.named_suit_kept if named else weights.suit_kept)
            if of_rank := top.suit is not None and ranks.count(top.rank) > (top.held is top):
                value += weights.rank_kept + backed
            if links is None:
                value += per_follower * len(self._followers[top if top.suit and not named else suit] - seen)
                if of_suit:
                    value += weights.suit_still_held / (size - 1)
                if lacking == suit:
                    value += weights.rival_lacks_suit
            elif of_suit or of_rank or None in suits:
                value += weights.extra_turn_used + weights.extra_turn_late * lateness
                if not links.isdisjoint(hand):
                    value += weights.extra_turn_linked
            if size < 3 or move.last or len(cards) > 1:
                value += self._finishing_value(hand, move)
            values.append(value)
        return values

    def _finishing_value(self, hand: list[Card], move: Move) -> float:
        left = without(hand, move.cards)
        value = self._weights.stranded * (len(left) == 1 and left[0] in self._awkward)
        return value + self._weights.extra_card * (len(move.cards) - 1) + _CALL * move.last if left else OUT


def _goes_again(card: Card, rules: Rules) -> bool:
    effect = rules.effect(card, answering=True)
    return effect.again or (rules.seats == 2 and (effect.skip > 0 or effect.reverse) and not effect.pick_up)


def _traits(card: Card, rules: Rules, weights: Shedding) -> _Traits:
    effect = rules.effect(card, answering=True)
    is_wild = card.held is JOKER or effect.wild or effect.names_suit
    picks, skips = effect.pick_up > 0, (effect.skip > 0 or effect.reverse) and not effect.pick_up
    tens, again = tens_of_points(card, rules), _goes_again(card, rules)
    worth = weights.wild * is_wild + weights.pick_up * picks + weights.pick_up_card * effect.pick_up
    worth += weights.block * effect.blocks + weights.skip * skips + weights.rivals_draw * effect.rivals_draw
    # Other cards are marked down by their followers, about three tenths of the pack on average.
    worth += weights.points * tens + (weights.extra_turn if again else -3 * weights.easy_to_follow)
    late = weights.wild_late * is_wild + weights.pick_up_late * picks + weights.points_late * tens
    late += weights.skip_late * (skips or effect.rivals_draw)
    at_tender = weights.points_at_tender * tens + weights.extra_turn_at_tender * again
    links = (other for other in rules.fitting(card, None, False) if _goes_again(other, rules))
    return _Traits(
        worth,
        late,
        at_tender,
        weights.pick_up_backed * picks,
        frozenset(links) - {card} if again else None,
        is_wild,
    )
