"""How a table was set up and what was played at it, which is enough to replay the game."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from ..engine import Position, new_game
from ..engine.events import Ending
from ..engine.game import Game
from ..engine.games import variant
from ..engine.options import Value
from ..engine.state import Snapshot
from ..engine.variant import Variant

Aid = Literal["undo", "hint", "known_deal"]  # a game with any of these has separate statistics
# "points" count against a seat, and a "score" is points won. The first release knows only the first three,
# and the rest come only from endings that it does not have.
Measure = Literal["cards", "points", "chips", "wins", "score", "places"]


class Seat(Struct, frozen=True):
    name: str
    level: str | None = None  # None for a person
    profile: str | None = None  # whose statistics it counts for; "" is the lone player who gave no name
    lapses: Annotated[int, Meta(ge=0, le=100)] = 0  # the percentage of moves made one level lower
    face: str = ""  # the face that a person chose; without one, the name decides

    @property
    def is_person(self) -> bool:
        return self.level is None


class Setup(Struct, frozen=True):
    game: str
    seats: tuple[Seat, ...]
    seed: int
    rules: dict[str, Value] = {}
    position: Position | None = None
    turn_seconds: int = 0  # 0 turns a clock off
    game_seconds: int = 0
    event: str = ""  # the id of its tournament or online table, if any; such a game has no undo or hints
    game_file: str = ""  # the text of a player's own game, so that later edits to it change nothing here
    challenge: str = ""  # "tour/STOP/TABLE" or "daily/YYYY-MM-DD", if the game counts for one of those

    @property
    def variant(self) -> Variant:
        """Raises ValueError if the game is unknown, or its file has a fault."""
        return variant(self.game, self.game_file)

    @property
    def starting_scores(self) -> tuple[int, ...]:
        """Each seat's score before the first hand, or nothing if the game starts as usual."""
        return tuple(self.position.scores or ()) if self.position else ()

    def as_casual(self) -> "Setup":
        """The same table, counting for no tournament, tour or daily deal."""
        return replace(self, event="", challenge="")

    def deal(self) -> Game:
        return new_game(self.variant, len(self.seats), self.seed, self.rules, self.position)


class Result(Struct, frozen=True):
    ending: Ending
    winners: tuple[int, ...]
    totals: tuple[int, ...]
    measure: Measure  # what the totals count
    resigned: int | None = None  # the seat whose resignation ended the game
    places: tuple[int, ...] = ()  # by seat, from 1; a result from the first release has none

    @property
    def is_higher_better(self) -> bool:
        return self.measure in ("chips", "wins", "score")


class TimeLeft(Struct, frozen=True):
    """The seconds left on each clock. None means that the clock is full, or off."""

    turn: float | None = None
    game: float | None = None


class Record(Struct):
    setup: Setup
    moves: list[str] = []
    result: Result | None = None
    aids: set[Aid] = set()
    handed_over: list[int] = []  # seats whose people resigned, and which a computer plays
    clocks: TimeLeft = TimeLeft()
    snapshot: Snapshot | None = None  # the last position, in case the moves cannot be replayed

    @property
    def resigned(self) -> tuple[int, ...]:
        """Every seat that has resigned, including one whose resignation ended the game."""
        last = [] if self.result is None or self.result.resigned is None else [self.result.resigned]
        return tuple(dict.fromkeys([*self.handed_over, *last]))

    def copy(self) -> "Record":
        return replace(self, moves=self.moves[:], aids={*self.aids}, handed_over=self.handed_over[:])
