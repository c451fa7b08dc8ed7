"""What a careful player works out from watching the others, and deals that agree with it."""

from collections.abc import Sequence
from random import Random

from ..engine import events as happened
from ..engine.cards import Card, without
from ..engine.events import Event
from ..engine.game import Game
from ..engine.view import View
from .shedding import Lacks

DOUBT = 0.08  # the share of deals that allow for a rival having drawn by choice

Slot = frozenset[Card]  # a card in a rival's hand, known only by the faces that it is not


def this_hand(events: Sequence[Event]) -> Sequence[Event]:
    deals = (index for index in reversed(range(len(events))) if isinstance(events[index], happened.Dealt))
    return events[next(deals, len(events)) :]


def lacking_suits(view: View, events: Sequence[Event]) -> Lacks:
    """The suit that each seat last drew on, unless it has played that suit or picked up since."""
    lacks: Lacks = [None] * view.rules.seats
    suit = None
    for event in this_hand(events):
        if isinstance(event, happened.Dealt):
            suit = event.top.suit
        elif isinstance(event, happened.Played):
            lacks[event.seat] = None if lacks[event.seat] == event.cards[0].suit else lacks[event.seat]
            suit = event.suit or event.cards[-1].suit or suit
        elif isinstance(event, happened.Drew):
            lacks[event.seat] = suit if event.cause == "turn" else None
    return lacks


class Reading:
    def __init__(self, view: View, events: Sequence[Event]) -> None:
        self._view, self._rules = view, view.rules
        self.lacks = lacking_suits(view, events)
        self.raises = [0] * view.rules.seats  # bets too, in this hand
        self._slots: list[list[Slot]] = [[] for _ in view.sizes]
        self._own: list[Card] = []
        self._pile: list[Card] = []
        self._named: str | None = None
        for event in this_hand(events):
            self._watch(event)
        self._unseen = view.unseen()
        # Each is a place among the other hands' cards, and the most telling are filled first.
        slots = [
            slot
            for seat, size in enumerate(view.sizes)
            if seat != view.seat
            for slot in (self._slots[seat] + [Slot()] * size)[:size]
        ]
        self._told = sorted(
            ((at, slot) for at, slot in enumerate(slots) if slot), key=lambda each: -len(each[1])
        )

    def deal(self, rng: Random) -> Game:
        """A game that looks the same from this seat."""
        cards = sorted(self._unseen, key=lambda _card: rng.random())
        if self._told and rng.random() > DOUBT:
            placed = {}
            for at, is_not in self._told:
                # Taking the first that suits would leave those that do not at the top of the stock.
                suiting = [card for card in cards if card not in is_not] or cards
                placed[at] = suiting[int(rng.random() * len(suiting))]
                cards.remove(placed[at])
            for at in sorted(placed):
                cards.insert(at, placed[at])
        return self._view.sample_game(rng.getrandbits(32), cards)

    def _watch(self, event: Event) -> None:
        rules, me = self._rules, self._view.seat
        match event:
            case happened.Dealt(_dealer, hands, top):
                self._slots = [[Slot()] * len(hand) for hand in hands]
                self._own, self._pile = [card for card in hands[me] if card], [top]
                self._named = top.suit if rules.definition.start_suit_only else None
            case happened.Played(seat, cards, suit):
                self._part_with(seat, cards)
                self._pile += cards
                self._named = self._named if rules.effects[cards[-1]].see_through else suit
            case happened.Melded(seat, cards):
                self._part_with(seat, cards)
            case happened.Drew(seat, cards, cause):
                if cause == "turn":
                    self._could_not_play(seat)
                elif cause == "pick_up" and not self._view.stakes:
                    self._rule_out(seat, rules.fitting(self._pile[-1], None, True))
                self._slots[seat] += [Slot()] * len(cards)
                self._own += [card for card in cards if card]
            case happened.Passed(seat):
                self._could_not_play(seat)
            case happened.Reshuffled(_count, kept):
                only_copies = Slot(card for card in self._pile if rules.definition.cards.count(card) == 1)
                for seat in range(rules.seats):
                    self._rule_out(seat, only_copies)
                self._pile = list(kept)
            case happened.HandsPassed(sources, hands):
                self._slots[me] = [Slot(rules.definition.cards) - {card} for card in self._own]
                self._slots = [self._slots[source] for source in sources]
                self._own = [card for card in hands[me] if card]
            case happened.Bet(seat, move):
                self.raises[seat] += move.number is not None

    def _could_not_play(self, seat: int) -> None:
        """Anyone may be keeping a wild card."""
        effects = self._rules.effects
        lead = next(card for card in reversed(self._pile) if not effects[card].see_through)
        fitting = self._rules.fitting(lead, self._named, False)
        self._rule_out(seat, Slot(card for card in fitting if not effects[card].wild))

    def _rule_out(self, seat: int, cards: Slot) -> None:
        self._slots[seat] = [slot | cards for slot in self._slots[seat]]

    def _part_with(self, seat: int, cards: Sequence[Card]) -> None:
        slots = self._slots[seat]
        if seat == self._view.seat:
            self._own = without(self._own, cards)
        for card in cards:
            if could_be := [slot for slot in slots if card.held not in slot]:
                slots.remove(max(could_be, key=len))
            else:  # they drew by choice, so their draws tell nothing
                slots[:] = [Slot()] * (len(slots) - 1)
