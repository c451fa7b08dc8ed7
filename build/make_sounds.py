"""Write the game's sounds to assets/sounds: `python build/make_sounds.py`.

Each sound has variants, NAME-1.wav and up, so that repeating it does not tire the ear. Every tune keeps to
the pentatonic scale of C, so sounds that overlap do not clash.
"""

import struct
import wave
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from synth import (
    RATE,
    Mode,
    Signal,
    band_pass,
    damp,
    fade,
    low_pass,
    master,
    mix,
    noise,
    pitch,
    room,
    strike,
)

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
FULL_SCALE = 32_767

MARIMBA = (Mode(1, 1, 1), Mode(2, 0.06, 0.6), Mode(4, 0.25, 0.22), Mode(9.9, 0.04, 0.06))
KALIMBA = (Mode(1, 1, 1), Mode(2, 0.16, 0.5), Mode(3, 0.06, 0.3), Mode(5.9, 0.09, 0.08))
BELL = (Mode(1, 1, 1), Mode(1.003, 0.25, 1), Mode(2, 0.28, 0.6), Mode(3, 0.1, 0.35), Mode(4.2, 0.05, 0.15))
WOOD = (Mode(1, 1, 1), Mode(1.71, 0.45, 0.6), Mode(2.83, 0.25, 0.4))
CLAY = (Mode(1, 1, 1), Mode(1.47, 0.7, 0.8), Mode(2.18, 0.35, 0.55), Mode(0.41, 0.4, 0.9))
FELT = (Mode(1, 1, 1), Mode(1.6, 0.6, 0.7), Mode(2.7, 0.3, 0.5))


def about(rng: Random, value: float) -> float:
    """Near `value`, as no hand does the same thing twice."""
    return value * rng.uniform(0.9, 1.1)


def paper(rng: Random, seconds: float, start: float, end: float) -> Signal:
    """The hiss of card on card, with the harsh top taken off."""
    hiss = band_pass(noise(rng, seconds), about(rng, start), about(rng, end))
    return low_pass(low_pass(hiss, 5000), 5000)


def swish(rng: Random, seconds: float, start: float, end: float) -> Signal:
    return fade(paper(rng, seconds, start, end), seconds * about(rng, 0.4), seconds * 0.6)


def snap(rng: Random, centre: float, decay: float) -> Signal:
    """The edge of a card striking something."""
    return fade(damp(paper(rng, 6 * decay, centre, centre * 0.6), decay), 0.001, decay)


def thump(rng: Random) -> Signal:
    """The table, heard through its felt."""
    return strike(FELT, about(rng, 150), 0.014)


def tune(voice: Sequence[Mode], notes: str, beat: float, decay: float) -> Signal:
    """Play notes a beat apart. The last is stressed and rings on, so that the phrase sounds finished."""
    *opening, last = notes.split()
    return mix(
        *(
            (index * beat, 0.75, strike(voice, pitch(note), decay * 0.6))
            for index, note in enumerate(opening)
        ),
        (len(opening) * beat, 1, strike(voice, pitch(last), decay)),
    )


def deal(rng: Random, _variant: int) -> Signal:
    landing = about(rng, 0.024)
    return mix(
        (0, 0.6, swish(rng, 0.045, 3000, 1900)),
        (landing, 1, snap(rng, 1900, 0.007)),
        (landing, 0.1, thump(rng)),
    )


def slide(rng: Random, _variant: int) -> Signal:
    return mix(
        (0, 1, swish(rng, 0.18, 1100, 2700)),
        (0, 0.5, swish(rng, 0.12, 400, 600)),
        (about(rng, 0.125), 0.7, snap(rng, 2600, 0.005)),
    )


def place(rng: Random, _variant: int) -> Signal:
    return mix(
        (0, 0.5, snap(rng, 2600, 0.004)),
        (about(rng, 0.009), 1.3, snap(rng, 1300, 0.013)),
        (0.008, 0.25, thump(rng)),
        (0.02, 0.13, swish(rng, 0.09, 1900, 900)),
    )


def lift(rng: Random, _variant: int) -> Signal:
    return mix((0, 1, swish(rng, 0.055, 1300, 2800)), (0.004, 0.6, snap(rng, 1800, 0.003)))


def shuffle(rng: Random, _variant: int) -> Signal:
    """A riffle that gathers speed, then the halves pushed together and the pack tapped square."""
    riffle = 0.44
    flicks = []
    time = 0.0
    while time < riffle:
        progress = time / riffle
        swell = 0.4 + 2.4 * progress * (1 - progress)
        flicks.append((time, swell * rng.uniform(0.6, 1), snap(rng, 1700 + 1100 * progress, 0.0035)))
        time += (0.022 - 0.012 * progress) * rng.uniform(0.75, 1.25)
    return mix(
        *flicks,
        (0, 0.12, swish(rng, riffle, 600, 1000)),
        (riffle, 0.3, swish(rng, 0.16, 2200, 1100)),
        (0.6, 0.8, snap(rng, 1200, 0.009)),
        (0.6, 0.18, thump(rng)),
    )


def chips(rng: Random, variant: int) -> Signal:
    """A few chips dropped on a stack, each bounce sooner and softer than the last."""
    clacks = []
    time, gap, gain = 0.0, 0.055, 1.0
    for _ in range(4 + variant):
        clacks.append((time, gain, strike(CLAY, about(rng, 2300), 0.005, rise=0.0005)))
        clacks.append((time, gain * 1.5, snap(rng, 3000, 0.002)))
        time += about(rng, gap)
        gap *= 0.76
        gain *= about(rng, 0.78)
    return mix(*clacks, (0, 0.25, thump(rng)))


def turn(_rng: Random, variant: int) -> Signal:
    return room(tune(KALIMBA, ("G4 C5", "A4 D5")[variant], beat=0.115, decay=0.16))


def clock(_rng: Random, variant: int) -> Signal:
    return strike(WOOD, pitch(("A5", "G5")[variant]), 0.018, rise=0.001)


def call(_rng: Random, variant: int) -> Signal:
    bell = tune(BELL, ("G5 C6 E6", "A5 C6 E6")[variant], beat=0.075, decay=0.17)
    return room(mix((0, 1, bell), (0.15, 0.45, strike(MARIMBA, pitch("C5"), 0.13))))


def special(rng: Random, variant: int) -> Signal:
    flourish = tune(MARIMBA, ("C5 E5 A5", "D5 G5 A5", "C5 D5 G5")[variant], beat=0.042, decay=0.085)
    return room(mix((0, 1, flourish), (0, 0.35, swish(rng, 0.11, 900, 2600))))


def penalty(_rng: Random, variant: int) -> Signal:
    return room(tune(MARIMBA, ("G4 E4 C4", "A4 G4 D4")[variant], beat=0.09, decay=0.1))


def caught(rng: Random, _variant: int) -> Signal:
    """A hand slapped on the table, and a bright chord over it."""
    return room(
        mix(
            (0, 1.2, snap(rng, 1100, 0.016)),
            (0, 0.7, thump(rng)),
            (0.01, 0.5, tune(BELL, "E5 A5 E6", beat=0.012, decay=0.07)),
            (0.15, 0.6, strike(MARIMBA, pitch("A3"), 0.16)),
            (0.15, 0.8, tune(BELL, "A5 C6 A6", beat=0.014, decay=0.15)),
        )
    )


def jump(rng: Random, _variant: int) -> Signal:
    return mix(
        (0, 0.8, swish(rng, 0.1, 700, 3000)), (0.03, 1, tune(KALIMBA, "G5 G6", beat=0.05, decay=0.035))
    )


def challenge(rng: Random, _variant: int) -> Signal:
    """Two knocks, and a rising question."""
    knocks = [(time, 0.8, strike(WOOD, about(rng, 260), 0.014)) for time in (0, 0.09)]
    return room(mix(*knocks, (0.18, 0.8, tune(MARIMBA, "D4 A4", beat=0.09, decay=0.06))))


def flick(rng: Random, _variant: int) -> Signal:
    """A quick swish, and a tap as it reaches the seat."""
    return mix((0, 0.9, swish(rng, 0.16, 1200, 3400)), (0.19, 0.7, strike(WOOD, pitch("E5"), 0.014)))


def throw(rng: Random, _variant: int) -> Signal:
    return mix((0, 1, swish(rng, 0.28, 500, 2200)), (0, 0.16, tune(MARIMBA, "A4 E5", beat=0.05, decay=0.04)))


def hit(rng: Random, variant: int) -> Signal:
    note = strike(MARIMBA, pitch(("A3", "G3")[variant]), 0.05)
    return mix((0, 1.3, snap(rng, 1000, 0.012)), (0, 0.6, thump(rng)), (0.004, 0.7, note))


def slam(rng: Random, _variant: int) -> Signal:
    """A fist on the table, and what lies on it rattling down. The chord carries it on small speakers."""
    rattle = [(0.09 + 0.045 * index, 0.5 * 0.75**index, snap(rng, 2200, 0.004)) for index in range(6)]
    return room(
        mix(
            (0, 1.6, snap(rng, 700, 0.03)),
            (0, 0.7, strike(FELT, pitch("A2"), 0.09)),
            (0.004, 0.55, tune(MARIMBA, "A3 E4 A4", beat=0.006, decay=0.15)),
            *rattle,
        )
    )


def block(rng: Random, _variant: int) -> Signal:
    """Something bouncing off metal."""
    return room(
        mix(
            (0, 1, snap(rng, 2400, 0.006)),
            (0, 0.6, strike(CLAY, pitch("G5"), 0.05, rise=0.001)),
            (0.05, 0.5, strike(BELL, pitch("D6"), 0.09)),
        )
    )


def reverse(rng: Random, _variant: int) -> Signal:
    """A run that goes up, and comes back the way it went."""
    run = tune(KALIMBA, "C5 E5 A5 E5 C5", beat=0.055, decay=0.05)
    return mix((0, 1, run), (0, 0.6, swish(rng, 0.18, 700, 2600)), (0.16, 0.6, swish(rng, 0.2, 2600, 700)))


def again(_rng: Random, _variant: int) -> Signal:
    return tune(MARIMBA, "G5 G5", beat=0.09, decay=0.04)


def everyone(_rng: Random, _variant: int) -> Signal:
    """A market trader's handbell."""
    return room(tune(BELL, "A5 E5 A5 E5", beat=0.085, decay=0.08))


def tender(rng: Random, _variant: int) -> Signal:
    """Three knocks that call the table to order."""
    knocks = [(0.15 * index, 0.7 + 0.15 * index, strike(WOOD, about(rng, 300), 0.02)) for index in range(3)]
    return room(mix(*knocks, (0.3, 0.5, strike(MARIMBA, pitch("D4"), 0.1))))


def flourish(rng: Random, _variant: int) -> Signal:
    """A card slapped down, and a quick run up from it."""
    return room(
        mix(
            (0, 1, snap(rng, 1200, 0.014)),
            (0, 0.5, strike(MARIMBA, pitch("C4"), 0.12)),
            (0.03, 0.7, tune(BELL, "C5 E5 G5 C6 E6", beat=0.05, decay=0.13)),
        )
    )


def star(rng: Random, _variant: int) -> Signal:
    """Something small lands, and glints."""
    return room(mix((0, 0.5, snap(rng, 2200, 0.005)), (0, 1, tune(BELL, "G5 C6 G6", beat=0.04, decay=0.08))))


def refuse(rng: Random, variant: int) -> Signal:
    # Low, but not so low that a laptop's speakers lose it.
    frequency = pitch(("A3", "G3")[variant])
    return mix(
        (0, 1, strike(WOOD, frequency, 0.02)),
        (about(rng, 0.1), 0.85, strike(WOOD, frequency * 0.89, 0.024)),
    )


def click(rng: Random, variant: int) -> Signal:
    tap = strike(WOOD, pitch(("D5", "E5")[variant]), 0.008, rise=0.001)
    return mix((0, 1, tap), (0, 0.7, snap(rng, 2400, 0.002)))


def count(_rng: Random, variant: int) -> Signal:
    return strike(KALIMBA, pitch(("C6", "D6")[variant]), 0.018, rise=0.002)


def win(_rng: Random, _variant: int) -> Signal:
    """A run up to a rolled chord, with a sparkle on top."""
    return room(
        mix(
            (0, 0.8, tune(MARIMBA, "G4 C5 E5 G5", beat=0.095, decay=0.12)),
            (0, 0.4, strike(MARIMBA, pitch("C4"), 0.16)),
            (0.475, 0.55, strike(MARIMBA, pitch("E5"), 0.07)),
            (0.57, 0.6, strike(MARIMBA, pitch("C4"), 0.32)),
            (0.57, 0.45, tune(KALIMBA, "G4 E5 G5", beat=0.014, decay=0.36)),
            (0.58, 0.6, strike(BELL, pitch("C6"), 0.36)),
            (0.76, 0.16, tune(BELL, "E6 G6 C7", beat=0.095, decay=0.2)),
        )
    )


def lose(_rng: Random, _variant: int) -> Signal:
    """A fall that comes to rest on A minor."""
    return room(
        mix(
            (0, 1, tune(KALIMBA, "E5 C5 A4", beat=0.18, decay=0.23)),
            (0.36, 0.5, strike(MARIMBA, pitch("A3"), 0.26, rise=0.012)),
            (0.38, 0.3, strike(MARIMBA, pitch("E4"), 0.24, rise=0.012)),
        )
    )


class Sound(NamedTuple):
    recipe: Callable[[Random, int], Signal]  # also gives the files their name
    variants: int
    seconds: float
    level: float


# The more often a sound is heard, the quieter it is.
SOUNDS = (
    Sound(lift, 2, 0.06, -38),
    Sound(deal, 4, 0.07, -34),
    Sound(count, 2, 0.08, -31),
    Sound(click, 2, 0.05, -31),
    Sound(slide, 3, 0.19, -30),
    Sound(shuffle, 2, 0.7, -29),
    Sound(chips, 3, 0.23, -29),
    Sound(place, 4, 0.13, -29),
    Sound(refuse, 2, 0.23, -26),
    Sound(throw, 1, 0.28, -28),
    Sound(clock, 2, 0.1, -26),
    Sound(flick, 1, 0.26, -26),
    Sound(again, 1, 0.24, -25),
    Sound(hit, 2, 0.18, -24),
    Sound(reverse, 1, 0.4, -23),
    Sound(block, 1, 0.36, -22),
    Sound(everyone, 1, 0.5, -22),
    Sound(tender, 1, 0.55, -22),
    Sound(star, 1, 0.42, -22),
    Sound(jump, 1, 0.22, -23),
    Sound(challenge, 1, 0.52, -22),
    Sound(turn, 2, 0.65, -22),
    Sound(penalty, 2, 0.52, -22),
    Sound(special, 3, 0.38, -22),
    Sound(lose, 1, 1.05, -21),
    Sound(call, 2, 0.7, -19),
    Sound(caught, 1, 0.75, -19),
    Sound(flourish, 1, 0.65, -19),
    Sound(slam, 1, 0.55, -20),
    Sound(win, 1, 1.6, -17),
)


def write_wav(path: Path, signal: Signal) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        # struct refuses a sample beyond full scale, so a sound set too loud fails here instead of clipping.
        file.writeframes(struct.pack(f"={len(signal)}h", *(round(FULL_SCALE * sample) for sample in signal)))


def write_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for sound in SOUNDS:
        for variant in range(sound.variants):
            name = f"{sound.recipe.__name__}-{variant + 1}"
            # Seeded by name, so that changing one sound leaves the other files as they are.
            signal = sound.recipe(Random(name), variant)
            write_wav(folder / f"{name}.wav", master(signal, sound.seconds, sound.level))


if __name__ == "__main__":
    write_sounds(FOLDER)
