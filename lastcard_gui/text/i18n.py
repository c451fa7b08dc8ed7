"""Our own gettext catalogue, kept apart from pygame-gui's."""

import gettext
from collections.abc import Sequence

from ..engine.words import N_

__all__ = ["N_", "_", "both", "either", "ngettext", "pgettext", "sentence", "speak"]

_catalogue = gettext.NullTranslations()


def speak(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def _(message: str) -> str:
    # gettext would translate the empty string to the catalogue's header.
    return message and _catalogue.gettext(message)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def sentence(words: str) -> str:
    """For words that may begin with a name of a card."""
    return words[:1].upper() + words[1:]


def either(items: Sequence[str]) -> str:
    return _joined(items, _("{others} or {last}"))


def both(items: Sequence[str]) -> str:
    return _joined(items, _("{others} and {last}"))


def _joined(items: Sequence[str], pattern: str) -> str:
    return pattern.format(others=", ".join(items[:-1]), last=items[-1]) if len(items) > 1 else "".join(items)
