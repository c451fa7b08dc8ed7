"""The table of figures and targets that a benchmark ends with, and the settings under which they count."""

from argparse import ArgumentParser
from collections.abc import Iterable
from typing import NamedTuple

from lastcard_gui.storage.themes import THEMES, theme

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
SIZES = {"1080": FULL_HD, "2160": ULTRA_HD}


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    must: float | None = None
    aim: float | None = None

    @property
    def verdict(self) -> str:
        if self.must is None:
            return ""
        if self.value > self.must:
            return "MISSED"
        return "met, but not the aim" if self.aim and self.value > self.aim else "met"


def print_figures(figures: Iterable[Figure]) -> None:
    print("\n| Figure | Measured | Must | Aim | Verdict |\n|---|---|---|---|---|")
    for figure in figures:
        amounts = (
            "" if each is None else f"{each:.3g} {figure.unit}"
            for each in (figure.value, figure.must, figure.aim)
        )
        print("|", " | ".join((figure.name, *amounts, figure.verdict)), "|")


def everything_on() -> dict[str, object]:
    """The settings that cost the most: sound, voices, chatter, dimmed cards, and a drawn place."""
    place = next(name for name in THEMES if theme(name).place)
    return {"theme": place, "muted": False, "voice_volume": 80, "chatter": True, "show_playable": True}


def new_parser(description: str | None) -> ArgumentParser:
    parser = ArgumentParser(description=description)
    parser.add_argument("--size", choices=SIZES, help="the window's height (default: each in turn)")
    parser.add_argument("--short", action="store_true", help="measure less, for a quick look")
    return parser


def chosen_sizes(height: str | None) -> list[tuple[int, int]]:
    return [SIZES[height]] if height else [*SIZES.values()]


def size_name(size: tuple[int, int]) -> str:
    return f"{size[0]}×{size[1]}"
