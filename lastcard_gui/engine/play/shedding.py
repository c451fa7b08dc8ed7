"""What a legal move does in a shedding game."""

from collections.abc import Sequence

from ..cards import JOKER, Card, without
from ..definition import Effect
from ..events import Called, Cancelled, Ending, Event, HandEnded, Passed, Struck, WentOut
from ..moves import AvailableActions, Move
from ..position import Position
from ..state import State
from . import hand, legality, match
from .effects import apply_effects
from .mechanics import Mechanics


def apply(state: State, move: Move) -> list[Event]:
    events: list[Event] = []
    if move.cards:
        hand.lay(state, move, events)
        after_play(state, move, events)
        return events
    if move.kind == "pass":
        events.append(Passed(state.mover))
        hand.end_turn(state)
    elif state.pending:
        drawn = hand.pay_pick_up(state, events)
        if not (state.gone_out and _confirm_out(state, events, drawn)):
            hand.end_turn(state)
    elif not hand.draw_one(state, events):
        _count_hands(state, "blocked", events)
    if not state.stock:
        _tender_if_due(state, events)
    return events


def after_play(state: State, move: Move, events: list[Event]) -> None:
    """Judge the call, see whether the hand is over, and carry out the effects of the cards just laid."""
    seat, rules = state.mover, state.rules
    held, effects = state.hands[seat], rules.effects_as_answers if state.pending else rules.effects
    effect = effects[move.cards[-1]]
    if move.suit or (state.named and not effect.see_through):
        state.named = move.suit
    if (len(held) == 1 or move.last or state.called[seat]) and not effect.passes_hands:
        _judge_call(state, move.last, events)
    if state.pending and effect.blocks:
        state.pending = 0
        events.append(Cancelled(seat))
    if (state.gone_out or not held) and _ends_hand(state, effect, events):
        return
    if rules.quiet_faces.issuperset(move.cards):
        hand.end_turn(state)
    else:
        if effect in rules.announced_effects:
            events.append(Struck(seat, effect.title))
        played = [effect] if len(move.cards) == 1 else [effects[card] for card in move.cards]
        next_mover = apply_effects(state, played, events)
        if effect.passes_hands:
            _call_for_new_hands(state, events)
        hand.end_turn(state, next_mover)
    if not state.stock:
        _tender_if_due(state, events)


def call_time(state: State, events: list[Event]) -> None:
    """A pending pick-up is paid and the hands are counted. In a match, the hand is played out instead."""
    if state.rules.definition.target:
        return
    if not (state.pending and _confirm_out(state, events, hand.pay_pick_up(state, events))):
        _count_hands(state, "time", events)


def _tender_if_due(state: State, events: list[Event]) -> None:
    if state.rules.definition.tender and not state.outcome:
        _count_hands(state, "tender", events)


def _judge_call(state: State, has_called: bool, events: list[Event]) -> None:
    """Announce the mover's call, or fine them for a missed one."""
    definition, seat = state.rules.definition, state.mover
    if not definition.has_call:
        return
    cards_left = len(state.hands[seat])
    if cards_left == 1:
        counts = has_called or not definition.call_fine
    else:
        # Whether a call for several cards counts must not depend on the hand, or it would give the hand away.
        counts = (
            has_called and cards_left > 1 and definition.call_fine > 0 and definition.multiples != "never"
        )
    hand.set_called(state, seat, counts)
    if counts:
        events.append(Called(seat))
    elif cards_left == 1:
        hand.take(state, seat, definition.call_fine, "fine", events)


def _call_for_new_hands(state: State, events: list[Event]) -> None:
    """Whoever is passed a single card counts as having called, and every other call lapses."""
    state.called = tuple(state.rules.definition.has_call and len(held) == 1 for held in state.hands)
    events += [Called(seat) for seat, has_called in enumerate(state.called) if has_called]


def _ends_hand(state: State, effect: Effect, events: list[Event]) -> bool:
    """Going out on a pick-up card is provisional, since the pick-up may come back."""
    goes_out = not state.hands[state.mover]
    if goes_out:
        state.gone_out += (state.mover,)
    if legality.ends_hand_at_once(state.rules, effect):
        return _confirm_out(state, events)
    if goes_out:
        events.append(WentOut(state.mover))
    return False


def _confirm_out(state: State, events: list[Event], just_drawn: Sequence[Card] = ()) -> bool:
    """With no pick-up left to come back, the first to have gone out who is still empty wins the hand."""
    still_out = [seat for seat in state.gone_out if not state.hands[seat]]
    state.gone_out = ()
    if not still_out:
        return False
    held = (card for each in state.hands for card in each)
    is_caught = state.rules.definition.caught_joker_loses and JOKER in without(held, just_drawn)
    _end_hand(state, "caught" if is_caught else "out", (still_out[0],), events)
    return True


def _count_hands(state: State, ending: Ending, events: list[Event]) -> None:
    _end_hand(state, ending, match.lowest_seats(state, hand.totals(state)), events)


def _end_hand(state: State, ending: Ending, winners: tuple[int, ...], events: list[Event]) -> None:
    """The hands are shown only if their worth decides something."""
    if state.rules.worth and (state.rules.definition.target or ending != "out"):
        outcome = HandEnded(ending, winners, tuple(hand.totals(state)), tuple(map(tuple, state.hands)))
    else:
        outcome = HandEnded(ending, winners, tuple(map(len, state.hands)))
    hand.end(state, outcome, events)
    match.score_hand(state, events)


def _prepare_position(state: State, position: Position) -> None:
    game = state.rules.variant.id
    if max(state.scores) >= max(state.rules.definition.target, 1):
        raise ValueError(f"scores {list(state.scores)} are impossible in a game of {game}")
    if position.melds:
        raise ValueError(f"{game} has no melds")


def _is_possible(state: State) -> bool:
    has_known_faces = all(face in state.rules.effects for face in state.pile)
    return has_known_faces and state.stakes is None and state.phase != "betting"


SHEDDING = Mechanics(
    legal_moves=legality.legal_moves,
    why_illegal=legality.why_illegal,
    moves_for=legality.moves_for,
    available_actions=lambda state: AvailableActions.of(legality.legal_moves(state)),
    apply=apply,
    call_time=call_time,
    prepare_deal=lambda state: None,
    prepare_position=_prepare_position,
    is_possible=_is_possible,
)
