"""Who is to play in a new cup: the people who have been entered, and a number of computers."""

import re
from collections.abc import Iterable

from ...text import tournaments as words
from ...text.local import _, local_language
from ...text.names import clean_name
from ...tournaments.tournament import CUP_SIZES

_LONE_PLAYERS_RIVALS = 7  # until another number is chosen


def names_in(text: str) -> list[str]:
    """A list has a name on each line. If it has only one line, commas, semicolons or tabs part the names."""
    lines = text.strip().splitlines()
    parts = lines if len(lines) > 1 else re.split("[,;\t]", text)
    return [name for part in parts if (name := clean_name(part))]


class CupEntrants:
    def __init__(self, names: Iterable[str]) -> None:
        self.names: list[str] = []
        self.typed = ""  # a name that has yet to be entered
        self.chosen_computers: int | None = None
        self.enter(names)

    @property
    def people(self) -> int:
        """With no names, the player enters alone."""
        return max(1, len(self.names))

    @property
    def computers(self) -> int:
        """The number that was chosen, as far as it suits the people. Several people get none unasked."""
        usual = _LONE_PLAYERS_RIVALS if self.people == 1 else 0
        wanted = usual if self.chosen_computers is None else self.chosen_computers
        return max(0, CUP_SIZES[0] - self.people, min(wanted, CUP_SIZES[-1] - self.people))

    @property
    def total(self) -> int:
        return self.people + self.computers

    @property
    def next_full_size(self) -> int:
        """The next size of bracket that has no byes."""
        return min(1 << self.total.bit_length(), CUP_SIZES[-1])

    def enter(self, names: Iterable[str]) -> str:
        """Returns why any names were left out, or ""."""
        language, problems = local_language(), []
        for name in names:
            if problem := words.why_not_entered(language, name, self.names):
                problems.append(problem)
            elif len(self.names) == CUP_SIZES[-1]:
                problem = _("A cup has 3 to 32 entrants, so there is no room for {name}.")
                problems.append(problem.format(name=name))
            else:
                self.names.append(name)
        if (count := len(problems)) < 2:
            return "".join(problems)
        summary = language.ngettext("{count} name was left out.", "{count} names were left out.", count)
        return f"{summary.format(count=count)} {problems[-1]}"
