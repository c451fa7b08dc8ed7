"""The tour's screens.

- `map` shows the stops, which `markers` and `route` draw, and `stop` shows one stop's tables.
- `table` is a game of the tour, on which `feat_note` lies, and `result` shows what it has earned.
- `stars` draws the stars for all of them.
"""

from .map import TourMap

__all__ = ["TourMap"]
