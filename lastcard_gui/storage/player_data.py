"""Everything that is stored for the people at this computer."""

import time

from ..engine.variant import Variant
from ..host.record import Setup
from ..text.characters import CHARACTERS
from .games.history import History
from .games.library import Library
from .games.tallies import Tallies
from .games.tournaments import Tournaments
from .own_games.naming import name_order
from .own_games.store import OwnGames
from .settings.file import SettingsFile
from .tickets import Tickets


class PlayerData:
    def __init__(self, settings_file: SettingsFile) -> None:
        self.settings_file = settings_file
        self.library = Library()
        self.own_games = OwnGames(settings_file.settings.own_folder, self.library)
        self.tournaments = Tournaments(self.library)
        self.tallies = Tallies(self.library)
        self.tickets = Tickets(self.library.folder / "seats")
        self._names_as_of = time.time()
        settings_file.settings.leave_missing_game()

    def save_settings(self) -> None:
        self.library.writer.write(self.settings_file.path, self._write_settings)

    def follow_renames(self) -> None:
        """Update the names in the settings for profiles that any window has renamed since the last call."""
        settings, renames = self.settings_file.settings, self.library.renames()
        before = settings.names[:], settings.faces[:]
        settings.follow_renames(renames, self._names_as_of)
        self._names_as_of = max([self._names_as_of, *(rename.at for rename in renames)])
        if (settings.names, settings.faces) != before:
            self.save_settings()

    def next_setup(self) -> Setup:
        """The table that the settings describe. The game after it will have other characters."""
        settings = self.settings_file.settings
        setup = settings.setup()
        self.pass_over_characters(settings.seated_opponents)
        return setup

    def pass_over_characters(self, count: int) -> None:
        settings = self.settings_file.settings
        settings.next_character = (settings.next_character + count) % len(CHARACTERS)
        self.save_settings()

    def refresh_games(self) -> bool:
        """Notice what has been done to the own games from outside. Returns whether anything changed."""
        has_changed = self.own_games.refresh()
        self.settings_file.settings.leave_missing_game()
        return has_changed

    def choose_game(self, game_id: str) -> None:
        self.settings_file.settings.game = game_id
        self.save_settings()

    def delete_game(self, game_id: str) -> None:
        """Delete an own game, with its house rules, presets and clocks. Its saves and its history stay."""
        self.own_games.delete(game_id)
        if not self.own_games.folder.find(game_id):
            self.settings_file.settings.forget_game(game_id)
            self.save_settings()

    def deleted_games(self) -> list[Variant]:
        """The games that were played here but are not on the menu, each as it was last played."""
        on_the_menu = self.settings_file.settings.games
        keys = self.library.query_history(History.latest_of_own_games) or {}
        finished = [self.library.game_of(key) for game_id, key in keys.items() if game_id not in on_the_menu]
        unfinished = [saved.stored.record.setup.variant for saved in self.library.unfinished()]
        games = {game.id: game for game in (*finished, *unfinished) if game and game.id not in on_the_menu}
        return sorted(games.values(), key=lambda game: name_order(game.title))

    def poll(self) -> None:
        """Call in every frame, to retry failed writes and to gather the messages for the player."""
        self.library.poll()
        while self.own_games.folder.problems:
            self.library.problems.report(self.own_games.folder.problems.popleft())

    def close(self) -> None:
        self.tournaments.close()
        self.library.flush()
        self.library.release_locks()

    def _write_settings(self) -> None:
        if problem := self.settings_file.save():
            self.library.problems.report(problem)
