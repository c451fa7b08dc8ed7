"""Dates, outcomes and the line to share, for the daily deal."""

from datetime import date

from ..engine.games import GAMES
from ..tournaments.daily.outcome import Outcome
from ..tournaments.daily.plan import Plan
from ..tournaments.daily.streak import FirstTry
from .cards import card_count, point_count
from .i18n import N_, Language, capitalised
from .names import game_title
from .next_table import house_rules_words
from .summary import place_words, win_count
from .ultima import chip_count

_MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), "May", N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)
_WEEKDAYS = (
    *(N_("Monday"), N_("Tuesday"), N_("Wednesday"), N_("Thursday")),
    *(N_("Friday"), N_("Saturday"), N_("Sunday")),
)
_TOTALS = {"cards": card_count, "wins": win_count, "chips": chip_count}
_EMOJI = {"won": "🏆", "drawn": "🤝"}


def month_words(language: Language, day: date) -> str:
    return capitalised(language.gettext("{month} {year}").format(month=_month(language, day), year=day.year))


def date_words(language: Language, day: date) -> str:
    _ = language.gettext
    words = _("{weekday} {day} {month} {year}").format(
        weekday=_(_WEEKDAYS[day.weekday()]), day=day.day, month=_month(language, day), year=day.year
    )
    return capitalised(words)


def weekday_headings(language: Language) -> list[str]:
    """Monday comes first."""
    return [capitalised(language.gettext(name))[:3] for name in _WEEKDAYS]


def rules_words(language: Language, plan: Plan) -> str:
    """The house rules, and how a match has been shortened, one to a line."""
    _, rules = language.gettext, dict(plan.rules)
    parts = []
    if plan.starting_score:
        count = chip_count if plan.game == "ultima" else point_count
        parts.append(_("Both start on {points}").format(points=count(language, plan.starting_score)))
    if rules.pop("ending", None):
        parts.append(_("First to win {count} hands").format(count=rules.pop("wins_to")))
    if hands := rules.pop("hands", None):
        parts.append(_("At most {count} hands").format(count=hands))
    if rules.pop("missed_call", None):
        parts.append(_("No catching"))
    if rules or not parts:
        parts.append(house_rules_words(language, GAMES[plan.game], rules, {})[0])
    return " · ".join(parts).replace(" · ", "\n")


def outcome_words(language: Language, outcome: Outcome) -> str:
    _ = language.gettext
    if outcome.ending == "won":
        words = language.ngettext("Won in {count} turn", "Won in {count} turns", outcome.turns)
        return words.format(count=outcome.turns)
    if outcome.ending == "resigned":
        return _("Gave up")
    place = _("{place} of {count}").format(place=place_words(language, outcome.place), count=outcome.seats)
    if outcome.ending == "drawn":
        place = _("Joint first")
    total = _TOTALS.get(outcome.measure, point_count)(language, outcome.total)
    return f"{place} · {total}"


def comparison_words(language: Language, own: Outcome, expert: Outcome) -> str:
    _ = language.gettext
    if own.rank == expert.rank:
        return _("Level with the expert")
    return _("Better than the expert!") if own.rank < expert.rank else _("The expert did better")


def streak_words(language: Language, days: int) -> str:
    return language.ngettext("{count}-day streak", "{count}-day streak", days).format(count=days)


def share_line(language: Language, plan: Plan, attempt: FirstTry, streak: int) -> str:
    """It names no card or move, and leaves out how the expert did, which a friend has still to find out."""
    _, outcome = language.gettext, attempt.outcome
    assert outcome
    parts = [
        _("Last Card daily {date}").format(date=plan.day),
        game_title(language, GAMES[plan.game]),
        f"{_EMOJI.get(outcome.ending, '🃏')} {outcome_words(language, outcome)}",
    ]
    return " · ".join([*parts, f"🔥 {streak_words(language, streak)}"] if streak > 1 else parts)


def _month(language: Language, day: date) -> str:
    # May is its own abbreviation in English, and so needs a context to be told apart from that.
    return (
        language.pgettext("a month's full name", "May")
        if day.month == 5
        else language.gettext(_MONTHS[day.month - 1])
    )
