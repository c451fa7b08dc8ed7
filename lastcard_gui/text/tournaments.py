"""The wording of leagues, cups and knockouts."""

import math
from collections.abc import Iterable

from ..bots import LEVELS
from ..host.record import Seat
from ..tournaments.standings import champions, rounds_reached
from ..tournaments.tournament import LONGEST_EVENT_NAME, Match, Terms, Tournament
from ..typed_text import letters
from .i18n import Language
from .names import clean_name, game_title, seat_name
from .rulebook import house_rules
from .summary import LEVEL_NAMES

_MOST_IN_A_SUMMARY = 5


def clean_event_name(text: str) -> str:
    return "".join(letters(text)[:LONGEST_EVENT_NAME]).rstrip()


def why_not_entered(language: Language, name: str, entered: Iterable[str]) -> str:
    """What is wrong with the name of a new entrant, or "" if nothing is."""
    _ = language.gettext
    if not name:
        return _("Type a name first.")
    if name.casefold() in map(str.casefold, entered):
        return _("{name} is already entered. Add an initial to tell two people apart.").format(name=name)
    return ""


def why_not_all_entered(language: Language, typed: Iterable[str]) -> str:
    """What is wrong with the first name that repeats another, or "". A name may be left empty."""
    names = [name for each in typed if (name := clean_name(each))]
    problems = (why_not_entered(language, name, names[:index]) for index, name in enumerate(names))
    return next(filter(None, problems), "")


def title(language: Language, tournament: Tournament, own_title: str = "") -> str:
    """The name that its organiser gave it, or else its game and kind."""
    return clean_event_name(tournament.name) or game_and_kind(language, tournament, own_title)


def game_and_kind(language: Language, tournament: Tournament, own_title: str = "") -> str:
    """`own_title` is the name of an own game whose file the tournament does not hold."""
    _ = language.gettext
    words = {"league": _("{game} league"), "knockout": _("{game} knockout"), "cup": _("{game} cup")}
    return words[tournament.kind].format(game=own_title or game_title(language, tournament.terms.variant))


def round_name(language: Language, tournament: Tournament, number: int) -> str:
    """Rounds are numbered from 0."""
    _ = language.gettext
    last = (_("Final"), _("Semi-finals"), _("Quarter-finals")) if tournament.kind == "cup" else ()
    to_go = tournament.rounds - 1 - number
    return last[to_go] if to_go < len(last) else _("Round {number}").format(number=number + 1)


def progress(language: Language, tournament: Tournament) -> str:
    _ = language.gettext
    names = [seat_name(language, seat) for seat in tournament.entrants]
    if not tournament.matches:
        return _("Open for entries: {count} of {most}").format(count=len(names), most=tournament.sizes[-1])
    if (due := tournament.due) and tournament.kind == "cup":
        return round_name(language, tournament, due[0].round)
    if due:
        return _("Round {number} of {count}").format(number=due[0].round + 1, count=tournament.rounds)
    if leaders := [names[each] for each in champions(tournament)]:
        winner = language.both(leaders) if len(leaders) < 3 else _("nobody outright")
        return _("Won by {name}").format(name=winner)
    if tournament.kind == "knockout":
        return _("Knocked out in round {number}").format(number=tournament.wins(0) + 1)
    return _("Ended with no champion")


def outcomes(language: Language, tournament: Tournament) -> list[str]:
    """For each entrant: champion, withdrawn, or how far they got in a cup, or else ""."""
    _ = language.gettext
    reached = rounds_reached(tournament) if tournament.kind == "cup" else {}
    last = _("Finalist"), _("Semi-finalist"), _("Quarter-finalist")
    words = [""] * len(tournament.entrants)
    for entrant, number in reached.items():
        to_go = tournament.rounds - 1 - number
        went_out = last[to_go] if to_go < len(last) else _("Out in round {number}").format(number=number + 1)
        words[entrant] = _("Still in") if tournament.is_still_in(entrant) else went_out
    for entrant in tournament.removed:
        words[entrant] = language.pgettext("an entrant", "Withdrawn")
    for entrant in champions(tournament):
        words[entrant] = _("Champion")
    return words


def pairing(language: Language, tournament: Tournament, match: Match) -> str:
    one, other = (seat_name(language, seat) for seat in tournament.seats(match))
    return language.gettext("{one} against {other}").format(one=one, other=other)


def entrants_words(language: Language, tournament: Tournament) -> str:
    """Says who has entered, such as "Ana and 3 others"."""
    first, others = seat_name(language, tournament.entrants[0]), len(tournament.entrants) - 1
    if tournament.kind == "knockout" or not others:
        return first
    rest = language.ngettext("{count} other", "{count} others", others).format(count=others)
    return language.both([first, rest])


def margin_name(language: Language, terms: Terms) -> str:
    """The heading of the column that breaks ties in a league's table."""
    _ = language.gettext
    definition = terms.rules_for(2).definition
    if definition.chips:
        return _("Chips")
    if definition.ending == "wins":
        return language.pgettext("how many were won", "Hands")
    return _("Points") if definition.target or definition.goal else _("Cards left")


def result_words(language: Language, terms: Terms) -> str:
    """Says what the numbers beside a match's players are."""
    return language.gettext("Result: {measure}").format(measure=margin_name(language, terms).lower())


def strength(language: Language, seat: Seat) -> str:
    """A computer's level, with "+" for one between two levels. A person has ""."""
    _ = language.gettext
    if not seat.level:
        return ""
    if seat.lapses:
        return _(LEVEL_NAMES[LEVELS[max(LEVELS.index(seat.level) - 1, 0)]]) + "+"
    return _(LEVEL_NAMES[seat.level])


def terms_words(language: Language, terms: Terms, seats: int) -> list[str]:
    """A phrase for each house rule that is not standard, and for each clock that is on."""
    _ = language.gettext
    rules = terms.rules_for(seats)
    usual = _("Its own rules") if terms.game_file else _("Standard rules")
    phrases = [name for name, _explanation in house_rules(language, rules)] or [usual]
    if terms.turn_seconds:
        phrases.append(_("Turn clock") + ": " + _("{count} s").format(count=terms.turn_seconds))
    if terms.game_seconds:
        phrases.append(_("Time limit") + ": " + duration_words(language, terms.game_seconds))
    return phrases


def terms_summary(language: Language, terms: Terms) -> str:
    """The terms of a game for two in a line or so, with a count in place of the end of a long list."""
    phrases = terms_words(language, terms, 2)
    if len(phrases) > _MOST_IN_A_SUMMARY:
        rest = len(phrases) - _MOST_IN_A_SUMMARY + 1
        phrases[-rest:] = [language.gettext("and {count} more").format(count=rest)]
    return " · ".join(phrases)


def small_print(language: Language, tournament: Tournament) -> str:
    """The terms, after the game if the event's own name has taken the game's place in its title."""
    game = [game_title(language, tournament.terms.variant)] if tournament.name else []
    return " · ".join([*game, terms_summary(language, tournament.terms)])


def duration_words(language: Language, seconds: float) -> str:
    """A duration, rounded up to whole minutes, hours or days."""
    minutes = max(1, math.ceil(seconds / 60))
    if minutes < 60:
        return language.ngettext("{count} minute", "{count} minutes", minutes).format(count=minutes)
    if (hours := math.ceil(minutes / 60)) < 48:
        return language.ngettext("{count} hour", "{count} hours", hours).format(count=hours)
    days = math.ceil(hours / 24)
    return language.ngettext("{count} day", "{count} days", days).format(count=days)
