"""A language, as the gettext catalogue that words things in it."""

import gettext
from collections.abc import Sequence

from ..engine.words import N_

__all__ = ["ENGLISH", "N_", "Language", "sentence"]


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


def sentence(words: str) -> str:
    """Gives a capital to words that may begin with the name of a card."""
    return words[:1].upper() + words[1:]


def _joined(items: Sequence[str], pattern: str) -> str:
    return pattern.format(others=", ".join(items[:-1]), last=items[-1]) if len(items) > 1 else "".join(items)
