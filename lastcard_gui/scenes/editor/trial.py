"""Has computers try the game in the bot process, and begins again whenever its rules change."""

import math

from msgspec.structs import replace

from ...bots.process import BotProcess, BotTask
from ...bots.trial import Trial, TrialResult
from ...engine.files.game_file import GameFile
from ...engine.files.write import text_of
from ...engine.rules import Rules
from ...text.editor import trial_words
from ...text.local import _, local_language

_DELAY_SECONDS = 0.7  # so that a run of clicks starts one trial, and not one each
_POLL_SECONDS = 0.2
_MOST_ATTEMPTS = 3  # a table that is opened in the meantime stops the process


class BackgroundTrial:
    def __init__(self, process: BotProcess) -> None:
        self._process = process
        self._trial: Trial | None = None
        self._task: BotTask[TrialResult] | None = None
        self._result: TrialResult | None = None
        self._starts_in = math.inf
        self._attempts = 0

    @property
    def warns(self) -> bool:
        return bool(self._result and self._result.seldom_ends)

    @property
    def words(self) -> str:
        if self._result and self._trial:
            return trial_words(local_language(), self._result, self._trial.seats)
        if self._task or self._starts_in < math.inf:
            return _("Computers are trying these rules…")
        return _("The computers couldn’t try these rules.")

    def follow(self, file: GameFile, rules: Rules) -> None:
        cards = {name: replace(effect, title="") for name, effect in file.cards.items()}
        without_words = replace(file, name="?", about="", call="", cards=cards)
        trial = Trial(text_of(without_words), rules.seats, dict(rules.options))
        if trial != self._trial:
            if self._task:
                self._process.stop()
            self._trial, self._task, self._result = trial, None, None
            self._starts_in, self._attempts = _DELAY_SECONDS, 0

    def update(self, seconds: float) -> None:
        self._starts_in -= seconds
        if self._starts_in <= 0:
            self._task = self._process.ask(self._trial, TrialResult)
            self._starts_in, self._attempts = math.inf, self._attempts + 1
        if (task := self._task) and task.finished.done():
            self._task = None
            if task.finished.result():
                self._result = task.answers[-1]
            elif self._attempts < _MOST_ATTEMPTS:
                self._starts_in = _DELAY_SECONDS

    def idle_seconds(self) -> float:
        return _POLL_SECONDS if self._task else self._starts_in
