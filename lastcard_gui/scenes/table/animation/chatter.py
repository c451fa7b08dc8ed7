"""When the characters speak: one at a time, seldom, and never the same line twice in a game."""

import math
from dataclasses import dataclass
from random import Random

from ....host.messages import Update
from ....storage.settings.values import Settings
from ....text.cast import character_at
from ....text.characters import Occasion

SPEECH_SECONDS = 2.8
FADE_SECONDS = 0.18
_PAUSE_SECONDS = 1.3  # before a remark, so that the banner for what it is about has gone
_PLAYS_BETWEEN_LINES = 5


@dataclass
class Speech:
    seat: int
    line: str  # in English
    age: float  # negative until it is shown

    @property
    def opacity(self) -> float:
        return min(1, self.age / FADE_SECONDS, (SPEECH_SECONDS - self.age) / FADE_SECONDS)


class Chatter:
    def __init__(self, settings: Settings, first: Update) -> None:
        self._settings = settings
        self._characters = {
            number: character for number, seat in enumerate(first.seats) if (character := character_at(seat))
        }
        # The seed is something that everyone can see, and that differs from deal to deal.
        self._rng = Random(f"{first.number} {first.view.top}")
        self._speech: Speech | None = None
        self._said: set[tuple[int, Occasion]] = set()
        self._plays_to_wait = 0

    @property
    def speech(self) -> Speech | None:
        """What is being said now."""
        speech = self._speech
        return speech if speech and speech.age > 0 and self._settings.chatter else None

    @property
    def idle_seconds(self) -> float:
        if not (speech := self._speech):
            return math.inf
        if speech.age < 0:
            return -speech.age
        return 0 if speech.opacity < 1 else SPEECH_SECONDS - FADE_SECONDS - speech.age

    def greet(self) -> None:
        if self._characters and not self._said:
            self._say(self._rng.choice(list(self._characters)), "greets", pause=0)

    def offer(self, seat: int, occasion: Occasion, chance: float) -> None:
        """The seat may remark on this, if it is a character's and the table has been quiet."""
        is_new = seat in self._characters and (seat, occasion) not in self._said
        if is_new and self._plays_to_wait <= 0 and not self._speech and self._rng.random() < chance:
            self._say(seat, occasion, _PAUSE_SECONDS)

    def end_game(self, winners: tuple[int, ...]) -> None:
        self.clear()
        if winners and self._characters:
            seat = self._rng.choice(
                [each for each in winners if each in self._characters] or [*self._characters]
            )
            self._say(seat, "wins" if seat in winners else "loses", pause=0)

    def count_play(self) -> None:
        self._plays_to_wait -= 1

    def clear(self) -> None:
        self._speech = None

    def advance(self, seconds: float) -> None:
        if self._speech:
            self._speech.age += seconds
            if self._speech.age >= SPEECH_SECONDS:
                self.clear()

    def _say(self, seat: int, occasion: Occasion, pause: float) -> None:
        if self._settings.chatter:
            self._speech = Speech(seat, self._characters[seat].lines[occasion], -pause)
            self._said.add((seat, occasion))
            self._plays_to_wait = _PLAYS_BETWEEN_LINES
