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


def own_names() -> dict[str, str]:
    return {code: each.pgettext("the name of this language", "English") for code, each in languages().items()}


def use_language(choice: str, desktop: Iterable[str] = ()) -> None:
    """`desktop` is the system's languages, for where the environment does not name them."""
    named = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    wanted = [choice, *next(filter(None, named), "").split(":"), *desktop, "en"]
    codes = (code for name in wanted for code in (re.split("[.@]", name)[0], re.split("[-_.@]", name)[0]))
    set_local_language(languages()[next(code for code in codes if code in languages())])
