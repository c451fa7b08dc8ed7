"""What the history's rows hold. Each reader checks one row, and raises ValueError if it is damaged."""

from typing import Any, Literal, NamedTuple

import msgspec

from ...engine.games import is_game_id, variant
from ...engine.variant import Variant
from ...host.record import Result, Seat
from ...text.names import clean_name, clean_seat
from ..renames import Rename
from .household import Finishes, Meetings
from .record_file import Timestamp
from .statistics import Finish, Outcome

Row = tuple[Any, ...]
EarlyExit = Literal["resigned", "left"]


class OnlineSeat(msgspec.Struct, frozen=True):
    """The player's seat in an online game. After an `early_exit` there is a result, but no moves."""

    seat: int
    early_exit: EarlyExit | None = None


class Summary(msgspec.Struct, frozen=True, omit_defaults=True):
    """The parts of a record that a list of games shows, stored apart so that listing is fast."""

    seats: tuple[Seat, ...]
    result: Result
    online: OnlineSeat | None = None
    challenge: str = ""

    def __post_init__(self) -> None:
        if not (self.result.winners and {*self.result.winners} <= {*range(len(self.seats))}):
            raise ValueError("winners")
        if self.online and self.online.seat not in range(len(self.seats)):
            raise ValueError("online")


class Entry(NamedTuple):
    key: str
    game: str
    played_at: Timestamp
    aided: bool
    summary: Summary


class _FinishRow(msgspec.Struct, array_like=True):
    game: str
    played_at: Timestamp
    outcome: Outcome
    level: str


class CarriedGame(msgspec.Struct):
    game: str
    game_file: str = ""


def read_game_id(row: Row) -> str:
    """The game in a row's first column."""
    if not is_game_id(row[0]):
        raise ValueError("game")
    return str(row[0])


def read_count(row: Row) -> int:
    """The number of games of the kind that is in the row's first column."""
    read_game_id(row)
    return msgspec.convert(row[1], int)


def read_game(row: Row) -> Variant:
    carried = msgspec.json.decode(row[0], type=CarriedGame)
    return variant(carried.game, carried.game_file)


def read_name(value: object) -> str:
    if not isinstance(value, str) or clean_name(value) != value:
        raise ValueError("name")
    return value


def read_entry(row: Row) -> Entry:
    key, game, played_at, aided, text = msgspec.convert(row, tuple[str, str, Timestamp, int, str])
    summary = msgspec.json.decode(text, type=Summary)
    seats = tuple(map(clean_seat, summary.seats))
    return Entry(key, game, played_at, bool(aided), msgspec.structs.replace(summary, seats=seats))


def read_finish(row: Row) -> Finish:
    read_game_id(row)
    finish = msgspec.convert(row, _FinishRow)
    return Finish(finish.played_at, finish.outcome, finish.level)


def read_finishes(row: Row) -> Finishes:
    return msgspec.convert((row[1], read_game_id(row), *row[2:]), Finishes)


def read_meetings(row: Row) -> Meetings:
    read_game_id(row)
    return msgspec.convert(row[1:], Meetings)


def read_rename(row: Row) -> Rename:
    return Rename(msgspec.convert(row[0], float), read_name(row[1]), read_name(row[2]))
