"""How a table was set up and what was played at it: enough to play the game again."""

from typing import Literal

from msgspec import Struct

from ..engine import Position, new_game
from ..engine.events import Ending
from ..engine.game import Game
from ..engine.options import Value


class Seat(Struct, frozen=True):
    name: str
    level: str | None = None  # a computer's; a person has none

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

    def deal(self) -> Game:
        return new_game(self.game, len(self.seats), self.seed, self.rules, self.position)


class Result(Struct, frozen=True):
    ending: Ending
    winners: tuple[int, ...]
    totals: tuple[int, ...]
    measure: Literal["cards", "points", "chips"]  # what the totals count
    resigned: int | None = None


class Record(Struct):
    setup: Setup
    moves: list[str] = []
    result: Result | None = None

    def replay(self) -> Game:
        game = self.setup.deal()
        for move in self.moves:
            game.play(move)
        return game
