"""What a game file says, as a value, and the definition that it gives for a table."""

from collections.abc import Mapping
from dataclasses import replace as replace_option
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from ..definition import PLAIN, Effect, GameDefinition, TableRules, Title
from ..house_rules import FOR_FILES, HAND_SIZE
from ..options import Option, Value, switch
from ..words import N_
from .checks import check
from .faults import Fault

Dialect = Literal["plain", "market"]


class Switch(Struct, frozen=True, omit_defaults=True):
    """A house rule of the game's own. When it is on, its keys are laid over the entries of the same names."""

    title: Annotated[str, Meta(max_length=120)] = ""
    about: Annotated[str, Meta(max_length=400)] = ""
    cards: dict[str, dict[str, Any]] = {}


class GameFile(TableRules, frozen=True, kw_only=True, omit_defaults=True):
    name: Title
    about: Annotated[str, Meta(max_length=400)] = ""
    call: Annotated[str, Meta(max_length=24)] = ""  # what players say in place of "Last card!"
    table_talk: Dialect = "plain"
    two_packs_from: Annotated[int, Meta(ge=2, le=8)] | None = None  # seats
    hand_size_for_two: Annotated[int, Meta(ge=1, le=15)] | None = None

    rules: dict[str, Value] = field(default_factory=dict)  # the defaults of its house rules and switches
    cards: dict[str, Effect] = field(default_factory=dict)
    switches: dict[str, Switch] = field(default_factory=dict)

    @property
    def seats(self) -> range:
        """The most that it can take. A big hand from a small pack may allow fewer."""
        return range(2, 3 if self.target else 9)

    @property
    def options(self) -> tuple[Option[Any], ...]:
        """Its switches and the usual house rules, each with the default that the file gives it."""
        own = (switch(key, each.title or key, each.about) for key, each in self.switches.items())
        return tuple(
            replace_option(option, default=self.rules.get(option.key, option.default))
            for option in (*own, *FOR_FILES)
        )

    def define(self, seats: int, chosen: Mapping[str, Value]) -> GameDefinition:
        """`chosen` has values that their options offer. Raises a Fault if they clash with the file."""
        values: dict[str, Any] = {**self.rules, **chosen}
        settled = {option.key: values.get(option.key, option.default) for option in FOR_FILES}
        if self.two_packs_from and seats >= self.two_packs_from:
            settled["packs"] = 2
        if self.hand_size_for_two and seats == 2:
            if settled["hand_size"] != self.rules.get("hand_size", HAND_SIZE.default):
                raise Fault("hand_size", N_("it cannot go with {other}"), other="hand_size_for_two")
            settled["hand_size"] = self.hand_size_for_two
        switched_on = [key for key in self.switches if values.get(key)]
        fixed = {name: getattr(self, name) for name in TableRules.__struct_fields__}
        definition = GameDefinition(effects=self._effects(switched_on), **fixed, **settled)
        try:
            check(definition)
        except Fault as fault:
            if switched_on and fault.key.startswith("cards."):
                fault.key = f"{' + '.join(f'switches.{key}' for key in switched_on)}: {fault.key}"
            raise
        return definition

    def _effects(self, switched_on: list[str]) -> dict[str, Effect]:
        effects = dict(self.cards)
        for key in switched_on:
            for name, keys in self.switches[key].cards.items():
                effects[name] = replace(effects.get(name, PLAIN), **keys)
        return effects
