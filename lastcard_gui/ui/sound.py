"""Sound. An open audio device keeps some computers from sleeping, so it is open only while it is in use."""

import math
import random
import time
from collections import defaultdict
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import cache
from pathlib import Path

import pygame

from ..storage.folders import ASSETS
from ..storage.settings.values import Settings
from . import sdl

RELEASE_SECONDS = 30.0  # of silence, after which the device is closed
RETRY_SECONDS = 20.0  # between tries of a missing device
LATE_SECONDS = 0.5  # a sound delayed for longer would not match the picture, so it is dropped
ANSWER_SECONDS = 0.5  # the longest that `available` waits for a device that has never been tried

# Opening and closing a device take too long for a frame. A process has only one mixer, so one thread
# makes every call to it, in order.
_MIXER_THREAD = ThreadPoolExecutor(1, "audio")


class Audio:
    """With no audio device, everything here quietly does nothing."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._takes: dict[str, list[Path]] = defaultdict(list)  # each sound has several recordings
        for path in sorted((ASSETS / "sounds").glob("*.wav")):
            self._takes[path.stem.rpartition("-")[0]].append(path)
        self._last_job: Future[None] | None = None
        self._release_at = math.inf
        self._missed_at: float | None = None

    @property
    def available(self) -> bool:
        """False if there was no device at the last try. Reading this starts another try if one is due."""
        if not self._last_job:
            self._last_job = _MIXER_THREAD.submit(self._check)
            wait([self._last_job], ANSWER_SECONDS)
        elif self._missed_at is not None:
            self._last_job = _MIXER_THREAD.submit(self._check)
        return self._missed_at is None

    def play(self, name: str) -> None:
        """Play a random recording of a sound at a slightly random loudness, so that repeats do not grate."""
        if self._is_silenced:
            return
        now = time.monotonic()
        volume = (self._settings.volume / 100) ** 1.5 * random.uniform(0.85, 1)
        self._last_job = _MIXER_THREAD.submit(self._play, random.choice(self._takes[name]), volume, now)
        self._release_at = now + RELEASE_SECONDS

    def update(self) -> None:
        if self.idle_seconds() == 0:
            self._release()

    def idle_seconds(self) -> float:
        """How long until `update` must be called to release the device."""
        if self._is_silenced and self._release_at < math.inf:
            return 0
        return max(0, self._release_at - time.monotonic())

    def finish(self) -> None:
        """Wait until the mixer's thread has done everything asked of it so far."""
        if self._last_job:
            self._last_job.result()

    def close(self) -> None:
        self._release()
        self.finish()

    @property
    def _is_silenced(self) -> bool:
        return self._settings.muted or self._settings.volume == 0

    def _release(self) -> None:
        self._release_at = math.inf
        self._last_job = _MIXER_THREAD.submit(pygame.mixer.quit)

    # The methods below run on the mixer's thread.

    def _check(self) -> None:
        if self._missed_at is None or time.monotonic() >= self._missed_at + RETRY_SECONDS:
            is_there = pygame.mixer.get_init() or sdl.audio_device_opens()
            self._missed_at = None if is_there else time.monotonic()

    def _play(self, path: Path, volume: float, asked_at: float) -> None:
        # Windows takes eight seconds to give up on a missing device, and `mixer.init` would freeze the
        # window for all that time. So it is called only for a device that has just been seen to open.
        self._check()
        if self._missed_at is not None:
            return
        try:
            # With no changes allowed, SDL converts for the device, and loaded sounds suit the next one too.
            pygame.mixer.init(44100, channels=1, buffer=1024, allowedchanges=0)
        except pygame.error:
            self._missed_at = time.monotonic()
            return
        if time.monotonic() - asked_at <= LATE_SECONDS:
            with suppress(pygame.error, OSError):
                sound = _load(path)
                sound.set_volume(volume)
                sound.play()


@cache
def _load(path: Path) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(path)
