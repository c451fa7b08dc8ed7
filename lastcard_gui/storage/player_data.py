"""Everything that is stored for the people at this computer."""

import time

from .games.library import Library
from .games.tallies import Tallies
from .games.tournaments import Tournaments
from .settings.file import SettingsFile
from .tickets import Tickets


class PlayerData:
    def __init__(self, settings_file: SettingsFile) -> None:
        self.settings_file = settings_file
        self.library = Library()
        self.tournaments = Tournaments(self.library)
        self.tallies = Tallies(self.library)
        self.tickets = Tickets(self.library.folder / "seats")
        self._names_as_of = time.time()

    def save_settings(self) -> None:
        self.library.writer.write(self.settings_file.path, self._write_settings)

    def follow_renames(self) -> None:
        """Update the names in the settings for profiles that any window has renamed since the last call."""
        settings, renames = self.settings_file.settings, self.library.renames()
        before = settings.names[:]
        settings.follow_renames(renames, self._names_as_of)
        self._names_as_of = max([self._names_as_of, *(rename.at for rename in renames)])
        if settings.names != before:
            self.save_settings()

    def close(self) -> None:
        self.tournaments.close()
        self.library.flush()
        self.library.release_locks()

    def _write_settings(self) -> None:
        if problem := self.settings_file.save():
            self.library.problems.report(problem)
