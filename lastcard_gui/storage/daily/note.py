"""One line on today's deal, for the menu's button. Nothing here searches for a deal."""

from ...text.daily import streak_words
from ...text.local import _, local_language
from ...tournaments.daily import dates
from ...tournaments.daily.streak import streak_of
from ..games.library import Library
from .tries import tries_in


def daily_note(library: Library, profile: str) -> str:
    today, tries = dates.today(), tries_in(library).of(profile)
    if not (attempt := tries.get(today)):
        state = _("New today")
    elif not attempt.outcome:
        state = _("Under way")
    else:
        state = _("Won today") if attempt.outcome.ending == "won" else _("Played today")
    days = streak_of(tries.values(), today).current
    return f"{state} · {streak_words(local_language(), days)}" if days > 1 else state
