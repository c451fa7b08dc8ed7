"""The committed sounds are what build/make_sounds.py writes, and are clean."""

import wave
from array import array
from pathlib import Path
from statistics import fmean

import pytest

ROOT = Path(__file__).resolve().parents[2]
FILES = sorted((ROOT / "assets" / "sounds").glob("*.wav"))
FULL_SCALE = 32_767

each_file = pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)


def read(path):
    with wave.open(str(path)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 44_100)
        return array("h", file.readframes(file.getnframes()))


def peak(samples):
    return max(map(abs, samples))


@pytest.mark.slow
def test_committed_sounds_are_what_the_script_writes(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "build")
    from make_sounds import write_sounds

    write_sounds(tmp_path)

    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in FILES}
    for path in FILES:
        pairs = zip(read(path), read(tmp_path / path.name), strict=True)
        # Another platform's sin and exp may round differently.
        assert peak(old - new for old, new in pairs) <= 2, f"{path.name} is stale: run build/make_sounds.py"


def test_sounds_are_small():
    assert sum(path.stat().st_size for path in FILES) < 1_600_000


def test_no_variant_repeats_another():
    assert len({path.read_bytes() for path in FILES}) == len(FILES)


@each_file
def test_sound_is_audible_with_room_to_overlap_another(path):
    assert 0.02 < peak(read(path)) / FULL_SCALE < 0.5


@each_file
def test_sound_starts_and_ends_without_a_click(path):
    samples = read(path)
    assert samples[0] == samples[-1] == 0
    assert peak(samples[:5]) < 0.01 * peak(samples)
    assert peak(samples[-44:]) < 0.01 * peak(samples)


@each_file
def test_sound_has_no_offset(path):
    assert abs(fmean(read(path))) < 0.0002 * FULL_SCALE
