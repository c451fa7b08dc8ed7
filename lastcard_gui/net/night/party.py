"""The people who have come to a games night, and the phone that each of them is using."""

import math
import secrets
from dataclasses import dataclass, field

from ...storage.settings.values import MAX_SEATS
from ...text.cast import known_face
from ...text.local import local_language
from ...text.names import clean_name, table_names, unnamed
from ..protocol import Denial, DenialReason, Denied, FromServer
from ..server.guest import Guest

_MOST_TOKENS = 4  # for one person


@dataclass(eq=False)
class Person:
    name: str
    face: str
    has_profile: bool  # False for someone who gave no name
    tokens: list[str] = field(default_factory=list)  # one for each phone that they have used, oldest first
    phone: Guest | None = None
    is_keen: bool = True  # wants to play the next game
    has_left: bool = False  # by choice, during a game in which they still have a seat
    emoted_at: float = -math.inf

    def send(self, message: FromServer) -> None:
        """Does nothing while their phone is away."""
        if self.phone:
            self.phone.send(message)

    def dismiss_phone(self, why: DenialReason) -> None:
        self.send(Denied(why))
        self.phone = None

    def add_token(self) -> None:
        self.tokens[_MOST_TOKENS - 1 :] = [secrets.token_urlsafe(16)]


class Party:
    def __init__(self) -> None:
        self.people: list[Person] = []  # in the order in which they came
        self._removed_tokens: list[str] = []

    def using(self, phone: Guest) -> Person | None:
        return next((person for person in self.people if person.phone is phone), None)

    def return_with(self, token: str) -> Person | None:
        """The person whose token this is. Raises Denial if they have been removed.

        Their later tokens stop working, so that nobody who took their place by name can take it again.
        """
        if _index_of(token, self._removed_tokens) is not None:
            raise Denial(DenialReason.REMOVED)
        for person in self.people:
            if (index := _index_of(token, person.tokens)) is not None:
                del person.tokens[index + 1 :]
                return person
        return None

    def away_under(self, name: str) -> Person | None:
        """The person of this name, unless their phone is connected."""
        away = [person for person in self.people if not person.phone]
        name = clean_name(name)
        exact = (person for person in away if person.name == name)
        alike = (person for person in away if person.name.casefold() == name.casefold())
        return next(exact, None) or next(alike, None)

    def add(self, typed_name: str, face: str) -> Person:
        """A name that is already here gains a number. Raises Denial if no game could seat so many."""
        if len(self.people) >= MAX_SEATS:
            raise Denial(DenialReason.TABLE_FULL)
        language, names, name = local_language(), [each.name for each in self.people], clean_name(typed_name)
        distinct = table_names(language, [*names, name or unnamed(language, len(names), MAX_SEATS)], 0)[-1]
        person = Person(distinct, known_face(face), has_profile=bool(name))
        person.add_token()
        self.people.append(person)
        return person

    def remove(self, person: Person) -> None:
        """Send someone away. If their phone is asleep, it is told when it wakes."""
        person.dismiss_phone(DenialReason.REMOVED)
        self._removed_tokens += person.tokens
        person.tokens = []
        self.people.remove(person)


def _index_of(token: str, tokens: list[str]) -> int | None:
    matches = (secrets.compare_digest(each.encode(), token.encode()) for each in tokens)
    return next((index for index, is_match in enumerate(matches) if is_match), None)
