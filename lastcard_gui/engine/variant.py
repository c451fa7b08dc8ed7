"""A game on the menu: its name, its house rules, and the definition that a choice of those rules gives."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, cast

from .definition import GameDefinition
from .options import Option, V, Value


class Note(NamedTuple):
    """Something that a game's help must say, and that cannot be worked out from its definition."""

    title: str
    words: str
    cards: str = ""  # shown beside it


class Choices(NamedTuple):
    """The number of seats, and a value for every house rule that the game offers."""

    seats: int
    values: tuple[tuple[str, Value], ...] = ()

    def value(self, option: Option[V]) -> V:
        """An option that the game does not offer has its default."""
        return cast(V, dict(self.values).get(option.key, option.default))


@dataclass(frozen=True, eq=False)
class Variant:
    id: str  # stored in records and settings, so it never changes
    title: str
    blurb: str
    seats: range
    options: tuple[Option[Any], ...]
    define: Callable[[Choices], GameDefinition]
    showcase: str  # the cards that stand for it on the menu
    dialect: Literal["plain", "market", "ultima"] = "plain"
    suit_word: Literal["suit", "colour", "shape"] = "suit"
    turn_seconds: int = 0
    game_minutes: int = 0
    notes: tuple[Note, ...] = ()
    presets: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)  # common ways to play, by name

    def option(self, key: object) -> Option[Any]:
        for option in self.options:
            if option.key == key:
                return option
        known = ", ".join(option.key for option in self.options)
        raise ValueError(f"{self.id} has no rule {key!r}; it has {known}")

    def choose(self, seats: int, chosen: Mapping[str, object]) -> Choices:
        """Checks the choices, and gives every other option its default. Raises ValueError."""
        if type(seats) is not int or seats not in self.seats:
            fewest, most = self.seats[0], self.seats[-1]
            allowed = f"{fewest} to {most}" if fewest < most else str(fewest)
            raise ValueError(f"{self.id} takes {allowed} players, not {seats!r}")
        values = {option.key: option.default for option in self.options}
        for key, given in chosen.items():
            option = self.option(key)
            value = values[key] = option.checked(given)
            if not option.fits(value, seats):
                raise ValueError(
                    f"rule {key}={value} is for up to {option.most_seats[value]} players, not {seats}"
                )
        return Choices(seats, tuple(values.items()))
