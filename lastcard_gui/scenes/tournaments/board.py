"""Draws a tournament as it stands: a league's table beside its current round, or a knockout's ladder."""

from collections.abc import Collection

from pygame import Surface

from ...text import tournaments as words
from ...text.cast import face_for, faces_for
from ...text.local import _, local_language, pgettext
from ...text.names import seat_name
from ...tournaments.standings import Standing, standings
from ...tournaments.tournament import Match, Tournament
from ...ui.render import paint
from ...ui.render.faces import Mood, blank_face, face
from ...ui.render.paint import DrawItem
from ...ui.render.style import Style, Type
from ...ui.widgets.layout import FILL, Area
from ..parts import row_background, seat_background

_TABLE_COLUMNS = (52, 343, 90, 90, 110)  # place, name, played, won, margin
_RUNG_WIDTH = 520
_RUNG_HEIGHT = 56


def board(
    area: Area,
    tournament: Tournament,
    own: Collection[int | None],
    playing: Match | None = None,
    hide_rivals: bool = False,
) -> list[DrawItem]:
    """`own` holds the entrants at this screen, and `playing` is a match that computers are playing now.

    `hide_rivals` is for an online knockout, whose rivals are unknown until they are met.
    """
    style, area = area.style, area.pad(x=8, y=4)
    heading = style.line(words.progress(local_language(), tournament), Type.TITLE, 420, style.theme.accent)
    if tournament.kind == "knockout":
        return [area.place(heading, "topleft"), *_ladder(area, tournament, hide_rivals)]
    table, side = area.columns(690, FILL, gap=24)
    return [
        *_league_table(table, tournament, own),
        side.place(heading, "topleft"),
        *_current_round(side.pad(top=56), tournament, playing),
    ]


def _league_table(area: Area, league: Tournament, own: Collection[int | None]) -> list[DrawItem]:
    header, body = area.rows(40, FILL, gap=2)
    titles = (
        _("Played"),
        pgettext("a number of games", "Won"),
        words.margin_name(local_language(), league.terms),
    )
    draw_items = [
        cell.box(width=88).text(title, Type.SMALL, area.style.theme.quiet_text)
        for cell, title in zip(header.columns(*_TABLE_COLUMNS)[2:], titles, strict=True)
    ]
    table = standings(league)
    for row, standing in zip(body.grid(len(table), height=49, gap=5.5), table, strict=True):
        draw_items += _standing(row, league, standing, standing.entrant in own)
    return draw_items


def _standing(row: Area, league: Tournament, standing: Standing, is_own: bool) -> list[DrawItem]:
    style, theme, seat = row.style, row.style.theme, league.entrants[standing.entrant]
    is_champion = league.is_over and standing.place == 1
    name = [
        face(style, faces_for(league.entrants)[standing.entrant], 42, "delighted" if is_champion else "calm"),
        style.line(seat_name(local_language(), seat), Type.STRONG, 190),
    ]
    if is_champion:
        name.append(style.icon("crown", 24, theme.accent))
    elif seat.level:
        name.append(style.line(words.strength(local_language(), seat), Type.SMALL, 80, theme.quiet_text))
    place, who, played, won, margin = row.columns(*_TABLE_COLUMNS)
    return [
        seat_background(row, is_outlined=is_own),
        place.text(str(standing.place) if standing.played else "·", Type.STRONG, theme.quiet_text),
        who.place(style.row(name, gap=10), "midleft"),
        played.text(str(standing.played), Type.BODY),
        won.text(str(standing.won), Type.HEADING, theme.accent),
        margin.text(str(abs(standing.margin)), Type.BODY),
    ]


def _current_round(area: Area, league: Tournament, playing: Match | None) -> list[DrawItem]:
    language = local_language()
    number = league.due[0].round if league.due else league.rounds - 1
    matches = [match for match in league.matches if match.round == number]
    *rows, footnote = area.rows(*[68] * len(matches), 144, gap=8)
    draw_items = []
    for row, match in zip(rows, matches, strict=True):
        draw_items += _match(row, league, match, is_playing=match is playing)
    paired = {side for match in matches for side in match.sides}
    lines = [
        _("{name} has a bye").format(name=seat_name(language, seat))
        for entrant, seat in enumerate(league.entrants)
        if matches and entrant not in paired
    ]
    lines.append(words.terms_summary(language, league.terms))
    note = footnote.pad(top=4).paragraph("\n".join(lines), Type.SMALL, area.style.theme.quiet_text, "topleft")
    return [*draw_items, note]


def _match(row: Area, league: Tournament, match: Match, is_playing: bool) -> list[DrawItem]:
    theme = row.style.theme
    names, state = row.pad(x=10, top=6).rows(32, 26)
    left, dash, right = names.columns(190, 32, 190, align="center")
    one, other = (seat_name(local_language(), league.entrants[side]) for side in match.sides)
    one_ink, other_ink = (theme.accent if side == match.winner else theme.text for side in match.sides)
    return [
        row_background(row),
        left.text(one, Type.STRONG, one_ink, "midright"),
        dash.text("–", Type.BODY, theme.quiet_text),
        right.text(other, Type.STRONG, other_ink, "midleft"),
        state.text(_match_state(league, match, is_playing), Type.SMALL, theme.quiet_text),
    ]


def _match_state(league: Tournament, match: Match, is_playing: bool) -> str:
    if match.score and match.score.margins:
        one, other = map(abs, match.score.margins)
        return f"{words.margin_name(local_language(), league.terms)}: {one} – {other}"
    if match.score:
        return _("Forfeited")
    if is_playing:
        return _("Being played…")
    return _("Drawn: to be played again") if match.draws else _("To be played")


def _ladder(area: Area, knockout: Tournament, hide_rivals: bool) -> list[DrawItem]:
    """A rung for each round, climbing from the bottom left to the top right."""
    steps = knockout.rounds - 1
    across = (area.width - _RUNG_WIDTH) / steps
    up = min(110, (area.height - _RUNG_HEIGHT - 2) / steps)
    lowest = area.box(height=up * steps + _RUNG_HEIGHT).box(_RUNG_WIDTH, _RUNG_HEIGHT, "bottomleft")
    draw_items = []
    for match in knockout.matches:
        draw_items += _rung(
            lowest.moved(across * match.round, -up * match.round), knockout, match, hide_rivals
        )
    return draw_items


def _rung(area: Area, knockout: Tournament, match: Match, hide_rivals: bool) -> list[DrawItem]:
    style, theme, language = area.style, area.style.theme, local_language()
    rival = knockout.entrants[match.sides[1]]
    is_next = bool(knockout.due) and match is knockout.due[0]
    is_known = bool(match.score) or not hide_rivals
    fill, ink = (theme.control, theme.text) if match.score or is_next else (theme.panel, theme.quiet_text)
    mood: Mood = "calm" if not match.score else "sad" if match.winner == 0 else "delighted"
    parts = [
        style.text(str(match.round + 1), Type.HEADING, theme.accent),
        face(style, face_for(rival), 48, mood) if is_known else blank_face(style, 48),
        style.line(seat_name(language, rival) if is_known else "?", Type.STRONG, 130, ink),
        style.line(words.strength(language, rival) if is_known else "", Type.SMALL, 110, theme.quiet_text),
    ]
    who, end = area.pad(left=18, right=12).columns(FILL, 150)
    draw_items = [
        area.rounded(14, fill, theme.accent, 3) if is_next else area.rounded(14, fill, theme.line, 1),
        who.place(style.row(parts, gap=12), "midleft"),
    ]
    own_face = face(style, face_for(knockout.entrants[0]), 48)
    if mark := own_face if is_next else _outcome_mark(style, knockout, match):
        draw_items.append(end.place(mark, "midright"))
    return draw_items


def _outcome_mark(style: Style, knockout: Tournament, match: Match) -> Surface | None:
    """A result is in words, since a tick or a cross beside the rival's name would seem to be theirs."""
    theme, is_final = style.theme, match.round == knockout.rounds - 1
    if not match.score:
        return style.icon("crown", 34, theme.line) if is_final else None
    if match.winner != 0:
        return style.tag(_("Beat you"), Type.LABEL, paint.WHITE, theme.alarm)
    return style.tag(
        _("You won"), Type.LABEL, theme.on_accent, theme.accent, icon="crown" if is_final else ""
    )
