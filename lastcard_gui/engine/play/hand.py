"""The steps of a hand that all games share: dealing, drawing, laying cards, and ending a turn or the hand."""

from ..cards import Card, without
from ..events import Dealt, DrawCause, Drew, Event, HandEnded, Played, Reshuffled
from ..moves import Move
from ..shuffle import shuffled
from ..state import State


def start(state: State, dealer: int) -> None:
    """Clear away the last hand, apart from its cards."""
    state.hand_number += 1
    state.turns += 1
    state.phase, state.outcome = "play", None
    state.dealer, state.direction = dealer, 1
    state.mover = state.after(dealer)
    state.named = None
    state.pending = state.draws = state.dry_draws = state.reshuffles = 0
    state.called = (False,) * state.rules.seats
    state.gone_out = state.buried = ()
    state.has_open_start = False


def deal(state: State, dealer: int) -> None:
    start(state, dealer)
    rules, label = state.rules, f"hand {state.hand_number}"
    stock = shuffled(rules.cards, state.seed, label)
    state.hands = [[] for _ in range(rules.seats)]
    for seat in state.in_play():
        state.hands[seat] = [stock.pop() for _ in range(rules.definition.hand_size)]
    top = next(filter(rules.may_start, reversed(stock)), stock[-1])
    state.pile = (top,)
    # The stock is shuffled again, or the cards that could not start the pile would be the next ones drawn.
    state.stock = shuffled(without(stock, [top]), state.seed, f"{label} stock")
    state.has_open_start = not rules.may_start(top)
    state.named = top.suit if rules.definition.start_suit_only and not state.has_open_start else None


def as_dealt(state: State) -> Dealt:
    return Dealt(state.dealer, tuple(map(tuple, state.hands)), state.top, state.scores)


def lay(state: State, play: Move, events: list[Event]) -> None:
    """Move the cards from the mover's hand to the pile."""
    hand = state.hands[state.mover]
    for card in play.cards:
        hand.remove(card.held)
    state.pile += play.cards
    state.dry_draws = 0
    events.append(Played(state.mover, play.cards, play.suit))


def take(state: State, seat: int, count: int, cause: DrawCause, events: list[Event]) -> list[Card]:
    """Give a seat `count` cards from the stock, reshuffling the pile if need be, or as many as there are."""
    stock = state.stock
    if count == 1 and stock:  # by far the most common case, and much quicker than slicing
        cards = [stock.pop()]
    else:
        cards = stock[: -count - 1 : -1]
        del stock[-count:]
    state.hands[seat] += cards
    if cards and state.called[seat]:
        set_called(state, seat, False)
    spare = len(cards) < count and not state.rules.definition.tender and _spare_cards(state)
    if cards or not spare:
        events.append(Drew(seat, tuple(cards), cause))
    if spare:
        _reshuffle(state, spare, events)
        cards += take(state, seat, count - len(cards), cause, events)
    return cards


def draw_one(state: State, events: list[Event]) -> bool:
    """The mover draws a card. Returns False if the hand is blocked, because every seat has found none."""
    if take(state, state.mover, 1, "turn", events):
        state.dry_draws = 0
        if state.rules.most_draws:
            state.draws += 1
            return True
    else:
        state.dry_draws += 1
        if state.dry_draws >= len(state.in_play()):
            return False
    end_turn(state)
    return True


def pay_pick_up(state: State, events: list[Event]) -> list[Card]:
    count, state.pending = state.pending, 0
    return take(state, state.mover, count, "pick_up", events)


def set_called(state: State, seat: int, has_called: bool) -> None:
    state.called = (*state.called[:seat], has_called, *state.called[seat + 1 :])


def end_turn(state: State, next_mover: int | None = None) -> None:
    """By default, the turn goes to the next seat in play."""
    if next_mover is None:
        next_mover = (state.mover + state.direction) % state.rules.seats
        if next_mover in state.left_seats:
            next_mover = state.after(next_mover)
    state.mover = next_mover
    state.turns += 1
    state.draws = 0


def close_chances(state: State) -> None:
    """End the chances to catch, jump in and challenge that the last play gave."""
    state.exposed, state.may_jump_in, state.challengeable = None, False, None


def end(state: State, outcome: HandEnded, events: list[Event]) -> None:
    """End the hand. `match.py` scores it."""
    state.phase, state.outcome = "between_hands", outcome
    state.pending, state.gone_out, state.direction = 0, (), 1
    close_chances(state)
    end_turn(state, state.after(state.dealer))
    events.append(outcome)


def worths(state: State) -> list[int]:
    return [sum(map(state.rules.worth.__getitem__, hand)) for hand in state.hands]


def totals(state: State) -> list[int]:
    """The figures by which hands are compared: their worth in a game that counts them, or else their size."""
    return worths(state) if state.rules.definition.hands_are_counted else [*map(len, state.hands)]


def _kept_cards(state: State) -> tuple[Card, ...]:
    """The cards that stay on the pile through a reshuffle."""
    is_covered = state.top in state.rules.see_through_faces and len(state.pile) > 1
    return (state.lead, state.top) if is_covered else (state.top,)


def _spare_cards(state: State) -> list[Card]:
    return without([card.held for card in state.buried + state.pile], _kept_cards(state))


def _reshuffle(state: State, cards: list[Card], events: list[Event]) -> None:
    state.reshuffles += 1
    state.stock = shuffled(cards, state.seed, f"hand {state.hand_number} reshuffle {state.reshuffles}")
    state.pile, state.buried, state.has_open_start = _kept_cards(state), (), False
    events.append(Reshuffled(len(cards), state.pile))
