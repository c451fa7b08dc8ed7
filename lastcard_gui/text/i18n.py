"""Our own gettext catalogue, kept apart from pygame-gui's."""

import gettext
from collections.abc import Sequence

from ..engine.words import N_

__all__ = ["N_", "_", "both", "either", "ngettext"]

catalogue = gettext.NullTranslations()


def _(message: str) -> str:
    # gettext would translate the empty string to the catalogue's header.
    return message and catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return catalogue.ngettext(singular, plural, count)


def either(items: Sequence[str]) -> str:
    return _joined(items, _("{others} or {last}"))


def both(items: Sequence[str]) -> str:
    return _joined(items, _("{others} and {last}"))


def _joined(items: Sequence[str], pattern: str) -> str:
    return pattern.format(others=", ".join(items[:-1]), last=items[-1]) if len(items) > 1 else "".join(items)
