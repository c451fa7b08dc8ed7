"""The language of whoever is at this computer, for labels and messages that only they will see.

The rest of this package takes a language as an argument. Neither it nor a server's tables may import this.
"""

from .i18n import ENGLISH, Language

_language = ENGLISH


def local_language() -> Language:
    return _language


def set_local_language(language: Language) -> None:
    global _language
    _language = language


def _(message: str) -> str:
    return _language.gettext(message)


def pgettext(context: str, message: str) -> str:
    return _language.pgettext(context, message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _language.ngettext(singular, plural, count)
