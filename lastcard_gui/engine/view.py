"""What one seat may know. It is built up from public facts and that seat's hand, never cut down."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from msgspec.structs import replace

from .cards import JOKER, Card, without
from .events import Event, HandEnded
from .moves import PLAY, Move
from .refusals import Refusal
from .rules import Rules
from .shuffle import shuffled
from .stakes import Meld, Stakes

if TYPE_CHECKING:
    from .game import Game

Phase = Literal["play", "betting", "between_hands", "over"]


class AvailableActions(Struct, frozen=True):
    """What a seat could do now, in the few terms that a table shows."""

    playable: frozenset[Card] = frozenset()  # held cards that could be played alone
    joinable: frozenset[Card] = frozenset()  # those that could go with others
    call_matters: bool = False
    others: tuple[Move, ...] = ()  # the moves that need no cards
    targets: tuple[Move, ...] = ()  # where cards may go besides the pile: table moves, with no cards yet

    @staticmethod
    def of(moves: Sequence[Move]) -> "AvailableActions":
        return AvailableActions(
            playable=frozenset(move.cards[0].held for move in moves if len(move.cards) == 1),
            joinable=frozenset(card for move in moves if len(move.cards) > 1 for card in move.cards),
            call_matters=any(move.last for move in moves),
            others=tuple(move for move in moves if not move.cards),
        )


class View(Struct, frozen=True):
    rules: Rules
    seat: int
    hand: tuple[Card, ...]
    sizes: tuple[int, ...]
    stock: int
    buried: int  # cards under the pile that nobody has seen
    pile: tuple[Card, ...]
    lead: Card
    named: str | None
    pending: int
    phase: Phase
    turn: int | None
    turns: int
    direction: int
    dealer: int
    hand_number: int
    draws: int
    dry_draws: int
    called: tuple[bool, ...]
    gone_out: tuple[int, ...]
    time_up: bool
    scores: tuple[int, ...]
    sheet: tuple[tuple[int, ...], ...]  # the scores after each hand so far
    stakes: Stakes | None
    outcome: HandEnded | None
    winners: tuple[int, ...]

    @property
    def top(self) -> Card:
        return self.pile[-1]

    @property
    def suit(self) -> str | None:
        """The suit to follow."""
        return self.named or self.lead.suit

    @property
    def to_move(self) -> bool:
        return self.turn == self.seat

    @property
    def melds(self) -> tuple[Meld, ...]:
        return self.stakes.melds if self.stakes else ()

    def legal_moves(self) -> list[Move]:
        return self.blind().legal_moves() if self.to_move else []

    def why_illegal(self, move: Move) -> Refusal | None:
        """Why this seat may not make the move now, or None if it may."""
        return self.blind().why_illegal(move, self.seat)

    def available_actions(self) -> AvailableActions:
        return self.blind().available_actions() if self.to_move else AvailableActions()

    def moves_for(self, cards: Sequence[Card], target: Move = PLAY) -> list[Move]:
        """The different moves that these held cards could be, leaving open the suit named and the call.

        The last card ends on top if it can.
        """
        return self.blind().moves_for(tuple(cards), target) if self.to_move and self.phase == "play" else []

    def call_matters(self, play: Move) -> bool:
        """Whether a legal play should carry the call."""
        cards, moves = (
            sorted(map(str, play.cards)),
            self.legal_moves() if self.rules.definition.call_fine else [],
        )
        return any(move.last and sorted(map(str, move.cards)) == cards for move in moves)

    def preview(self, reading: Move) -> list[Event]:
        """What would happen, in a game where the unseen cards lie anyhow and any suit is named."""
        game = self.sample_game(0)
        suit = self.rules.pack.suits[0] if game.why_illegal(reading) else reading.suit
        return game.play(replace(reading, suit=suit, last=reading.kind == "play"))

    def unseen(self) -> list[Card]:
        """The cards in other hands and the stock, in pack order."""
        melded = (card for meld in self.melds for card in meld.cards)
        return without(self.rules.definition.cards, (*self.hand, *self.pile, *melded))

    def sample_game(self, seed: int, guess: Sequence[Card] | None = None) -> "Game":
        """A game that gives this view back.

        `guess` is the unseen cards: the other hands in seat order, then the stock. By default they are
        shuffled.
        """
        hidden = shuffled(self.unseen(), seed, "imagine") if guess is None else list(guess)
        return self.rules.variant.engine.from_view(self, seed, hidden)

    def blind(self) -> "Game":
        """A game to ask about moves. What is legal never depends on hidden cards, so these are jokers."""
        return self.sample_game(0, [JOKER] * (sum(self.sizes) - len(self.hand) + self.stock + self.buried))
