"""A computer's move or a hint: the host's request for it, and the wait for its answer."""

from collections.abc import Sequence
from random import Random

from ..bots import BOTS, LEVELS
from ..bots.knowledge import this_hand
from ..bots.process import BotProcess
from ..engine.events import Event
from ..engine.game import Game
from ..engine.shuffle import numbers
from .messages import Advice, Think

STAND_IN_LEVEL = "normal"  # plays for a person who has left, and when a search fails
SEARCHING_LEVEL = "expert"  # the only level that is slow enough to need the bot process
MAX_SEARCH_SECONDS = 0.9
SEARCH_TIMEOUT_SECONDS = 6.0  # for a bot process that neither answers nor dies


def ask_for_move(game: Game, seat: int, number: int, level: str, lapses: int, seen: Sequence[Event]) -> Think:
    """The request for move `number`. It follows from the game's seed, so a resumed game plays on the same."""
    (luck,) = numbers(game.state.seed, f"computer {number}", 1)
    if luck % 100 < lapses:
        level = LEVELS[max(LEVELS.index(level) - 1, 0)]
    return Think(seat, number, level, game.view(seat), tuple(this_hand(seen)), luck)


class PendingBotMove:
    """A search begins at once, so that it runs while the previous move is still being shown.

    If it `is_paced`, its answer is kept until the longest search would have ended. A quick one would tell
    people that the computer had only one move to choose from.
    """

    def __init__(self, think: Think, bot_process: BotProcess, now: float, is_paced: bool) -> None:
        self.think = think
        self._bot_process = bot_process
        self._give_up_at = now + SEARCH_TIMEOUT_SECONDS
        self._task = bot_process.ask(think, Advice) if think.level == SEARCHING_LEVEL else None
        self._answer_at = now + (MAX_SEARCH_SECONDS if self._task and is_paced else 0)

    def advice(self, now: float) -> Advice | None:
        """The chosen move, or None while the search goes on. If the search fails, the stand-in answers."""
        think, task = self.think, self._task
        if now < self._answer_at:
            return None
        if task and not task.finished.done():
            if now < self._give_up_at:
                return None
            self._bot_process.stop()
        if task and task.answers:
            return task.answers[0]
        bot = BOTS[STAND_IN_LEVEL if task else think.level]
        return Advice(think.seat, think.number, bot(think.view, think.events, Random(think.luck)))
