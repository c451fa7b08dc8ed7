"""Settings and clocks, in a few words."""

import math

from .i18n import _, both, ngettext


def company(people: int, computers: int) -> str:
    who = _("You") if people == 1 else _("{count} people").format(count=people)
    rivals = ngettext("{count} computer", "{count} computers", computers).format(count=computers)
    return both([who, rivals] if computers else [who])


def clock_face(seconds: float) -> str:
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}"
