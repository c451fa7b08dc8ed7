"""What all games share: hands, stock and pile, whose turn it is, and the way a move is made."""

from abc import ABC, abstractmethod
from operator import attrgetter
from typing import Self

from .cards import Card, without
from .effects import Effect
from .events import (
    Dealt,
    DrawCause,
    Drew,
    Event,
    GameOver,
    HandEnded,
    Passed,
    Played,
    Reshuffled,
    Reversed,
    Skipped,
    Threatened,
    TimeUp,
)
from .moves import DRAW, Move
from .position import Position, checked_cards, checked_scores
from .refusals import IllegalMove, Reason, Refusal
from .rules import Rules
from .shuffle import numbers, shuffled
from .stakes import Stakes
from .view import AvailableActions, Phase, View

# Copied as they are between a game, its clones and its views.
_FACTS = (
    *("rules", "named", "pending", "phase", "turns", "direction", "dealer", "hand_number"),
    *("draws", "dry_draws", "gone_out", "time_up", "sheet", "stakes", "outcome"),
)
_facts_of = attrgetter(*_FACTS)


class Game(ABC):
    __slots__ = (
        *_FACTS,
        *(
            "buried",
            "called",
            "hands",
            "listed",
            "mover",
            "pile",
            "reshuffles",
            "scores",
            "seed",
            "stock",
            "winners",
        ),
    )

    def __init__(self, rules: Rules, seed: int, position: Position | None = None) -> None:
        self.rules = rules
        self.seed = seed
        self.scores = [rules.definition.chips] * rules.seats
        self.stakes: Stakes | None = None
        self.sheet: tuple[tuple[int, ...], ...] = ()
        self.winners: list[int] = []
        self.time_up = False
        self.hand_number = 0
        self.turns = 0
        self.listed: tuple[
            Move, ...
        ] = ()  # just found to be legal, so a playout need not have them judged again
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
        return self.stakes.pot if self.stakes else 0

    @property
    def lead(self) -> Card:
        """The card to match: the top one, unless it lets the card beneath show through."""
        index = -1
        while self.rules.effects[self.pile[index]].see_through:
            index -= 1
        return self.pile[index]

    def why_illegal(self, move: Move, seat: int | None = None) -> Refusal | None:
        """Why the move may not be made now (by `seat`, if given), or None if it may."""
        if self.phase == "over":
            return Refusal(Reason.GAME_OVER)
        if not move.is_whole:
            return Refusal(Reason.MALFORMED)
        if move.kind == "time":
            return None if seat is None else Refusal(Reason.NOT_NOW)
        if seat is not None and seat != self.mover:
            return Refusal(Reason.NOT_YOUR_TURN)
        if (move.kind == "deal") != (self.phase == "between_hands"):
            return Refusal(Reason.NOT_NOW)
        return None if move.kind == "deal" else self._why_illegal(move)

    def play(self, move: Move | str) -> list[Event]:
        """Make a move and return what happened, or raise IllegalMove and change nothing."""
        if not isinstance(move, Move):
            move = Move.parse(move)
        if move not in self.listed and (refusal := self.why_illegal(move)):
            raise IllegalMove(move, refusal)
        self.listed = ()
        events: list[Event] = []
        if move.cards or move is DRAW:
            self._make(move, events)
        elif move.kind == "deal":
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
        return Dealt(self.dealer, tuple(map(tuple, self.hands)), self.top, tuple(self.scores))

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
        for name, fact in zip(_FACTS, _facts_of(source)):  # noqa: B905
            setattr(game, name, fact)
        game.listed = ()
        game.pile, game.called = list(source.pile), list(source.called)
        game.scores, game.winners = list(source.scores), list(source.winners)
        return game

    def in_play(self) -> list[int]:
        """The seats that take turns."""
        return list(range(self.rules.seats))

    def after(self, seat: int) -> int:
        return (seat + self.direction) % self.rules.seats

    def available_actions(self) -> AvailableActions:
        return AvailableActions.of(self.legal_moves())

    @abstractmethod
    def moves_for(self, cards: tuple[Card, ...], target: Move) -> list[Move]:
        """See View.readings."""

    @abstractmethod
    def standings(self) -> list[int]:
        """A figure for each seat, as things stand. The smaller it is, the better that seat is doing."""

    @abstractmethod
    def legal_moves(self) -> list[Move]: ...

    @abstractmethod
    def _why_illegal(self, move: Move) -> Refusal | None: ...

    @abstractmethod
    def _make(self, move: Move, events: list[Event]) -> None: ...

    @abstractmethod
    def _call_time(self, events: list[Event]) -> None: ...

    @abstractmethod
    def _block(self, events: list[Event]) -> None:
        """End a hand in which nobody can draw and nobody has played."""

    @abstractmethod
    def _take_scores(self, scores: list[int]) -> None:
        """Start a position from this standing, or raise ValueError."""

    def _set_melds(self, position: Position) -> None:
        if position.melds:
            raise ValueError(f"{self.rules.variant.id} has no melds")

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
        definition = self.rules.definition
        stock = shuffled(definition.cards, self.seed, f"hand {self.hand_number}")  # drawn from the end
        self.hands: list[list[Card]] = [[] for _ in range(self.rules.seats)]
        for seat in self.in_play():
            self.hands[seat] = [stock.pop() for _ in range(definition.hand_size)]
        top = next(filter(self.rules.may_start, reversed(stock)))
        self.pile = [top]
        # Cards that could not start go back anywhere, not just where the next draw would find them.
        self.stock = shuffled(without(stock, [top]), self.seed, f"hand {self.hand_number} stock")
        self.named = top.suit if definition.start_suit_only else None
        events.append(self.opening())

    def _set_up(self, position: Position) -> None:
        if (scores := checked_scores(position)) is not None:
            self._take_scores(scores)
        self._start_hand(self.rules.seats - 1)
        self._set_melds(position)
        melded = [card for meld in self.stakes.melds for card in meld.cards] if self.stakes else []
        self.hands, top, stock, self.buried = checked_cards(
            position, self.rules.definition, melded, self.seed
        )
        self.pile, self.stock = [top], stock[::-1]
        if [seat for seat, hand in enumerate(self.hands) if hand] != self.in_play():
            raise ValueError("every seat in play must hold a card")

    def _take(self, seat: int, count: int, cause: DrawCause, events: list[Event]) -> list[Card]:
        """Draw `count` cards, or as many as there are."""
        stock = self.stock
        cards = stock[: -count - 1 : -1]
        del stock[-count:]
        self.hands[seat] += cards
        restock = len(cards) < count and not self.rules.definition.tender and self._spare_cards()
        if cards:
            self.called[seat] = False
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
        elif drew and self.rules.definition.draws:
            self.draws += 1
        else:
            self._end_turn(self.after(seat), events)

    def _pay(self, events: list[Event]) -> list[Card]:
        count, self.pending = self.pending, 0
        return self._take(self.mover, count, "pick_up", events)

    def others(self, seat: int) -> list[int]:
        """The other seats in play, in turn order."""
        others = [self.after(seat)]
        while (rival := self.after(others[-1])) != seat:
            others.append(rival)
        return others

    def _lay(self, play: Move, events: list[Event]) -> None:
        for card in play.cards:
            self.hands[self.mover].remove(card.held)
        self.pile += play.cards
        self.dry_draws = 0
        events.append(Played(self.mover, play.cards, play.suit))

    def _apply_effects(self, seat: int, effects: list[Effect], events: list[Event]) -> int:
        """Carry out the effects of cards of one rank, and return the seat to move next."""
        effect = effects[-1]
        if effect.reverse:
            for _ in effects:
                self.direction = -self.direction
                events.append(Reversed(self.direction))
        if effect.rivals_draw:
            for rival in self.others(seat) * effect.rivals_draw * len(effects):
                self._take(rival, 1, "round", events)
        following = self.after(seat)
        if effect.pick_up:
            count = effect.pick_up * len(effects)
            if not self.pending or effect.answering == "replace":
                self.pending = count
            elif effect.answering == "add":
                self.pending += count
            events.append(Threatened(following, self.pending))
        elif effect.again or (effect.reverse and len(self.in_play()) == 2):
            return seat
        if effect.skip:
            for _ in range(min(sum([each.skip for each in effects]), len(self.in_play()) - 1)):
                events.append(Skipped(following))
                following = self.after(following)
        return following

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
