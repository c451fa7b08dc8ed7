"""Matches a browser's language with one of the game's."""

import re

from ..storage.languages import languages


def language_code(tag: str) -> str:
    """The game's nearest language to a browser's, such as "es" for "es-AR"."""
    language, *regions = re.split("[-_]", tag.lower())
    nearest_first = (*(f"{language}_{region.upper()}" for region in regions), language)
    return next((code for code in nearest_first if code in languages()), "en")
