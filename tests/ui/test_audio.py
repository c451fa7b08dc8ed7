import math
import threading

import pygame
import pytest

from lastcard_gui import app as app_module
from lastcard_gui.storage.recordings import FOLDER
from lastcard_gui.storage.settings.values import Settings
from lastcard_gui.ui import sdl
from lastcard_gui.ui import sound as audio_module
from lastcard_gui.ui.sound import LATE_SECONDS, RELEASE_SECONDS, RETRY_SECONDS, VOICE_CHANNEL, Audio
from tests.player import Player


class Clock:
    """Stands in for the `time` module."""

    now = 0.0

    def monotonic(self):
        return self.now

    perf_counter = monotonic

    def sleep(self, seconds):
        self.now += seconds


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(audio_module, "time", clock := Clock())
    return clock


@pytest.fixture
def settings():
    return Settings()


@pytest.fixture
def audio(settings, clock):
    Audio(settings).close()  # an earlier test may have left the mixer open
    yield (audio := Audio(settings))
    audio.close()


def is_open(audio):
    audio.update()
    audio.finish()
    return bool(pygame.mixer.get_init())


def is_heard(audio):
    audio.play("win")
    return is_open(audio) and pygame.mixer.get_busy()


def test_the_device_is_opened_by_the_first_sound(audio):
    assert audio.available
    assert (is_open(audio), audio.idle_seconds()) == (False, math.inf)
    assert is_heard(audio)


@pytest.mark.parametrize(("name", "value"), [("muted", True), ("volume", 0)])
def test_silencing_releases_the_device_and_keeps_it_closed(audio, settings, name, value):
    assert is_heard(audio)
    setattr(settings, name, value)
    assert not is_open(audio)
    audio.play("win")
    assert (is_open(audio), audio.available, audio.idle_seconds()) == (False, True, math.inf)


def test_the_device_is_released_after_a_silence_and_opened_again(audio, clock):
    for _ in range(2):
        assert is_heard(audio)
        clock.sleep(RELEASE_SECONDS - 1)
        assert (is_open(audio), audio.idle_seconds()) == (True, 1)
    clock.sleep(1)
    assert (is_open(audio), audio.available, audio.idle_seconds()) == (False, True, math.inf)
    assert is_heard(audio)


@pytest.mark.parametrize("reason_to_try", [is_heard, lambda audio: audio.available], ids=["sound", "asking"])
def test_a_missing_device_is_tried_again_but_not_at_once(audio, clock, monkeypatch, reason_to_try):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    assert (is_heard(audio), audio.available) == (False, False)
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    assert not is_heard(audio)
    clock.sleep(RETRY_SECONDS)
    reason_to_try(audio)
    audio.finish()
    assert (audio.available, is_heard(audio)) == (True, True)


def test_a_slow_device_holds_up_no_frame_and_its_late_sound_is_dropped(audio, clock, monkeypatch):
    answer = threading.Event()
    monkeypatch.setattr(sdl, "audio_device_opens", lambda: answer.wait(30))
    audio.play("win")
    audio.update()
    assert audio.available
    clock.sleep(LATE_SECONDS + 1)
    answer.set()
    assert (is_open(audio), pygame.mixer.get_busy()) == (True, False)


def test_pygame_is_never_asked_for_a_missing_device_since_it_would_hold_the_gil(audio, monkeypatch):
    tries = []
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    monkeypatch.setattr(pygame.mixer, "init", lambda *args, **options: tries.append(args))
    assert (is_heard(audio), tries) == (False, [])


def test_a_sleeping_loop_wakes_to_release_the_device(audio, clock, monkeypatch):
    player = Player()
    assert is_heard(player.shell.audio)

    def sleep(seconds):
        clock.now += seconds
        if clock.now > RELEASE_SECONDS + 1:
            player.shell.closing = True
            player.post(pygame.USEREVENT)

    monkeypatch.setattr(clock, "sleep", sleep)
    monkeypatch.setattr(app_module, "time", clock)
    monkeypatch.setattr(app_module, "sleep_unless_woken", sleep)
    player.app._loop()
    player.shell.audio.finish()
    player.close()
    assert not pygame.mixer.get_init()


def speak(audio, name, is_important=False):
    audio.speak(FOLDER / "en" / "woman" / f"{name}.mp3", is_important)
    if is_open(audio):
        pygame.mixer.pause()  # so that what is heard does not depend on how fast the test runs


def calls_heard(*names):
    """Which of these is being spoken, and which waits."""
    known = {pygame.mixer.Sound(FOLDER / "en" / "woman" / f"{name}.mp3").get_raw(): name for name in names}
    channel = pygame.mixer.Channel(VOICE_CHANNEL)
    return [known[sound.get_raw()] for sound in (channel.get_sound(), channel.get_queue()) if sound]


def test_one_call_is_spoken_at_a_time_and_only_one_waits(audio, clock):
    names = ("red", "blue", "hearts", "last-card")
    for name in names[:3]:
        speak(audio, name)
        clock.sleep(0.2)
    assert calls_heard(*names) == ["red", "blue"]
    speak(audio, "last-card", is_important=True)
    assert calls_heard(*names) == ["red", "last-card"]
    assert sum(pygame.mixer.Channel(each).get_busy() for each in range(pygame.mixer.get_num_channels())) == 1


def test_a_call_that_would_come_too_late_is_dropped(audio, clock):
    names = ("general-market", "red", "blue")
    speak(audio, "general-market")
    speak(audio, "red")
    clock.sleep(0.6)
    speak(audio, "blue")
    assert calls_heard(*names) == ["general-market", "blue"]


def test_the_sounds_of_cards_leave_room_for_a_voice(audio):
    for _ in range(20):
        audio.play("win")
    speak(audio, "red")
    assert calls_heard("red") == ["red"]


@pytest.mark.parametrize(("name", "value"), [("muted", True), ("volume", 0), ("voice_volume", 0)])
def test_silenced_voices_do_not_open_the_device(audio, settings, name, value):
    setattr(settings, name, value)
    speak(audio, "red")
    assert not is_open(audio)


def test_voices_follow_both_sliders_and_let_the_device_go(audio, settings, clock):
    volumes = []
    for settings.volume, settings.voice_volume in ((100, 100), (100, 25), (25, 100)):
        speak(audio, "red")
        volumes.append(pygame.mixer.Channel(VOICE_CHANNEL).get_sound().get_volume())
        clock.sleep(RELEASE_SECONDS)
        assert not is_open(audio)
    assert volumes == [1, 0.125, 0.125]
