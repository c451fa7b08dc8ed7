"""A computer's move, or a hint, on its way."""

from random import Random

from ..bots import BOTS
from .host import SEARCHING_LEVEL, STAND_IN_LEVEL
from .messages import Advice, Think
from .thinker import Thinker

PATIENCE_SECONDS = 6.0  # for a worker that neither answers nor dies


class Pondering:
    """A search begins at once, so that it runs while the last move is being shown."""

    def __init__(self, think: Think, thinker: Thinker, now: float) -> None:
        self.think, self._thinker, self._give_up_at = think, thinker, now + PATIENCE_SECONDS
        self._errand = thinker.ask(think) if think.level == SEARCHING_LEVEL else None

    def advice(self, now: float) -> Advice | None:
        """None while the search goes on. If it has failed, a lesser player answers instead."""
        think, errand = self.think, self._errand
        if errand and not errand.finished.done():
            if now < self._give_up_at:
                return None
            self._thinker.stop()
        if errand and errand.answers and isinstance(errand.answers[0], Advice):
            return errand.answers[0]
        bot = BOTS[STAND_IN_LEVEL if errand else think.level]
        return Advice(think.seat, think.number, bot(think.view, think.events, Random(think.luck)))
