"""How a hand of ¡Última! came out: the tab, and the best poker hand."""

from ...cards import JOKER
from ...events import BestHand, HandEnded, Paid
from ...state import State
from .chips import stakes_of
from .poker import best_hand

JOKER_TAB = 3


def outcome_of(state: State, finisher: int | None) -> HandEnded:
    """`finisher` is the seat that went out, or None for a blocked hand. No chips are moved here."""
    stakes = stakes_of(state)
    best = {seat: best_hand([*state.hands[seat], *stakes.melded_by(seat)]) for seat in stakes.contenders}
    strongest = max(hand.strength for hand in best.values())
    tied = [seat for seat, hand in best.items() if hand.strength == strongest]
    takers = [seat for seat in tied if seat == finisher] or tied
    tabs = tuple(sum(JOKER_TAB if card is JOKER else 1 for card in hand) for hand in state.hands)
    return HandEnded(
        ending="blocked" if finisher is None else "out",
        winners=() if finisher is None else (finisher,),
        totals=tabs,
        shown=tuple(map(tuple, state.hands)),
        showdown=tuple(BestHand(seat, hand.title, hand.cards, seat in takers) for seat, hand in best.items()),
        payments=(*_tab_payments(state, tabs, finisher), *_pot_payments(state, takers)),
    )


def _tab_payments(state: State, tabs: tuple[int, ...], finisher: int | None) -> list[Paid]:
    if finisher is None:
        return []
    owed = ((seat, min(tabs[seat], state.scores[seat])) for seat in state.in_play())
    return [Paid(seat, finisher, chips) for seat, chips in owed if chips]


def _pot_payments(state: State, takers: list[int]) -> list[Paid]:
    """Odd chips go one each to the takers, clockwise from the dealer's left."""
    share, odd_chips = divmod(state.pot, len(takers))
    in_order = sorted(takers, key=lambda seat: (seat - state.dealer - 1) % state.rules.seats)
    return [
        Paid(None, seat, share + 1 if place < odd_chips else share) for place, seat in enumerate(in_order)
    ]
