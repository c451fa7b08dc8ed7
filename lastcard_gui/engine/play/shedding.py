"""What a legal move does in a shedding game."""

from ..events import Cancelled, Challenged, Event, JumpedIn, Passed, Struck
from ..moves import AvailableActions, Move
from ..position import Position
from ..state import Challengeable, State
from . import calls, endings, hand, interruptions, legality
from .effects import apply_effects
from .mechanics import Mechanics

WRONG_CHALLENGE_COST = 2  # cards, on top of the pick-up


def apply(state: State, move: Move) -> list[Event]:
    events: list[Event] = []
    if state.rules.has_extra_moves and move.kind in ("play", "draw", "pass"):
        _before_ordinary_move(state, move, events)
    if move.cards:
        hand.lay(state, move, events)
        after_play(state, move, events)
        return events
    if move.kind == "pass":
        events.append(Passed(state.mover))
        hand.end_turn(state)
    elif move.by is not None:
        calls.end_exposure(state, move.by, events)
    elif state.challengeable:
        _challenge(state, state.challengeable, events)
    elif state.pending:
        _pay(state, events)
    elif not hand.draw_one(state, events):
        endings.count_hands(state, "blocked", events)
    if not state.stock:
        endings.tender_if_due(state, events)
    if state.time_up:
        endings.stop_if_overdue(state, events)
    return events


def after_play(state: State, move: Move, events: list[Event]) -> None:
    """Judge the call, see whether the hand is over, and carry out the effects of the cards just laid."""
    seat, rules, top = state.mover, state.rules, move.cards[-1]
    held, effects = state.hands[seat], rules.effects_as_answers if state.pending else rules.effects
    effect = effects[top]
    if move.suit or not effect.see_through:
        state.named = move.suit
    if (len(held) == 1 or move.last or state.called[seat]) and not (effect.hands != "stay" and held):
        calls.judge(state, move.last, events)
    if state.pending and not effect.pick_up:
        state.pending = 0
        events.append(Cancelled(seat))
    if (state.gone_out or not held) and endings.ends_with_play(state, effect, events):
        return
    if rules.quiet_faces.issuperset(move.cards):
        hand.end_turn(state)
    else:
        if effect.title and top not in rules.silent_faces:
            events.append(Struck(seat, effect.title))
        played = [effect] if len(move.cards) == 1 else [effects[card] for card in move.cards]
        next_mover = apply_effects(state, played, events, move.swap_with)
        if effect.hands != "stay" and held:
            calls.call_for_new_hands(state, events)
        hand.end_turn(state, next_mover)
    if not state.stock:
        endings.tender_if_due(state, events)
    if state.time_up:
        endings.stop_if_overdue(state, events)


def call_time(state: State, events: list[Event]) -> None:
    """A pending pick-up is paid and the hands are counted. In a match to a target, the hand is played out."""
    if state.rules.definition.target:
        return
    if not (state.pending and endings.confirm_out(state, events, hand.pay_pick_up(state, events))):
        endings.count_hands(state, "time", events)


def _before_ordinary_move(state: State, move: Move, events: list[Event]) -> None:
    """Give a jump-in the turn, and note what chances to interrupt or challenge this move will leave."""
    hand.close_chances(state)
    if move.by is not None:
        state.mover = move.by
        events.append(JumpedIn(move.by))
    if move.cards:
        state.may_jump_in = interruptions.can_be_jumped_on(state.rules, move.cards[-1], state.pending > 0)
        if state.rules.effects[move.cards[-1]].challenge and not state.pending:
            state.challengeable = Challengeable(state.mover, state.suit, len(state.hands[state.mover]) - 1)


def _pay(state: State, events: list[Event]) -> None:
    drawn = hand.pay_pick_up(state, events)
    if not (state.gone_out and endings.confirm_out(state, events, drawn)):
        hand.end_turn(state, state.mover if state.rules.definition.play_after_paying else None)


def _challenge(state: State, play: Challengeable, events: list[Event]) -> None:
    hand.close_chances(state)
    kept = state.hands[play.seat][: play.kept]
    was_bluff = play.suit is not None and any(card.suit == play.suit for card in kept)
    events.append(Challenged(state.mover, play.seat, was_bluff))
    if was_bluff:
        count, state.pending = state.pending, 0
        hand.take(state, play.seat, count, "pick_up", events)
        hand.end_turn(state, state.mover)
    else:
        state.pending += WRONG_CHALLENGE_COST
        _pay(state, events)


def _prepare_position(state: State, position: Position) -> None:
    game, definition = state.rules.variant.id, state.rules.definition
    if max(state.scores) >= max(definition.target, definition.goal, 1):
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
