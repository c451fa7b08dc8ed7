"""Turns a `GameFile` into text."""

import msgspec

from .game_file import GameFile
from .read import VERSION


def text_of(file: GameFile) -> str:
    """Keys that have their defaults are left out."""
    document = {"version": VERSION, "name": file.name, "about": file.about} | msgspec.to_builtins(file)
    return msgspec.toml.encode(document).decode()
