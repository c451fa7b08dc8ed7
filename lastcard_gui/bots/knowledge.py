"""What a careful player can work out about the other hands from watching the play."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from operator import indexOf

from ..engine import events as happened
from ..engine.cards import Card, without
from ..engine.events import Event
from ..engine.view import View
from .policy import MissingSuits

LONGEST_MEMORY = 2000  # events; they are read at every move, which would slow a hand that never ends

RuledOut = frozenset[Card]  # the cards that one card in a rival's hand is known not to be


def this_hand(events: Sequence[Event]) -> Sequence[Event]:
    """The events since the deal, or none if it is too long ago to remember."""
    try:
        return events[-1 - indexOf(map(type, islice(reversed(events), LONGEST_MEMORY)), happened.Dealt) :]
    except ValueError:
        return ()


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
            top = event.cards[-1]
            suit = event.suit or top.suit or (suit if top in view.rules.see_through_faces else None)
        elif isinstance(event, happened.HandsPassed):
            missing_suits = [missing_suits[source] for source in event.sources]
        elif isinstance(event, happened.Drew):
            missing_suits[event.seat] = suit if event.cause == "turn" else None
    return missing_suits


class Knowledge:
    """A rival's hand is their `known` cards, and one more card for each of their sets in `ruled_out`.

    The set of an older card includes those of all newer ones. A rival is taken to draw only when they must.
    """

    def __init__(self, view: View, events: Sequence[Event]) -> None:
        self._view, self._rules = view, view.rules
        self.raises = [0] * view.rules.seats  # how often each seat has bet or raised in this hand
        self.known: list[list[Card]] = [[] for _ in view.sizes]
        self.ruled_out: list[list[RuledOut]] = [[] for _ in view.sizes]
        self._draws = 0  # cards drawn so far in a turn that is still going on
        self._own: list[Card] = []
        self._pile: list[Card] = []
        self._named: str | None = None
        self._could_answer = True  # False once the pending pick-up is being paid, or has been challenged
        self._suit_before_play: str | None = None
        self._fined = 0  # cards that the last player has drawn since their play
        for event in this_hand(events):
            self._learn_from(event)

    def could_hold(self, seat: int, hand: Sequence[Card]) -> bool:
        """True if that hand agrees with all that has been worked out about the seat."""
        if Counter(self.known[seat]) - Counter(hand):
            return False
        cards = without(hand, self.known[seat])
        for ruled_out in sorted(self.ruled_out[seat], key=len, reverse=True):
            if (card := next((card for card in cards if card not in ruled_out), None)) is None:
                return False
            cards.remove(card)
        return not cards

    def _learn_from(self, event: Event) -> None:
        rules, me = self._rules, self._view.seat
        match event:
            case happened.Dealt(_dealer, hands, top):
                self.ruled_out = [[RuledOut()] * len(hand) for hand in hands]
                self._own, self._pile = [card for card in hands[me] if card], [top]
                self._named = top.suit if rules.definition.start_suit_only else None
            case happened.Played(seat, cards, suit):
                self._suit_before_play = self._named or self._lead().suit
                self._could_answer, self._fined, self._draws = True, 0, 0
                self._remove_cards(seat, cards)
                self._pile += cards
                self._named = suit or (self._named if cards[-1] in rules.see_through_faces else None)
            case happened.Melded(seat, cards):
                self._remove_cards(seat, cards)
            case happened.Drew(seat, cards, cause):
                if cause == "turn":
                    self._could_not_play(seat)
                    self._draws = self._draws + 1 if cards and rules.most_draws else 0
                elif cause == "fine":
                    self._fined += len(cards)
                elif cause == "pick_up" and self._could_answer and not rules.definition.poker_hands:
                    self._had_none_of(seat, rules.fitting(self._pile[-1], None, True))
                    self._could_answer = False  # a reshuffle can split the payment in two
                self.ruled_out[seat] += [RuledOut()] * len(cards)
                self._own += [card for card in cards if card]
            case happened.Passed(seat):
                self._could_not_play(seat)
                self._draws = 0
            case happened.Reshuffled(_count, kept):
                only_copies = RuledOut(card for card in self._pile if rules.cards.count(card) == 1)
                for seat in range(rules.seats):
                    self._rule_out(seat, only_copies)
                self._pile = list(kept)
            case happened.HandsPassed(sources, hands):
                self.known[me], self.ruled_out[me] = self._own, []
                self.known = [self.known[source] for source in sources]
                self.ruled_out = [self.ruled_out[source] for source in sources]
                self._own = [card for card in hands[me] if card]
                self.known[me], self.ruled_out[me] = [], [RuledOut()] * len(self._own)
            case happened.Challenged(_seat, rival, was_bluff):
                self._could_answer = False
                if not was_bluff and (suit := self._suit_before_play):
                    self._lacked_suit(rival, suit)
            case happened.Bet(seat, move):
                self.raises[seat] += move.number is not None

    def _could_not_play(self, seat: int) -> None:
        """Rule out every card that would have fitted, except those that a player may choose to keep."""
        effects, fitting = self._rules.effects, self._rules.fitting(self._lead(), self._named, False)
        kept = {
            card
            for card in fitting
            if effects[card].wild or effects[card].names_suit or effects[card].moves_hands
        }
        self._had_none_of(seat, fitting - kept)

    def _had_none_of(self, seat: int, cards: RuledOut) -> None:
        """If a seat began its turn with one card, that may fit and still not be allowed as a last card."""
        if len(self.ruled_out[seat]) + len(self.known[seat]) - self._draws == 1:
            cards = RuledOut(card for card in cards if self._rules.effects[card].finish == "any")
        self._rule_out(seat, cards)

    def _lacked_suit(self, seat: int, suit: str) -> None:
        """This says nothing of the cards of a fine, which came after the play."""
        of_suit, sets = (
            RuledOut(card for card in self._rules.cards if card.suit == suit),
            self.ruled_out[seat],
        )
        held = len(sets) - self._fined
        sets[:held] = [ruled_out | of_suit for ruled_out in sets[:held]]

    def _lead(self) -> Card:
        shown = (card for card in reversed(self._pile) if card not in self._rules.see_through_faces)
        return next(shown, self._pile[0])

    def _rule_out(self, seat: int, cards: RuledOut) -> None:
        self.ruled_out[seat] = [ruled_out | cards for ruled_out in self.ruled_out[seat]]

    def _remove_cards(self, seat: int, cards: Sequence[Card]) -> None:
        ruled_out_sets = self.ruled_out[seat]
        if seat == self._view.seat:
            self._own = without(self._own, cards)
        for card in cards:
            if card.held in self.known[seat]:
                self.known[seat].remove(card.held)
            elif could_be := [ruled_out for ruled_out in ruled_out_sets if card.held not in ruled_out]:
                ruled_out_sets.remove(max(could_be, key=len))
            else:  # they drew by choice, so their draws tell nothing
                ruled_out_sets[:] = [RuledOut()] * (len(ruled_out_sets) - 1)
