"""Sound. With no audio device, everything here quietly does nothing."""

import random
from collections import defaultdict

import pygame

from ..storage.folders import ASSETS
from ..storage.settings import Settings


class Audio:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._takes: dict[str, list[pygame.mixer.Sound]] = defaultdict(list)
        try:
            pygame.mixer.init(44100, channels=1, buffer=1024)
            for path in sorted((ASSETS / "sounds").glob("*.wav")):
                self._takes[path.stem.rpartition("-")[0]].append(pygame.mixer.Sound(path))
        except pygame.error:
            self._takes.clear()

    @property
    def available(self) -> bool:
        return bool(self._takes)

    def play(self, name: str) -> None:
        """Each time, another take at a slightly different loudness, so that it does not tire."""
        if self.available and not self._settings.muted:
            sound = random.choice(self._takes[name])
            sound.set_volume((self._settings.volume / 100) ** 1.5 * random.uniform(0.85, 1))
            sound.play()
