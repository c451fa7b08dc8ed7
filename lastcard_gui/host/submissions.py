"""What becomes of a move or a call that a seat sends: it is made, kept waiting, or refused."""

from msgspec.structs import replace

from ..bots import reactions
from ..engine.moves import DEAL, Move
from ..engine.refusals import Reason, Refusal
from .messages import Message, Refused, Submit
from .state.grace import grace_for
from .state.table import TableState


def submit(table: TableState, request: Submit, now: float) -> list[Message]:
    return _take(table, request, now) + make_waiting_move(table, now)


def _take(table: TableState, request: Submit, now: float) -> list[Message]:
    seat, move = request.seat, request.move
    is_person = table.seating.is_person(seat)
    # A computer is asked again after a catch or a late call, so only its latest answer counts.
    is_current = request.number == table.history.number or (
        is_person and table.history.is_current(request.number)
    )
    is_second = table.chance.has_move_from(seat) and move.kind not in reactions.ENDS_EXPOSURE
    if table.grace or is_second or not is_current:
        return [Refused(seat, Refusal(Reason.STALE))] if is_person else []
    if move == DEAL:  # only the host deals, once everyone is ready
        return [Refused(seat, Refusal(Reason.NOT_NOW))]
    if refusal := table.game.why_illegal(move, seat):
        return [Refused(seat, refusal)]
    if not table.chance.delays(seat, move):
        return _make(table, seat, move, now)
    # Nobody is told that a move is waiting, because a jump-in that loses its race must stay a secret.
    table.chance.waiting.append(request)
    return []


def _make(table: TableState, seat: int, move: Move, now: float) -> list[Message]:
    if level := table.reacting_computers.get(seat):
        move = reactions.as_remembered(table.game, table.history.number, level, move)
    elif table.seating.is_person(seat) and (grace := grace_for(table.game, seat, move)):
        return table.begin_grace(grace, now)
    return table.play(move, now) + table.clocks_and_bot_request()


def make_waiting_move(table: TableState, now: float) -> list[Message]:
    """A waiting move is checked again, since a catch may have changed its player's hand."""
    messages: list[Message] = []
    while request := table.chance.next_move():
        messages += _take(table, replace(request, number=table.history.number), now)
    return messages


def call(table: TableState, seat: int, now: float) -> list[Message]:
    """The call goes with the seat's play, whether that is shown, already made, or still waiting."""
    if table.grace:
        return end_grace(table, now, called=True) if seat == table.grace.seat else []
    if seat == table.game.state.exposed:
        return submit(table, Submit(seat, table.history.number, Move("last", by=seat)), now)
    for index, each in enumerate(table.chance.waiting):
        if each.seat == seat and not table.game.why_illegal(called := replace(each.move, last=True), seat):
            table.chance.waiting[index] = replace(each, move=called)
    return []


def end_grace(table: TableState, now: float, called: bool) -> list[Message]:
    grace, table.grace = table.grace, None
    assert grace
    messages = table.play(replace(grace.play, last=called), now, already_shown=len(grace.shown))
    return messages + table.clocks_and_bot_request()
