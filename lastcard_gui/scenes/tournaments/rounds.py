"""Draws every round's results and fixtures, in columns."""

from ...text import tournaments as words
from ...text.local import local_language
from ...tournaments.fixtures import Fixture
from ...ui.render.style import Type
from ...ui.widgets.layout import FILL, Area
from .match_cards import MatchCards

_COLUMNS = 4
_MOST_IN_A_COLUMN = 6
_CARD_HEIGHT = 82
_TALL_CARD_HEIGHT = 104
_MOST_TALL_CARDS = 4  # in a column

RoundsPage = list[list[Fixture]]


def rounds_pages(rounds: list[list[Fixture]]) -> list[RoundsPage]:
    """A long round runs on into the next column. Its byes come last."""
    columns = [
        sorted(listed, key=lambda fixture: fixture.is_bye)[start : start + _MOST_IN_A_COLUMN]
        for listed in rounds
        for start in range(0, len(listed), _MOST_IN_A_COLUMN)
    ]
    return [columns[start : start + _COLUMNS] for start in range(0, len(columns), _COLUMNS)]


def add_rounds(cards: MatchCards, area: Area, page: RoundsPage) -> None:
    for column, listed in zip(area.columns(*[FILL] * max(len(page), 3), gap=14), page, strict=False):
        add_round(cards, column, listed)


def add_round(cards: MatchCards, area: Area, listed: list[Fixture]) -> Area:
    """Returns the room that is left under it."""
    tournament, theme, number = cards.tournament, area.style.theme, listed[0].round
    height = _TALL_CARD_HEIGHT if len(cards.rounds[0]) <= _MOST_TALL_CARDS else _CARD_HEIGHT
    heights = [32 if fixture.is_bye else height for fixture in listed]
    heading, *rows, rest = area.rows(24, *heights, FILL, gap=4)
    ink = theme.accent if any(match.round == number for match in tournament.due) else theme.quiet_text
    name = words.round_name(local_language(), tournament, number)
    cards.scene.add(heading.pad(x=4).text(name, Type.LABEL, ink, "midleft"))
    for row, fixture in zip(rows, listed, strict=True):
        cards.add(row, fixture, is_captioned=True)
    return rest
