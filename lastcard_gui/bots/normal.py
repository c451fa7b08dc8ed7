"""A sound player: it weighs each legal move by rules of thumb, and makes the best."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from ..engine.cards import JOKER, Card, without
from ..engine.events import Event
from ..engine.moves import Move
from ..engine.view import View
from .reading import lacking_suits

SHORT_HAND = 2  # a rival with this many cards is about to go out
LOW_STOCK = 16  # from here on, a tender is likely


@dataclass(frozen=True)
class Weights:
    card_shed: float = 10.0
    wild_spent: float = -6.0
    pick_up_spent: float = -1.5
    short_rival_stopped: float = 7.0
    extra_turn_used: float = 6.0
    extra_turn_wasted: float = -3.0
    followers_kept: float = 0.8
    rival_lacks_suit: float = 2.0
    points_shed: float = 0.05
    points_shed_late: float = 0.4
    stranded: float = -5.0


WEIGHTS = Weights()


def choose(view: View, events: Sequence[Event], rng: Random) -> Move:
    moves = view.legal_moves()
    if len(moves) == 1:
        return moves[0]
    rival = (view.seat + view.direction) % view.rules.seats
    lacks = lacking_suits(events).get(rival)
    # A call is never a mistake; chance settles the remaining ties.
    return max(moves, key=lambda move: (_value(view, move, rival, lacks), move.last, rng.random()))


def _value(view: View, move: Move, rival: int, rival_lacks: str | None, weights: Weights = WEIGHTS) -> float:
    if not move.cards:
        return -view.pending * weights.card_shed
    rules, top = view.rules, move.cards[-1]
    left = without(view.hand, move.cards)
    if not left:
        return float("inf")
    effect = rules.effect(top, view.pending > 0)
    lead, named = (view.lead, view.named) if effect.see_through else (top, move.suit)
    fits = rules.fitting(lead, named, False)
    followers = [card for card in left if card in fits or card is JOKER]
    turns_away = effect.skip > 0 or effect.reverse

    value = weights.card_shed * len(move.cards)
    value += weights.followers_kept * sum(not _is_wild(view, card) for card in followers)
    value += weights.wild_spent * _is_wild(view, top.held)
    value += weights.pick_up_spent * (effect.pick_up > 0) * len(move.cards)
    if view.sizes[rival] <= SHORT_HAND and (effect.pick_up or effect.rivals_draw or turns_away):
        value += weights.short_rival_stopped
    if effect.again or (rules.seats == 2 and (turns_away or effect.pick_up)):
        if not effect.pick_up:
            value += weights.extra_turn_used if followers else weights.extra_turn_wasted
    elif rival_lacks and rival_lacks == (named or lead.suit):
        value += weights.rival_lacks_suit
    if worth := rules.book.worth:
        late = view.stock <= LOW_STOCK if rules.book.tender else view.sizes[rival] <= SHORT_HAND + 1
        points = sum(map(worth, move.cards))
        value += points * (weights.points_shed_late if late else weights.points_shed)
    if all(rules.effects[card].finish != "any" for card in left):
        value += weights.stranded
    return value


def _is_wild(view: View, card: Card) -> bool:
    effect = view.rules.effects[card]
    return card is JOKER or effect.wild or effect.names_suit
