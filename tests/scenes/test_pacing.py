"""Frames come as often as the display shows them, and evenly."""

from itertools import pairwise
from random import Random

import pygame
import pytest

from lastcard_gui.shell.pacing import FramePacer, frame_seconds
from lastcard_gui.ui import sdl


@pytest.mark.parametrize(
    ("reported", "rate"), [(60, 60), (144, 144), (30, 30), (59, 59.94), (0, 60), (1, 60)]
)
def test_the_rate_is_the_displays_or_else_the_usual_one(reported, rate):
    assert 1 / frame_seconds(reported) == pytest.approx(rate, abs=0.001)


def test_the_rate_follows_the_window_to_another_display(start, monkeypatch):
    desktop = start().app._desktop
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [75, 144])
    assert desktop.frame_seconds == 1 / 75
    for index, rate in ((1, 144), (-1, 60), (2, 60)):  # -1 is SDL's failure, and 2 has been unplugged
        monkeypatch.setattr(sdl.SDL, "SDL_GetWindowDisplayIndex", lambda _window, index=index: index)
        assert desktop.frame_seconds == 1 / rate


def frame_starts(work_seconds, interval):
    """When each frame begins, if every sleep overruns by up to a millisecond."""
    pacer, rng, starts = FramePacer(), Random(1), [100.0]
    for work in work_seconds:
        now = starts[-1] + work
        starts.append(now + pacer.seconds_to_wait(starts[-1], now, interval) + rng.uniform(0, 0.001))
    return starts


def test_sleeps_that_overrun_do_not_add_up():
    starts = frame_starts([0.002] * 1440, 1 / 144)
    assert starts[-1] - starts[0] == pytest.approx(10, abs=0.002)


def test_frames_do_not_hurry_after_a_slow_one():
    starts = frame_starts([0.002, 0.1, *[0.002] * 10], 1 / 60)
    assert min(later - earlier for earlier, later in pairwise(starts)) > 1 / 60 - 0.001
