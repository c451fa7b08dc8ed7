"""The tour that ships with the game."""

from functools import cache

from ..text.names import COMPUTER_NAMES
from ..tournaments.tour.file import read_tour
from ..tournaments.tour.stops import Tour
from .folders import ASSETS
from .themes import THEMES

TOUR_FILE = ASSETS / "tour.toml"


@cache
def shipped_tour() -> Tour:
    """Raises ValueError if the file has a fault."""
    try:
        return read_tour(TOUR_FILE.read_bytes(), COMPUTER_NAMES, THEMES)
    except ValueError as error:
        raise ValueError(f"{TOUR_FILE}: {error}") from None
