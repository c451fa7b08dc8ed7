"""A short lesson for each game, by its standard rules. In every position, seat 0 is the learner."""

from .counted import CHECKUP, POINTS
from .first_out import COLOURS, EIGHTS, LASTCARD
from .ultima import ULTIMA

LESSONS = {
    "lastcard": LASTCARD,
    "colours": COLOURS,
    "checkup": CHECKUP,
    "points": POINTS,
    "ultima": ULTIMA,
    "eights": EIGHTS,
}
RIVAL = "Ada"  # the lessons' text uses this name
