"""The list of what has happened at the table, as far as the screen has shown it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from ....engine.events import JumpedIn, Played
from ....engine.rules import Rules
from ....host.messages import TableEvent
from ....host.record import Seat
from ....text.commentary import jump_in_line, log_line
from ....text.lobby import played_for_you
from ....text.local import _, local_language

Entry = TableEvent | Seat  # a Seat records that a computer took a seat over, or that its person came back


class _JumpIn(NamedTuple):
    """A jump-in and its play share a line."""

    play: Played


class Log:
    """A sequence of lines. It stores events and words them on demand, since the language may change."""

    def __init__(self, rules: Rules, names: Callable[[], list[str]]) -> None:
        self._rules = rules
        self._names = names
        self._entries: list[Entry | _JumpIn] = []
        self.was_by_computer: Callable[[object], bool] = lambda entry: False  # for the player at this screen
        self.version = 0  # goes up with every change

    def __len__(self) -> int:
        return len(self._entries)

    def __getitem__(self, index: int) -> str:
        entry = self._entries[index]
        line = self._words(entry)
        return played_for_you(local_language(), line) if self.was_by_computer(entry) else line

    def add(self, entry: Entry) -> None:
        if isinstance(entry, Played) and self._entries and isinstance(self._entries[-1], JumpedIn):
            self._entries[-1] = _JumpIn(entry)
        elif self._words(entry):
            self._entries.append(entry)
        else:
            return
        self.version += 1

    def replace_all(self, entries: Iterable[Entry]) -> None:
        self._entries = []
        self.version += 1
        for entry in entries:
            self.add(entry)

    def _words(self, entry: Entry | _JumpIn) -> str:
        if isinstance(entry, _JumpIn):
            return jump_in_line(local_language(), entry.play, self._names()[entry.play.seat], self._rules)
        if isinstance(entry, Seat):
            words = _("{name} is back") if entry.is_person else _("A computer plays on for {name}")
            return words.format(name=entry.name)
        return log_line(local_language(), entry, self._names(), self._rules) or ""
