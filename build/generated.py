"""Writes a folder of generated drawings."""

from collections.abc import Mapping
from pathlib import Path


def write_drawings(folder: Path, files: Mapping[str, str]) -> None:
    """`files` has each file's text, by its path inside the folder. Any other SVG file there is deleted."""
    for stale in folder.rglob("*.svg"):
        stale.unlink()
    for name, text in files.items():
        target = folder / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text, encoding="utf-8", newline="\n")
