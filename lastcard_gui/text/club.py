"""The wording of a server's tournaments: deadlines, and what their organisers have done."""

import math
import time
from datetime import date, datetime

from .i18n import N_, Language
from .summary import day
from .tournaments import duration_words

_NEWS = {
    "extended": N_("The organiser has extended this round."),
    "walkover_won": N_("You have a walkover against {name}, so the match is yours."),
    "walkover_lost": N_(
        "Your match against {name} counts as lost. "
        "Either the round closed before it was played, or the organiser awarded a walkover."
    ),
    "removed": N_("The organiser has removed you from the tournament."),
    "cancelled": N_("The tournament has been called off."),
}


def news_words(language: Language, what: str, rival: str) -> str:
    return language.gettext(_NEWS[what]).format(name=rival)


def time_left_words(language: Language, seconds: float) -> str:
    """In two units, since a deadline that is 61 minutes away must not be called two hours."""
    hours, minutes = divmod(max(1, math.ceil(seconds / 60)), 60)
    parts = [hours // 24 * 86_400, hours % 24 * 3600] if hours >= 48 else [hours * 3600, minutes * 60]
    return " ".join(duration_words(language, part) for part in parts if part)


def deadline_words(language: Language, seconds_left: float) -> str:
    """The local time, and how far off it is."""
    _ = language.gettext
    now = time.time()
    deadline = datetime.fromtimestamp(now + seconds_left)
    days_off = (deadline.date() - date.fromtimestamp(now)).days
    near = {0: _("today at {time} (in {left})"), 1: _("tomorrow at {time} (in {left})")}
    return near.get(days_off, _("on {day} at {time} (in {left})")).format(
        day=day(language, now + seconds_left),
        time=f"{deadline:%H:%M}",
        left=time_left_words(language, seconds_left),
    )


def closing_words(language: Language, seconds_left: float) -> str:
    _ = language.gettext
    return _("The round closes {deadline}").format(deadline=deadline_words(language, seconds_left))
