"""A tournament as it stands: a league's table beside its round, or a knockout's ladder."""

from collections.abc import Collection

from pygame import Rect

from ...text import tournaments as words
from ...text.local import _, local_language, pgettext
from ...text.names import seat_name
from ...tournaments.standings import Standing, standings
from ...tournaments.tournament import Match, Tournament
from ...ui.render import paint
from ...ui.render.paint import DrawItem
from ...ui.render.style import EMBLEMS, Style, Type

_COLUMNS = (440, 530, 630)  # played, won, margin


def board(
    style: Style,
    area: Rect,
    tournament: Tournament,
    own: Collection[int | None],
    playing: Match | None = None,
    hide_rivals: bool = False,
) -> list[DrawItem]:
    """`own` is the entrants at this screen. Online, a knockout's rivals are unknown until they are met."""
    area = area.inflate(-style.px(16), -style.px(8))
    heading = style.text(
        words.progress(local_language(), tournament), Type.NAMED, style.theme.accent, style.px(420)
    )
    if tournament.kind == "knockout":
        return [(heading, area.topleft), *_ladder(style, area, tournament, hide_rivals)]
    side = style.box(430, 590, topright=area.topright)
    return [
        *_table(style, area, tournament, own),
        (heading, side.topleft),
        *_round(style, side, tournament, playing),
    ]


def _table(style: Style, area: Rect, league: Tournament, own: Collection[int | None]) -> list[DrawItem]:
    headings = (
        _("Played"),
        pgettext("a number of games", "Won"),
        words.margin_name(local_language(), league.terms),
    )
    draw_items = [
        paint.at(
            style.text(heading, Type.SMALL, style.theme.quiet_text, style.px(88)),
            center=(area.left + style.px(x), area.top + style.px(20)),
        )
        for heading, x in zip(headings, _COLUMNS, strict=True)
    ]
    for index, standing in enumerate(standings(league)):
        row = style.box(690, 49, topleft=(area.left, area.top + style.px(42) + style.px(54.5 * index)))
        draw_items += _standing(style, row, league, standing, standing.entrant in own)
    return draw_items


def _standing(
    style: Style, row: Rect, league: Tournament, standing: Standing, is_own: bool
) -> list[DrawItem]:
    theme, seat = style.theme, league.entrants[standing.entrant]
    name = [
        style.emblem(standing.entrant, 36),
        style.text(seat_name(local_language(), seat), Type.STRONG, room=style.px(190)),
    ]
    if league.is_over and standing.place == 1:
        name.append(style.icon("crown", 24, theme.accent))
    elif seat.level:
        name.append(
            style.text(words.strength(local_language(), seat), Type.SMALL, theme.quiet_text, style.px(80))
        )
    figures = (
        (standing.played, Type.BODY, theme.text),
        (standing.won, Type.HEADING, theme.accent),
        (abs(standing.margin), Type.BODY, theme.text),
    )
    place = str(standing.place) if standing.played else "·"
    return [
        (
            paint.rounded(
                row.size, style.px(12), theme.control, theme.accent if is_own else theme.control, style.px(2)
            ),
            row.topleft,
        ),
        paint.at(
            style.text(place, Type.STRONG, theme.quiet_text), center=(row.left + style.px(26), row.centery)
        ),
        paint.at(paint.in_a_row(name, style.px(10)), midleft=(row.left + style.px(52), row.centery)),
        *(
            paint.at(style.text(str(figure), kind, ink), center=(row.left + style.px(x), row.centery))
            for (figure, kind, ink), x in zip(figures, _COLUMNS, strict=True)
        ),
    ]


def _round(style: Style, area: Rect, league: Tournament, playing: Match | None) -> list[DrawItem]:
    theme, draw_items = style.theme, []
    number = league.due[0].round if league.due else league.rounds - 1
    matches = [match for match in league.matches if match.round == number]
    for index, match in enumerate(matches):
        row = Rect(area.left, area.top + style.px(56 + 76 * index), area.width, style.px(68))
        draw_items += [
            (paint.rounded(row.size, style.px(12), paint.mix(theme.panel, theme.control, 0.55)), row.topleft),
            paint.at(
                style.text(
                    _state(league, match, playing), Type.SMALL, theme.quiet_text, row.width - style.px(20)
                ),
                center=(row.centerx, row.bottom - style.px(17)),
            ),
            paint.at(
                style.text("–", Type.BODY, theme.quiet_text), center=(row.centerx, row.top + style.px(22))
            ),
        ]
        for side, anchor, step in zip(match.sides, ("midright", "midleft"), (-1, 1), strict=True):
            name = style.text(
                seat_name(local_language(), league.entrants[side]),
                Type.STRONG,
                theme.accent if side == match.winner else theme.text,
                style.px(190),
            )
            draw_items.append(
                paint.at(name, **{anchor: (row.centerx + step * style.px(16), row.top + style.px(22))})
            )
    seated = {side for match in matches for side in match.sides}
    resting = [
        seat_name(local_language(), seat)
        for index, seat in enumerate(league.entrants)
        if matches and index not in seated
    ]
    lines = [
        *(_("{name} has a bye").format(name=name) for name in resting),
        " · ".join(words.terms_words(local_language(), league.terms, 2)),
    ]
    note = style.paragraph("\n".join(lines), Type.SMALL, area.width, theme.quiet_text, tall=style.px(140))
    return [*draw_items, (note, (area.left, area.top + style.px(60 + 76 * len(matches))))]


def _state(league: Tournament, match: Match, playing: Match | None) -> str:
    if match.score and not match.score.margins:
        return _("Forfeited")
    if match.score and match.score.margins:
        one, other = map(abs, match.score.margins)
        return f"{words.margin_name(local_language(), league.terms)}: {one} – {other}"
    if match is playing:
        return _("Being played…")
    return _("Drawn: to be played again") if match.draws else _("To be played")


def _ladder(style: Style, area: Rect, knockout: Tournament, hide_rivals: bool) -> list[DrawItem]:
    """It climbs from the bottom left to the top right."""
    theme, draw_items, last = style.theme, [], knockout.rounds - 1
    due = knockout.due[0] if knockout.due else None
    step = min(style.px(110), (area.height - style.px(58)) / last)
    foot = area.centery + (step * last + style.px(56)) / 2
    for match in knockout.matches:
        rung = style.box(
            520,
            56,
            bottomleft=(
                area.left + (area.width - style.px(520)) * match.round / last,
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
            style.text(str(match.round + 1), Type.HEADING, theme.accent),
            paint.faded(style.emblem(1 + match.round % (len(EMBLEMS) - 1), 40), 1 if is_known else 0.25),
            style.text(
                seat_name(local_language(), rival) if is_known else "?", Type.STRONG, ink, style.px(180)
            ),
            style.text(
                words.strength(local_language(), rival) if is_known else "",
                Type.SMALL,
                theme.quiet_text,
                style.px(130),
            ),
        ]
        draw_items += [
            (
                paint.rounded(rung.size, style.px(14), fill, line, style.px(3 if match is due else 1)),
                rung.topleft,
            ),
            paint.at(paint.in_a_row(parts, style.px(12)), midleft=(rung.left + style.px(18), rung.centery)),
        ]
        if match is due:
            mark = style.emblem(0, 44)
        elif match.score and (match.round < last or not won):
            mark = style.icon("check" if won else "close", 30, theme.accent if won else theme.alarm)
        else:
            mark = (
                style.icon("crown", 34, theme.accent if won else theme.line)
                if match.round == last
                else paint.blank((1, 1))
            )
        draw_items.append(paint.at(mark, center=(rung.right - style.px(34), rung.centery)))
    return draw_items
