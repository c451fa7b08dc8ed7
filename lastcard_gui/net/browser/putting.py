"""Answers "what would these cards make?" for the page, and asks its questions until the move is whole."""

from collections import Counter
from collections.abc import Sequence

from ...engine.card_moves import CardMoves
from ...engine.moves import PLAY, Move
from ...engine.refusals import Reason, Refusal
from ...text import questions
from ...text.prompts import refusal_words, selection_words
from .cards import card_words, symbol
from .messages import Choice, Destination, Line, Put, Question, Select, Selection
from .seat_state import SeatState

PILE, ANY_MELD = "pile", "meld"
_NEW_MELD = Move("meld")


def meld_target(index: int) -> str:
    return f"{ANY_MELD} {index}"


def selection(state: SeatState, request: Select) -> Selection:
    language, view = state.language, state.view
    _ = language.gettext
    plays = _moves(state, request.cards, PILE)
    melds = _moves(state, request.cards, ANY_MELD) if view.stakes else []

    def why_not(moves: list[Move] | Refusal) -> str:
        return refusal_words(language, moves, view) if isinstance(moves, Refusal) else ""

    destinations = [Destination(PILE, _("Play"), why_not(plays))]
    if view.stakes:
        destinations.append(Destination(ANY_MELD, _("Meld"), why_not(melds)))
    melds = [] if isinstance(melds, Refusal) else melds
    if not isinstance(plays, Refusal):
        prompt = Line(selection_words(language, plays, melds, view, state.names), "prompt")
    elif melds:
        is_new = melds[0].number is None
        prompt = Line(_("These cards make a meld") if is_new else _("You can add that to a meld"), "prompt")
    else:
        prompt = Line(destinations[0].why_not, "quiet")
    targets = dict.fromkeys(meld_target(move.number) for move in melds if move.number is not None)
    return Selection(state.update.number, request.cards, prompt, tuple(destinations), tuple(targets))


def put(state: SeatState, request: Put) -> Move | Question | Refusal:
    """The whole move, the next question about it, or why there is no such move."""
    language, view = state.language, state.view
    moves = _moves(state, request.cards, request.target)
    if isinstance(moves, Refusal):
        return moves
    step = questions.next_step(language, moves, view, state.names)
    for answer in request.answers:
        if isinstance(step, Move) or not 0 <= answer < len(step.choices):
            return Refusal(Reason.MALFORMED)
        step = questions.next_step(language, step.choices[answer].moves, view, state.names)
    if isinstance(step, Move):
        return step
    row = card_words(language, view.rules).row
    choices = (
        Choice(
            each.label,
            "" if each.caption == each.label else each.caption,
            row(each.cards),
            each.suit,
            each.seat,
        )
        for each in step.choices
    )
    return Question(request, step.heading, tuple(choices))


def _moves(state: SeatState, ids: Sequence[str], target: str) -> list[Move] | Refusal:
    """The moves that these cards could be at a target, of which there is at least one, or else why not."""
    view = state.view
    held = [symbol(view.rules, card) for card in view.hand]
    targets = _targets(state, target)
    # The engine is asked only about cards that are held, which bounds the work that a page can cause.
    if not targets or Counter(ids) - Counter(held):
        return Refusal(Reason.MALFORMED)
    if not state.may_act:
        return Refusal(Reason.NOT_NOW)
    cards = tuple(view.hand[held.index(each)] for each in ids)
    card_moves = CardMoves(view)
    moves = [move for each in targets for move in card_moves.at(each, cards)]
    return moves or card_moves.why_illegal(targets[0], cards) or Refusal(Reason.NOT_NOW)


def _targets(state: SeatState, target: str) -> Sequence[Move]:
    """If no meld may be laid now, trying a new one brings the reason."""
    if target == PILE:
        return [PLAY]
    if target == ANY_MELD and state.view.stakes:
        return state.actions.targets or [_NEW_MELD]
    melds = range(len(state.view.melds))
    return [Move("extend", number=index) for index in melds if meld_target(index) == target]
