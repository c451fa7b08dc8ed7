"""A house rule. The settings, `--rule`, validation and the help are all made from its one declaration."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from .words import N_

Value = bool | int | str | tuple[int, ...]
V = TypeVar("V", bound=Value)


@dataclass(frozen=True, eq=False)
class Option(Generic[V]):
    """`choices` maps each value to its label. If the default is a tuple, any of them may be ticked."""

    key: str
    title: str
    explanation: str
    default: V
    choices: Mapping[Any, str]
    is_in_first_release: bool = True  # that release fails on any option that it does not know

    @property
    def is_list(self) -> bool:
        return isinstance(self.default, tuple)

    def checked(self, value: object) -> V:
        if not self.is_list and self.offers(value):
            return cast(V, value)
        if (
            self.is_list
            and isinstance(value, list | tuple | set | frozenset)
            and all(map(self.offers, value))
        ):
            return cast(V, tuple(sorted(set(value))))
        raise ValueError(f"rule {self.key} must be {self.spelled_choices}, not {value!r}")

    def parse(self, text: str) -> V:
        """The value as it is typed on a command line: `true`, `6`, `finish` or `1,8`."""
        by_word = {spelled(choice): choice for choice in self.choices}
        if not self.is_list:
            return self.checked(by_word.get(text.strip().lower(), text))
        words = text.strip("[] ").replace(",", " ").split()
        return self.checked([] if words == ["none"] else [by_word.get(word, word) for word in words])

    @property
    def spelled_choices(self) -> str:
        return ("a list of any of " if self.is_list else "one of ") + self.spelled_values

    @property
    def spelled_values(self) -> str:
        return ", ".join(map(spelled, self.choices))

    def offers(self, value: object) -> bool:
        # Python says that True == 1, but a switch is not a count.
        return any(type(value) is type(choice) and value == choice for choice in self.choices)


def spelled(value: Value) -> str:
    if isinstance(value, tuple):
        return ",".join(map(str, value)) or "none"
    return str(value).lower()


def switch(key: str, title: str, explanation: str, default: bool = False) -> Option[bool]:
    return Option(key, title, explanation, default, {False: N_("Off"), True: N_("On")})


def counts(*values: int) -> dict[int, str]:
    return {value: str(value) for value in values}
