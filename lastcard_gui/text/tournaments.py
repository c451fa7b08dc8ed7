"""Tournaments in words."""

import math

from ..bots import LEVELS
from ..engine.games import GAMES, rules_for
from ..host.record import Seat
from ..host.standings import standings
from ..host.tournament import LEAGUE_SIZES, Terms, Tournament
from .i18n import _, both, ngettext
from .names import seat_name
from .rulebook import house_rules
from .summary import LEVEL_NAMES


def title(tournament: Tournament) -> str:
    words = _("{game} league") if tournament.kind == "league" else _("{game} knockout")
    return words.format(game=_(GAMES[tournament.terms.game].title))


def progress(tournament: Tournament) -> str:
    names = [*map(seat_name, tournament.entrants)]
    if not tournament.matches:
        return _("Open for entries: {count} of {most}").format(count=len(names), most=LEAGUE_SIZES[-1])
    if due := tournament.due:
        return _("Round {number} of {count}").format(number=due[0].round + 1, count=tournament.rounds)
    if tournament.kind == "league":
        leaders = [names[row.entrant] for row in standings(tournament) if row.place == 1]
        return _("Won by {name}").format(name=both(leaders) if len(leaders) < 3 else _("nobody outright"))
    if (wins := tournament.wins(0)) == tournament.rounds:
        return _("Won by {name}").format(name=names[0])
    return _("Knocked out in round {number}").format(number=wins + 1)


def field(tournament: Tournament) -> str:
    first, others = seat_name(tournament.entrants[0]), len(tournament.entrants) - 1
    if tournament.kind == "knockout" or not others:
        return first
    return both([first, ngettext("{count} other", "{count} others", others).format(count=others)])


def margin_name(terms: Terms) -> str:
    book = rules_for(terms.game, 2, terms.rules).book
    return _("Chips") if book.chips else _("Points") if book.target else _("Cards left")


def strength(seat: Seat) -> str:
    if not seat.level:
        return ""
    if seat.lapses:
        return _(LEVEL_NAMES[LEVELS[max(LEVELS.index(seat.level) - 1, 0)]]) + "+"
    return _(LEVEL_NAMES[seat.level])


def terms_words(terms: Terms, seats: int) -> list[str]:
    changed = [name for name, _explanation in house_rules(rules_for(terms.game, seats, terms.rules))]
    clocks = (
        (terms.turn_seconds, _("Turn clock"), _("{count} s").format(count=terms.turn_seconds)),
        (terms.game_seconds, _("Time limit"), span(terms.game_seconds)),
    )
    return (changed or [_("Standard rules")]) + [f"{name}: {words}" for is_on, name, words in clocks if is_on]


def span(seconds: float) -> str:
    """To the nearest minute, hour or day above."""
    minutes = max(1, math.ceil(seconds / 60))
    if minutes < 60:
        return ngettext("{count} minute", "{count} minutes", minutes).format(count=minutes)
    if (hours := math.ceil(minutes / 60)) < 48:
        return ngettext("{count} hour", "{count} hours", hours).format(count=hours)
    return ngettext("{count} day", "{count} days", days := math.ceil(hours / 24)).format(count=days)
