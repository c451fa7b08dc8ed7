"""Rules of thumb for the shedding games. They look only at the mover's hand and at what is public."""

from ...engine.cards import Card, without
from ...engine.moves import CHALLENGE, DRAW, PASS, Move
from ...engine.play.legality import legal_moves
from ...engine.play.multiples import every_group
from ...engine.rules import Rules
from ...engine.state import State
from ..going_out import finishing_wilds
from ..policy import GOING_OUT, MissingSuits
from ..weights import SheddingWeights, is_scored
from .bluffs import is_risky_bluff, is_worth_challenging
from .traits import tender_nearness, traits_of

_CALL_BONUS = 0.001  # breaks the tie in favour of calling, which is never a mistake
_CHALLENGE_BONUS = 1.0  # puts a challenge just above or below paying
_TENDER_IS_NEAR = 0.5  # which is `tender_nearness` with twelve cards in the stock
_FEWEST_UNSEEN = 5  # avoids dividing by zero, since with two packs every face may have been seen
_FEW_ALIKE = 4  # with more cards of one rank than this, there are too many ways to play several


def _largest_groups(cards: list[Card]) -> list[list[Card]]:
    """Of many cards of one rank, it is enough to think of playing all, or all but one."""
    if len(cards) <= _FEW_ALIKE:
        return every_group(cards)
    return [*(without(cards, [kept]) for kept in dict.fromkeys(cards)), cards]


class SheddingPolicy:
    def __init__(self, rules: Rules, weights: SheddingWeights) -> None:
        self._weights = weights
        self._traits = {card: traits_of(card, rules, weights) for card in rules.effects}
        self._hard_to_finish_on = {card for card, effect in rules.effects.items() if effect.finish != "any"}
        self._finishing_wilds = finishing_wilds(rules)
        self._is_scored = is_scored(rules)
        after_draw = rules.definition.after_draw
        self._draw = weights.draw + weights.draw_and_play * (after_draw == "play")
        self._draw += weights.draw_until_fits * (after_draw == "until_fits")
        self._suit_count = len(rules.pack.suits)
        self._suited = suited = frozenset(rules.pack.cards)
        self._followers: dict[Card | str | None, frozenset[Card]] = {
            **{card: suited & rules.fitting(card, None, False) for card in rules.effects},
            **{suit: frozenset(card for card in suited if card.suit == suit) for suit in rules.pack.suits},
            None: suited,
        }

    def options(self, state: State) -> list[Move]:
        """Where a play can carry the call, only that form of it is considered."""
        moves = legal_moves(state, _largest_groups)
        called = {move.cards for move in moves if move.last}
        return [move for move in moves if move.last or move.cards not in called]

    def choose(self, state: State, missing_suits: MissingSuits) -> Move:
        moves = legal_moves(state, _largest_groups)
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
        is_counted = self._is_scored or tender_nearness(state) > _TENDER_IS_NEAR
        return not is_counted and min(filter(None, map(len, state.hands))) > 2 and not state.gone_out

    def values(self, state: State, moves: list[Move], missing_suits: MissingSuits) -> list[float]:
        """This is one long function because a search spends most of its time here, and calls are slow."""
        weights, hands, traits = self._weights, state.hands, self._traits
        hand, rival = hands[state.mover], (state.mover + state.direction) % len(hands)
        if state.left_seats:
            rival = state.after(state.mover)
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
            if not (cards := move.cards):  # the plays are listed first
                is_barred = moves[0].cards and (
                    self._finishing_wilds.issuperset(hand) or not (may_draw or state.pending)
                )
                value = -GOING_OUT if is_barred else self._draw_value(state, move, missing_suits)
                values.append(value + weights.draw_late * lateness)
                continue
            top, named = cards[-1], move.suit
            value, late, short, at_tender, backed, links, comes_back, is_keeper, effect = traits[top]
            may_draw = may_draw and is_keeper
            suit = named or top.suit or (state.suit if effect.see_through else None)
            value += late * lateness + at_tender * nearness + short / size
            if effect.hands != "stay" and size > 1:
                values.append(value + self._swap_value(state, move) + _CALL_BONUS * move.last)
                continue
            if effect.challenge and not state.pending:
                value += weights.bluff * is_risky_bluff(state, top, missing_suits)
            if of_suit := suit is not None and suits.count(suit) - (top.held.suit == suit):
                value += of_suit * (weights.named_suit_kept if named else weights.suit_kept)
            if of_rank := top.suit is not None and ranks.count(top.rank) > (top.held is top):
                value += weights.rank_kept + backed
            if links is None:
                value += per_follower * len(self._followers[top if top.suit and not named else suit] - seen)
                if of_suit:
                    value += weights.suit_still_held / (size - 1)
                if suit and rival_missing_suit == suit:
                    value += weights.rival_lacks_suit
                if comes_back and (of_suit or of_rank or not suit):
                    value += weights.pick_up_followed + weights.pick_up_followed_short / size
            elif of_suit or of_rank or None in suits:
                value += weights.extra_turn_used + weights.extra_turn_late * lateness
                value += weights.extra_turn_used_short / size
                if not links.isdisjoint(hand):
                    value += weights.extra_turn_linked
            if size < 3 or move.last or len(cards) > 1:
                value += self._finishing_value(hand, move)
            values.append(value)
        return values

    def _draw_value(self, state: State, move: Move, missing_suits: MissingSuits) -> float:
        """The value of a draw, a pass or a challenge."""
        weights = self._weights
        if move is PASS:
            return weights.draw + weights.keep_drawn
        value = weights.draw + weights.take_pick_up * state.pending if state.pending else self._draw
        if move is CHALLENGE:
            value += _CHALLENGE_BONUS if is_worth_challenging(state, missing_suits) else -_CHALLENGE_BONUS
        return value + weights.draw_short / (len(state.hands[state.mover]) or 1)

    def _swap_value(self, state: State, move: Move) -> float:
        """What the mover gains by giving up the rest of their hand for a rival's."""
        weights, given = self._weights, without(state.hands[state.mover], move.cards)
        giver = state.others(state.mover)[-1] if move.swap_with is None else move.swap_with
        is_to_next = move.swap_with in (None, state.after(state.mover))
        if (
            is_to_next
            and len(given) == 1
            and given[0] in state.rules.fitting(move.cards[-1], move.suit, False)
        ):
            return -2 * GOING_OUT  # the next player would go out with the card that they are given
        taken = len(state.hands[giver])
        value = weights.swap + weights.swap_card * (len(given) - taken)
        value += weights.swap_short * (1 / (taken or 1) - 1 / len(given))
        return value + weights.swap_wild * sum(card in self._finishing_wilds for card in given)

    def _finishing_value(self, hand: list[Card], move: Move) -> float:
        left = without(hand, move.cards)
        value = self._weights.stranded * (len(left) == 1 and left[0] in self._hard_to_finish_on)
        return (
            value + self._weights.extra_card * (len(move.cards) - 1) + _CALL_BONUS * move.last
            if left
            else GOING_OUT
        )
