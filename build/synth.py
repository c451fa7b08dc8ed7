"""Building blocks for the game's sounds: noise, filters, struck notes, mixing and levelling.

Times are in seconds, frequencies in hertz and levels in decibels below full scale.
"""

import cmath
import math
import operator
from collections.abc import Sequence
from itertools import accumulate, repeat
from random import Random
from typing import NamedTuple

RATE = 44_100

Signal = list[float]


class Mode(NamedTuple):
    """One way in which a struck object rings."""

    ratio: float  # to the fundamental frequency
    gain: float
    life: float  # as a share of the fundamental's decay time


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def pitch(note: str) -> float:
    """The frequency of a natural note, such as "A4"."""
    semitones = "C D EF G A B".index(note[0]) + 12 * int(note[1:])
    return 440 * math.pow(2, (semitones - 57) / 12)


def noise(rng: Random, seconds: float) -> Signal:
    return [rng.uniform(-1, 1) for _ in range(frames(seconds))]


def low_pass(signal: Signal, cutoff: float) -> Signal:
    """A gentle slope, of 6 dB an octave."""
    pull = 1 - math.exp(-math.tau * cutoff / RATE)
    level = 0.0
    return [level := level + pull * (sample - level) for sample in signal]


def high_pass(signal: Signal, cutoff: float) -> Signal:
    return [sample - low for sample, low in zip(signal, low_pass(signal, cutoff), strict=True)]


def band_pass(signal: Signal, start: float, end: float) -> Signal:
    """A broad band whose centre glides from `start` to `end` (a state-variable filter)."""
    low = band = 0.0
    passed = []
    for index, sample in enumerate(signal):
        centre = start + (end - start) * index / len(signal)
        step = 2 * math.sin(math.pi * centre / RATE)
        low += step * band
        band += step * (sample - low - band)
        passed.append(band)
    return passed


def fade(signal: Signal, rise: float, fall: float) -> Signal:
    """Ease in from silence and out to it, since a sudden edge is heard as a click."""
    faded = signal.copy()
    for index, gain in enumerate(_ramp(rise)):
        faded[index] *= gain
    for index, gain in enumerate(_ramp(fall)):
        faded[-1 - index] *= gain
    return faded


def _ramp(seconds: float) -> Signal:
    count = frames(seconds)
    return [(1 - math.cos(math.pi * index / count)) / 2 for index in range(count)]


def damp(signal: Signal, decay: float) -> Signal:
    """Die away, by a factor of e every `decay` seconds."""
    return [sample * math.exp(-index / (decay * RATE)) for index, sample in enumerate(signal)]


def strike(modes: Sequence[Mode], frequency: float, decay: float, rise: float = 0.003) -> Signal:
    """A struck object, left to ring out. A longer `rise` is a softer mallet."""
    partials = ((0, mode.gain, _ring(frequency * mode.ratio, decay * mode.life)) for mode in modes)
    return fade(mix(*partials), rise, 0)


def _ring(frequency: float, decay: float) -> Signal:
    """A dying sine, as a point spiralling inward: much quicker than a sin and an exp for each sample."""
    step = cmath.exp(complex(-1 / decay, math.tau * frequency) / RATE)
    spiral = accumulate(repeat(step, frames(5 * decay)), operator.mul)
    return fade([point.imag for point in spiral], 0, decay / 2)


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Add up parts, each given as (start, gain, signal)."""
    mixed = [0.0] * max(frames(start) + len(signal) for start, _, signal in parts)
    for start, gain, signal in parts:
        span = slice(frames(start), frames(start) + len(signal))
        mixed[span] = [under + gain * sample for under, sample in zip(mixed[span], signal, strict=True)]
    return mixed


def room(signal: Signal) -> Signal:
    """Add a few dull reflections, unevenly spaced so that they have no pitch of their own."""
    dull = low_pass(signal, 2200)
    reflections = ((0.023, 0.13), (0.041, -0.1), (0.067, 0.08), (0.109, -0.06), (0.163, 0.04))
    return mix((0, 1, signal), *((delay, gain, dull) for delay, gain in reflections))


def loudness(signal: Signal) -> float:
    """The level of the loudest tenth of a second, with the bass discounted as the ear discounts it."""
    window = frames(0.1)
    energy = [0.0] * window + list(accumulate(sample * sample for sample in high_pass(signal, 200)))
    loudest = max(map(operator.sub, energy[window:], energy))
    return 10 * math.log10(loudest / window)


def master(signal: Signal, seconds: float, level: float) -> Signal:
    """Fit a signal to its length, free it of rumble and offset, and bring it to its loudness."""
    count = frames(seconds)
    fitted = (signal + [0.0] * count)[:count]
    # The attack is eased before the filter, because easing it afterwards would bring an offset back.
    clean = fade(high_pass(fade(fitted, 0.001, 0), 50), 0, seconds / 3)
    gain = math.pow(10, (level - loudness(clean)) / 20)
    return [gain * sample for sample in clean]
