"""The one engine of the shedding games: what a legal move does."""

from collections.abc import Sequence

from . import referee
from .cards import JOKER, Card, without
from .events import Called, Cancelled, Ending, Event, HandEnded, Struck, WentOut
from .game import Game, lowest
from .moves import Move
from .refusals import Refusal


class SheddingGame(Game):
    __slots__ = ()

    def standings(self) -> list[int]:
        return self.scores[:] if self.rules.definition.target else self._totals()

    def moves_for(self, cards: tuple[Card, ...], target: Move) -> list[Move]:
        return referee.moves_for(self, cards) if target.kind == "play" else []

    legal_moves = referee.legal_moves

    def _why_illegal(self, move: Move) -> Refusal | None:
        return referee.why_illegal(self, move)

    def _make(self, move: Move, events: list[Event]) -> None:
        if move.kind == "play":
            self._play(move, events)
        elif not self.pending:
            self._draw_one(events)
        elif not self._confirm_out(events, just_drawn=self._pay(events)):
            self._end_turn(self.after(self.mover), events)
        if not self.stock and self.rules.definition.tender and self.phase == "play":
            self._count_up("tender", events)

    def _play(self, move: Move, events: list[Event]) -> None:
        seat, rules = self.mover, self.rules
        hand, effects = self.hands[seat], rules.answers if self.pending else rules.effects
        effect = effects[move.cards[-1]]
        self._lay(move, events)
        if not effect.see_through:
            self.named = move.suit
        if rules.definition.has_call and (len(hand) == 1 or move.last or self.called[seat]):
            self._hear_call(seat, move.last, events)
        if not hand:
            self.gone_out += (seat,)
        if self.pending and effect.blocks:
            self.pending = 0
            events.append(Cancelled(seat))
        if self.gone_out and (not effect.pick_up or rules.definition.out_wins_at_once):
            if self._confirm_out(events):
                return
        elif not hand:
            events.append(WentOut(seat))
        if effect.title and not effect.names_suit and not effect.blocks:
            events.append(Struck(seat, effect.title))
            self._end_turn(
                self._apply_effects(
                    seat, [effect] if len(move.cards) == 1 else [effects[card] for card in move.cards], events
                ),
                events,
            )
        else:
            self._end_turn(self.after(seat), events)

    def _hear_call(self, seat: int, last: bool, events: list[Event]) -> None:
        fine, left = self.rules.definition.call_fine, len(self.hands[seat])
        # Only public facts may decide whether a call is heard, or it would tell on the hand.
        for_several = left > 1 and fine > 0 and self.rules.multiples != "never"
        self.called[seat] = (last or not fine) if left == 1 else (last and for_several)
        if self.called[seat]:
            events.append(Called(seat))
        elif left == 1:
            self._take(seat, fine, "fine", events)

    def _confirm_out(self, events: list[Event], just_drawn: Sequence[Card] = ()) -> bool:
        """With no pick-up left to come round, the first to have gone out who is still empty wins."""
        if not self.gone_out:
            return False
        still_out = [seat for seat in self.gone_out if not self.hands[seat]]
        self.gone_out = ()
        if still_out:
            held = without((card for hand in self.hands for card in hand), just_drawn)
            caught = self.rules.definition.caught_joker_loses and JOKER in held
            self._settle("caught" if caught else "out", still_out[:1], events)
        return bool(still_out)

    def _call_time(self, events: list[Event]) -> None:
        if self.phase == "between_hands":
            self._end_game(lowest(self.scores), events)
        elif not self.rules.definition.target and not (
            self.pending and self._confirm_out(events, self._pay(events))
        ):
            self._count_up("time", events)

    def _block(self, events: list[Event]) -> None:
        self._count_up("blocked", events)

    def _count_up(self, ending: Ending, events: list[Event]) -> None:
        self._settle(ending, lowest(self._totals()), events)

    def _totals(self) -> list[int]:
        worth = self.rules.definition.worth
        return [sum(map(worth, hand)) if worth else len(hand) for hand in self.hands]

    def _settle(self, ending: Ending, winners: list[int], events: list[Event]) -> None:
        definition = self.rules.definition
        counted = definition.worth is not None and (definition.target > 0 or ending != "out")
        totals = self._totals() if counted else list(map(len, self.hands))
        shown = tuple(map(tuple, self.hands)) if counted else ()
        self._end_hand(HandEnded(ending, tuple(winners), tuple(totals), shown), events)
        if definition.target:
            for seat, total in enumerate(totals):
                self.scores[seat] += 0 if seat in winners else total
            self.sheet += (tuple(self.scores),)
        if not definition.target or ending == "caught":
            self._end_game(winners, events)
        elif self.time_up or max(self.scores) >= definition.target:
            self._end_game(lowest(self.scores), events)

    def _take_scores(self, scores: list[int]) -> None:
        if max(scores) >= max(self.rules.definition.target, 1):
            raise ValueError(f"scores {scores} are impossible in a game of {self.rules.variant.id}")
        self.scores = scores
