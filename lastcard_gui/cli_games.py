"""The command line's `--game` and `--rule`, and the part of its help that lists their values."""

import os
from pathlib import Path
from typing import Any

from .engine.files.faults import Fault
from .engine.files.read import read_game
from .engine.games import GAMES, is_game_id, variant
from .engine.house_rules import FOR_FILES
from .engine.options import Option, Value, spelled
from .engine.variant import Variant
from .storage.files import UnreadableFile
from .storage.own_games.folder import GameFolder
from .storage.own_games.reading import read_text, refusal_words

_HELP_WIDTH = 100
_USUAL = {option.key: option for option in FOR_FILES}


def find_game(typed: str, folder: GameFolder, bring_in: bool) -> Variant:
    """The game with this id, or in the file at this path. Raises ValueError, and writes nothing.

    With `bring_in`, a file's game joins those in `folder`, to be stored when the window opens.
    """
    if game := GAMES.get(typed) or (folder.find(typed) if is_game_id(typed) else None):
        return game
    if folder.problems:
        raise ValueError(folder.problems[0])
    if not os.path.lexists(typed):
        raise ValueError(f"--game takes a game file or one of {', '.join(GAMES)}; there is no {typed!r}")
    try:
        text = read_text(Path(typed))
        return folder.admit(text) if bring_in else variant(read_game(text))
    except (OSError, UnreadableFile, Fault) as error:
        raise ValueError(refusal_words(typed, error)) from None


def parse_rules(game: Variant, typed: list[str]) -> dict[str, Value]:
    """Raises ValueError."""
    rules = {}
    for rule in typed:
        key, equals, value = rule.partition("=")
        if not equals:
            raise ValueError(f"--rule takes KEY=VALUE, not {rule!r}")
        option = game.option(key.strip())
        rules[option.key] = option.parse(value)
    return rules


def rules_help() -> str:
    """Each usual rule is explained once, and a game lists only how it differs."""
    lines = ["the usual rules, which every game file has, beside its own switches:"]
    for option in FOR_FILES:
        lines += _described(option)
    for game in GAMES.values():
        lines += ["", f"rules of {game.id}:", *_wrapped(_usual_rules_of(game), "  ")]
        for option in game.options:
            if not _is_usual(option):
                lines += _described(option)
    return "\n".join(lines).translate(str.maketrans("“”’", '""\''))  # for consoles that are not Unicode


def _is_usual(option: Option[Any]) -> bool:
    return option.key in _USUAL and {*option.choices} == {*_USUAL[option.key].choices}


def _usual_rules_of(game: Variant) -> str:
    usual = [option for option in game.options if _is_usual(option)]
    lacking = [key for key in _USUAL if all(option.key != key for option in usual)]
    if len(lacking) > len(usual):
        words = f"of the usual rules: {', '.join(option.key for option in usual)}" if usual else ""
    else:
        words = "the usual rules" + (f" except {', '.join(lacking)}" if lacking else "")
    changed = [each for each in usual if each.default != _USUAL[each.key].default]
    defaults = ", ".join(f"{option.key}={spelled(option.default)}" for option in changed)
    return f"{words}; by default {defaults}" if defaults else words


def _described(option: Option[Any]) -> list[str]:
    values = f"  {option.key}: {option.spelled_choices} (default {spelled(option.default)})"
    return [values, *_wrapped(option.explanation or option.title, " " * 6)]


def _wrapped(words: str, indent: str) -> list[str]:
    import textwrap  # only the help needs it, so it should not slow every start

    return textwrap.wrap(words, _HELP_WIDTH, initial_indent=indent, subsequent_indent=indent)
