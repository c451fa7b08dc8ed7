"""Finds a way to go out before any rival has a turn, so that no computer sits on a won hand."""

from collections.abc import Sequence

from ..engine import referee
from ..engine.cards import JOKER, Card
from ..engine.moves import Move
from ..engine.rules import Rules
from ..engine.state import State
from .policy import MissingSuits, Policy

_MOST_TRIES = 300  # plays; a big hand of cards that give another turn has too many orders to try them all


def finishing_wilds(rules: Rules) -> frozenset[Card]:
    """The cards that go on anything, and can be a last card."""
    return frozenset(
        card
        for card, effect in rules.effects.items()
        if (effect.wild or (card is JOKER and rules.stand_ins)) and effect.finish != "never"
    )


def holds_only_wilds(hand: Sequence[Card], rules: Rules) -> bool:
    """Such a hand can shed a card at every turn until it is out, so a draw could only put that off."""
    return finishing_wilds(rules).issuperset(hand)


def _with_real_cards(state: State) -> State:
    """A play may end in a count of the hands, and a joker that stands for a hidden card has no worth."""
    twin, card = state.clone(), state.rules.cards[0]
    twin.hands = [hand if seat == state.mover else [card] * len(hand) for seat, hand in enumerate(twin.hands)]
    twin.stock = [card] * len(twin.stock)
    return twin


def way_out(state: State, policy: Policy, missing_suits: MissingSuits) -> Move | None:
    """The first of a run of plays that empties the mover's hand. It never depends on a hidden card."""
    seat, tries = state.mover, 0
    if state.rules.definition.poker_hands:  # a round of betting can come between two plays
        plays = policy.options(state)
        return next(
            (play for play in plays if play.kind == "play" and len(play.cards) == len(state.hands[seat])),
            None,
        )
    runs: list[tuple[Move | None, State]] = [(None, _with_real_cards(state))]
    tried = set()
    while runs and tries < _MOST_TRIES:
        first, before = runs.pop()
        plays = [move for move in policy.options(before) if move.cards]
        values = dict(zip(plays, policy.values(before, plays, missing_suits), strict=True))
        if last_plays := [play for play in plays if len(play.cards) == len(before.hands[seat])]:
            return first or max(last_plays, key=values.__getitem__)
        for play in sorted(plays, key=values.__getitem__):  # the best is added last, and so is tried first
            if state.rules.effects[play.cards[-1]].moves_hands:
                continue
            after, tries = before.clone(), tries + 1
            referee.apply(after, play)
            position = (*sorted(map(str, after.hands[seat])), after.top, after.named, after.called[seat])
            is_free = after.mover == seat and not after.outcome
            if is_free and len(after.hands[seat]) < len(before.hands[seat]) and position not in tried:
                tried.add(position)
                runs.append((first or play, after))
    return None
