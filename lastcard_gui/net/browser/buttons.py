"""The buttons of a game. A button's action is a move in its notation, or one of the words below."""

from ...engine.moves import CHALLENGE, DRAW, FOLD, PASS
from ...engine.refusals import Reason, Refusal
from ...text.dialect import call_words, dialect
from ...text.prompts import draw_words, refusal_words
from ...text.ultima import bet_words
from .messages import Button
from .seat_state import SeatState

CALL, TAKE_CALL_BACK, JUMP_IN, CATCH, NEXT_HAND = "shout", "hush", "jump_in", "catch", "next_hand"


def for_moves(state: SeatState) -> tuple[Button, ...]:
    language, view = state.language, state.view
    _ = language.gettext
    if view.outcome or state.update.result or view.seat in view.left_seats:
        return ()
    if view.stakes and view.stakes.betting:
        owed, bets = view.stakes.betting.to_call(view.seat), state.actions.others if state.may_move else ()
        return tuple(
            Button("fold" if bet == FOLD else "bet", bet_words(language, bet, owed), str(bet)) for bet in bets
        )
    buttons = [_draw_or_pass(state)]
    if state.may_move and CHALLENGE in state.actions.others:
        buttons.append(Button("challenge", _("Challenge"), str(CHALLENGE)))
    if state.may_act and state.jump_in_card:
        buttons.append(Button("jump_in", _("Jump in"), JUMP_IN))
    if view.rules.definition.call_fine:
        buttons.append(_call(state))
    return tuple(buttons)


def to_catch(state: SeatState, seat: int) -> Button | None:
    """It never depends on the seat's cards or its call, or it would be a prompt."""
    view = state.view
    if not view.rules.definition.has_catching or view.outcome or state.update.result:
        return None
    if seat == view.seat or seat in view.left_seats or view.seat in view.left_seats:
        return None
    label = state.language.gettext("Catch {name}").format(name=state.names[seat])
    return Button("catch", label, f"{CATCH} {seat}")


def next_hand(state: SeatState) -> Button:
    _ = state.language.gettext
    return Button(
        "next_hand", _("Next hand"), NEXT_HAND, _("Waiting for the others") if state.is_ready else ""
    )


def _draw_or_pass(state: SeatState) -> Button:
    language, view = state.language, state.view
    _ = language.gettext
    if not state.may_move:
        if state.is_replaced:
            why_not = _("Take your seat back first.")
        else:
            why_not = (
                _("You have made your move.") if state.held_by == view.seat else _("Wait for your turn.")
            )
        return Button("draw", _(dialect(view.rules).draw), str(DRAW), why_not)
    if PASS in state.actions.others:
        return Button("pass", _("Pass"), str(PASS))
    why_not = ""
    if DRAW not in state.actions.others:
        why_not = refusal_words(language, view.why_illegal(DRAW) or Refusal(Reason.NOT_NOW), view) + "."
    return Button("draw", draw_words(language, view), str(DRAW), why_not)


def _call(state: SeatState) -> Button:
    """Where rivals catch, it is always on offer, so that it never hints that a call is due."""
    language, rules = state.language, state.view.rules
    is_offered = rules.definition.has_catching or state.is_calling or state.call_would_count
    why_not = "" if is_offered else language.gettext("Call when your next play will leave you with one card.")
    action = TAKE_CALL_BACK if state.is_calling else CALL
    return Button("call", call_words(language, rules), action, why_not, state.is_calling)
