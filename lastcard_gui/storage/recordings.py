"""Finds the recording of a spoken call. A file is named after its words, so it can say nothing else."""

import re
import unicodedata
from functools import cache
from pathlib import Path

from ..text.characters import Voice
from ..text.i18n import Language
from .folders import ASSETS
from .languages import languages

FOLDER = ASSETS / "voices"


def recording_of(words: str, voice: Voice, language: Language) -> Path | None:
    """None if nobody recorded these words in this language."""
    code = next((code for code, each in languages().items() if each is language), None)
    return _recordings(code, voice).get(file_name(words)) if code else None


def file_name(words: str) -> str:
    """Capitals, accents and punctuation are left out: "¡Última carta!" is in ultima-carta.mp3."""
    letters = (each for each in unicodedata.normalize("NFD", words) if not unicodedata.combining(each))
    return "-".join(re.findall(r"\w+", "".join(letters).lower())) + ".mp3"


@cache
def _recordings(code: str, voice: Voice) -> dict[str, Path]:
    return {path.name: path for path in (FOLDER / code / voice).glob("*.mp3")}
