"""Reads the tour's file."""

from collections.abc import Collection, Sequence
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from ...engine.games import variant
from ...engine.options import Value
from .feats import Feat
from .stops import TABLE_KINDS, Opponent, Prize, Stop, Table, TableKind, Tour

_Share = Annotated[float, Meta(ge=0, le=1)]
_Words = Annotated[str, Meta(min_length=1)]


class _Table(Struct, forbid_unknown_fields=True):
    opponents: tuple[Opponent, ...]
    feats: tuple[Feat, Feat]
    rules: dict[str, Value] = {}
    rules_in_words: str = ""


class _Stop(Struct, forbid_unknown_fields=True):
    id: str
    name: _Words
    about: _Words
    position: tuple[_Share, _Share]
    place: str
    locals: tuple[str, ...]
    stars_needed: Annotated[int, Meta(ge=0)]
    gentle: _Table
    house: _Table
    champion: _Table


class _File(Struct, forbid_unknown_fields=True):
    version: Literal[1]
    prizes: tuple[Prize, ...]
    stops: Annotated[tuple[_Stop, ...], Meta(min_length=1)]


def read_tour(data: bytes | str, characters: Collection[str], places: Collection[str]) -> Tour:
    """`characters` and `places` are those that the file may name. Raises ValueError, saying what is wrong."""
    file = msgspec.toml.decode(data, type=_File)
    stops: list[Stop] = []
    for stop in file.stops:
        try:
            stops.append(_checked_stop(stop, stops, characters, places))
        except ValueError as error:
            raise ValueError(f"stop {stop.id}: {error}") from None
    tour = Tour(tuple(stops), file.prizes)
    needed = [prize.stars_needed for prize in tour.prizes]
    if needed != sorted(needed) or max(needed, default=0) > tour.most_stars:
        raise ValueError(f"prizes: stars_needed must rise, to {tour.most_stars} at most")
    return tour


def _checked_stop(
    stop: _Stop, earlier: Sequence[Stop], characters: Collection[str], places: Collection[str]
) -> Stop:
    variant(stop.id)
    if any(each.id == stop.id for each in earlier):
        raise ValueError("it is given twice")
    if stop.place not in places:
        raise ValueError(f"there is no place called {stop.place!r}")
    _check_names(stop.locals, characters)
    fewest, most = earlier[-1].stars_needed if earlier else 0, Tour(tuple(earlier), ()).most_stars
    if not fewest <= stop.stars_needed <= most:
        raise ValueError(f"stars_needed must be from {fewest} to {most}, given the stops before it")
    tables = []
    for kind in TABLE_KINDS:
        try:
            tables.append(_checked_table(stop, kind, characters))
        except ValueError as error:
            raise ValueError(f"{kind} table: {error}") from None
    return Stop(
        stop.id, stop.name, stop.about, stop.position, stop.place, stop.locals, stop.stars_needed, (*tables,)
    )


def _checked_table(stop: _Stop, kind: TableKind, characters: Collection[str]) -> Table:
    table: _Table = getattr(stop, kind)
    variant(stop.id).choose(1 + len(table.opponents), table.rules)
    _check_names([each.name for each in table.opponents], characters)
    if kind == "champion" and table.opponents[0].name not in stop.locals:
        raise ValueError("the first opponent is the champion, and must be one of the locals")
    if kind == "house" and not table.rules:
        raise ValueError("it needs a house rule in rules")
    if bool(table.rules) != bool(table.rules_in_words):
        raise ValueError("rules and rules_in_words go together")
    if table.feats[0] == table.feats[1]:
        raise ValueError("its two feats are the same")
    return Table(stop.id, kind, table.opponents, table.rules, table.rules_in_words, table.feats)


def _check_names(names: Sequence[str], characters: Collection[str]) -> None:
    for name in names:
        if name not in characters:
            raise ValueError(f"there is no character called {name!r}")
        if names.count(name) > 1:
            raise ValueError(f"{name} is given twice")
