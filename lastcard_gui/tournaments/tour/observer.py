"""Notes what one player does that a feat might ask for."""

from collections import defaultdict

from ...engine import events as happened
from ...engine.cards import Card
from ...engine.rules import Rules
from .feats import FeatKind


class Observer:
    """It looks at events only as its seat saw them, so nothing that it notes can give a hidden card away."""

    def __init__(self, rules: Rules, seat: int) -> None:
        self.noted: defaultdict[FeatKind, list[int]] = defaultdict(list)  # a size for each time it happened
        self._rules, self._seat = rules, seat
        self._begin_hand([], None)

    def _begin_hand(self, sizes: list[int], top: Card | None) -> None:
        self._sizes, self._top = sizes, top
        self._played_last = self._is_pick_up_pending = self._has_just_named = False
        self._run = self._most_held = 0
        self._own_last_card: Card | None = None
        self._on_last_card: set[int] = set()  # the seats that held one card at the latest play

    def see(self, event: happened.Event) -> None:
        seat = self._seat
        match event := event.seen_by(seat):
            case happened.Dealt():
                self._begin_hand([*map(len, event.hands)], event.top)
            case happened.Played():
                self._see_play(event)
            case happened.Drew():
                self._see_draw(event)
            case happened.Threatened():
                self._note_if(self._is_pick_up_pending and self._played_last, "pass_on", event.count)
                self._is_pick_up_pending = True
            case happened.Cancelled():
                self._note_if(event.seat == seat, "block")
                self._is_pick_up_pending = False
            case happened.Skipped():
                self._note_if(self._played_last, "skip")
            case happened.Caught():
                self._note_if(event.by == seat, "catch")
            case happened.Challenged():
                self._note_if(event.seat == seat and event.was_bluff, "challenge")
            case happened.JumpedIn():
                self._note_if(event.seat == seat, "jump_in")
            case happened.HandsPassed():
                before, self._sizes = self._sizes[seat], [*map(len, event.hands)]
                self._note_if(self._played_last and self._sizes[seat] < before, "swap_down")
            case happened.Melded():
                self._see_meld(event)
            case happened.HandEnded():
                self._see_hand_end(event)
        self._most_held = max(self._most_held, self._sizes[seat])

    def _note_if(self, condition: bool, kind: FeatKind, size: int = 1) -> None:
        if condition:
            self.noted[kind].append(size)

    def _see_play(self, play: happened.Played) -> None:
        count, card, beneath = len(play.cards), play.cards[0], self._top
        self._sizes[play.seat] -= count
        self._top = play.cards[-1]
        self._played_last = is_own = play.seat == self._seat
        self._has_just_named = is_own and play.suit is not None
        self._run = self._run + count if is_own else 0
        self._on_last_card = {seat for seat, size in enumerate(self._sizes) if size == 1}
        if not is_own:
            return
        self._own_last_card = self._top
        self.noted["run"].append(self._run)
        self.noted["poker_hand" if self._rules.definition.poker_hands else "play_together"].append(count)
        if beneath and not self._rules.effects[card.held].changes_matching:
            self._note_if(card.rank == beneath.rank and card.suit != beneath.suit, "match_rank")

    def _see_draw(self, draw: happened.Drew) -> None:
        count = len(draw.cards)
        self._sizes[draw.seat] += count
        if draw.seat == self._seat:
            self.noted["few_draws"].append(count)
            self._note_if(draw.cause == "pick_up", "no_pick_up", count)
        elif draw.cause == "turn":
            self._note_if(self._has_just_named, "name_suit")
        elif draw.cause != "fine" and self._played_last and count:
            self.noted["give_cards"].append(count)
            self._note_if(draw.seat in self._on_last_card, "stop_last_card")
            self._on_last_card.discard(draw.seat)  # a reshuffle divides one pick-up between two events
        if draw.cause in ("turn", "pick_up"):  # the others take no turn
            self._is_pick_up_pending = self._has_just_named = False
            if draw.seat != self._seat:
                self._run = 0

    def _see_meld(self, melded: happened.Melded) -> None:
        self._sizes[melded.seat] -= len(melded.cards)
        if melded.seat == self._seat:
            is_new = len(melded.cards) == len(melded.meld.cards)
            self.noted["meld" if is_new else "extend"].append(len(melded.cards))

    def _see_hand_end(self, end: happened.HandEnded) -> None:
        seat, has_won = self._seat, end.winners == (self._seat,)
        went_out = has_won and end.ending in ("out", "caught")
        self._note_if(has_won and end.ending == "tender", "tender")
        self._note_if(has_won, "come_back", self._most_held)
        if went_out and self._own_last_card:
            effect = self._rules.effects[self._own_last_card]
            self._note_if(effect.wild, "out_on_wild")
            self._note_if(effect.pick_up > 0, "out_on_pick_up")
            self.noted["leave_cards"].append(max(self._sizes))
        if end.showdown:
            pot = sum(paid.chips for paid in end.payments if paid.payer is None and paid.payee == seat)
            self._note_if(pot > 0, "big_pot", pot)
            takers = [hand.seat for hand in end.showdown if hand.takes_pot]
            self._note_if(takers == [seat] and not went_out, "pot_without_going_out")
        elif end.shown:  # the totals are points
            self._note_if(went_out, "leave_points", sum(end.totals))
            self._note_if(seat not in end.winners, "lose_cheaply", end.totals[seat])
            self._note_if(seat not in end.winners, "few_points", end.totals[seat])
