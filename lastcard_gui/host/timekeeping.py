"""What happens at a table as time passes: clocks start and run out, holds end, and computers react."""

from ..bots import reactions
from ..bots.simulate import longest_game
from ..engine.game import Game
from ..engine.moves import DEAL, TIME, Move
from .messages import Message, Submit, TimedOut
from .state.table import TableState
from .submissions import end_grace, make_waiting_move, submit

_KINDS_BY_PREFERENCE = ("pass", "draw", "play", "check", "fold")  # for a person whose turn clock has run out


def tick(table: TableState, now: float) -> list[Message]:
    messages: list[Message] = []
    while table.chance.wake_at <= now:
        is_reaction = table.chance.reaction_at <= table.chance.hold_ends_at
        messages += _react(table, now) if is_reaction else _end_hold(table, now)
    if table.record.result:
        return messages
    if table.grace:
        # The card is already down, so even the game clock waits for its call.
        return messages + (end_grace(table, now, called=False) if table.grace.timer.ran_out(now) else [])
    if _is_time_up(table, now):
        return messages + _call_time(table, now)
    if table.clocks.turn and table.clocks.turn.ran_out(now):
        return messages + _time_out(table, now)
    return messages


def mark_ready(table: TableState, seat: int, now: float) -> list[Message]:
    table.seating.ready.add(seat)
    table.clocks.start_game(now)
    if table.is_between_hands and table.seating.are_all_ready(table.game):
        return table.play(DEAL, now) + table.clocks_and_bot_request()
    table.start_timers(now)
    return table.clock_messages()


def _react(table: TableState, now: float) -> list[Message]:
    _seconds, seat, kind = table.chance.next_reaction()
    move = reactions.interruption(table.game.view(seat), kind)
    return submit(table, Submit(seat, table.history.number, move), now) if move else []


def _end_hold(table: TableState, now: float) -> list[Message]:
    table.chance.hold = None
    messages = make_waiting_move(table, now)
    table.start_timers(now)
    return messages + table.clock_messages()


def _is_time_up(table: TableState, now: float) -> bool:
    """Computers that are left to themselves could play some games for ever, so they too have a limit."""
    state, clock = table.game.state, table.clocks.game
    has_only_computers = {*state.in_play()} <= {*table.seating.computers}
    most_moves = min(table.most_moves, longest_game(state.rules)) if has_only_computers else table.most_moves
    return not state.time_up and (table.history.number >= most_moves or bool(clock and clock.ran_out(now)))


def _call_time(table: TableState, now: float) -> list[Message]:
    """A move that is waiting was sent in time, so it is made first."""
    messages = _end_hold(table, now) if table.chance.waiting else []
    if table.grace or table.record.result:
        return messages
    return messages + table.play(TIME, now) + table.clocks_and_bot_request()


def _time_out(table: TableState, now: float) -> list[Message]:
    turn = table.game.state.turns
    messages = table.broadcast([], TimedOut(table.game.state.mover))
    while table.game.state.turns == turn:
        messages += table.play(_move_on_timeout(table.game), now)
    return messages + table.clocks_and_bot_request()


def _move_on_timeout(game: Game) -> Move:
    """The legal move that does least. A forced play has its call, unless missed calls are caught."""
    calls = not game.rules.definition.has_catching
    moves = [move for move in game.legal_moves() if move.kind in _KINDS_BY_PREFERENCE]
    return min(
        moves, key=lambda move: (_KINDS_BY_PREFERENCE.index(move.kind), len(move.cards), move.last != calls)
    )
