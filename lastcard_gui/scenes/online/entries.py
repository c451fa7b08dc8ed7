"""A league or a cup that has not begun: who has entered, and what someone who might enter needs to know."""

from collections.abc import Callable
from functools import partial

from ...net.client.event_view import EventView
from ...shell.shell import Shell
from ...text import tournaments as words
from ...text.cast import faces_for
from ...text.local import _, local_language
from ...tournaments.tournament import Terms
from ...ui.render.faces import blank_face, face
from ...ui.render.paint import DrawItem
from ...ui.render.style import Type
from ...ui.widgets.controls import Label, copy_to_clipboard
from ...ui.widgets.layout import FILL, Area
from ...ui.widgets.page import Page
from ..parts import row_background, seat_background


def add_entrants(page: Page, event: EventView, remove: Callable[[str], None]) -> None:
    """Those who are still in, with an empty place for each one that is needed to begin."""
    style, tournament = page.style, event.tournament
    faces = faces_for(tournament.entrants)
    entrants = [each for each in range(len(tournament.entrants)) if tournament.is_still_in(each)]
    missing = 0 if tournament.matches else max(0, tournament.sizes[0] - len(entrants))
    cells = page.grid(len(entrants) + missing, int(page.width // 330), height=56, gap=8)
    for cell, entrant in zip(cells, entrants, strict=False):
        name = tournament.entrants[entrant].name
        may_remove = event.has_powers and (entrant != event.you or bool(tournament.matches))
        room = cell.width - (124 if may_remove else 80)
        parts = [face(style, faces[entrant], 46), style.line(name, Type.STRONG, room)]
        page.put(seat_background(cell, is_outlined=entrant == event.you))
        page.put(cell.pad(left=10).place(style.row(parts, gap=10), "midleft"))
        if may_remove:
            label = Label(_("Remove {name}").format(name=name), "close", icon_only=True)
            page.button(cell.pad(right=8).box(40, 40, "midright"), label, partial(remove, name), "round")
    for cell in cells[len(entrants) :]:
        parts = [blank_face(style, 46), style.line(_("Still needed"), Type.BODY, 220, style.theme.quiet_text)]
        page.put(cell.rounded(12, style.theme.panel, style.theme.control, 2))
        page.put(cell.pad(left=10).place(style.row(parts, gap=10), "midleft"))


def add_details(shell: Shell, area: Area, event: EventView, terms: Terms) -> list[DrawItem]:
    """Adds any button, and returns the pictures."""
    language, theme, listing = local_language(), area.style.theme, event.listing
    draw_items = []
    if listing.code:
        box, area = area.rows(230, FILL, gap=16)
        draw_items = _add_code(shell, box, listing.code)
    span = words.duration_words(language, 60 * listing.turn_up_minutes)
    lines = {
        "person": _("Organised by {name}").format(name=event.organiser),
        "clock": _("{time} to turn up for each round").format(time=span),
        "rules": words.terms_summary(language, terms),
    }
    heading, body = area.pad(x=8).rows(44, FILL, gap=4)
    kind = words.game_and_kind(language, event.tournament, listing.own_title)
    draw_items.append(heading.text(kind, Type.HEADING, align="midleft"))
    for icon, line in lines.items():
        mark, place = body.columns(24, FILL, gap=12)
        text = place.paragraph(line, Type.SMALL, align="topleft")
        draw_items += [mark.place(area.style.icon(icon, 22, theme.accent), "topleft"), text]
        body = body.pad(top=area.style.units(text[0].height) + 12)
    return draw_items


def _add_code(shell: Shell, area: Area, code: str) -> list[DrawItem]:
    def copy() -> None:
        copy_to_clipboard(code)
        shell.notice.show(_("The code has been copied."), alarming=False)

    theme = area.style.theme
    advice, letters, button = area.pad(x=18, y=16).rows(58, FILL, 44, gap=4)
    shell.form.button(button.box(width=260), Label(_("Copy the code"), "export"), copy)
    how = _("Players sign in to this server, and choose “Join by code”.")
    return [
        row_background(area),
        advice.box(width=330).paragraph(how, Type.SMALL, theme.quiet_text),
        letters.text(" ".join(code), Type.HEADLINE, theme.accent),
    ]
