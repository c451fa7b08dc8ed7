"""Draws the standings: a league's table beside its current round, or a cup's placings."""

import math

from ...text import tournaments as words
from ...text.local import _, local_language, pgettext
from ...tournaments.standings import Standing, champions, has_place, standings
from ...ui.render.faces import face
from ...ui.render.style import Type
from ...ui.widgets.layout import FILL, Area
from ..parts import seat_background
from .match_cards import MatchCards
from .rounds import add_round

_TABLE_COLUMNS = (52, FILL, 90, 90, 110)  # place, name, played, won, margin
_FIGURES_WIDTH = 290
_MOST_IN_A_COLUMN = 11


def add_league_table(cards: MatchCards, area: Area) -> None:
    league, language, theme = cards.tournament, local_language(), area.style.theme
    table, side = area.columns(760, FILL, gap=24)
    header, body = table.rows(24, FILL, gap=4)
    titles = _("Played"), pgettext("a number of games", "Won"), words.margin_name(language, league.terms)
    for cell, title in zip(header.columns(*_TABLE_COLUMNS)[2:], titles, strict=True):
        cards.scene.add(cell.pad(x=1).text(title, Type.SMALL, theme.quiet_text))
    outcomes = words.outcomes(language, league)
    for row, standing in zip(body.grid(len(outcomes), height=47, gap=4.5), standings(league), strict=True):
        _place, _who, played, won, margin = row.columns(*_TABLE_COLUMNS)
        note = outcomes[standing.entrant] or words.strength(language, league.entrants[standing.entrant])
        _add_entrant(cards, row, standing, note, right=_FIGURES_WIDTH)
        cards.scene.add(
            played.text(str(standing.played), Type.BODY),
            won.text(str(standing.won), Type.HEADING, theme.accent),
            margin.text(str(abs(standing.margin)), Type.BODY),
        )
    if league.matches:
        side = add_round(cards, side, cards.rounds[league.due[0].round if league.due else -1])
    small_print = words.small_print(language, league)
    cards.scene.add(side.pad(x=4, top=4).paragraph(small_print, Type.SMALL, theme.quiet_text, "topleft"))


def add_cup_placings(cards: MatchCards, area: Area) -> None:
    """Before the draw, this lists who has entered."""
    cup, language = cards.tournament, local_language()
    table = standings(cup)
    if not cup.matches:
        area, foot = area.rows(FILL, 28)
        cards.scene.add(foot.text(words.small_print(language, cup), Type.SMALL, area.style.theme.quiet_text))
    count = max(1, math.ceil(len(table) / _MOST_IN_A_COLUMN))
    columns = area.box(width=min(area.width, 640 * count)).columns(*[FILL] * count, gap=12)
    cells = [
        cell
        for column in columns
        for cell in column.grid(_MOST_IN_A_COLUMN, gap=4)[: math.ceil(len(table) / count)]
    ]
    outcomes = words.outcomes(language, cup)
    for cell, standing in zip(cells, table, strict=False):
        _add_entrant(cards, cell, standing, outcomes[standing.entrant], right=10)


def _add_entrant(cards: MatchCards, row: Area, standing: Standing, note: str, right: float) -> None:
    style, theme, entrant = row.style, row.style.theme, standing.entrant
    is_champion = entrant in champions(cards.tournament)
    remark = style.line(note, Type.SMALL, 140, theme.accent if is_champion else theme.quiet_text)
    if is_champion:
        remark = style.row([style.icon("crown", 22, theme.accent), remark], gap=6)
    place, picture, name, end = row.pad(right=right).columns(38, 40, FILL, style.units(remark.width), gap=6)
    ink = theme.quiet_text if entrant in cards.tournament.removed else theme.text
    cards.scene.add(
        seat_background(row, is_outlined=entrant in cards.own),
        place.text(
            str(standing.place) if has_place(cards.tournament, standing) else "·",
            Type.STRONG,
            theme.quiet_text,
        ),
        picture.place(face(style, cards.faces[entrant], 39, "delighted" if is_champion else "calm")),
        name.place(cards.name(entrant, Type.STRONG, name.width, ink), "midleft"),
        end.place(remark, "midright"),
    )
