"""What a legal move does in ¡Última!"""

from msgspec.structs import replace

from ...events import Bet, BettingOpened, Called, Event, Melded, Passed, Struck
from ...moves import FOLD, Move
from ...play import hand
from ...play.effects import apply_effects
from ...play.mechanics import Mechanics
from ...position import Position, listed, listed_cards
from ...stakes import Betting, Meld
from ...state import State
from . import betting, hands, legality, match, melds
from .chips import stakes_of, transfer
from .showdown import outcome_of


def apply(state: State, move: Move) -> list[Event]:
    events: list[Event] = []
    if round_ := stakes_of(state).betting:
        _bet(state, round_, move, events)
        return events
    seat, turn = state.mover, state.turns
    if move.kind == "play":
        _play(state, move, events)
    elif move.cards:
        _meld(state, move, events)
    elif move.kind == "pass":
        events.append(Passed(seat))
        hand.end_turn(state)
    elif state.pending:
        hand.pay_pick_up(state, events)
        hand.end_turn(state)
    elif not hand.draw_one(state, events):
        hand.end(state, outcome_of(state, finisher=None), events)
    if state.outcome:
        match.score_hand(state, events)
    elif state.turns != turn:
        _after_turn(state, seat, events)
    return events


def _meld(state: State, move: Move, events: list[Event]) -> None:
    laid = list(state.melds)
    if (index := move.number) is None:
        index = len(laid)
        laid.append(Meld(state.mover, ()))
    laid[index] = Meld(laid[index].owner, melds.laid_out((*laid[index].cards, *move.cards)) or ())
    for card in move.cards:
        state.hands[state.mover].remove(card.held)
    state.stakes = replace(stakes_of(state), melds=tuple(laid), has_melded=True)
    events.append(Melded(state.mover, move.cards, index, laid[index]))


def _play(state: State, move: Move, events: list[Event]) -> None:
    seat, next_mover = state.mover, state.after(state.mover)
    hand.lay(state, move, events)
    state.named = move.suit
    if not state.hands[seat]:
        hand.end(state, outcome_of(state, finisher=seat), events)
        return
    holder = seat  # of the cards that the player kept
    if poker_hand := hands.hand_of(move.cards):
        events.append(Struck(seat, poker_hand.title))
        next_mover = apply_effects(state, [poker_hand], events)
        holder = next_mover if poker_hand.moves_hands else seat
    if len(state.hands[holder]) == 1:
        events.append(Called(holder))
    hand.end_turn(state, next_mover)


def _after_turn(state: State, seat: int, events: list[Event]) -> None:
    """The hand's one round of betting comes after the first turn that leaves somebody with a single card."""
    stakes = stakes_of(state)
    if stakes.has_melded:
        stakes = state.stakes = replace(stakes, has_melded=False)
    if stakes.has_bet or 1 not in map(len, state.hands):
        return
    state.stakes = replace(stakes, has_bet=True)
    if all(state.scores[each] for each in stakes.seated):
        holder = next(each for each in (seat, *state.others(seat)) if len(state.hands[each]) == 1)
        events.append(BettingOpened())
        _go_on_betting(
            state, Betting((0,) * state.rules.seats, (*state.others(holder), holder), 0, state.mover)
        )


def _bet(state: State, round_: Betting, move: Move, events: list[Event]) -> None:
    seat, stakes = state.mover, stakes_of(state)
    after = betting.after(round_, move, [each for each in state.others(seat) if each not in stakes.folded])
    if move == FOLD:
        state.stakes = replace(stakes, folded=(*stakes.folded, seat))
    events.append(Bet(seat, move))
    transfer(state, seat, None, after.staked[seat] - round_.staked[seat], events)
    state.turns += 1
    _go_on_betting(state, after)


def _go_on_betting(state: State, round_: Betting) -> None:
    """Give the turn to the next bettor, or go back to the play if everyone has acted."""
    if round_.waiting:
        state.stakes = replace(stakes_of(state), betting=round_)
        state.phase, state.mover = "betting", round_.waiting[0]
    else:
        state.stakes = replace(stakes_of(state), betting=None)
        state.phase, state.mover = "play", round_.resume


def _prepare_position(state: State, position: Position) -> None:
    if not state.scores[0] or sum(map(bool, state.scores)) < 2:
        raise ValueError("scores must leave chips to seat 0 and at least one other")
    match.take_antes(state)
    laid = []
    for entry in listed(position.melds, "melds"):
        owner, texts = pair if len(pair := listed(entry, "a meld")) == 2 else (None, ())
        cards = melds.laid_out(listed_cards(texts, "a meld's cards"))
        if type(owner) is not int or owner not in state.in_play() or not cards:
            raise ValueError(f"melds must each be a seat in play and a set or run, not {entry!r}")
        laid.append(Meld(owner, cards))
    state.stakes = replace(stakes_of(state), melds=tuple(laid))


def _is_possible(state: State) -> bool:
    if not (stakes := state.stakes) or list(stakes.seated) != state.in_play():
        return False
    seats = {*stakes.folded, *(meld.owner for meld in stakes.melds)}
    if round_ := stakes.betting:
        if len(round_.staked) != state.rules.seats or round_.waiting[:1] != (state.mover,):
            return False
        if not {*round_.waiting, round_.resume} <= {*stakes.seated}:
            return False
    is_in_phase = bool(round_) == (state.phase == "betting")
    has_contender = bool(stakes.contenders) or state.outcome is not None
    return is_in_phase and has_contender and seats <= {*range(state.rules.seats)}


ULTIMA_MECHANICS = Mechanics(
    legal_moves=legality.legal_moves,
    why_illegal=legality.why_illegal,
    moves_for=legality.moves_for,
    available_actions=legality.available_actions,
    apply=apply,
    call_time=lambda state, events: None,  # the hand is played out, and is the last
    prepare_deal=match.take_antes,
    prepare_position=_prepare_position,
    is_possible=_is_possible,
)
