"""A tournament as it stands, with tabs for its bracket, rounds and standings. Online events use it too."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from operator import eq

from ...text import tournaments as words
from ...text.local import _, local_language, pgettext
from ...tournaments.fixtures import Fixture
from ...tournaments.tournament import Match, Tournament
from ...ui.render.style import Type
from ...ui.widgets.controls import Label
from ...ui.widgets.layout import FILL, Area
from ..framed import FramedScene
from .bracket import add_bracket, bracket_pages
from .export import export_standings
from .ladder import ladder
from .match_cards import MatchCards
from .rounds import add_rounds, rounds_pages
from .tables import add_cup_placings, add_league_table

_TAB_WIDTH = 150
_TOOLS_WIDTH = 260


class Boards:
    """Keep one for as long as its scene, since it remembers the open tab and page."""

    def __init__(self, scene: FramedScene) -> None:
        self._scene = scene
        self._tab = ""
        self._page: int | None = None  # until the player turns it, the page follows the play

    def add(
        self,
        area: Area,
        tournament: Tournament,
        own: Collection[int | None],
        *,
        hide_rivals: bool = False,
        playing: Collection[Match] = (),
        begun: Collection[Match] = (),
        on_match: Callable[[Match], None] | None = None,
        awarded: Collection[Match] = (),
    ) -> list[Match]:
        """Returns the matches that can be chosen on the open tab and page.

        `hide_rivals` is for an online knockout, whose rivals are unknown until they are met. `MatchCards`
        explains the other arguments.
        """
        scene, style, area = self._scene, area.style, area.pad(x=8, y=2)
        progress = words.progress(local_language(), tournament)
        if tournament.kind == "knockout":
            heading = style.line(progress, Type.TITLE, 420, style.theme.accent)
            scene.add(area.place(heading, "topleft"), *ladder(area, tournament, hide_rivals))
            return []
        tabs = _tabs(tournament)
        tab = self._tab if self._tab in tabs else next(iter(tabs), "standings")
        strip, body = area.rows(40, FILL, gap=8)
        title, tools, *places = strip.columns(FILL, _TOOLS_WIDTH, *[_TAB_WIDTH] * len(tabs), gap=6)
        heading = style.short_text(progress, Type.HEADING, style.theme.accent, title.pixel_width)
        scene.add(title.place(heading, "midleft"))
        for place, (key, name) in zip(places, tabs.items(), strict=True):
            label, choose = Label(name, kind=Type.LABEL), partial(self._show, key, None)
            scene.form.tabs.append(
                scene.form.button(place, label, choose, "choice", chosen=partial(eq, key, tab))
            )
        cards = MatchCards(scene, tournament, own, playing, begun, on_match, awarded)
        self._add_tab(tab, cards, tools.pad(right=14), body)
        return cards.offered

    def _add_tab(self, tab: str, cards: MatchCards, tools: Area, body: Area) -> None:
        tournament = cards.tournament
        if tab == "bracket":
            parts = bracket_pages(cards.rounds)
            shown = self._page_shown(cards, [part.columns for part in parts])
            self._add_pager(tools, tab, shown, len(parts), parts[shown].title)
            add_bracket(cards, body, parts[shown])
        elif tab == "rounds":
            pages = rounds_pages(cards.rounds)
            shown = self._page_shown(cards, pages)
            title = _("Page {number} of {count}").format(number=shown + 1, count=len(pages))
            self._add_pager(tools, tab, shown, len(pages), title)
            add_rounds(cards, body, pages[shown])
        else:
            if tournament.matches:
                export = partial(export_standings, self._scene.shell, tournament)
                label = Label(_("Export as CSV"), "export", kind=Type.LABEL)
                self._scene.form.button(tools.box(210, align="midright"), label, export, "choice")
            (add_cup_placings if tournament.kind == "cup" else add_league_table)(cards, body)

    def _page_shown(self, cards: MatchCards, pages: Sequence[list[list[Fixture]]]) -> int:
        """The page that was turned to, or else the last that has the viewer's next match, or anyone's."""
        if self._page is not None:
            return self._page % len(pages)
        unplayed = cards.tournament.unplayed
        own = [match for match in unplayed if any(side in cards.own for side in match.sides)]
        upcoming = next(iter(own or unplayed), None)
        having = (
            number
            for number, page in enumerate(pages)
            if upcoming and any(fixture.match is upcoming for column in page for fixture in column)
        )
        return max(having, default=len(pages) - 1)

    def _add_pager(self, area: Area, tab: str, shown: int, count: int, title: str) -> None:
        if count < 2:
            return
        before, middle, after = area.columns(40, FILL, 40, gap=6)
        self._scene.add(middle.text(title, Type.LABEL))
        for place, name, icon, step in (
            (before, _("Previous page"), "left", -1),
            (after, _("Next page"), "right", 1),
        ):
            turn = partial(self._show, tab, shown + step)
            self._scene.form.button(place, Label(name, icon, icon_only=True), turn, "round")

    def _show(self, tab: str, page: int | None) -> None:
        self._tab, self._page = tab, page
        self._scene.shell.rebuild()


def _tabs(tournament: Tournament) -> dict[str, str]:
    if not tournament.matches:
        return {}
    rounds, standings = pgettext("of a tournament", "Rounds"), _("Standings")
    if tournament.kind == "cup":
        return {"bracket": _("Bracket"), "rounds": rounds, "standings": standings}
    return {"standings": standings, "rounds": rounds}
