"""The game as the page is sent it. Nothing in it may tell that a seat can be caught."""

from functools import lru_cache

from ...engine.cards import JOKER
from ...engine.cards import Card as HeldCard
from ...engine.view import View
from ...text.cards import card_count, card_name, suit_name
from ...text.commentary import verdict
from ...text.dialect import call_words, one_card_words
from ...text.prompts import challenge_stakes, joker_warning, prompt
from ...text.summary import hand_words, left_words
from ...text.ultima import betting_words
from . import buttons
from .cards import card_words
from .messages import Card, Happening, Line, Meld, Outcome, Seat, Table
from .outcome import final_outcome, hand_outcome, score_words
from .putting import meld_target
from .seat_state import SeatState

MOVING_SECONDS = 0.3  # for a card to reach the pile
THINKING_SECONDS = 0.9  # for a person to follow one move before a computer makes the next
DEALING_SECONDS = 1.5
AUTOMATIC_PASS_SECONDS = 1.2

# These are asked for every seat, by every seat, after every move.
_card_count = lru_cache(maxsize=256)(card_count)


def table_for(state: SeatState, happenings: tuple[Happening, ...] = (), is_fresh: bool = False) -> Table:
    language, view = state.language, state.view_to_show()
    _, cards = language.gettext, card_words(language, view.rules)
    hand = cards.sorted(view.hand)
    melds = (
        Meld(
            meld.owner,
            language.both([card_name(language, card) for card in meld.cards]),
            cards.row(meld.cards),
            meld_target(index),
        )
        for index, meld in enumerate(view.melds)
    )
    return Table(
        number=state.update.number,
        is_fresh=is_fresh,
        you=view.seat,
        seats=_seats(state, view),
        is_your_turn=state.may_move,
        top=cards.one(view.top),
        suit=view.suit or "",
        follow=suit_name(language, view.suit) if view.suit else _("Any card"),
        is_suit_named=view.suit not in (None, view.top.held.suit),
        pending=view.pending,
        stock=view.stock,
        is_clockwise=view.direction == 1,
        hand_title=hand_words(language, view),
        prompt=_prompt(state, view),
        warning=joker_warning(language, view.rules) if JOKER in view.hand and not view.outcome else "",
        hand=_hand(state, hand),
        by_rank=cards.indices_by_rank(hand),
        buttons=buttons.for_moves(state),
        melds=tuple(melds),
        pot=_("Pot · {count}").format(count=view.pot) if view.stakes else "",
        happenings=happenings,
        outcome=_outcome(state),
        shown_after=_shown_after(state),
    )


def _hand(state: SeatState, hand: list[HeldCard]) -> tuple[Card, ...]:
    cards = card_words(state.language, state.view.rules)
    if state.may_move:
        playable, joinable = state.actions.playable, state.actions.joinable
        return tuple([cards.one(card, card in playable, card in joinable) for card in hand])
    twin = state.jump_in_card if state.may_act else None
    return tuple([cards.one(card, card is twin) for card in hand])


def _seats(state: SeatState, view: View) -> tuple[Seat, ...]:
    language, update = state.language, state.update
    turn = None if view.outcome or update.result else view.turn
    definition, seats = view.rules.definition, []
    has_scores, has_catching = definition.is_match, definition.has_catching
    for number, (seat, face) in enumerate(zip(update.seats, state.faces, strict=True)):
        status, is_alarming = _status(state, view, number)
        seats.append(
            Seat(
                name=seat.name,
                face=face,
                cards=view.sizes[number],
                status=status,
                is_alarming=is_alarming,
                score=score_words(language, view, number) if has_scores else "",
                is_to_move=number == turn,
                is_computer=not seat.is_person,
                is_away=not seat.is_person and (bool(seat.face) or seat.profile is not None),
                is_out=number in view.left_seats,
                catch=buttons.to_catch(state, number) if has_catching else None,
            )
        )
    return tuple(seats)


def _status(state: SeatState, view: View, seat: int) -> tuple[str, bool]:
    """The words under a seat's name, and whether they should catch the eye."""
    language, rules = state.language, view.rules
    if seat in view.left_seats:
        if rules.definition.chips:
            return language.gettext("Out of chips"), False
        return left_words(language, rules, view.places[seat]), False
    if view.sizes[seat] == 1 and not view.outcome:
        # Until the next move, a seat looks the same whether or not it called, or the mark would tell.
        may_be_caught = rules.definition.has_catching and seat == state.fresh_player
        if not (may_be_caught or seat == state.held_by):
            return one_card_words(language, rules), True
    return _card_count(language, view.sizes[seat]), False


def _prompt(state: SeatState, view: View) -> Line:
    language, update = state.language, state.update
    _ = language.gettext
    if update.result:
        return Line(verdict(language, update.result, state.names_with_you, view), "quiet")
    if view.outcome or view.turn is None:
        return Line(_("The hand is over"), "quiet")
    if state.held_by == view.seat:
        return Line(_("Quick: call “{call}”").format(call=call_words(language, view.rules)), "alarm")
    if state.may_move and view.phase == "betting":
        return Line(_("Place your bets"), "prompt", betting_words(language, view))
    if state.may_move:
        return Line(prompt(language, view), "prompt", challenge_stakes(language, view, state.names))
    if state.is_replaced:
        return Line(_("A computer is playing for you"), "quiet")
    detail = _("You’re out of this game") if view.seat in view.left_seats else ""
    return Line(_("{name}’s turn").format(name=state.names[view.turn]), "quiet", detail)


def _outcome(state: SeatState) -> Outcome | None:
    language, update, view = state.language, state.update, state.view
    if update.result:
        return final_outcome(language, update, update.result, state.names_with_you)
    if not view.outcome:
        return None
    return hand_outcome(language, view, view.outcome, state.names_with_you, buttons.next_hand(state))


def _shown_after(state: SeatState) -> float | None:
    """None if the host is not waiting for this screen, or if it waits for the press of a button."""
    update, view = state.update, state.view
    if state.is_ready or update.result or view.outcome or view.turn is None:
        return None
    if state.can_only_pass:
        return AUTOMATIC_PASS_SECONDS
    if not update.seats[view.turn].is_person:
        return THINKING_SECONDS if update.number else DEALING_SECONDS
    # Another person's turn waits for this screen only where the last play could be interrupted.
    definition = view.rules.definition
    is_awaited = view.to_move or definition.has_catching or definition.jump_in
    return MOVING_SECONDS if is_awaited else None
