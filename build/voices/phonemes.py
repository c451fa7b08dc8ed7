"""How words are pronounced, according to espeak-ng."""

# ruff: noqa: RUF001

import re
import subprocess
from functools import cache

# Kokoro was trained with one letter for each of these pairs.
_JOINED = {"a^ɪ": "I", "a^ʊ": "W", "e^ɪ": "A", "o^ʊ": "O", "ə^ʊ": "Q", "ɔ^ɪ": "Y", "t^ʃ": "ʧ", "d^ʒ": "ʤ"}
_IN_ENGLISH = {"ə^l": "ᵊl", "ɚ": "əɹ", "ɐ": "ə", "e^ə": "ɛː", "r": "ɹ"}
_IN_AMERICAN = {"ɜːɹ": "ɜɹ", "ɜː": "ɜɹ", "ː": "", "o": "ɔ", "ɾ": "T"}


@cache
def phonemes(words: str, accent: str) -> str:
    """In Kokoro's alphabet, without punctuation. `accent` is one of espeak-ng's voices."""
    command = ["espeak-ng", "-q", "--ipa", "--tie=^", "-v", accent]
    plain = " ".join(re.findall(r"[\w']+", words.lower()))
    sounds = subprocess.run(command, input=plain, capture_output=True, check=True, encoding="utf-8").stdout
    changes = _JOINED | (_IN_ENGLISH if accent.startswith("en") else {"jj": "ʝ"})
    for old, new in (changes | (_IN_AMERICAN if accent == "en-us" else {})).items():
        sounds = sounds.replace(old, new)
    return " ".join(sounds.replace("^", "").split())


def sound_alike(words: str, other: str, accent: str) -> bool:
    """True if only the spelling differs, as between "Pair" and "pear", or "Pick two" and "Pick 2"."""
    first, second = (re.sub("[ˈˌ ]", "", phonemes(each, accent)) for each in (words, other))
    return first == second
