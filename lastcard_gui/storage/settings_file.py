"""The settings file. Whatever is valid in it is used, and a file with anything else is never overwritten."""

import json
import re
import reprlib
import unicodedata
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from ..bots import LEVELS
from ..engine.games import GAMES, variant
from ..engine.options import Value
from ..text.i18n import N_, _
from ..text.names import clean_name, printable
from .files import editor_text, spare_name, write_atomically
from .folders import settings_folder
from .languages import SYSTEM, catalogues
from .settings import MOST_SEATS, GameMinutes, Preset, Settings, TurnSeconds
from .themes import THEMES

VERSION = 1
LARGEST_FILE = 256 * 1024

T = TypeVar("T")

_TYPES = {field.name: field.type for field in msgspec.structs.fields(Settings)}
_CHOICES: dict[str, Collection[str]] = {"game": GAMES, "level": LEVELS, "theme": THEMES}
_CLOCKS = {"turn_seconds": TurnSeconds, "game_minutes": GameMinutes}


class SettingsFile:
    def __init__(self, path: Path | None = None) -> None:
        self.path = path or settings_folder() / "settings.json"
        self._problems: list[tuple[str, dict[str, object]]] = []
        self.settings = Settings()
        for key, value in self._read().items():
            self._take(key, value)
        self.original = spare_name(self.path) if self.problems else None  # where the first save will move it
        self._saved = msgspec.to_builtins(self.settings)

    @property
    def problems(self) -> list[str]:
        """Worded when asked for, since the language is itself a setting."""
        return [_(words).format(**details) for words, details in self._problems]

    @property
    def folder_name(self) -> str:
        """The folder, fit to be shown: a path can hold anything."""
        return printable(str(self.path.parent))

    def save(self) -> None:
        """Raises OSError if it cannot write. What another copy has changed, and this one has not, stays."""
        ours, found = msgspec.to_builtins(self.settings), SettingsFile(self.path)
        theirs = found._saved if self.path.exists() and not found.original else ours
        values = {key: theirs[key] if value == self._saved[key] else value for key, value in ours.items()}
        data = msgspec.json.format(msgspec.json.encode({"version": VERSION, **values}))
        write_atomically(self.path, data + b"\n", found.original)
        self.original, self._saved = None, ours

    def _note(self, words: str, **details: object) -> None:
        self._problems.append((words, details))

    def _read(self) -> dict[str, Any]:
        try:
            with self.path.open("rb") as file:
                data = file.read(LARGEST_FILE + 1)
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            self._note(N_("The file could not be read ({reason})."), reason=error.strerror)
            return {}
        if len(data) > LARGEST_FILE:
            self._note(N_("The file is too large to be a settings file."))
            return {}
        text = editor_text(data)
        try:
            if isinstance(values := json.loads(text), dict):
                return values
            line = 1
        except (ValueError, RecursionError) as error:
            line = getattr(error, "lineno", 1)
        self._note(N_("The file is damaged at line {line}; what could be read is used."), line=line)
        return _salvage(text)

    def _take(self, key: str, value: Any) -> None:
        if key == "version":
            if value != VERSION:
                self._note(N_("The file is from another version of the game."))
        elif key not in _TYPES:
            self._note(N_("There is no setting called {key}."), key=reprlib.repr(key))
        elif (checked := self._try(key, value, lambda value: self._checked(key, value))) is not None:
            setattr(self.settings, key, checked)

    def _checked(self, key: str, value: Any) -> object:
        if key == "rules":
            return self._by_game(key, value, self._rules)
        if key in _CLOCKS:
            return self._by_game(key, value, lambda _game, amount: msgspec.convert(amount, _CLOCKS[key]))
        if key == "presets":
            presets = (self._try(key, each, _preset) for each in msgspec.convert(value, list[Any]))
            return [preset for preset in presets if preset]
        if key == "levels" and not (isinstance(value, list) and all(level in LEVELS for level in value)):
            raise ValueError(key)
        if key == "server" and isinstance(value, str) and printable(value) != value:
            raise ValueError(key)
        if key == "language" and value not in (SYSTEM, *catalogues()):
            raise ValueError(key)
        if key == "names" and isinstance(value, list):
            value = self._names(value)
        checked = msgspec.convert(value, _TYPES[key])
        if key in _CHOICES and checked not in _CHOICES[key]:
            raise ValueError(key)
        return checked

    def _by_game(self, key: str, value: Any, check: Callable[[str, Any], T]) -> dict[str, T]:
        def entry(game: str) -> T | None:
            if game not in GAMES:
                self._note(N_("There is no game called {game}."), game=reprlib.repr(game))
                return None
            return self._try(f"{key}.{game}", value[game], lambda each: check(game, each))

        entries = {game: entry(game) for game in msgspec.convert(value, dict[str, Any])}
        return {game: each for game, each in entries.items() if each is not None}

    def _rules(self, game: str, chosen: Any) -> dict[str, Value]:
        rules = {}
        for key, value in msgspec.convert(chosen, dict[str, Any]).items():
            try:
                rules[key] = GAMES[game].option(key).checked(value)
            except ValueError:
                self._reject(f"rules.{game}.{reprlib.repr(key)[1:-1]}", value)
        return rules

    def _names(self, typed: list[Any]) -> list[str]:
        names = [clean_name(name) if isinstance(name, str) else "" for name in typed]
        for given, name in zip(typed, names, strict=True):
            if not isinstance(given, str) or unicodedata.normalize("NFC", given) != name:
                changed = N_("The name {given} is shown as {name}.")
                self._note(changed, given=reprlib.repr(given), name=repr(name))
        if len(names) > MOST_SEATS:
            self._note(N_("Only the first {count} people have a seat."), count=MOST_SEATS)
        return names[:MOST_SEATS]

    def _try(self, key: str, value: Any, check: Callable[[Any], T]) -> T | None:
        try:
            return check(value)
        except (ValueError, msgspec.ValidationError):
            self._reject(key, value)
            return None

    def _reject(self, key: str, value: Any) -> None:
        problem = N_("{key} can’t be {value}; the standard is used.")
        self._note(problem, key=key, value=reprlib.repr(value))


def _preset(plain: Any) -> Preset:
    preset = msgspec.convert(plain, Preset)
    if not preset.title or clean_name(preset.title) != preset.title:
        raise ValueError("title")
    game = variant(preset.of)
    preset.options = {key: game.option(key).checked(value) for key, value in preset.options.items()}
    return preset


def _salvage(text: str) -> dict[str, Any]:
    """The settings that still stand whole in broken JSON. No nested key is spelled like a setting."""
    values = {}
    text = re.sub(r"(?m)^\s*(//|#).*$", "", text)  # comments, and then trailing commas
    text = re.sub(r",(?=\s*[]}]\s*(?:[]},]|$))", "", text)
    for key in _TYPES:
        if found := re.search(rf'"{key}"\s*:\s*', text):
            with suppress(ValueError, RecursionError):
                value, end = json.JSONDecoder().raw_decode(text, found.end())
                if end < len(text):  # a number at the very end may have been cut short
                    values[key] = value
    return values
