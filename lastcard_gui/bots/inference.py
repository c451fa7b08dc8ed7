"""What a careful player can work out from watching the others, and sampled games that agree with it."""

from collections.abc import Sequence
from random import Random

from ..engine import events as happened
from ..engine.cards import Card, without
from ..engine.events import Event
from ..engine.state import State
from ..engine.view import View
from .policy import MissingSuits

CHANCE_OF_FREE_DRAW = 0.08  # the share of samples that allow for a rival having drawn by choice

RuledOut = frozenset[Card]  # the cards that one card in a rival's hand is known not to be


def this_hand(events: Sequence[Event]) -> Sequence[Event]:
    deals = (index for index in reversed(range(len(events))) if isinstance(events[index], happened.Dealt))
    return events[next(deals, len(events)) :]


def find_missing_suits(view: View, events: Sequence[Event]) -> MissingSuits:
    """The suit that each seat last drew on, unless it has played that suit or picked up since."""
    missing_suits: MissingSuits = [None] * view.rules.seats
    suit = None
    for event in this_hand(events):
        if isinstance(event, happened.Dealt):
            suit = event.top.suit
        elif isinstance(event, happened.Played):
            missing_suits[event.seat] = (
                None if missing_suits[event.seat] == event.cards[0].suit else missing_suits[event.seat]
            )
            suit = event.suit or event.cards[-1].suit or suit
        elif isinstance(event, happened.Drew):
            missing_suits[event.seat] = suit if event.cause == "turn" else None
    return missing_suits


class Inference:
    def __init__(self, view: View, events: Sequence[Event]) -> None:
        self._view, self._rules = view, view.rules
        self.missing_suits = find_missing_suits(view, events)
        self.raises = [0] * view.rules.seats  # how often each seat has bet or raised in this hand
        self._ruled_out: list[list[RuledOut]] = [[] for _ in view.sizes]
        self._own: list[Card] = []
        self._pile: list[Card] = []
        self._named: str | None = None
        for event in this_hand(events):
            self._learn_from(event)
        self._unseen = view.unseen()
        # Each constraint is on one card of the other hands. The tightest are met first.
        ruled_out_sets = [
            ruled_out
            for seat, size in enumerate(view.sizes)
            if seat != view.seat
            for ruled_out in (self._ruled_out[seat] + [RuledOut()] * size)[:size]
        ]
        self._constraints = sorted(
            ((at, ruled_out) for at, ruled_out in enumerate(ruled_out_sets) if ruled_out),
            key=lambda each: -len(each[1]),
        )

    def sample_game(self, rng: Random) -> State:
        """A game that looks the same from this seat."""
        cards = sorted(self._unseen, key=lambda _card: rng.random())
        if self._constraints and rng.random() > CHANCE_OF_FREE_DRAW:
            placed = {}
            for at, ruled_out in self._constraints:
                # Taking the first that suits would leave those that do not at the top of the stock.
                suiting = [card for card in cards if card not in ruled_out] or cards
                placed[at] = suiting[int(rng.random() * len(suiting))]
                cards.remove(placed[at])
            for at in sorted(placed):
                cards.insert(at, placed[at])
        return self._view.sample_game(rng.getrandbits(32), cards)

    def _learn_from(self, event: Event) -> None:
        rules, me = self._rules, self._view.seat
        match event:
            case happened.Dealt(_dealer, hands, top):
                self._ruled_out = [[RuledOut()] * len(hand) for hand in hands]
                self._own, self._pile = [card for card in hands[me] if card], [top]
                self._named = top.suit if rules.definition.start_suit_only else None
            case happened.Played(seat, cards, suit):
                self._remove_cards(seat, cards)
                self._pile += cards
                self._named = suit or (self._named if cards[-1] in rules.see_through_faces else None)
            case happened.Melded(seat, cards):
                self._remove_cards(seat, cards)
            case happened.Drew(seat, cards, cause):
                if cause == "turn":
                    self._could_not_play(seat)
                elif cause == "pick_up" and not rules.definition.poker_hands:
                    self._rule_out(seat, rules.fitting(self._pile[-1], None, True))
                self._ruled_out[seat] += [RuledOut()] * len(cards)
                self._own += [card for card in cards if card]
            case happened.Passed(seat):
                self._could_not_play(seat)
            case happened.Reshuffled(_count, kept):
                only_copies = RuledOut(card for card in self._pile if rules.cards.count(card) == 1)
                for seat in range(rules.seats):
                    self._rule_out(seat, only_copies)
                self._pile = list(kept)
            case happened.HandsPassed(sources, hands):
                self._ruled_out[me] = [RuledOut(rules.cards) - {card} for card in self._own]
                self._ruled_out = [self._ruled_out[source] for source in sources]
                self._own = [card for card in hands[me] if card]
            case happened.Bet(seat, move):
                self.raises[seat] += move.number is not None

    def _could_not_play(self, seat: int) -> None:
        """Rule out every card that would have fitted, except wilds, which a player may choose to keep."""
        effects = self._rules.effects
        lead = next((card for card in reversed(self._pile) if not effects[card].see_through), self._pile[0])
        fitting = self._rules.fitting(lead, self._named, False)
        self._rule_out(seat, RuledOut(card for card in fitting if not effects[card].wild))

    def _rule_out(self, seat: int, cards: RuledOut) -> None:
        self._ruled_out[seat] = [ruled_out | cards for ruled_out in self._ruled_out[seat]]

    def _remove_cards(self, seat: int, cards: Sequence[Card]) -> None:
        ruled_out_sets = self._ruled_out[seat]
        if seat == self._view.seat:
            self._own = without(self._own, cards)
        for card in cards:
            if could_be := [ruled_out for ruled_out in ruled_out_sets if card.held not in ruled_out]:
                ruled_out_sets.remove(max(could_be, key=len))
            else:  # they drew by choice, so their draws tell nothing
                ruled_out_sets[:] = [RuledOut()] * (len(ruled_out_sets) - 1)
