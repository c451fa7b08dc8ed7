"""A few games between computers, which show how long a game takes and whether it ends."""

from collections.abc import Iterator
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from ..engine import new_game
from ..engine.events import Event, HandEnded
from ..engine.game import Game
from ..engine.games import variant
from ..engine.options import Value
from . import normal

MOST_GAMES = 20
FEWEST_GAMES = 3
ENOUGH_MOVES = 6000  # after so many, no more games are begun
LONGEST_HAND = 1200  # moves; people would have given up after an hour
LONGEST_GAME = 8000

# Estimates of the pace of people at a table.
SECONDS_FOR_A_TURN = 3.0
SECONDS_FOR_ANOTHER_MOVE = 1.0  # by the same player, such as drawing again
SECONDS_FOR_A_DEAL = 10.0


class Trial(Struct, frozen=True, tag=True):
    """A job for the bot process: have computers play a player's own game."""

    game_file: str
    seats: int
    rules: dict[str, Value] = {}


class TrialResult(Struct, frozen=True, tag=True):
    """Sent after every game, and covers all of them so far."""

    seconds: tuple[float, ...] = ()  # about how long people would take over each game that ended
    endless: int = 0  # games that were given up, or in which most hands were blocked

    @property
    def seldom_ends(self) -> bool:
        return 3 * self.endless >= self.endless + len(self.seconds)


def try_out(trial: Trial) -> Iterator[TrialResult]:
    own, result, moves = variant("own", trial.game_file), TrialResult(), 0
    for number in range(MOST_GAMES):
        seconds, count = _play(new_game(own, trial.seats, number, trial.rules), Random(number))
        if seconds is None:
            result = replace(result, endless=result.endless + 1)
        else:
            result = replace(result, seconds=(*result.seconds, seconds))
        yield result
        moves += count
        if moves >= ENOUGH_MOVES and number + 1 >= FEWEST_GAMES:
            return


def _play(game: Game, rng: Random) -> tuple[float | None, int]:
    """How long the game would take people, or None if it did not end well; and how many moves were made."""
    seats = range(game.rules.seats)
    past: list[list[Event]] = [[game.opening().seen_by(seat)] for seat in seats]
    seconds, moves, dealt_at, last_seat = 0.0, 0, 0, None
    blocked: list[bool] = []  # for each hand
    while (seat := game.turn) is not None:
        if moves >= LONGEST_GAME or moves - dealt_at >= LONGEST_HAND:
            return None, moves
        events = game.play(normal.choose(game.view(seat), past[seat], rng))
        for watcher in seats:
            past[watcher] += [event.seen_by(watcher) for event in events]
        seconds += SECONDS_FOR_ANOTHER_MOVE if seat == last_seat else SECONDS_FOR_A_TURN
        moves, last_seat = moves + 1, seat
        if endings := [event.ending == "blocked" for event in events if isinstance(event, HandEnded)]:
            blocked += endings
            dealt_at = moves
    return None if 2 * sum(blocked) > len(blocked) else seconds + SECONDS_FOR_A_DEAL * len(blocked), moves
