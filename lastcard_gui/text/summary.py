"""Short phrases for settings, scores, clocks and dates."""

import math
import time

from ..engine.rules import Rules
from ..engine.view import View
from . import ultima
from .i18n import N_, Language

LEVEL_NAMES = {"easy": N_("Easy"), "normal": N_("Normal"), "expert": N_("Expert")}
_PLACES = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"), N_("6th"), N_("7th"), N_("8th"))
_GOALS = {
    "wins": N_("The first to win {count} hands takes the match."),
    "points": N_("A hand’s winner scores the cards that the others hold. {count} points takes the match."),
    "elimination": N_("After each hand, whoever holds the most points leaves. The last one left wins."),
}
_MONTHS = (
    *(N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"), N_("May"), N_("Jun")),
    *(N_("Jul"), N_("Aug"), N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec")),
)


def players_words(language: Language, people: int, computers: int) -> str:
    """Says who is at a table, such as "You and 3 computers"."""
    _ = language.gettext
    who = _("You") if people == 1 else _("{count} people").format(count=people)
    rivals = language.ngettext("{count} computer", "{count} computers", computers).format(count=computers)
    return language.both([who, rivals] if computers else [who])


def match_goal(language: Language, rules: Rules) -> str:
    _ = language.gettext
    if target := rules.definition.target:
        return _("Points are bad: whoever reaches {count} loses the match.").format(count=target)
    if goal := _GOALS.get(rules.definition.ending):
        return _(goal).format(count=rules.definition.goal)
    return ultima.match_goal(language, rules)


def has_standings(rules: Rules) -> bool:
    """True for a match that the whole table plays for wins, for points or to the last one left."""
    return rules.definition.ending in _GOALS


def scores_title(language: Language, rules: Rules) -> str:
    _ = language.gettext
    return _("Standings") if has_standings(rules) else _("Score sheet")


def place_words(language: Language, place: int) -> str:
    """A place from 1 to 8 as an ordinal, such as "2nd"."""
    return language.gettext(_PLACES[place - 1])


def win_count(language: Language, count: int) -> str:
    return language.ngettext("{count} win", "{count} wins", count).format(count=count)


def left_words(language: Language, rules: Rules, place: int) -> str:
    """The label of a seat that has left the game with a place."""
    _ = language.gettext
    line = _("Eliminated · {place}") if rules.definition.ending == "elimination" else _("Finished {place}")
    return line.format(place=place_words(language, place))


def signed(amount: int) -> str:
    """A change of score with its sign, or a dot for no change."""
    return f"{amount:+}".replace("-", "−") if amount else "·"


def hand_words(language: Language, view: View) -> str:
    """Says which hand of a match this is, or "" in a game of one hand."""
    _ = language.gettext
    definition = view.rules.definition
    if not definition.is_match:
        return ""
    if view.time_up:
        return _("Last hand")
    if definition.target:
        return _("Hand {number}, to {target}").format(number=view.hand_number, target=definition.target)
    if definition.goal:
        return _("Hand {number}, first to {count}").format(number=view.hand_number, count=definition.goal)
    if definition.ending == "elimination":
        return _("Hand {number}").format(number=view.hand_number)
    line = _("Hand {number} of {count}") if view.hand_number <= definition.hands else _("Tie-break")
    return line.format(number=view.hand_number, count=definition.hands)


def turn_clock_words(language: Language, seconds: int) -> str:
    return language.ngettext("{count} second a turn", "{count} seconds a turn", seconds).format(count=seconds)


def time_limit_words(language: Language, seconds: int) -> str:
    minutes = math.ceil(seconds / 60)
    return language.ngettext("{count} minute a game", "{count} minutes a game", minutes).format(count=minutes)


def clock_face(seconds: float) -> str:
    """Minutes and seconds, rounded up."""
    minutes, rest = divmod(math.ceil(seconds), 60)
    return f"{minutes}:{rest:02}"


def day(language: Language, timestamp: float) -> str:
    _ = language.gettext
    when = time.localtime(timestamp)
    month = _(_MONTHS[when.tm_mon - 1])
    return _("{day} {month} {year}").format(day=when.tm_mday, month=month, year=when.tm_year)


def day_and_time(language: Language, timestamp: float) -> str:
    return f"{day(language, timestamp)}, {time.strftime('%H:%M', time.localtime(timestamp))}"


def percentage(language: Language, share: float) -> str:
    return language.gettext("{count}%").format(count=round(100 * share))
