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
LONGEST_WAIT_SECONDS = 0.8  # for one spoken call to follow another, unless it is important
VOICE_CHANNEL = 0  # kept for speech, so that two voices cannot be heard at once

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
        self._speech_ends_at = -math.inf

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
        volume = _gain(self._settings.volume) * random.uniform(0.85, 1)
        self._last_job = _MIXER_THREAD.submit(self._play, random.choice(self._takes[name]), volume, now)
        self._release_at = now + RELEASE_SECONDS

    def speak(self, recording: Path, is_important: bool = False) -> None:
        """Play a spoken call, after any that is being spoken.

        Only one call can wait, so speech never falls far behind the game. An important call takes the
        place of the one that is waiting, and any other is dropped.
        """
        if self._is_silenced or self._settings.voice_volume == 0:
            return
        now = time.monotonic()
        volume = _gain(self._settings.volume) * _gain(self._settings.voice_volume)
        self._last_job = _MIXER_THREAD.submit(self._speak, recording, volume, is_important, now)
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
        if self._opens_in_time(asked_at):
            with suppress(pygame.error, OSError):
                sound = _load(path)
                sound.set_volume(volume)
                sound.play()

    def _speak(self, path: Path, volume: float, is_important: bool, asked_at: float) -> None:
        if not self._opens_in_time(asked_at):
            return
        channel, now = pygame.mixer.Channel(VOICE_CHANNEL), time.monotonic()
        starts_at = max(now, self._speech_ends_at) if channel.get_busy() else now
        waiting = channel.get_queue()
        if not is_important and (waiting or starts_at - now > LONGEST_WAIT_SECONDS):
            return
        with suppress(pygame.error, OSError):
            # There are too many calls to keep. The channel frees this one when it has been spoken.
            sound = pygame.mixer.Sound(path)
            sound.set_volume(volume)
            channel.queue(sound)  # an idle channel plays it at once
            self._speech_ends_at = starts_at + sound.get_length() - (waiting.get_length() if waiting else 0)

    def _opens_in_time(self, asked_at: float) -> bool:
        # Windows takes eight seconds to give up on a missing device, and `mixer.init` would freeze the
        # window for all that time. So it is called only for a device that has just been seen to open.
        self._check()
        if self._missed_at is not None:
            return False
        try:
            # With no changes allowed, SDL converts for the device, and loaded sounds suit the next one too.
            pygame.mixer.init(44100, channels=1, buffer=1024, allowedchanges=0)
        except pygame.error:
            self._missed_at = time.monotonic()
            return False
        pygame.mixer.set_reserved(VOICE_CHANNEL + 1)
        return time.monotonic() - asked_at <= LATE_SECONDS


def _gain(percent: int) -> float:
    """The curve makes a slider's steps sound about equal."""
    return math.pow(percent / 100, 1.5)


@cache
def _load(path: Path) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(path)
