"""A language: its gettext catalogue, and its ways of joining a list."""

import gettext
from collections.abc import Sequence

from ..engine.words import N_

__all__ = ["ENGLISH", "N_", "Language", "capitalised"]


class Language:
    def __init__(self, catalogue: gettext.NullTranslations) -> None:
        self.catalogue = catalogue
        self.pgettext, self.ngettext = catalogue.pgettext, catalogue.ngettext

    def gettext(self, message: str) -> str:
        # gettext would translate the empty string to the catalogue's header.
        return message and self.catalogue.gettext(message)

    def either(self, items: Sequence[str]) -> str:
        return _joined(items, self.gettext("{others} or {last}"))

    def both(self, items: Sequence[str]) -> str:
        return _joined(items, self.gettext("{others} and {last}"))


ENGLISH = Language(gettext.NullTranslations())


def capitalised(words: str) -> str:
    """Make the first letter a capital. Unlike `str.capitalize`, this leaves the other letters as they are."""
    return words[:1].upper() + words[1:]


def _joined(items: Sequence[str], pattern: str) -> str:
    return pattern.format(others=", ".join(items[:-1]), last=items[-1]) if len(items) > 1 else "".join(items)
