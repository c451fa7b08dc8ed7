"""A short lesson for each game, by its standard rules. In every position, seat 0 is the learner."""

from .counted import CHECKUP, POINTS
from .europe import MAUMAU, PESTEN, SWITCH
from .first_out import COLOURS, EIGHTS, LASTCARD
from .ultima import ULTIMA
from .wildfour import WILDFOUR

LESSONS = {
    "lastcard": LASTCARD,
    "colours": COLOURS,
    "checkup": CHECKUP,
    "points": POINTS,
    "ultima": ULTIMA,
    "eights": EIGHTS,
    "wildfour": WILDFOUR,
    "maumau": MAUMAU,
    "switch": SWITCH,
    "pesten": PESTEN,
}
RIVAL = "Ada"  # the lessons' text uses this name
