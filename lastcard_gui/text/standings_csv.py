"""A league's table or a cup's placings, as a file for a spreadsheet."""

import csv
import io
import re

from ..tournaments.standings import has_place, standings
from ..tournaments.tournament import Tournament
from .i18n import Language
from .names import seat_name
from .tournaments import margin_name, outcomes

# Where the list separator is a semicolon, a spreadsheet starts a new cell at one, even inside our quotes.
# The second four signs are the full-width forms of the first.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])""")


def standings_csv(language: Language, tournament: Tournament) -> str:
    """The text begins with a byte order mark, without which Excel does not read it as UTF-8."""
    _ = language.gettext
    text = io.StringIO()
    writer = csv.writer(text)
    won, margin = language.pgettext("a number of games", "Won"), margin_name(language, tournament.terms)
    place = language.pgettext("in the standings", "Place")
    writer.writerow([place, _("Name"), _("Played"), won, _("Lost"), margin, _("Result")])
    results = outcomes(language, tournament)
    for row in standings(tournament):
        name = _never_a_formula(seat_name(language, tournament.entrants[row.entrant]))
        rank, lost = row.place if has_place(tournament, row) else "", row.played - row.won
        writer.writerow([rank, name, row.played, row.won, lost, abs(row.margin), results[row.entrant]])
    return "\ufeff" + text.getvalue()


def _never_a_formula(text: str) -> str:
    return _FORMULA.sub(r"\1'", text)
