"""What a legal move does in ¡Última!"""

from msgspec.structs import replace

from ... import referee as shared
from ...cards import JOKER, Card
from ...events import (
    BestHand,
    Bet,
    BettingOpened,
    Called,
    Eliminated,
    Event,
    HandEnded,
    HandsPassed,
    Melded,
    Paid,
    Struck,
)
from ...game import Game, lowest
from ...moves import FOLD, Move
from ...position import Position, listed, listed_cards
from ...refusals import Refusal
from ...stakes import Betting, Meld, Stakes
from ...view import AvailableActions
from . import betting, hands, melds, referee
from .poker import best_hand

JOKER_TAB = 3


class UltimaGame(Game):
    __slots__ = ()

    @property
    def table(self) -> Stakes:
        assert self.stakes
        return self.stakes

    def in_play(self) -> list[int]:
        return list(self.table.seated)

    def after(self, seat: int) -> int:
        while (seat := super().after(seat)) not in self.table.seated:
            pass
        return seat

    def standings(self) -> list[int]:
        return [-chips for chips in self.scores]

    def moves_for(self, cards: tuple[Card, ...], target: Move) -> list[Move]:
        return referee.moves_for(self, cards, target)

    def available_actions(self) -> AvailableActions:
        if self.phase != "play":
            return super().available_actions()
        singles = AvailableActions.of(referee.single_plays(self))
        hand = self.hands[self.mover]
        return replace(
            singles,
            joinable=frozenset(hand if len(hand) > 1 and not self.draws else ()),
            targets=tuple(referee.targets(self) if referee.may_meld(self) else ()),
        )

    def legal_moves(self) -> list[Move]:
        if round_ := self.table.betting:
            return betting.legal_bets(round_, self.scores, self.table.contenders)
        return referee.legal_moves(self) if self.phase == "play" else shared.legal_moves(self)

    def _why_illegal(self, move: Move) -> Refusal | None:
        return (
            betting.why_illegal(move, self.legal_moves())
            if self.table.betting
            else referee.why_illegal(self, move)
        )

    def _make(self, move: Move, events: list[Event]) -> None:
        if round_ := self.table.betting:
            self._bet(round_, move, events)
        elif move.kind == "play":
            self._play(move, events)
        elif move.cards:
            self._meld(move, events)
        elif self.pending:
            self._pay(events)
            self._end_turn(self.after(self.mover), events)
        else:
            self._draw_one(events)

    def _meld(self, move: Move, events: list[Event]) -> None:
        laid = list(self.table.melds)
        if (index := move.number) is None:
            index = len(laid)
            laid.append(Meld(self.mover, ()))
        laid[index] = Meld(laid[index].owner, melds.laid_out((*laid[index].cards, *move.cards)) or ())
        for card in move.cards:
            self.hands[self.mover].remove(card.held)
        self.stakes = replace(self.table, melds=tuple(laid), has_melded=True)
        events.append(Melded(self.mover, move.cards, index, laid[index]))

    def _play(self, move: Move, events: list[Event]) -> None:
        seat, following = self.mover, self.after(self.mover)
        self._lay(move, events)
        self.named = move.suit
        if not self.hands[seat]:
            self._settle(seat, events)
            return
        if hand := hands.hand_of(move.cards):
            events.append(Struck(seat, hand.title))
            following = self._apply_effects(seat, [hand], events)
            if hand.passes_hands:
                self._pass_hands(events)
            seat = following if hand.passes_hands else seat
        if len(self.hands[seat]) == 1:
            events.append(Called(seat))
        self._end_turn(following, events)

    def _pass_hands(self, events: list[Event]) -> None:
        givers = {self.after(seat): seat for seat in self.table.seated}
        sources = tuple(givers.get(seat, seat) for seat in range(self.rules.seats))
        self.hands = [self.hands[source] for source in sources]
        events.append(HandsPassed(sources, tuple(map(tuple, self.hands))))

    def _end_turn(self, following: int, events: list[Event]) -> None:
        ended = self.mover
        super()._end_turn(following, events)
        table = self.stakes = replace(self.table, has_melded=False)
        holders = [seat for seat in (ended, *self.others(ended)) if len(self.hands[seat]) == 1]
        if holders and not table.has_bet:
            self.stakes = replace(table, has_bet=True)
            if all(self.scores[seat] for seat in table.seated):
                events.append(BettingOpened())
                order = (*self.others(holders[0]), holders[0])
                self._bet_on(Betting((0,) * self.rules.seats, order, 0, following))

    def _bet(self, round_: Betting, move: Move, events: list[Event]) -> None:
        seat = self.mover
        after = betting.after(
            round_, move, [each for each in self.others(seat) if each in self.table.contenders]
        )
        if move == FOLD:
            self.stakes = replace(self.table, folded=(*self.table.folded, seat))
        events.append(Bet(seat, move))
        self._transfer(seat, None, after.staked[seat] - round_.staked[seat], events)
        self.turns += 1
        self._bet_on(after)

    def _bet_on(self, round_: Betting) -> None:
        self.stakes = replace(self.table, betting=round_ if round_.waiting else None)
        self.phase = "betting" if round_.waiting else "play"
        self.mover = round_.waiting[0] if round_.waiting else round_.resume

    def _transfer(self, payer: int | None, payee: int | None, chips: int, events: list[Event]) -> None:
        """None is the pot."""
        for seat, change in ((payer, -chips), (payee, chips)):
            if seat is None:
                self.stakes = replace(self.table, pot=self.table.pot + change)
            else:
                self.scores[seat] += change
        events += [Paid(payer, payee, chips)] if chips else []

    def _block(self, events: list[Event]) -> None:
        self._settle(None, events)

    def _settle(self, finisher: int | None, events: list[Event]) -> None:
        best = {
            seat: best_hand([*self.hands[seat], *self.table.melded_by(seat)])
            for seat in self.table.contenders
        }
        strongest = max(hand.strength for hand in best.values())
        tied = [seat for seat, hand in best.items() if hand.strength == strongest]
        takers = [seat for seat in tied if seat == finisher] or tied
        tabs = [sum(JOKER_TAB if card is JOKER else 1 for card in hand) for hand in self.hands]
        owed = [(seat, min(tabs[seat], self.scores[seat])) for seat in self.table.seated if seat != finisher]
        payments = [Paid(seat, finisher, chips) for seat, chips in owed if chips and finisher is not None]
        share, odd = divmod(self.table.pot, len(takers))
        takers.sort(key=lambda seat: (seat - self.dealer - 1) % self.rules.seats)
        payments += [Paid(None, seat, share + (place < odd)) for place, seat in enumerate(takers)]
        outcome = HandEnded(
            ending="blocked" if finisher is None else "out",
            winners=() if finisher is None else (finisher,),
            totals=tuple(tabs),
            shown=tuple(map(tuple, self.hands)),
            showdown=tuple(
                BestHand(seat, hand.title, hand.cards, seat in takers) for seat, hand in best.items()
            ),
            payments=tuple(payments),
        )
        self._end_hand(outcome, events)
        for payment in payments:
            self._transfer(payment.payer, payment.payee, payment.chips, events)
        self._close_hand(events)

    def _close_hand(self, events: list[Event]) -> None:
        events += [Eliminated(seat) for seat in self.table.seated if not self.scores[seat]]
        self.stakes = replace(self.table, seated=self._solvent(), has_melded=False)
        self.sheet += (tuple(self.scores),)
        self.mover = self.after(self.dealer)
        leaders = lowest(self.standings())
        is_decided = self.hand_number >= self.rules.definition.hands and len(leaders) == 1
        if is_decided or self.time_up or len(self.table.seated) == 1:
            self._end_game(leaders, events)

    def _call_time(self, events: list[Event]) -> None:
        if self.phase == "between_hands":
            self._end_game(lowest(self.standings()), events)

    def _solvent(self) -> tuple[int, ...]:
        return tuple(seat for seat, chips in enumerate(self.scores) if chips)

    def _start_hand(self, dealer: int) -> None:
        seated, ante = self._solvent(), self.rules.definition.ante
        for seat in seated:
            self.scores[seat] -= ante
        self.stakes = Stakes(seated, pot=ante * len(seated))
        super()._start_hand(dealer)

    def _take_scores(self, scores: list[int]) -> None:
        if not scores[0] or sum(map(bool, scores)) < 2:
            raise ValueError("scores must leave chips to seat 0 and at least one other")
        self.scores = scores

    def _set_melds(self, position: Position) -> None:
        laid = []
        for entry in listed(position.melds, "melds"):
            owner, texts = pair if len(pair := listed(entry, "a meld")) == 2 else (None, ())
            cards = melds.laid_out(listed_cards(texts, "a meld's cards"))
            if type(owner) is not int or owner not in self.table.seated or not cards:
                raise ValueError(f"melds must each be a seat in play and a set or run, not {entry!r}")
            laid.append(Meld(owner, cards))
        self.stakes = replace(self.table, melds=tuple(laid))
