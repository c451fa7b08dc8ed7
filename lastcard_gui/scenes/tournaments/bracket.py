"""Draws a cup's bracket, from its first round on the left to its champion on the right."""

from typing import NamedTuple

from ...text import tournaments as words
from ...text.local import _, local_language
from ...tournaments.fixtures import Fixture
from ...ui.render import paint
from ...ui.render.faces import blank_face, face
from ...ui.render.style import Type
from ...ui.widgets.layout import FILL, Area
from .match_cards import MatchCards

_MOST_IN_A_COLUMN = 8
_GAP = 26  # between rounds, where the lines run
_TALLEST_CARD = 96
_WIDEST_CARD = 300


class BracketPage(NamedTuple):
    title: str
    columns: list[list[Fixture]]
    has_champion: bool = True


def bracket_pages(rounds: list[list[Fixture]]) -> list[BracketPage]:
    """The whole bracket if it fits. Otherwise each half as far as the final, and then the last eight."""
    if len(rounds[0]) <= _MOST_IN_A_COLUMN:
        return [BracketPage("", rounds)]
    *earlier, final = rounds
    return [
        BracketPage(_("Top half"), [*(each[: len(each) // 2] for each in earlier), final], False),
        BracketPage(_("Bottom half"), [*(each[len(each) // 2 :] for each in earlier), final], False),
        BracketPage(_("Last eight"), rounds[-3:]),
    ]


def add_bracket(cards: MatchCards, area: Area, page: BracketPage) -> None:
    scene, cup, theme, language = cards.scene, cards.tournament, area.style.theme, local_language()
    count = len(page.columns) + page.has_champion
    width = min(_WIDEST_CARD, (area.width - _GAP * (count - 1)) / count)
    gap = min(3 * _GAP, (area.width - width * count) / (count - 1))
    headings, body = (
        strip.columns(*[width] * count, gap=gap, align="center") for strip in area.rows(26, FILL, gap=2)
    )
    height = min(_TALLEST_CARD, body[0].height / len(page.columns[0]) - 5)
    slots = [
        [cell.box(height=height) for cell in column.rows(*[FILL] * len(listed))]
        for column, listed in zip(body, page.columns, strict=False)
    ]
    _add_lines(cards, page, slots, body[-1].box(height=height))
    for heading, listed, areas in zip(headings, page.columns, slots, strict=False):
        is_current = any(match.round == listed[0].round for match in cup.due)
        name = words.round_name(language, cup, listed[0].round)
        scene.add(heading.text(name, Type.LABEL, theme.accent if is_current else theme.quiet_text))
        for fixture, slot in zip(listed, areas, strict=True):
            cards.add(slot, fixture)
    if page.has_champion:
        _add_champion(cards, body[-1].box(height=236))
    terms = body[-1].box(height=130, align="midbottom")
    small_print = words.small_print(language, cup)
    if any(match.score and match.score.margins for match in cup.matches):
        small_print += " · " + words.result_words(language, cup.terms)
    scene.add(terms.paragraph(small_print, Type.SMALL, theme.quiet_text, "midbottom"))


def _add_lines(cards: MatchCards, page: BracketPage, slots: list[list[Area]], champion: Area) -> None:
    """Join each fixture to the next. The path of the viewer, or else of the champion, is picked out."""
    theme = champion.style.theme
    followed = {each for each in cards.own if each is not None} or {cards.tournament.cup_winner} - {None}
    targets = [*slots[1:], [champion]] if page.has_champion else slots[1:]
    joins = [
        (fixture.winner in followed, start, ends[index // 2])
        for listed, starts, ends in zip(page.columns, slots, targets, strict=False)
        for index, (fixture, start) in enumerate(zip(listed, starts, strict=True))
    ]
    for is_followed, start, end in sorted(joins, key=lambda join: join[0]):
        thickness, colour = (3, theme.accent) if is_followed else (1.5, theme.line)
        left, right = start.left + start.width, end.left
        first, last = (each.top + each.height / 2 for each in (start, end))
        middle = (left + right) / 2
        for part in (
            Area(start.style, left, first, middle - left, 0),
            Area(start.style, middle, min(first, last), 0, abs(last - first)),
            Area(start.style, middle, last, right - middle, 0),
        ):
            cards.scene.add(part.pad(-thickness / 2).rounded(0, colour))


def _add_champion(cards: MatchCards, area: Area) -> None:
    style, theme, winner = area.style, area.style.theme, cards.tournament.cup_winner
    crown, picture, name, title = area.pad(10).rows(40, 112, 38, FILL)
    if winner is None:
        cards.scene.add(
            area.rounded(16, paint.mix(theme.panel, theme.control, 0.3)),
            crown.place(style.icon("crown", 36, theme.line)),
            picture.place(blank_face(style, 96)),
            name.text("–" if cards.tournament.is_over else "?", Type.HEADING, theme.quiet_text),
            title.text(_("Champion"), Type.LABEL, theme.quiet_text),
        )
        return
    cards.scene.add(
        area.place(paint.halo(area.pixel_size, style.px(16), style.px(22), theme.accent, 0.45)),
        area.rounded(16, theme.control, theme.accent, 3),
        crown.place(style.icon("crown", 42, theme.accent)),
        picture.place(face(style, cards.faces[winner], 108, "delighted")),
        name.place(cards.name(winner, Type.HEADING, name.width)),
        title.text(_("Champion"), Type.LABEL, theme.accent),
    )
