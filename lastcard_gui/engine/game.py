"""What all games share: hands, stock and pile, whose turn it is, and the way a move is made."""

from abc import ABC, abstractmethod
from typing import Self

from .cards import Card, without
from .events import Dealt, DrawCause, Drew, Event, GameOver, HandEnded, Passed, Reshuffled, TimeUp
from .moves import DEAL, Move
from .position import Position, listed, listed_cards
from .refusals import IllegalMove, Reason, Refusal
from .rules import Rules
from .shuffle import numbers, shuffled
from .view import Phase, Prospects, View

# Copied as they are between a game, its clones and its views.
_FACTS = (
    *("rules", "named", "pending", "phase", "turns", "direction", "dealer", "hand_number"),
    *("draws", "dry_draws", "gone_out", "time_up", "sheet", "outcome"),
)


class Game(ABC):
    __slots__ = (
        *_FACTS,
        *("buried", "called", "hands", "mover", "pile", "reshuffles", "scores", "seed", "stock", "winners"),
    )

    def __init__(self, rules: Rules, seed: int, position: Position | None = None) -> None:
        self.rules = rules
        self.seed = seed
        self.scores = [0] * rules.seats
        self.sheet: tuple[tuple[int, ...], ...] = ()
        self.winners: list[int] = []
        self.time_up = False
        self.hand_number = 0
        self.turns = 0
        if position is None:
            self._deal(numbers(seed, "dealer", 1)[0] % rules.seats, [])
        else:
            self._set_up(position)

    @property
    def turn(self) -> int | None:
        return None if self.phase == "over" else self.mover

    @property
    def over(self) -> bool:
        return self.phase == "over"

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def pot(self) -> int:
        return 0

    @property
    def lead(self) -> Card:
        """The card to match: the top one, unless it lets the card beneath show through."""
        index = -1
        while self.rules.effects[self.pile[index]].see_through:
            index -= 1
        return self.pile[index]

    def legal_moves(self) -> list[Move]:
        if self.phase == "over":
            return []
        return [DEAL] if self.phase == "between_hands" else self._legal_moves()

    def objection(self, move: Move, seat: int | None = None) -> Refusal | None:
        """Why the move may not be made now (by `seat`, if given), or None if it may."""
        if self.phase == "over":
            return Refusal(Reason.GAME_OVER)
        if move.kind == "time":
            return None if seat is None else Refusal(Reason.NOT_NOW)
        if seat is not None and seat != self.mover:
            return Refusal(Reason.NOT_YOUR_TURN)
        if (move.kind == "deal") != (self.phase == "between_hands"):
            return Refusal(Reason.NOT_NOW)
        return None if move.kind == "deal" else self._objection(move)

    def play(self, move: Move | str) -> list[Event]:
        """Make a move and return what happened, or raise IllegalMove and change nothing."""
        if not isinstance(move, Move):
            move = Move.parse(move)
        if refusal := self.objection(move):
            raise IllegalMove(move, refusal)
        events: list[Event] = []
        if move.kind == "deal":
            self._deal(self.mover, events)
        elif move.kind == "time":
            self.time_up = True
            events.append(TimeUp())
            self._call_time(events)
        elif move.kind == "pass":
            events.append(Passed(self.mover))
            self._end_turn(self.after(self.mover), events)
        else:
            self._make(move, events)
        return events

    def opening(self) -> Dealt:
        """The table as it stands, as a deal. It is how a table shows the first hand."""
        return Dealt(self.dealer, tuple(map(tuple, self.hands)), self.top)

    def view(self, seat: int) -> View:
        if type(seat) is not int or not 0 <= seat < self.rules.seats:
            raise ValueError(f"seat must be 0 to {self.rules.seats - 1}, not {seat!r}")
        return View(
            seat=seat,
            hand=tuple(self.hands[seat]),
            sizes=tuple(map(len, self.hands)),
            stock=len(self.stock),
            buried=len(self.buried),
            pile=tuple(self.pile),
            lead=self.lead,
            turn=self.turn,
            called=tuple(self.called),
            scores=tuple(self.scores),
            winners=tuple(self.winners),
            **{name: getattr(self, name) for name in _FACTS},
        )

    @classmethod
    def from_view(cls, view: View, seed: int, hidden: list[Card]) -> Self:
        game = cls._with_facts_of(view)
        game.seed, game.reshuffles = seed, 0
        game.mover = view.turn or 0
        game.hands = []
        for seat, size in enumerate(view.sizes):
            game.hands.append(list(view.hand) if seat == view.seat else hidden[:size])
            hidden = hidden if seat == view.seat else hidden[size:]
        game.stock, game.buried = hidden[: view.stock][::-1], tuple(hidden[view.stock :])
        return game

    def clone(self) -> Self:
        game = self._with_facts_of(self)
        game.seed, game.reshuffles = self.seed, self.reshuffles
        game.mover = self.mover
        game.hands = [hand[:] for hand in self.hands]
        game.stock, game.buried = self.stock[:], self.buried
        return game

    @classmethod
    def _with_facts_of(cls, source: "Game | View") -> Self:
        game = cls.__new__(cls)
        for name in _FACTS:
            setattr(game, name, getattr(source, name))
        game.pile, game.called = list(source.pile), list(source.called)
        game.scores, game.winners = list(source.scores), list(source.winners)
        return game

    def in_play(self) -> list[int]:
        """The seats that take turns."""
        return list(range(self.rules.seats))

    def after(self, seat: int) -> int:
        return (seat + self.direction) % self.rules.seats

    def prospects(self) -> Prospects:
        moves = self.legal_moves()
        return Prospects(
            playable=frozenset(move.cards[0].held for move in moves if len(move.cards) == 1),
            joinable=frozenset(card for move in moves if len(move.cards) > 1 for card in move.cards),
            call_matters=any(move.last for move in moves),
            others=tuple(move for move in moves if not move.cards),
        )

    @abstractmethod
    def readings(self, cards: tuple[Card, ...]) -> list[Move]:
        """See View.readings."""

    @abstractmethod
    def standings(self) -> list[int]:
        """A figure for each seat, as things stand. The smaller it is, the better that seat is doing."""

    @abstractmethod
    def _legal_moves(self) -> list[Move]: ...

    @abstractmethod
    def _objection(self, move: Move) -> Refusal | None: ...

    @abstractmethod
    def _make(self, move: Move, events: list[Event]) -> None: ...

    @abstractmethod
    def _call_time(self, events: list[Event]) -> None: ...

    @abstractmethod
    def _block(self, events: list[Event]) -> None:
        """End a hand in which nobody can draw and nobody has played."""

    def _start_hand(self, dealer: int) -> None:
        self.hand_number += 1
        self.turns += 1
        self.dealer = dealer
        self.phase: Phase = "play"
        self.direction = 1
        self.mover = self.after(dealer)
        self.named: str | None = None
        self.pending = self.draws = self.dry_draws = self.reshuffles = 0
        self.called = [False] * self.rules.seats
        self.gone_out: tuple[int, ...] = ()
        self.buried: tuple[Card, ...] = ()
        self.outcome: HandEnded | None = None

    def _deal(self, dealer: int, events: list[Event]) -> None:
        self._start_hand(dealer)
        book = self.rules.book
        stock = shuffled(book.cards, self.seed, f"hand {self.hand_number}")  # drawn from the end
        self.hands: list[list[Card]] = [[] for _ in range(self.rules.seats)]
        for seat in self.in_play():
            self.hands[seat] = [stock.pop() for _ in range(book.hand_size)]
        top = next(filter(self.rules.may_start, reversed(stock)))
        self.pile = [top]
        # Cards that could not start go back anywhere, not just where the next draw would find them.
        self.stock = shuffled(without(stock, [top]), self.seed, f"hand {self.hand_number} stock")
        self.named = top.suit if book.start_suit_only else None
        events.append(self.opening())

    def _set_up(self, position: Position) -> None:
        self._start_hand(self.rules.seats - 1)
        self.hands = [listed_cards(hand, "a hand") for hand in listed(position.hands, "hands")]
        self.pile = listed_cards([position.top], "top")
        coming = listed_cards(position.stock, "stock")
        placed = [*(card for hand in self.hands for card in hand), *coming]
        if self.top.suit is None or any(card.held is not card for card in (*placed, self.top)):
            raise ValueError("top must be an ordinary card, and a joker stands for nothing until played")
        rest = without(self.rules.book.cards, [*placed, self.top, *self._set_table(position)])
        stock = coming + shuffled(rest, self.seed, "position")
        size = len(stock) if position.stock_size is None else position.stock_size
        fewest = max(len(coming), int(self.rules.book.tender))
        if type(size) is not int or not fewest <= size <= len(stock):
            raise ValueError(f"stock_size must be {fewest} to {len(stock)} here, not {size!r}")
        self.stock, self.buried = stock[:size][::-1], tuple(stock[size:])
        if [seat for seat, hand in enumerate(self.hands) if hand] != self.in_play():
            raise ValueError("every seat in play must hold a card")

    def _set_table(self, position: Position) -> list[Card]:
        """Take a position's scores, and anything else on the table. Returns the cards that this uses."""
        if position.scores is not None:
            scores = listed(position.scores, "scores")
            if len(scores) != self.rules.seats or any(type(s) is not int or s < 0 for s in scores):
                raise ValueError(f"scores must be a whole number from 0 up for each seat, not {scores!r}")
            self.scores = list(position.scores)
        return []

    def _take(self, seat: int, count: int, cause: DrawCause, events: list[Event]) -> list[Card]:
        """Draw `count` cards, or as many as there are."""
        cards = self.stock[: -count - 1 : -1]
        del self.stock[-count:]
        self.hands[seat] += cards
        if cards:
            self.called[seat] = False
        restock = len(cards) < count and not self.rules.book.tender and self._spare_cards()
        if cards or not restock:
            events.append(Drew(seat, tuple(cards), cause))
        if restock:
            self._reshuffle(restock, events)
            cards += self._take(seat, count - len(cards), cause, events)
        return cards

    def _kept_cards(self) -> list[Card]:
        return [self.top] if self.lead is self.top else [self.lead, self.top]

    def _spare_cards(self) -> list[Card]:
        return without((card.held for card in (*self.buried, *self.pile)), self._kept_cards())

    def _reshuffle(self, cards: list[Card], events: list[Event]) -> None:
        self.reshuffles += 1
        self.stock = shuffled(cards, self.seed, f"hand {self.hand_number} reshuffle {self.reshuffles}")
        self.pile, self.buried = self._kept_cards(), ()
        events.append(Reshuffled(len(cards), tuple(self.pile)))

    def _draw_one(self, events: list[Event]) -> None:
        seat = self.mover
        drew = self._take(seat, 1, "turn", events)
        self.dry_draws = 0 if drew else self.dry_draws + 1
        if self.dry_draws and self.dry_draws >= len(self.in_play()):
            self._block(events)
        elif drew and self.rules.book.draws:
            self.draws += 1
        else:
            self._end_turn(self.after(seat), events)

    def _pay(self, events: list[Event]) -> list[Card]:
        count, self.pending = self.pending, 0
        return self._take(self.mover, count, "pick_up", events)

    def _deal_round(self, seat: int, events: list[Event]) -> None:
        """One card to each rival, in turn order."""
        rival = seat
        while (rival := self.after(rival)) != seat:
            self._take(rival, 1, "round", events)

    def _end_turn(self, following: int, events: list[Event]) -> None:
        self.mover = following
        self.turns += 1
        self.draws = 0

    def _end_hand(self, outcome: HandEnded, events: list[Event]) -> None:
        self.outcome = outcome
        self.phase = "between_hands"
        self.pending, self.gone_out, self.draws, self.direction = 0, (), 0, 1
        self.mover = self.after(self.dealer)
        self.turns += 1
        events.append(outcome)

    def _end_game(self, winners: list[int], events: list[Event]) -> None:
        self.phase = "over"
        self.winners = winners
        events.append(GameOver(tuple(winners)))


def lowest(figures: list[int]) -> list[int]:
    """The seats that share the lowest figure."""
    least = min(figures)
    return [seat for seat, figure in enumerate(figures) if figure == least]
