"""Every call has its recording, and each is clean. What each says is checked by build/make_voices.py."""

import json
import math
from array import array
from pathlib import Path

import pygame
import pytest

from lastcard_gui.storage.languages import languages
from lastcard_gui.storage.recordings import FOLDER, file_name, recording_of
from lastcard_gui.storage.settings.values import Settings
from lastcard_gui.ui.sound import Audio
from voices.calls import UNSPOKEN, calls

CHECKS = json.loads((Path(__file__).parents[2] / "build" / "voices" / "heard.json").read_bytes())
FILES = sorted(FOLDER.glob("*/*/*.mp3"))
RATE, FULL_SCALE = 24_000, 32_767

each_voice = pytest.mark.parametrize("voice", ["woman", "man"])
each_language = pytest.mark.parametrize("code", ["en", "es"])


@pytest.fixture
def mixer():
    Audio(Settings()).close()  # an earlier test may have left the mixer open
    pygame.mixer.init(RATE, channels=1, allowedchanges=0)
    yield
    pygame.mixer.quit()


def level(samples):
    return math.hypot(*samples) / math.sqrt(len(samples)) / FULL_SCALE


@each_voice
@each_language
def test_every_call_of_the_shipped_games_is_recorded_or_listed_as_unspoken(code, voice):
    language = languages()[code]
    missing = [words for words in calls(language) if not recording_of(words, voice, language)]
    names = {f"{code}/{voice}/{file_name(words)}" for words in missing}
    assert names <= UNSPOKEN, "run python build/run.py voices"


def test_the_files_are_those_that_the_recogniser_understood():
    passed = {name for name, check in CHECKS.items() if "heard" in check}
    assert {path.relative_to(FOLDER).as_posix() for path in FILES} == passed


def test_the_voices_are_small():
    assert sum(path.stat().st_size for path in FILES) < 1_500_000


@each_voice
@each_language
def test_recordings_are_level_short_and_neither_clipped_nor_cut_off(mixer, code, voice):
    paths = sorted((FOLDER / code / voice).iterdir())
    assert paths
    for path in paths:
        samples = array("h", pygame.mixer.Sound(path).get_raw())
        assert 0.25 < len(samples) / RATE < 1.7, path
        assert 0.07 < level(samples) < 0.09, path
        assert max(max(samples), -min(samples)) < 0.9 * FULL_SCALE, path
        assert max(level(samples[:24]), level(samples[-24:])) < 0.005, f"{path} starts or ends with a click"
        ends = samples[: RATE // 5], samples[-RATE // 4 :]
        assert min(map(level, ends)) > 0.002, f"{path} starts or ends with a long silence"
