"""The settings file. A wrong value is reported and ignored, and a faulty file is backed up before a save."""

import ipaddress
import os
import reprlib
import unicodedata
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec

from ...bots import LEVELS
from ...engine.games import GAMES, is_game_id
from ...engine.options import Value
from ...text.cast import known_face
from ...text.local import _
from ...text.names import clean_name
from ...typed_text import printable
from ..edited_json import EditedJson
from ..files import (
    UnreadableFile,
    printable_path,
    read_limited,
    real_path,
    reason,
    unused_name,
    write_atomically,
)
from ..folders import settings_folder
from ..languages import SYSTEM, languages
from ..themes import THEMES
from .chosen_faces import ChosenFace
from .merge import merged
from .values import MAX_SEATS, THIS_COMPUTER, GameMinutes, Preset, Settings, TurnSeconds

VERSION = 1
MAX_FILE_BYTES = 256 * 1024

T = TypeVar("T")

_TYPES = {field.name: field.type for field in msgspec.structs.fields(Settings)}
_CHOICES: dict[str, Collection[str]] = {"level": LEVELS, "theme": THEMES}
_CASE_SENSITIVE = ("name", "names", "server", "title")
_CLOCKS = {"turn_seconds": TurnSeconds, "game_minutes": GameMinutes}


class SettingsFile:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or settings_folder() / "settings.json"
        self.settings = Settings()
        self.problems: list[str] = []
        self._line = 0  # the line of the setting that is being read
        self._keys_read: set[str] = set()
        self.is_unreadable = False
        self._read()
        # The fault may be in a line that was meant to keep other computers out.
        self.has_limited_hosting = bool(self.problems) and "host_on" not in self._keys_read
        if self.has_limited_hosting:
            self.settings.host_on = THIS_COMPUTER
            self._keys_read.add("host_on")
        # The first save moves a faulty file here.
        self.original = unused_name(real_path(self.path)) if self.problems else None
        self._saved = msgspec.to_builtins(self.settings)

    def save(self) -> str:
        """Write the settings, keeping what only another window has changed. Raises OSError.

        Returns a message for the player if the file has gained a fault since it was read, and otherwise "".
        """
        ours, on_disk = msgspec.to_builtins(self.settings), SettingsFile(self.path)
        theirs = self._saved | {key: on_disk._saved[key] for key in on_disk._keys_read}
        values = merged(self._saved, ours, theirs)
        data = msgspec.json.format(msgspec.json.encode({"version": VERSION, **values}))
        write_atomically(self.path, data + b"\n", on_disk.original)
        is_known = self.original is not None and on_disk.problems == self.problems
        self.original, self._saved = None, ours
        if is_known or on_disk.original is None or not os.path.lexists(on_disk.original):
            return ""
        words = _("Your settings file was changed and has a fault. {problem} It is kept as {path}.")
        return words.format(problem=on_disk.problems[0], path=printable_path(on_disk.original))

    def _add_problem(self, problem: str) -> None:
        with_line = _("Line {line}: {problem}").format(line=self._line, problem=problem)
        self.problems.append(with_line if self._line else problem)

    def _read(self) -> None:
        try:
            file = EditedJson(read_limited(self.path, MAX_FILE_BYTES))
            if not isinstance(file.value, dict):
                raise UnreadableFile(_("It should hold settings inside curly brackets."))
        except (OSError, UnreadableFile) as error:
            # A link to a file that is missing, perhaps on a drive that is not there, is still a fault.
            if isinstance(error, FileNotFoundError | NotADirectoryError) and not self.path.is_symlink():
                return
            self.is_unreadable = True
            if isinstance(error, OSError):
                self._add_problem(_("The file could not be read ({reason}).").format(reason=reason(error)))
            else:
                self._add_problem(str(error))
            return
        for key, value in file.value.items():
            self._line = file.line_of(key)
            self._read_setting(key, value if key in _CASE_SENSITIVE else _in_lower_case(value))

    def _read_setting(self, key: str, value: Any) -> None:
        if key == "version":
            if type(value) is not int:
                self._reject(key, value)
            elif value != VERSION:
                self._add_problem(_("The file is from another version of the game."))
        elif key not in _TYPES:
            self._add_problem(_("There is no setting called {key}.").format(key=reprlib.repr(key)))
        elif (
            checked := self._check_or_reject(key, value, lambda value: self._checked_value(key, value))
        ) is not None:
            setattr(self.settings, key, checked)
            self._keys_read.add(key)

    def _checked_value(self, key: str, value: Any) -> object:
        if key == "rules":
            return self._by_game(key, value, self._rules)
        if key in _CLOCKS:
            return self._by_game(key, value, lambda _game, amount: msgspec.convert(amount, _CLOCKS[key]))
        if check := {"presets": _preset, "faces": _chosen_face}.get(key):
            items = (self._check_or_reject(key, each, check) for each in msgspec.convert(value, list[Any]))
            return [item for item in items if item]
        if key == "levels" and not (isinstance(value, list) and all(level in LEVELS for level in value)):
            raise ValueError(key)
        if key == "server" and isinstance(value, str) and printable(value) != value:
            raise ValueError(key)
        if key == "language" and value not in (SYSTEM, *languages()):
            raise ValueError(key)
        if key == "names" and isinstance(value, list):
            value = self._names(value)
        checked = msgspec.convert(value, _TYPES[key])
        if key == "host_on" and checked != "localhost":
            ipaddress.ip_address(checked)
        if key == "game" and not is_game_id(checked):
            raise ValueError(key)
        if key in _CHOICES and checked not in _CHOICES[key]:
            raise ValueError(key)
        return checked

    def _by_game(self, key: str, value: Any, check: Callable[[str, Any], T]) -> dict[str, T]:
        def entry(game: str) -> T | None:
            if not is_game_id(game):
                self._add_problem(_("There is no game called {game}.").format(game=reprlib.repr(game)))
                return None
            return self._check_or_reject(f"{key}.{game}", value[game], lambda each: check(game, each))

        entries = {game: entry(game) for game in msgspec.convert(value, dict[str, Any])}
        return {game: each for game, each in entries.items() if each is not None}

    def _rules(self, game: str, chosen: Any) -> dict[str, Value]:
        rules = {}
        for key, value in msgspec.convert(chosen, dict[str, Any]).items():
            try:
                rules[key] = _checked_rule(game, key, value)
            except ValueError:
                self._reject(f"rules.{game}.{reprlib.repr(key)[1:-1]}", value)
        return rules

    def _names(self, typed: list[Any]) -> list[str]:
        names = [clean_name(name) if isinstance(name, str) else "" for name in typed]
        for given, name in zip(typed, names, strict=True):
            if not isinstance(given, str) or unicodedata.normalize("NFC", given) != name:
                changed = _("The name {given} is shown as {name}.")
                self._add_problem(changed.format(given=reprlib.repr(given), name=repr(name)))
        if len(names) > MAX_SEATS:
            self._add_problem(_("Only the first {count} people have a seat.").format(count=MAX_SEATS))
        return names[:MAX_SEATS]

    def _check_or_reject(self, key: str, value: Any, check: Callable[[Any], T]) -> T | None:
        try:
            return check(value)
        except (ValueError, msgspec.ValidationError):
            self._reject(key, value)
            return None

    def _reject(self, key: str, value: Any) -> None:
        problem = _("{key} can’t be {value}, so that is left out.")
        self._add_problem(problem.format(key=key, value=reprlib.repr(value)))


def _chosen_face(plain: Any) -> ChosenFace:
    chosen = msgspec.convert(plain, ChosenFace)
    if not known_face(chosen.face) or clean_name(chosen.name) != chosen.name:
        raise ValueError("face")
    return chosen


def _preset(plain: Any) -> Preset:
    preset = msgspec.convert(plain, Preset)
    if not preset.title or clean_name(preset.title) != preset.title:
        raise ValueError("title")
    if not is_game_id(preset.of):
        raise ValueError("of")
    preset.options = {key: _checked_rule(preset.of, key, value) for key, value in preset.options.items()}
    return preset


def _checked_rule(game: str, key: str, value: Any) -> Value:
    """An own game's choices are kept even if it does not offer them, since its file may change back."""
    if game in GAMES:
        return cast(Value, GAMES[game].option(key).checked(value))
    if not isinstance(value, bool | int | str):
        raise ValueError(key)
    return value


def _in_lower_case(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: each if key in _CASE_SENSITIVE else _in_lower_case(each) for key, each in value.items()}
    if isinstance(value, list):
        return [*map(_in_lower_case, value)]
    return value.lower() if isinstance(value, str) else value
