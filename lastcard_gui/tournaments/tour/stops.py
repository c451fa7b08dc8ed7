"""The tour's stops and tables, as its file describes them."""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple, get_args

from msgspec import Meta, Struct

from ...engine.games import new_seed
from ...engine.options import Value
from ...host.record import Record, Seat, Setup
from .feats import Feat

TableKind = Literal["gentle", "house", "champion"]
TABLE_KINDS: tuple[TableKind, ...] = get_args(TableKind)
PLAYER = 0  # the seat of the person on tour
CHALLENGE_PREFIX = "tour/"


class Opponent(Struct, frozen=True, forbid_unknown_fields=True):
    name: str  # of a character
    level: Literal["easy", "normal", "expert"]
    lapses: Annotated[int, Meta(ge=0, le=100)] = 0


class Table(NamedTuple):
    game: str  # also its stop's id
    kind: TableKind
    opponents: tuple[Opponent, ...]  # at a champion's table, the champion is first
    rules: dict[str, Value]
    rules_in_words: str  # in English; "" for the standard game
    feats: tuple[Feat, Feat]

    @property
    def key(self) -> str:
        """Records and progress files hold this, so it never changes."""
        return f"{self.game}/{self.kind}"

    @property
    def offers_lesson(self) -> bool:
        return self.kind == "gentle"


class Stop(NamedTuple):
    id: str  # also its game's id
    name: str  # in English, as is `about`
    about: str
    position: tuple[float, float]  # on the map, from 0 to 1 across and down
    place: str  # a theme's id
    locals: tuple[str, ...]  # characters' names
    stars_needed: int
    tables: tuple[Table, ...]  # one of each kind, in the order of `TABLE_KINDS`


class Prize(Struct, frozen=True, forbid_unknown_fields=True):
    back: str  # a card back's id
    stars_needed: Annotated[int, Meta(ge=1)]


class Tour(NamedTuple):
    stops: tuple[Stop, ...]
    prizes: tuple[Prize, ...]

    @property
    def most_stars(self) -> int:
        return sum(1 + len(table.feats) for table in self.tables())

    def tables(self) -> Iterator[Table]:
        return (table for stop in self.stops for table in stop.tables)

    def stop_of(self, table: Table) -> Stop:
        return next(stop for stop in self.stops if stop.id == table.game)

    def table_of(self, record: Record) -> Table | None:
        """The table that a game counts for, or None if it is not a game of this tour.

        The opponents and rules are not compared, so a game still counts after an update has adjusted those.
        """
        setup = record.setup
        people = [number for number, seat in enumerate(setup.seats) if seat.is_person]
        if people != [PLAYER] or setup.position:
            return None
        named = (table for table in self.tables() if CHALLENGE_PREFIX + table.key == setup.challenge)
        return next((table for table in named if table.game == setup.game), None)

    def setup(self, table: Table, person: Seat, seed: int | None = None) -> Setup:
        """A try at the table, with no clocks. Unless a seed is given, it is a fresh deal.

        If the person has an opponent's name, another character takes that seat.
        """
        taken = {person.name, *(each.name for each in table.opponents)}
        others = (name for stop in (self.stop_of(table), *self.stops) for name in stop.locals)
        spare = next((name for name in others if name not in taken), person.name)
        opponents = (
            Seat(spare if each.name == person.name else each.name, each.level, lapses=each.lapses)
            for each in table.opponents
        )
        return Setup(
            game=table.game,
            seats=(person, *opponents),
            seed=new_seed() if seed is None else seed,
            rules=dict(table.rules),
            challenge=CHALLENGE_PREFIX + table.key,
        )
