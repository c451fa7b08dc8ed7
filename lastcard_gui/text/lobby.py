"""Words for what an online table's owner has changed, and for the moves that a computer made for you."""

from ..tournaments.tournament import Terms
from .i18n import Language
from .names import game_title
from .tournaments import terms_words


def new_terms_words(language: Language, before: Terms, after: Terms, seats: int) -> list[str]:
    """Those of the phrases of `terms_words` that were not true before. Another game's are all its own."""
    if before.game != after.game:
        return []
    # The earlier house rules may not suit this many seats.
    earlier = Terms(
        before.game,
        before.variant.fitted(seats, before.rules),
        before.turn_seconds,
        before.game_seconds,
        before.game_file,
    )
    known = terms_words(language, earlier, seats)
    return [phrase for phrase in terms_words(language, after, seats) if phrase not in known]


def change_words(language: Language, before: Terms, after: Terms) -> str:
    """A sentence for the guests, or "" if nothing has changed. An own game's terms must have its file."""
    _ = language.gettext
    if before.game != after.game:
        return _("The game is now {game}.").format(game=game_title(language, after.variant))
    has_new_rules = before.variant.values(before.rules) != after.variant.values(after.rules)
    has_new_clocks = (before.turn_seconds, before.game_seconds) != (after.turn_seconds, after.game_seconds)
    if has_new_rules:
        return _("The rules and clocks have changed.") if has_new_clocks else _("The rules have changed.")
    return _("The clocks have changed.") if has_new_clocks else ""


def played_for_you(language: Language, line: str) -> str:
    """A line of the log, for one of the events that `Update.by_computer` lists."""
    _ = language.gettext
    return _("{line} (a computer played for you)").format(line=line)
