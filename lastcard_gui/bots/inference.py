"""What a careful player can work out from watching the others, and sampled games that agree with it."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from ..engine import events as happened
from ..engine.cards import Card, without
from ..engine.events import Event
from ..engine.state import State
from ..engine.view import View
from .policy import MissingSuits
from .shedding.bluffs import chance_of_bluff

CHANCE_OF_FREE_DRAW = 0.08  # the share of samples that allow for a rival having drawn by choice
_MOST_TRIES = 20  # at dealing a rival the bluff, or the honest hand, that a sample is meant to have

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
            top = event.cards[-1]
            suit = event.suit or top.suit or (suit if top in view.rules.see_through_faces else None)
        elif isinstance(event, happened.HandsPassed):
            missing_suits = [missing_suits[source] for source in event.sources]
        elif isinstance(event, happened.Drew):
            missing_suits[event.seat] = suit if event.cause == "turn" else None
    return missing_suits


class Inference:
    def __init__(self, view: View, events: Sequence[Event]) -> None:
        self._view, self._rules = view, view.rules
        self.missing_suits = find_missing_suits(view, events)
        self.raises = [0] * view.rules.seats  # how often each seat has bet or raised in this hand
        self._ruled_out: list[list[RuledOut]] = [[] for _ in view.sizes]
        # A seat's hand is its known cards, and one card for each of its sets in `_ruled_out`.
        self._known: list[list[Card]] = [[] for _ in view.sizes]
        self._own: list[Card] = []
        self._pile: list[Card] = []
        self._named: str | None = None
        self._could_answer = True  # False once the pending pick-up is being paid, or has been challenged
        self._suit_before_play: str | None = None
        self._fined = 0  # cards that the last player has drawn since their play
        for event in this_hand(events):
            self._learn_from(event)

        # The cards of the other hands are numbered in seat order, with each hand's known cards first.
        self._unseen = view.unseen()
        self._placed: dict[int, Card] = {}
        self._constraints: list[tuple[int, RuledOut]] = []
        start = 0
        for seat, size in enumerate(view.sizes):
            if seat != view.seat:
                known, end = self._known[seat], start + size
                self._unseen = without(self._unseen, known)
                self._placed.update(enumerate(known, start))
                sets = enumerate(self._ruled_out[seat], start + len(known))
                self._constraints += [(at, ruled_out) for at, ruled_out in sets if ruled_out and at < end]
                start = end
        self._constraints.sort(key=lambda each: -len(each[1]))  # the tightest are met first

    def could_hold(self, seat: int, hand: Sequence[Card]) -> bool:
        """True if that hand agrees with all that has been worked out about the seat."""
        if Counter(self._known[seat]) - Counter(hand):
            return False
        # The sets of older cards include those of newer ones, so the tightest can take any card that suits.
        cards = without(hand, self._known[seat])
        for ruled_out in sorted(self._ruled_out[seat], key=len, reverse=True):
            if (card := next((card for card in cards if card not in ruled_out), None)) is None:
                return False
            cards.remove(card)
        return not cards

    def sample_game(self, rng: Random) -> State:
        """A game that looks the same from this seat."""
        state, play = self._deal(rng), self._view.challengeable
        if play and play.seat != self._view.seat:
            # Most hands hold the suit, but most players who hold it do not risk a challenge.
            is_bluff = rng.random() < chance_of_bluff(state, play, self.missing_suits)
            for _ in range(_MOST_TRIES):
                if any(card.suit == play.suit for card in state.hands[play.seat][: play.kept]) == is_bluff:
                    break
                state = self._deal(rng)
        return state

    def _deal(self, rng: Random) -> State:
        cards, placed = sorted(self._unseen, key=lambda _card: rng.random()), dict(self._placed)
        if self._constraints and rng.random() > CHANCE_OF_FREE_DRAW:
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
                self._suit_before_play = self._named or self._lead().suit
                self._could_answer, self._fined = True, 0
                self._remove_cards(seat, cards)
                self._pile += cards
                self._named = suit or (self._named if cards[-1] in rules.see_through_faces else None)
            case happened.Melded(seat, cards):
                self._remove_cards(seat, cards)
            case happened.Drew(seat, cards, cause):
                if cause == "turn":
                    self._could_not_play(seat)
                elif cause == "fine":
                    self._fined += len(cards)
                elif cause == "pick_up" and self._could_answer and not rules.definition.poker_hands:
                    self._had_none_of(seat, rules.fitting(self._pile[-1], None, True))
                    self._could_answer = False  # a reshuffle can split the payment in two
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
                self._known[me], self._ruled_out[me] = self._own, []
                self._known = [self._known[source] for source in sources]
                self._ruled_out = [self._ruled_out[source] for source in sources]
                self._own = [card for card in hands[me] if card]
                self._known[me], self._ruled_out[me] = [], [RuledOut()] * len(self._own)
            case happened.Challenged(_seat, rival, was_bluff):
                self._could_answer = False
                if not was_bluff and (suit := self._suit_before_play):
                    of_suit, sets = (
                        RuledOut(card for card in rules.cards if card.suit == suit),
                        self._ruled_out[rival],
                    )
                    held = len(sets) - self._fined
                    sets[:held] = [ruled_out | of_suit for ruled_out in sets[:held]]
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
        """A seat's only card may fit, and still not be allowed as a last card."""
        if len(self._ruled_out[seat]) + len(self._known[seat]) == 1:
            cards = RuledOut(card for card in cards if self._rules.effects[card].finish == "any")
        self._rule_out(seat, cards)

    def _lead(self) -> Card:
        shown = (card for card in reversed(self._pile) if card not in self._rules.see_through_faces)
        return next(shown, self._pile[0])

    def _rule_out(self, seat: int, cards: RuledOut) -> None:
        self._ruled_out[seat] = [ruled_out | cards for ruled_out in self._ruled_out[seat]]

    def _remove_cards(self, seat: int, cards: Sequence[Card]) -> None:
        ruled_out_sets = self._ruled_out[seat]
        if seat == self._view.seat:
            self._own = without(self._own, cards)
        for card in cards:
            if card.held in self._known[seat]:
                self._known[seat].remove(card.held)
            elif could_be := [ruled_out for ruled_out in ruled_out_sets if card.held not in ruled_out]:
                ruled_out_sets.remove(max(could_be, key=len))
            else:  # they drew by choice, so their draws tell nothing
                ruled_out_sets[:] = [RuledOut()] * (len(ruled_out_sets) - 1)
