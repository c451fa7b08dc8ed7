"""The next game of a games night, which is fitted to however many people have come."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from ...engine.games import new_seed
from ...host.record import Seat, Setup
from ...storage.settings.values import Settings
from ...text.cast import faces_for
from ...text.local import local_language
from ...text.names import COMPUTER_NAMES, table_names
from ...tournaments.tournament import Terms
from .party import Person


class Plan(NamedTuple):
    terms: Terms
    seats: int  # fewer than the people, if the game cannot seat them all
    level: str
    first_character: int  # of the computers; it stays the same all night, since a tally goes by the names

    @staticmethod
    def chosen(settings: Settings, people: int, first_character: int) -> "Plan":
        possible = settings.variant.seats
        seats = min(max(settings.night_seats, people, possible[0]), possible[-1])
        return Plan(settings.terms(settings.game, seats), seats, settings.level, first_character)

    @staticmethod
    def like(setup: Setup, people: int, default_level: str) -> "Plan":
        """The same game again. Anyone new takes a computer's seat, or else an extra one."""
        game = setup.variant
        seats = min(max(len(setup.seats), people), game.seats[-1])
        rules = game.fitted(seats, setup.rules)
        terms = Terms(setup.game, rules, setup.turn_seconds, setup.game_seconds, setup.game_file)
        computer = next((seat for seat in setup.seats if not seat.is_person), Seat(""))
        first = COMPUTER_NAMES.index(computer.name) if computer.name in COMPUTER_NAMES else 0
        return Plan(terms, seats, computer.level or default_level, first)

    def seats_for(self, people: Sequence[Person]) -> list[Seat]:
        """The people, each with a face, and then a computer for each empty seat."""
        seats = [
            Seat(each.name, None, each.name if each.has_profile else None, face=each.face) for each in people
        ]
        computers = max(self.seats - len(people), 0)
        names = table_names(local_language(), [each.name for each in people], computers, self.first_character)
        return [
            *(replace(seat, face=face) for seat, face in zip(seats, faces_for(seats), strict=True)),
            *(Seat(name, self.level) for name in names[len(people) :]),
        ]

    def setup(self, people: Sequence[Person]) -> Setup:
        return self.terms.setup(self.seats_for(people), new_seed(), event="")
