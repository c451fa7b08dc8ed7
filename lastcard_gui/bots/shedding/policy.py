"""Rules of thumb for the shedding games. They look only at the mover's hand and at what is public."""

from typing import NamedTuple

from ...engine.cards import JOKER, Card, without
from ...engine.moves import DRAW, Move
from ...engine.play.legality import legal_moves
from ...engine.rules import Rules
from ...engine.state import State
from ..policy import GOING_OUT, MissingSuits
from ..weights import SheddingWeights

_CALL_BONUS = 0.001  # breaks the tie in favour of calling, which is never a mistake
_TENDER_IS_NEAR = 0.5  # which is `tender_nearness` with twelve cards in the stock
_FEWEST_UNSEEN = 5  # avoids dividing by zero, since with two packs every face may have been seen


class _Traits(NamedTuple):
    """The parts of a card's value that do not depend on the position, worked out once."""

    worth: float
    late: float  # divided by the size of the next rival's hand
    at_tender: float  # multiplied by the nearness of a tender
    backed: float  # added if the hand has another card of its rank
    links: frozenset[Card] | None  # if it gives another turn: the cards that follow it and give one too
    is_keeper: bool  # it may be better to draw than to play this card


def tender_nearness(state: State) -> float:
    return 8 / (len(state.stock) + 4) if state.rules.definition.tender else 0


def tens_of_points(card: Card, rules: Rules) -> float:
    """A card's worth divided by ten, or 0 in a game where hands are seldom counted."""
    definition = rules.definition
    return rules.worth[card.held] / 10 if definition.tender or definition.target else 0


class SheddingPolicy:
    def __init__(self, rules: Rules, weights: SheddingWeights) -> None:
        self._weights = weights
        self._traits = {card: _traits(card, rules, weights) for card in rules.effects}
        self._hard_to_finish_on = {card for card, effect in rules.effects.items() if effect.finish != "any"}
        self._suit_count = len(rules.pack.suits)
        self._suited = suited = frozenset(rules.pack.cards)
        self._followers: dict[Card | str | None, frozenset[Card]] = {
            **{card: suited & rules.fitting(card, None, False) for card in rules.effects},
            **{suit: frozenset(card for card in suited if card.suit == suit) for suit in rules.pack.suits},
        }

    def options(self, state: State) -> list[Move]:
        """Where a play can carry the call, only that form of it is considered."""
        moves = legal_moves(state)
        called = {move.cards for move in moves if move.last}
        return [move for move in moves if move.last or move.cards not in called]

    def choose(self, state: State, missing_suits: MissingSuits) -> Move:
        moves = legal_moves(state)
        # Weighing every suit that a wild could name is slow, and early on it seldom beats another card.
        if len(moves) > self._suit_count + 1 and self._is_early(state):
            others = [move for move in moves if not move.suit]
            moves = others if others and others[0].cards else moves
        best = moves[0]
        if len(moves) > 2 or (
            len(moves) == 2 and (state.pending or moves[1].cards or self._traits[best.cards[0]].is_keeper)
        ):
            values = self.values(state, moves, missing_suits)
            best = moves[values.index(max(values))]
        if best is DRAW and not state.pending:
            missing_suits[state.mover] = state.named or state.pile[-1].suit
        return best

    def _is_early(self, state: State) -> bool:
        """True while nobody is nearly out, unless a wild that is kept may soon be counted against us."""
        is_counted = state.rules.definition.target or tender_nearness(state) > _TENDER_IS_NEAR
        return not is_counted and min(map(len, state.hands)) > 2

    def values(self, state: State, moves: list[Move], missing_suits: MissingSuits) -> list[float]:
        """This is one long function because a search spends most of its time here, and calls are slow."""
        weights, hands, traits = self._weights, state.hands, self._traits
        hand, rival = hands[state.mover], (state.mover + state.direction) % len(hands)
        suits, ranks, size = [card.suit for card in hand], [card.rank for card in hand], len(hand)
        lateness, rival_missing_suit, nearness = (
            1 / (len(hands[rival]) or 1),
            missing_suits[rival],
            tender_nearness(state),
        )
        seen = {*hand, *state.pile}
        per_follower = weights.easy_to_follow * 10 / max(len(self._suited) - len(seen), _FEWEST_UNSEEN)
        values, may_draw = [], True
        for move in moves:
            if not (cards := move.cards):  # the draw or pass is listed last
                value = weights.draw + weights.draw_late * lateness + weights.take_pick_up * state.pending
                values.append(value if may_draw or state.pending else -GOING_OUT)
                continue
            top, named = cards[-1], move.suit
            value, late, at_tender, backed, links, is_keeper = traits[top]
            may_draw = may_draw and is_keeper
            suit = named or top.suit or state.named or state.lead.suit
            value += late * lateness + at_tender * nearness
            if of_suit := suits.count(suit) - (top.held.suit == suit):
                value += of_suit * (weights.named_suit_kept if named else weights.suit_kept)
            if of_rank := top.suit is not None and ranks.count(top.rank) > (top.held is top):
                value += weights.rank_kept + backed
            if links is None:
                value += per_follower * len(self._followers[top if top.suit and not named else suit] - seen)
                if of_suit:
                    value += weights.suit_still_held / (size - 1)
                if rival_missing_suit == suit:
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
        value = self._weights.stranded * (len(left) == 1 and left[0] in self._hard_to_finish_on)
        return (
            value + self._weights.extra_card * (len(move.cards) - 1) + _CALL_BONUS * move.last
            if left
            else GOING_OUT
        )


def _goes_again(card: Card, rules: Rules) -> bool:
    effect = rules.effect(card, answering=True)
    return effect.again or (rules.seats == 2 and (effect.skip > 0 or effect.reverse) and not effect.pick_up)


def _traits(card: Card, rules: Rules, weights: SheddingWeights) -> _Traits:
    effect = rules.effect(card, answering=True)
    is_wild = card.held is JOKER or effect.wild or effect.names_suit
    picks, skips = effect.pick_up > 0, (effect.skip > 0 or effect.reverse) and not effect.pick_up
    tens, again = tens_of_points(card, rules), _goes_again(card, rules)
    worth = weights.wild * is_wild + weights.pick_up * picks + weights.pick_up_card * effect.pick_up
    worth += (
        weights.block * rules.cancels_any(card)
        + weights.skip * skips
        + weights.rivals_draw * effect.rivals_draw
    )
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
