"""A game on the menu: its name, its house rules, and the definition that a choice of those rules gives."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, cast

from .definition import GameDefinition
from .files.faults import Fault
from .files.game_file import GameFile
from .house_rules import SPARE_CARDS
from .options import Option, V, Value
from .words import N_

_PACK_TOO_SMALL = N_("{size} cards each is for up to {most} players, not {seats}")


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
    describe: Callable[[Choices], GameFile | GameDefinition]  # a definition, if no file could say it
    showcase: str  # the cards that stand for it on the menu
    dialect: Literal["plain", "market", "ultima"] = "plain"
    suit_word: Literal["suit", "colour", "shape"] = "suit"
    call: str = ""  # what players say in place of "Last card!"
    turn_seconds: int = 0
    game_minutes: int = 0
    notes: tuple[Note, ...] = ()
    presets: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)  # common ways to play, by name
    differs_by_house: bool = False  # its rules are one common way among many
    text: str = ""  # the file of a player's own game; it is empty for one that is shipped

    @property
    def _name(self) -> str:
        """What an error calls it, since an own game's id means nothing to its player."""
        return self.title if self.text else self.id

    def option(self, key: object) -> Option[Any]:
        for option in self.options:
            if isinstance(key, str) and option.key == key.lower():
                return option
        known = ", ".join(option.key for option in self.options)
        raise ValueError(f"{self._name} has no rule {key!r}; it has {known}")

    def choose(self, seats: int, chosen: Mapping[str, object]) -> Choices:
        """Checks the choices, and gives every other option its default. Raises ValueError."""
        if type(seats) is not int or seats not in self.seats:
            fewest, most = self.seats[0], self.seats[-1]
            allowed = f"{fewest} to {most}" if fewest < most else str(fewest)
            raise ValueError(f"{self._name} takes {allowed} players, not {seats!r}")
        return Choices(seats, tuple(self.values(chosen).items()))

    def values(self, chosen: Mapping[str, object]) -> dict[str, Value]:
        defaults = {option.key: option.default for option in self.options}
        return defaults | {
            self.option(key).key: self.option(key).checked(given) for key, given in chosen.items()
        }

    def define(self, choices: Choices) -> GameDefinition:
        """Raises a Fault if the choices clash, or if the pack is too small for them."""
        game = self.describe(choices)
        definition = game.define(choices.seats, dict(choices.values)) if isinstance(game, GameFile) else game
        if (most := (len(definition.cards) - SPARE_CARDS) // definition.hand_size) < choices.seats:
            raise Fault(
                "hand_size", _PACK_TOO_SMALL, size=definition.hand_size, most=most, seats=choices.seats
            )
        return definition

    def fault_in(self, seats: int, chosen: Mapping[str, object]) -> Fault | None:
        """Why so many seats cannot play by these house rules together, or None if they can."""
        try:
            self.define(self.choose(seats, chosen))
        except Fault as fault:
            return fault
        return None

    def fitted(self, seats: int, chosen: Mapping[str, Value]) -> dict[str, Value]:
        """The nearest house rules that can be played, with a smaller deal or without choices that clash."""
        if (whole := self._with_a_deal_that_fits(seats, chosen)) is not None:
            return whole
        kept: dict[str, Value] = {}
        for key, value in chosen.items():
            if self._with_a_deal_that_fits(seats, kept | {key: value}) is not None:
                kept[key] = value
        return self._with_a_deal_that_fits(seats, kept) or {}

    def _with_a_deal_that_fits(self, seats: int, chosen: Mapping[str, Value]) -> dict[str, Value] | None:
        """None if the fault is not that the pack is too small."""
        if not (fault := self.fault_in(seats, chosen)):
            return dict(chosen)
        if fault.words != _PACK_TOO_SMALL:
            return None
        smaller = ({**chosen, "hand_size": size} for size in reversed([*self.option("hand_size").choices]))
        return next((rules for rules in smaller if not self.fault_in(seats, rules)), None)
