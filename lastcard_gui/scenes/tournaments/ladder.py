"""Draws a knockout's ladder."""

from pygame import Surface

from ...text import tournaments as words
from ...text.cast import face_for
from ...text.local import _, local_language
from ...text.names import seat_name
from ...tournaments.tournament import Match, Tournament
from ...ui.render import paint
from ...ui.render.faces import Mood, blank_face, face
from ...ui.render.paint import DrawItem
from ...ui.render.style import Style, Type
from ...ui.widgets.layout import FILL, Area

_RUNG_WIDTH = 520
_RUNG_HEIGHT = 56


def ladder(area: Area, knockout: Tournament, hide_rivals: bool) -> list[DrawItem]:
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
