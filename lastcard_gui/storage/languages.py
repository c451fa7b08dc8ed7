"""The languages: English, and one for each compiled catalogue under assets/translations."""

import gettext
import os
import re
from collections.abc import Iterable
from functools import cache

from ..text.i18n import ENGLISH, Language
from ..text.local import set_local_language
from .folders import ASSETS

SYSTEM = "system"
FOLDER = ASSETS / "translations"


@cache
def languages() -> dict[str, Language]:
    found = {"en": ENGLISH}
    for path in sorted(FOLDER.glob("*.mo")):
        with path.open("rb") as file:
            found[path.stem] = Language(gettext.GNUTranslations(file))
    return found


def language_names() -> dict[str, str]:
    """Each language's name in that language, by its code."""
    return {code: each.pgettext("the name of this language", "English") for code, each in languages().items()}


def use_language(choice: str, desktop: Iterable[str] = ()) -> None:
    """Set the local language to the first available of `choice`, the environment's, `desktop` and English."""
    variables = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    from_environment = next(filter(None, variables), "").split(":")
    for locale in (choice, *from_environment, *desktop, "en"):
        with_region, without_region = re.split("[.@]", locale)[0], re.split("[-_.@]", locale)[0]
        if language := languages().get(with_region) or languages().get(without_region):
            set_local_language(language)
            return
