"""Makes the spoken calls in assets/voices, and checks each with a speech recogniser.

Run it as `python build/run.py voices`. It needs espeak-ng and npm, and downloads the models. It makes only
the recordings that are missing or out of date, so delete a file to have it made again.
"""

import io
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec
import soundfile

from lastcard_gui.storage.languages import languages
from lastcard_gui.storage.recordings import FOLDER, file_name
from voices.calls import UNSPOKEN, calls
from voices.levels import RATE, Samples, fault_in, trimmed_and_levelled
from voices.phonemes import phonemes, sound_alike
from voices.recogniser import transcribe
from voices.synthesiser import Take, synthesise

MANIFEST = Path(__file__).parent / "voices" / "heard.json"
# Kokoro's speaker and espeak-ng's accent, for each language and voice.
SPEAKERS = {
    ("en", "woman"): ("af_heart", "en-us"),
    ("en", "man"): ("bm_george", "en-gb"),
    ("es", "woman"): ("ef_dora", "es-419"),
    ("es", "man"): ("em_alex", "es-419"),
}
# The accents of the calls that come from another language.
BORROWED = {
    "en": {"Mau!": "de", "Mau-Mau!": "de", "Laatste kaart!": "nl", "¡Última!": "es-419"},
    "es": {"Mau!": "de", "Mau-Mau!": "de", "Laatste kaart!": "nl", "¡Check up!": "en-us", "¡Full!": "en-us"},
}
# Who says the few words that a speaker cannot. bm_george's "four" is always heard as "Thor", for example.
STAND_INS = {
    "af_heart": ("af_bella", "bf_emma", "ef_dora"),
    "bm_george": ("bm_fable", "am_michael", "em_alex"),
    "ef_dora": ("af_heart", "af_bella", "bf_emma"),
    "em_alex": ("em_santa", "bm_george", "am_michael"),
}
# The larger is better and slower, so it is asked only about a take that the smaller does not understand.
RECOGNISERS = ("openai/whisper-base", "openai/whisper-small")
# Kokoro is at its worst on one or two words, to which it adds a stray vowel. A sentence before them cures
# that, but only its English speakers pause for long enough that the sentence can be cut off again.
ENGLISH_TAKES = (Take(0.95, lead_in="Now then"), Take(1.0), Take(0.85, lead_in="All mine"))
OTHER_TAKES = (Take(0.95), Take(0.9, style=20), Take(1.05, style=40, ending="."))
SLOW_TAKES = (Take(0.85, ending="."), Take(0.7))


class Call(NamedTuple):
    words: str
    speaker: str
    accent: str


class Check(msgspec.Struct, omit_defaults=True):
    """An entry in the manifest. A call that never passed has no file, and none of the last three fields."""

    words: str
    phonemes: str
    rejected: list[str]  # what was heard, or what was wrong, at each try that failed
    speaker: str = ""
    heard: str = ""
    recogniser: str = ""


def wanted() -> dict[str, Call]:
    """Each call by the path of its file."""
    found = {}
    for (code, voice), (speaker, own) in SPEAKERS.items():
        for words in calls(languages()[code]):
            accent = BORROWED[code].get(words, own)
            found[f"{code}/{voice}/{file_name(words)}"] = Call(words, speaker, accent)
    return found


def record(call: Call, path: Path) -> Check:
    """Write the first take that is clean, and in which a recogniser hears the call's words."""
    sounds = phonemes(call.words, call.accent)
    rejected: list[str] = []
    path.unlink(missing_ok=True)
    for speaker, take in takes_for(call):
        file = _as_mp3(trimmed_and_levelled(synthesise(sounds, speaker, take)))
        samples, _rate = soundfile.read(io.BytesIO(file), dtype="float32")
        for recogniser in RECOGNISERS:
            heard = fault_in(samples) or transcribe(samples, call.accent[:2], recogniser)
            if sound_alike(call.words, heard, call.accent):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(file)
                return Check(call.words, sounds, rejected, speaker, heard, recogniser)
            rejected.append(heard)
    return Check(call.words, sounds, rejected)


def takes_for(call: Call) -> Iterator[tuple[str, Take]]:
    for speaker in (call.speaker, *STAND_INS[call.speaker]):
        is_english = speaker.startswith(("a", "b"))  # American or British
        yield from ((speaker, take) for take in (ENGLISH_TAKES if is_english else OTHER_TAKES) + SLOW_TAKES)


def _as_mp3(samples: Samples) -> bytes:
    """SDL_mixer decodes MP3 on every platform, and Vorbis's headers would be half of so short a file."""
    file = io.BytesIO()
    soundfile.write(file, samples, RATE, format="MP3", bitrate_mode="VARIABLE", compression_level=0.5)
    return file.getvalue()


def _is_current(check: Check, call: Call, path: Path) -> bool:
    has_speaker = check.speaker in (call.speaker, *STAND_INS[call.speaker])
    return path.exists() and has_speaker and check.phonemes == phonemes(call.words, call.accent)


def _save(checks: dict[str, Check]) -> None:
    lines = (f'"{name}": {msgspec.json.encode(checks[name]).decode()}' for name in sorted(checks))
    MANIFEST.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def main() -> int:
    if not shutil.which("espeak-ng"):
        sys.exit("espeak-ng is needed. On Debian or Ubuntu: sudo apt install espeak-ng")
    to_make = wanted()
    earlier = msgspec.json.decode(MANIFEST.read_bytes(), type=dict[str, Check]) if MANIFEST.exists() else {}
    checks = {name: earlier[name] for name in earlier.keys() & to_make.keys()}
    for path in FOLDER.glob("*/*/*.mp3"):
        if path.relative_to(FOLDER).as_posix() not in to_make:
            path.unlink()
    for name, call in to_make.items():
        if not (name in checks and (name in UNSPOKEN or _is_current(checks[name], call, FOLDER / name))):
            check = checks[name] = record(call, FOLDER / name)
            print(name, f"“{check.heard}”" if check.heard else "MISSED", check.rejected or "")
            _save(checks)  # so that an interrupted run loses nothing
    _save(checks)
    missed = [name for name, check in checks.items() if not check.heard]
    at_once = sum(not check.rejected for check in checks.values())
    print(f"{len(checks) - len(missed)} of {len(checks)} calls passed, {at_once} at the first try.")
    for name in sorted(missed):
        print("Not understood:", name)
    return 0 if UNSPOKEN.issuperset(missed) else 1


if __name__ == "__main__":
    sys.exit(main())
