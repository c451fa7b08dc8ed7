"""A game in progress, as other programs and the host use it. See docs/engine.md."""

from collections.abc import Mapping

from . import referee
from .cards import Card
from .events import Dealt, Event
from .games import AnyGame, new_seed, rules_for
from .moves import Move
from .play import hand, interruptions, legality, match, shortcut
from .play.shedding import SHEDDING
from .position import Position, listed
from .refusals import IllegalMove, Refusal
from .rules import Rules
from .state import Snapshot, State, fields_of
from .view import View


class Game:
    """It holds one state, and changes it only by legal moves."""

    __slots__ = ("_has_shortcut", "_is_shedding", "state")

    def __init__(self, state: State) -> None:
        self.state, self._is_shedding = state, referee.mechanics_of(state.rules) is SHEDDING
        self._has_shortcut = self._is_shedding and not state.rules.has_extra_moves

    @staticmethod
    def restored(rules: Rules, seed: int, snapshot: Snapshot) -> "Game":
        """Raises ValueError if no game by these rules could stand like that."""
        return Game(referee.restored(rules, seed, snapshot))

    @property
    def rules(self) -> Rules:
        return self.state.rules

    @property
    def turn(self) -> int | None:
        """The seat to move or to bet. Between hands it is the next dealer; once the game is over, None."""
        return self.state.turn

    @property
    def top(self) -> Card:
        return self.state.top

    @property
    def hands(self) -> list[list[Card]]:
        """Each seat's cards. They stay as they are when a hand ends."""
        return self.state.hands

    @property
    def pending(self) -> int:
        """The pick-up that the seat to move faces."""
        return self.state.pending

    @property
    def scores(self) -> list[int]:
        """Each seat's points or chips. They are all 0 in a game of one hand."""
        return list(self.state.scores)

    @property
    def pot(self) -> int:
        return self.state.pot

    @property
    def over(self) -> bool:
        return self.state.phase == "over"

    @property
    def winners(self) -> list[int]:
        """The winning seats in order, or an empty list until the game is over."""
        return list(self.state.winners)

    @property
    def places(self) -> list[int]:
        """Each seat's place, from 1, or 0 until it is known. Seats that are level share the better place."""
        return list(match.places(self.state))

    def interruptions(self) -> list[Move]:
        """Every move that some seat may make out of turn now."""
        return [move for seat in range(self.rules.seats) for move in interruptions.open_to(self.state, seat)]

    def legal_moves(self) -> list[Move]:
        state = self.state
        return (
            legality.legal_moves(state)
            if self._is_shedding and not state.outcome
            else referee.legal_moves(state)
        )

    def why_illegal(self, move: Move, seat: int | None = None) -> Refusal | None:
        """Why the move may not be made now (by `seat`, if that is given), or None if it may."""
        return referee.why_illegal(self.state, move, seat)

    def play(self, move: Move | str) -> list[Event]:
        """Make a move and return what happened, or raise IllegalMove and change nothing."""
        if not isinstance(move, Move):
            move = Move.parse(move)
        state = self.state
        if self._has_shortcut and not state.outcome and (events := shortcut.play_if_common(state, move)):
            return events
        if refusal := referee.why_illegal(state, move):
            raise IllegalMove(move, refusal)
        return referee.apply(state, move)

    def view(self, seat: int) -> View:
        if type(seat) is not int or not 0 <= seat < self.rules.seats:
            raise ValueError(f"seat must be 0 to {self.rules.seats - 1}, not {seat!r}")
        return View.of(self.state, seat)

    def clone(self) -> "Game":
        return Game(self.state.clone())

    def snapshot(self) -> Snapshot:
        return Snapshot(**fields_of(self.state.clone(), Snapshot))

    def standings(self) -> list[int]:
        """A figure for each seat, as things stand. The smaller it is, the better that seat is doing."""
        return match.standings(self.state)

    def opening(self) -> Dealt:
        """The table as it stands, in the form of a deal. A table shows its first hand from this."""
        return hand.as_dealt(self.state)


def new_game(
    game: AnyGame,
    players: int | None = None,
    seed: int | None = None,
    rules: Mapping[str, object] | None = None,
    position: Position | None = None,
) -> Game:
    """Deal a game, or set one up from a position. A bad argument raises a ValueError that names it."""
    if seed is not None and type(seed) is not int:
        raise ValueError(f"seed must be a whole number, not {seed!r}")
    seed = new_seed() if seed is None else seed
    if position is None:
        return Game(referee.dealt(rules_for(game, 2 if players is None else players, rules), seed))
    if not isinstance(position, Position):
        raise ValueError(f"position must be a Position, not {position!r}")
    seats = len(listed(position.hands, "hands"))
    if players not in (None, seats):
        raise ValueError(f"players is {players!r}, but the position has {seats} hands")
    return Game(referee.set_up(rules_for(game, seats, rules), seed, position))
