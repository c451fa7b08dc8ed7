"""Starts a state, judges moves and applies them, whatever the kind of game.

`Game` is the safe way to use these. A search calls them directly, on moves that it knows to be legal.
"""

from .events import Event, TimeUp
from .games.ultima.mechanics import ULTIMA_MECHANICS
from .moves import DEAL, Move
from .play import hand, interruptions, match, restore
from .play.mechanics import Mechanics
from .play.shedding import SHEDDING
from .position import Position, checked_cards, checked_scores
from .refusals import Reason, Refusal
from .rules import Rules
from .shuffle import numbers
from .state import Snapshot, State, fields_of

_MECHANICS = {False: SHEDDING, True: ULTIMA_MECHANICS}  # by whether the game has poker hands


def mechanics_of(rules: Rules) -> Mechanics:
    return _MECHANICS[rules.definition.poker_hands]


def dealt(rules: Rules, seed: int) -> State:
    state = _before_the_deal(rules, seed)
    mechanics_of(rules).prepare_deal(state)
    hand.deal(state, dealer=numbers(seed, "dealer", 1)[0] % rules.seats)
    return state


def set_up(rules: Rules, seed: int, position: Position) -> State:
    """Raises ValueError for an impossible position."""
    state = _before_the_deal(rules, seed)
    state.scores = checked_scores(position) or state.scores
    mechanics_of(rules).prepare_position(state, position)
    hand.start(state, dealer=rules.seats - 1)
    melded = [card for meld in state.melds for card in meld.cards]
    state.hands, top, stock, state.buried = checked_cards(position, rules.definition, melded, seed)
    state.pile, state.stock = (top,), stock[::-1]
    if [seat for seat, cards in enumerate(state.hands) if cards] != state.in_play():
        raise ValueError("every seat in play must hold a card")
    return state


def restored(rules: Rules, seed: int, snapshot: Snapshot) -> State:
    """Raises ValueError if no game by these rules could stand like that."""
    state = State(rules=rules, seed=seed, **fields_of(snapshot.clone(), Snapshot))
    if not (restore.is_possible(state) and mechanics_of(rules).is_possible(state)):
        raise ValueError("the snapshot is of an impossible position")
    return state


def legal_moves(state: State) -> list[Move]:
    if state.outcome is None:
        return mechanics_of(state.rules).legal_moves(state)
    return [] if state.over else [DEAL]


def why_illegal(state: State, move: Move, seat: int | None = None) -> Refusal | None:
    """Why the move may not be made now (by `seat`, if that is given), or None if it may."""
    if state.phase == "over":
        return Refusal(Reason.GAME_OVER)
    if not move.is_whole:
        return Refusal(Reason.MALFORMED)
    if move.kind == "time":  # only a table's host may call it
        return None if seat is None else Refusal(Reason.NOT_NOW)
    if move.by is not None:
        is_own = seat in (None, move.by)
        return interruptions.why_illegal(state, move, move.by) if is_own else Refusal(Reason.NOT_YOUR_TURN)
    if seat is not None and seat != state.mover:
        return Refusal(Reason.NOT_YOUR_TURN)
    if state.outcome is None and move.kind != "deal":
        return mechanics_of(state.rules).why_illegal(state, move)
    return None if state.outcome and move.kind == "deal" else Refusal(Reason.NOT_NOW)


def apply(state: State, move: Move) -> list[Event]:
    """Make a move without checking it, and return what happened."""
    mechanics = _MECHANICS[state.rules.definition.poker_hands]
    if move.kind == "deal":
        mechanics.prepare_deal(state)
        hand.deal(state, dealer=state.mover)
        return [hand.as_dealt(state)]
    if move.kind != "time":
        return mechanics.apply(state, move)
    state.time_up = True
    events: list[Event] = [TimeUp()]
    if state.outcome:
        match.end_between_hands(state, events)
    else:
        mechanics.call_time(state, events)
    return events


def _before_the_deal(rules: Rules, seed: int) -> State:
    return State(
        rules=rules,
        seed=seed,
        scores=(rules.definition.chips,) * rules.seats,
        sheet=(),
        hand_number=0,
        time_up=False,
        winners=(),
        phase="between_hands",
        dealer=0,
        direction=1,
        pile=(),
        named=None,
        pending=0,
        called=(),
        gone_out=(),
        dry_draws=0,
        stakes=None,
        outcome=None,
        turns=0,
        draws=0,
        hands=[],
        stock=[],
        buried=(),
        mover=0,
        reshuffles=0,
    )
