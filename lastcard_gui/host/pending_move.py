"""A computer's move, or a hint, on its way."""

from random import Random

from ..bots import BOTS
from ..bots.process import BotProcess
from .host import SEARCHING_LEVEL, STAND_IN_LEVEL
from .messages import Advice, Think

PATIENCE_SECONDS = 6.0  # for a worker that neither answers nor dies


class PendingBotMove:
    """A search begins at once, so that it runs while the last move is being shown."""

    def __init__(self, think: Think, bot_process: BotProcess, now: float) -> None:
        self.think, self._bot_process, self._give_up_at = think, bot_process, now + PATIENCE_SECONDS
        self._task = bot_process.ask(think, Advice) if think.level == SEARCHING_LEVEL else None

    def advice(self, now: float) -> Advice | None:
        """None while the search goes on. If it has failed, a lesser player answers instead."""
        think, task = self.think, self._task
        if task and not task.finished.done():
            if now < self._give_up_at:
                return None
            self._bot_process.stop()
        if task and task.answers:
            return task.answers[0]
        bot = BOTS[STAND_IN_LEVEL if task else think.level]
        return Advice(think.seat, think.number, bot(think.view, think.events, Random(think.luck)))
