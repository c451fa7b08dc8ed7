"""Finds a way to go out before any rival has a turn, so that no computer sits on a won hand."""

from collections.abc import Sequence

from ..engine import referee
from ..engine.cards import JOKER, Card
from ..engine.moves import DRAW, Move
from ..engine.play.legality import fitting
from ..engine.rules import Rules
from ..engine.state import State
from ..engine.view import View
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


def way_out(view: View, policy: Policy, missing_suits: MissingSuits) -> Move | None:
    """The first of a run of plays that empties the hand, and that no rival's card could stop."""
    seat, tries = view.seat, 0
    runs: list[tuple[Move | None, State]] = [(None, view.sample_game(0, view.unseen()))]
    tried = set()
    while runs and tries < _MOST_TRIES:
        first, before = runs.pop()
        moves, held = policy.options(before), len(before.hands[seat])
        values = dict(zip(moves, policy.values(before, moves, missing_suits), strict=True))
        plays = sorted((move for move in moves if move.kind == "play"), key=values.__getitem__, reverse=True)
        if last_plays := [play for play in plays if len(play.cards) == held]:
            return first or last_plays[0]
        if view.rules.definition.poker_hands:  # a round of betting can come between two plays
            break
        for play in reversed(plays):  # the best is added last, and so is tried first
            tries += 1
            if (after := _next_turn(before, play)) and len(after.hands[seat]) < held:
                position = (*sorted(map(str, after.hands[seat])), after.top, after.named, after.called[seat])
                if position not in tried:
                    tried.add(position)
                    runs.append((first or play, after))
    return None


def _next_turn(before: State, play: Move) -> State | None:
    """The game at the mover's next turn, if the play is sure to bring that about with no card between."""
    seat, effect = before.mover, before.rules.effect(play.cards[-1], before.pending > 0)
    if effect.moves_hands or not effect.acts_on_others:
        return None
    after = before.clone()
    referee.apply(after, play)
    is_bluff = after.challengeable and any(
        card.suit == before.suit for card in after.hands[seat] if card.suit
    )
    if after.pending and not (is_bluff or fitting(after)):
        referee.apply(after, DRAW)
    return after if after.mover == seat and not after.outcome else None
