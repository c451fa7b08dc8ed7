"""Adds, changes, deletes and exports the player's own games.

A game can be played at once. Its file is written in the background, and retried like any other save.
"""

import os
import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from ...engine.editing.table import text_as_played
from ...engine.files.game_file import GameFile
from ...engine.files.write import text_of
from ...engine.options import Value
from ...engine.variant import Variant
from ...text.local import _
from ..files import UnreadableFile, file_stem, printable_path, write_atomically
from ..games.library import Library
from .folder import GameFolder
from .naming import with_name
from .reading import read_text

_COMMENT = re.compile("#.*")


class OwnGames:
    """A method that is given a game with a mistake raises a Fault, and changes nothing."""

    def __init__(self, folder: GameFolder, library: Library) -> None:
        self.folder = folder
        self._library = library
        self._expected: dict[str, str] = {}  # by id: what a file that is about to be replaced should hold
        for game in [*folder.unsaved.values()]:  # the command line may have brought one in
            self._write(game)

    def add(self, file: GameFile) -> Variant:
        """Store a game under a new id. If its name is taken, a number is added."""
        return self._write(self.folder.hold_new(text_of(file)))

    def save(self, game_id: str, file: GameFile) -> Variant:
        return self._replace(game_id, text_of(file))

    def restore(self, game: Variant) -> Variant:
        """Put back an earlier version of a game, with its comments and layout."""
        return self._replace(game.id, game.text)

    def bring_in(self, text: str) -> Variant:
        """Like `add`, but the very same game is not stored twice."""
        game = self.folder.admit(text)
        return self._write(game) if game.id in self.folder.unsaved else game

    def rename(self, game: Variant, name: str) -> Variant:
        return self._replace(game.id, with_name(game.text, name))

    def copy(self, game: Variant, rules: Mapping[str, Value]) -> Variant:
        return self._write(self.folder.hold_new(text_as_played(game, rules)))

    def delete(self, game_id: str) -> None:
        self._library.delete_file(self.folder.path_of(game_id))
        self.folder.unsaved.pop(game_id, None)
        self.folder.refresh()

    def export(self, game: Variant, rules: Mapping[str, Value]) -> Path | None:
        """Write a game to the exports folder. Returns the new file, or None if that failed."""
        return self._library.export_file(
            f"{file_stem(game.title)}.toml", text_as_played(game, rules).encode()
        )

    def refresh(self) -> bool:
        """Notice what other windows and programs have done to the games. Returns whether anything changed."""
        self._library.writer.finish()
        failures = self._library.writer.failures
        for game_id in [key for key in self.folder.unsaved if self.folder.path_of(key) not in failures]:
            del self.folder.unsaved[game_id]
            self._expected.pop(game_id, None)
        return self.folder.refresh()

    def _replace(self, game_id: str, text: str) -> Variant:
        old = self.folder.find(game_id)
        game = self.folder.hold(game_id, text)
        self._expected.setdefault(game_id, old.text if old else "")
        return self._write(game)

    def _write(self, game: Variant) -> Variant:
        path = self.folder.path_of(game.id)
        self._library.writer.write(path, partial(self._write_now, path, game))
        return game

    def _write_now(self, path: Path, game: Variant) -> None:
        if os.path.lexists(path):
            self._keep_what_would_be_lost(path, game)
        write_atomically(path, game.text.encode())
        self._expected[game.id] = game.text

    def _keep_what_would_be_lost(self, path: Path, game: Variant) -> None:
        """Copy a file aside if somebody else has changed it, or if it has comments that the new one lacks."""
        try:
            on_disk = read_text(path)
        except UnreadableFile:
            on_disk = None
        if on_disk != self._expected.get(game.id):
            place = self._library.problems.keep_copy(path)
            words = _("“{game}” was also changed somewhere else. That version is kept as {path}.")
            self._library.problems.report(words.format(game=game.title, path=printable_path(place)))
        elif on_disk and {*_COMMENT.findall(on_disk)} - {*_COMMENT.findall(game.text)}:
            self._library.problems.keep_copy(path)
