"""The folder of the player's own games. A file is read only when its game is first needed."""

import hashlib
import os
from collections import deque
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from ...engine.files.faults import Fault
from ...engine.files.game_file import GameFile
from ...engine.files.read import read_game
from ...engine.games import GAMES, OWN_ID, new_own_id, variant
from ...engine.variant import Choices, Variant
from ...text.local import _
from ..files import UnreadableFile, printable_path, reason
from ..folders import data_folder
from .naming import is_named_after, name_order, unused_game_name, with_name
from .reading import SUFFIXES, read_text, refusal_words, tidied


class _Read(NamedTuple):
    stamp: tuple[int, ...]  # changes when the file does
    game: Variant | None  # None if the file has a fault


class GameFolder:
    """It never writes. A file with a fault stays where it is, so that it can be mended."""

    def __init__(self) -> None:
        self.path = data_folder() / "own-games"
        self.problems: deque[str] = deque()  # messages that the player has not been shown yet
        self.unsaved: dict[str, Variant] = {}  # by id; these are newer than their files
        self._paths: dict[str, Path] | None = None
        self._read: dict[str, _Read] = {}
        self._is_unlisted = False

    def find(self, game_id: str) -> Variant | None:
        if game := self.unsaved.get(game_id):
            return game
        if game_id not in self._read and game_id in self._listing():
            self._read[game_id] = self._load(game_id)
        return self._read[game_id].game if game_id in self._read else None

    def games(self) -> list[Variant]:
        """Every game that can be played, in the order of their names."""
        found = filter(None, map(self.find, {*self._listing(), *self.unsaved.copy()}))
        return sorted(found, key=lambda game: (name_order(game.title), game.id))

    def path_of(self, game_id: str) -> Path:
        return self._listing().get(game_id) or self.path / f"{game_id}.toml"

    def refresh(self) -> bool:
        """Notice what other programs have done to the folder. Returns whether anything changed."""
        before, self._paths = self._paths, None
        changed = [key for key, read in self._read.items() if read.stamp != _stamp(self.path_of(key))]
        for game_id in changed:
            del self._read[game_id]
        return bool(changed) or (before is not None and before != self._listing())

    def hold(self, game_id: str, text: str) -> Variant:
        """Make a game playable before its file is written. Raises a Fault."""
        self.unsaved[game_id] = game = variant(game_id, _checked(text))
        return game

    def hold_new(self, text: str) -> Variant:
        """Like `hold`, with a new id, and with a name that no other game has."""
        name = read_game(text).name
        unused = unused_game_name(name, self.names())
        return self.hold(new_own_id(), text if unused == name else with_name(text, unused))

    def admit(self, text: str) -> Variant:
        """Like `hold_new`, unless the very same game is here already, in which case that is returned."""
        file = read_game(text := tidied(text))
        self.refresh()
        return next((game for game in self.games() if _is_same(game, file)), None) or self.hold_new(text)

    def lacks(self, game: Variant) -> bool:
        """True for somebody's own game, such as an online table's, of which there is no copy here."""
        return bool(game.text) and not self.copy_of(game)

    def copy_of(self, game: Variant) -> Variant | None:
        """The game here that is the same as somebody's own game, though it may have a numbered name."""
        file = game.describe(Choices(2)) if game.text else None
        if not isinstance(file, GameFile):
            return None
        return next((each for each in self.games() if _is_same(each, file)), None)

    def names(self, but: str = "") -> set[str]:
        """The names in use, shipped games' included, leaving out that of the game with the id `but`."""
        shipped = {name for game in GAMES.values() for name in (game.title, _(game.title))}
        return shipped | {game.title for game in self.games() if game.id != but}

    def _listing(self) -> dict[str, Path]:
        if (paths := self._paths) is None:
            paths = self._paths = {_id_of(path): path for path in self._files()}
        return paths

    def _files(self) -> list[Path]:
        try:
            paths = sorted(self.path.iterdir())
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            if not self._is_unlisted:
                words = _("Your own games in {folder} can’t be read ({reason}).")
                self.problems.append(words.format(folder=printable_path(self.path), reason=reason(error)))
            self._is_unlisted = True
            return []
        return [path for path in paths if path.suffix.lower() in SUFFIXES and not path.name.startswith(".")]

    def _load(self, game_id: str) -> _Read:
        path = self.path_of(game_id)
        stamp = _stamp(path)
        try:
            return _Read(stamp, variant(game_id, _checked(read_text(path))))
        except (OSError, UnreadableFile, Fault) as error:
            if os.path.lexists(path):  # another window may just have deleted it
                left = _("The file is left as it is, and its game comes back once it is mended.")
                self.problems.append(f"{refusal_words(printable_path(path), error)} {left}")
            return _Read(stamp, None)


def _checked(text: str) -> str:
    """To `variant`, no text means a shipped game, so an empty file must be refused before it gets there."""
    if not text:
        read_game(text)
    return text


def _id_of(path: Path) -> str:
    """A file that was put here by hand has no id in its name, so one is worked out from the name."""
    if path.suffix == ".toml" and path.stem != "own" and OWN_ID.fullmatch(path.stem):
        return path.stem
    return f"own-{hashlib.sha256(os.fsencode(path.name)).hexdigest()[:32]}"


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def _is_same(game: Variant, file: GameFile) -> bool:
    ours = game.describe(Choices(2))
    return (
        isinstance(ours, GameFile)
        and is_named_after(ours.name, file.name)
        and replace(ours, name=file.name) == file
        and [*ours.switches] == [*file.switches]  # their order matters, and comparing dictionaries ignores it
    )
