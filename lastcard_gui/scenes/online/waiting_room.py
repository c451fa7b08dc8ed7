"""Draws the wait for a rival in a league or a cup: who they are, and how long they have to come."""

from ...net.client.event_view import EventView
from ...text import tournaments as words
from ...text.cast import faces_for
from ...text.club import closing_words
from ...text.local import _, local_language
from ...tournaments.tournament import Terms
from ...ui.render.faces import face
from ...ui.render.paint import DrawItem
from ...ui.render.style import Type
from ...ui.widgets.layout import FILL, Area
from ..parts import seat_background


def waiting_room(area: Area, event: EventView, terms: Terms) -> list[DrawItem]:
    assert event.you is not None and event.rival is not None
    language, theme, tournament = local_language(), area.style.theme, event.tournament
    name = tournament.entrants[event.rival].name
    stage, players, heading, deadline, advice, rules = area.pad(x=40, y=10).rows(
        40, 260, 64, 34, 64, FILL, gap=10
    )
    left, middle, right = players.columns(330, 110, 330, align="center")
    kind = words.game_and_kind(language, tournament, event.listing.own_title)
    draw_items = [
        stage.text(f"{kind} · {words.progress(language, tournament)}", Type.HEADING, theme.accent),
        *_player(left, event, event.you, _("Ready")),
        middle.text("–", Type.HEADLINE, theme.quiet_text),
        *_player(right, event, event.rival, _("Not here yet")),
        heading.text(_("Waiting for {name}").format(name=name), Type.TITLE, align="midbottom"),
        rules.paragraph(words.terms_summary(language, terms), Type.SMALL, theme.quiet_text),
    ]
    if (seconds := event.seconds_left) is not None:
        outcome = _(
            "If {name} hasn’t come by then, the match is yours. "
            "That still holds if you leave, unless they come while you are away."
        )
        draw_items += [
            deadline.text(closing_words(language, seconds), Type.STRONG, theme.accent),
            advice.box(width=760).paragraph(outcome.format(name=name), Type.BODY, theme.quiet_text, "midtop"),
        ]
    return draw_items


def _player(area: Area, event: EventView, entrant: int, state: str) -> list[DrawItem]:
    style, entrants = area.style, event.tournament.entrants
    picture, name, status = area.pad(x=16, y=14).rows(FILL, 40, 28)
    return [
        seat_background(area, is_outlined=entrant == event.you),
        picture.place(face(style, faces_for(entrants)[entrant], 150)),
        name.text(entrants[entrant].name, Type.HEADING),
        status.text(state, Type.SMALL, style.theme.quiet_text),
    ]
