"""What one seat may know.

A view is built from the public state and that seat's hand, not by removing secrets from the full state.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from . import referee
from .cards import JOKER, Card, without
from .events import Event
from .moves import PLAY, AvailableActions, Move
from .play import interruptions, match
from .refusals import Reason, Refusal
from .rules import Rules
from .shuffle import shuffled
from .state import PublicState, State, fields_of

NO_SEAT = -1  # in place of a seat, for a screen that everyone looks at: it may know only what is public


class View(PublicState, frozen=True, kw_only=True):  # type: ignore[misc]  # msgspec lets a subclass be frozen
    rules: Rules
    seat: int
    hand: tuple[Card, ...]
    sizes: tuple[int, ...]  # of every hand
    stock: int  # how many cards it has
    buried: int  # how many unseen cards lie under the pile
    lead: Card  # the card to match
    turn: int | None
    places: tuple[int, ...] = ()  # as on a game; a server of the first release does not send it

    @staticmethod
    def of(state: State, seat: int) -> "View":
        return View(
            rules=state.rules,
            seat=seat,
            hand=() if seat == NO_SEAT else tuple(state.hands[seat]),
            sizes=tuple(map(len, state.hands)),
            stock=len(state.stock),
            buried=len(state.buried),
            lead=state.lead,
            turn=state.turn,
            places=match.places(state),
            **fields_of(state, PublicState),
        )

    @property
    def suit(self) -> str | None:
        """The suit to follow."""
        return None if self.anything_follows else self.named or self.lead.suit

    @property
    def to_move(self) -> bool:
        return self.turn == self.seat

    def legal_moves(self) -> list[Move]:
        return referee.legal_moves(self.state_for_legality()) if self.to_move else []

    def interruptions(self) -> list[Move]:
        """The moves that this seat may make out of turn now."""
        is_open = self.seat != NO_SEAT and (self.may_jump_in or self.exposed is not None)
        return interruptions.open_to(self.state_for_legality(), self.seat) if is_open else []

    def why_illegal(self, move: Move) -> Refusal | None:
        """Why this seat may not make the move now, or None if it may."""
        return referee.why_illegal(self.state_for_legality(), move, self.seat)

    def available_actions(self) -> AvailableActions:
        if self.to_move and self.phase == "play":
            return referee.mechanics_of(self.rules).available_actions(self.state_for_legality())
        return AvailableActions.of(self.legal_moves())

    def moves_for(self, cards: Sequence[Card], target: Move = PLAY) -> list[Move]:
        """The moves that these held cards could be, with any suit, rival and call still to choose.

        `target` is where the cards would go, as a move with no cards. The last card ends on top if it can.
        """
        if not (self.to_move and self.phase == "play"):
            return []
        return referee.mechanics_of(self.rules).moves_for(self.state_for_legality(), tuple(cards), target)

    def call_matters(self, play: Move) -> bool:
        """True if this legal play should carry the call."""
        if not self.rules.definition.call_fine:
            return False
        cards = sorted(map(str, play.cards))
        return any(move.last and sorted(map(str, move.cards)) == cards for move in self.legal_moves())

    def preview(self, move: Move) -> list[Event]:
        """What a move from `moves_for` would do, with unseen cards dealt at random and any choice made."""
        if (refusal := self.why_illegal(move)) and refusal.reason == Reason.NEEDS_SUIT:
            move = replace(move, suit=self.rules.pack.suits[0])
        if (refusal := self.why_illegal(move)) and refusal.reason == Reason.NEEDS_RIVAL:
            move = replace(move, swap_with=self.after(self.seat))
        return referee.apply(self.sample_game(0), replace(move, last=move.kind == "play"))

    def unseen(self) -> list[Card]:
        """The cards in the other hands and the stock, in pack order."""
        melded = (card for meld in self.melds for card in meld.cards)
        return without(self.rules.cards, (*self.hand, *self.pile, *melded))

    def sample_game(self, seed: int, guess: Sequence[Card] | None = None) -> State:
        """A state that looks the same as the real one from this seat.

        `guess` places the unseen cards: the other hands in seat order, and then the stock from its top. By
        default they are shuffled.
        """
        hidden = shuffled(self.unseen(), seed, "imagine") if guess is None else list(guess)
        hands = []
        for seat, size in enumerate(self.sizes):
            if seat == self.seat:
                hands.append(list(self.hand))
            else:
                hands.append(hidden[:size])
                del hidden[:size]
        return State(
            rules=self.rules,
            seed=seed,
            hands=hands,
            stock=hidden[: self.stock][::-1],
            buried=tuple(hidden[self.stock :]),
            mover=self.turn or 0,
            reshuffles=0,
            **fields_of(self, PublicState),
        )

    def state_for_legality(self) -> State:
        """A state to ask about moves. What is legal never depends on hidden cards, so they are jokers."""
        return self.sample_game(0, [JOKER] * (sum(self.sizes) - len(self.hand) + self.stock + self.buried))
