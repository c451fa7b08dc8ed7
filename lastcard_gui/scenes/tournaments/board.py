"""A tournament as it stands: a league's table beside its round, or a knockout's ladder."""

from collections.abc import Collection

from pygame import Rect

from ...host.standings import Standing, standings
from ...host.tournament import Match, Tournament
from ...text import tournaments as words
from ...text.i18n import _, pgettext
from ...text.names import seat_name
from ...ui import paint
from ...ui.look import EMBLEMS, Look, Type
from ...ui.paint import Piece

_COLUMNS = (440, 530, 630)  # played, won, margin


def board(
    look: Look,
    area: Rect,
    tournament: Tournament,
    own: Collection[int | None],
    playing: Match | None = None,
    hide_rivals: bool = False,
) -> list[Piece]:
    """`own` is the entrants at this screen. Online, a knockout's rivals are unknown until they are met."""
    area = area.inflate(-look.px(16), -look.px(8))
    heading = look.text(words.progress(tournament), Type.NAMED, look.theme.accent, look.px(420))
    if tournament.kind == "knockout":
        return [(heading, area.topleft), *_ladder(look, area, tournament, hide_rivals)]
    side = look.box(430, 590, topright=area.topright)
    return [
        *_table(look, area, tournament, own),
        (heading, side.topleft),
        *_round(look, side, tournament, playing),
    ]


def _table(look: Look, area: Rect, league: Tournament, own: Collection[int | None]) -> list[Piece]:
    headings = (_("Played"), pgettext("a number of games", "Won"), words.margin_name(league.terms))
    pieces = [
        paint.at(
            look.text(heading, Type.SMALL, look.theme.quiet_text, look.px(88)),
            center=(area.left + look.px(x), area.top + look.px(20)),
        )
        for heading, x in zip(headings, _COLUMNS, strict=True)
    ]
    for index, standing in enumerate(standings(league)):
        row = look.box(690, 49, topleft=(area.left, area.top + look.px(42) + look.px(54.5 * index)))
        pieces += _standing(look, row, league, standing, standing.entrant in own)
    return pieces


def _standing(look: Look, row: Rect, league: Tournament, standing: Standing, is_own: bool) -> list[Piece]:
    theme, seat = look.theme, league.entrants[standing.entrant]
    name = [look.emblem(standing.entrant, 36), look.text(seat_name(seat), Type.STRONG, room=look.px(190))]
    if league.is_over and standing.place == 1:
        name.append(look.icon("crown", 24, theme.accent))
    elif seat.level:
        name.append(look.text(words.strength(seat), Type.SMALL, theme.quiet_text, look.px(80)))
    figures = (
        (standing.played, Type.BODY, theme.text),
        (standing.won, Type.HEADING, theme.accent),
        (abs(standing.margin), Type.BODY, theme.text),
    )
    place = str(standing.place) if standing.played else "·"
    return [
        (
            paint.rounded(
                row.size, look.px(12), theme.control, theme.accent if is_own else theme.control, look.px(2)
            ),
            row.topleft,
        ),
        paint.at(
            look.text(place, Type.STRONG, theme.quiet_text), center=(row.left + look.px(26), row.centery)
        ),
        paint.at(paint.in_a_row(name, look.px(10)), midleft=(row.left + look.px(52), row.centery)),
        *(
            paint.at(look.text(str(figure), kind, ink), center=(row.left + look.px(x), row.centery))
            for (figure, kind, ink), x in zip(figures, _COLUMNS, strict=True)
        ),
    ]


def _round(look: Look, area: Rect, league: Tournament, playing: Match | None) -> list[Piece]:
    theme, pieces = look.theme, []
    number = league.due[0].round if league.due else league.rounds - 1
    matches = [match for match in league.matches if match.round == number]
    for index, match in enumerate(matches):
        row = Rect(area.left, area.top + look.px(56 + 76 * index), area.width, look.px(68))
        pieces += [
            (paint.rounded(row.size, look.px(12), paint.mix(theme.panel, theme.control, 0.55)), row.topleft),
            paint.at(
                look.text(
                    _state(league, match, playing), Type.SMALL, theme.quiet_text, row.width - look.px(20)
                ),
                center=(row.centerx, row.bottom - look.px(17)),
            ),
            paint.at(
                look.text("–", Type.BODY, theme.quiet_text), center=(row.centerx, row.top + look.px(22))
            ),
        ]
        for side, anchor, step in zip(match.sides, ("midright", "midleft"), (-1, 1), strict=True):
            name = look.text(
                seat_name(league.entrants[side]),
                Type.STRONG,
                theme.accent if side == match.winner else theme.text,
                look.px(190),
            )
            pieces.append(
                paint.at(name, **{anchor: (row.centerx + step * look.px(16), row.top + look.px(22))})
            )
    seated = {side for match in matches for side in match.sides}
    resting = [
        seat_name(seat) for index, seat in enumerate(league.entrants) if matches and index not in seated
    ]
    lines = [
        *(_("{name} has a bye").format(name=name) for name in resting),
        " · ".join(words.terms_words(league.terms, 2)),
    ]
    note = look.paragraph("\n".join(lines), Type.SMALL, area.width, theme.quiet_text, tall=look.px(140))
    return [*pieces, (note, (area.left, area.top + look.px(60 + 76 * len(matches))))]


def _state(league: Tournament, match: Match, playing: Match | None) -> str:
    if match.score and not match.score.margins:
        return _("Forfeited")
    if match.score and match.score.margins:
        one, other = map(abs, match.score.margins)
        return f"{words.margin_name(league.terms)}: {one} – {other}"
    if match is playing:
        return _("Being played…")
    return _("Drawn: to be played again") if match.draws else _("To be played")


def _ladder(look: Look, area: Rect, knockout: Tournament, hide_rivals: bool) -> list[Piece]:
    """It climbs from the bottom left to the top right."""
    theme, pieces, last = look.theme, [], knockout.rounds - 1
    due = knockout.due[0] if knockout.due else None
    step = min(look.px(110), (area.height - look.px(58)) / last)
    foot = area.centery + (step * last + look.px(56)) / 2
    for match in knockout.matches:
        rung = look.box(
            520,
            56,
            bottomleft=(
                area.left + (area.width - look.px(520)) * match.round / last,
                foot - step * match.round,
            ),
        )
        rival, won = knockout.entrants[match.sides[1]], match.winner == 0
        is_known = bool(match.score) or not hide_rivals
        fill, line = (
            (theme.control if match.score or match is due else theme.panel),
            (theme.accent if match is due else theme.line),
        )
        ink = theme.text if match.score or match is due else theme.quiet_text
        parts = [
            look.text(str(match.round + 1), Type.HEADING, theme.accent),
            paint.faded(look.emblem(1 + match.round % (len(EMBLEMS) - 1), 40), 1 if is_known else 0.25),
            look.text(seat_name(rival) if is_known else "?", Type.STRONG, ink, look.px(180)),
            look.text(words.strength(rival) if is_known else "", Type.SMALL, theme.quiet_text, look.px(130)),
        ]
        pieces += [
            (
                paint.rounded(rung.size, look.px(14), fill, line, look.px(3 if match is due else 1)),
                rung.topleft,
            ),
            paint.at(paint.in_a_row(parts, look.px(12)), midleft=(rung.left + look.px(18), rung.centery)),
        ]
        if match is due:
            mark = look.emblem(0, 44)
        elif match.score and (match.round < last or not won):
            mark = look.icon("check" if won else "close", 30, theme.accent if won else theme.alarm)
        else:
            mark = (
                look.icon("crown", 34, theme.accent if won else theme.line)
                if match.round == last
                else paint.blank((1, 1))
            )
        pieces.append(paint.at(mark, center=(rung.right - look.px(34), rung.centery)))
    return pieces
