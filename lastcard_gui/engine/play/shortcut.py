"""A quicker way to check and make the commonest moves of a shedding game.

It adds no rule, and `tests/engine/soundness.py` checks that it agrees with the referee. It is one long
function because calls take most of a move's time.
"""

from ..events import Drew, Event, Played
from ..moves import DRAW, Move
from ..state import State
from . import legality, shedding


def play_if_common(state: State, move: Move) -> list[Event] | None:
    """Make a legal draw, pass or play of one card. For any other move, change nothing and return None.

    It is only for rules that have no extra moves.
    """
    seat, rules = state.mover, state.rules
    hand = state.hands[seat]
    if move.cards:
        if (
            state.named
            or state.pending
            or len(hand) < 3
            or not (plays := rules.usual_plays.get(state.pile[-1]))
        ):
            plays = legality.single_plays(state)
        card = move.cards[0].held
        if card not in plays or move not in plays[card]:
            return None
        if card is not hand[-1] if state.draws else card not in hand:
            return None
        hand.remove(card)
        state.pile += move.cards
        state.dry_draws = 0
        events: list[Event] = [Played(seat, move.cards, move.suit)]
        is_plain = move.cards[0] in rules.quiet_faces and not (state.pending or state.called[seat])
        if not (is_plain and len(hand) > 1 and state.stock):
            shedding.after_play(state, move, events)
            return events
        state.named, state.draws = move.suit, 0
    else:
        if move is not (legality.draw_or_pass(state) if state.draws else DRAW):
            return None
        if rules.definition.must_play and legality.compulsory_card(state, legality.single_plays(state)):
            return None
        if state.pending or state.draws or state.dry_draws or state.called[seat] or len(state.stock) < 2:
            return shedding.apply(state, move)
        hand.append(card := state.stock.pop())
        events = [Drew(seat, (card,), "turn")]
        if rules.most_draws:
            state.draws = 1
            return events
    state.mover = state.after(seat) if state.left_seats else (seat + state.direction) % rules.seats
    state.turns += 1
    return events
