"""The rules of the game that is being edited. The page turns to whatever has just changed, and marks it."""

from pygame import Surface

from ...engine.rules import Rules
from ...storage.settings.values import CardStyle
from ...ui.render.style import Type
from ...ui.widgets.form import Form
from ...ui.widgets.layout import Area
from ...ui.widgets.page import Page
from ..rules import write_rules


class _NotedPage(Page):
    """Notes where each passage is: its top and its foot, in pixels."""

    def __init__(self, form: Form, area: Area) -> None:
        super().__init__(form, area, is_beside=True)
        self.passages: list[tuple[str, int, int]] = []

    def paragraph(self, words: str, gap: float = 8) -> None:
        top = self.position
        self.picture(self.style.wrapped(words, Type.SMALL, self.width), gap)
        self.passages.append((words, top, self.position))

    def row(
        self,
        title: str,
        explanation: str = "",
        width: float = 0,
        height: float = 0,
        icon: Surface | None = None,
    ) -> Area:
        top, area = self.position, super().row(title, explanation, width, height, icon)
        self.passages.append((f"{title}\n{explanation}", top, self.position))
        return area


class RulesPane:
    def __init__(self) -> None:
        self._page: _NotedPage | None = None
        self._scrolled = 0.0  # in design units, so that it outlasts a change of size
        self._rules: Rules | None = None
        self._passages: list[str] = []
        self._earlier: list[str] | None = None  # the passages before the latest change

    def show(self, form: Form, area: Area, rules: Rules, card_style: CardStyle) -> None:
        """Draw the page, in place of any that this form has already."""
        if self._page:
            old = self._page
            self.forget_page()
            old.remove()
        page = self._page = _NotedPage(form, area)
        page.picture(
            page.style.wrapped(rules.variant.title, Type.STRONG, page.width, page.style.theme.accent), 4
        )
        write_rules(page, rules, card_style)
        has_changed = self._rules is not None and rules != self._rules
        if has_changed:
            self._earlier = self._passages
        self._rules, self._passages = rules, [words for words, _top, _foot in page.passages]
        news = self._mark_news(page)
        page.close()
        page.scroll_to(self._scrolled * page.style.unit)
        if has_changed and news:
            top, foot = news[0]
            if top < page.scrolled or foot > page.scrolled + area.pixel_height:
                page.scroll_to((top + foot - area.pixel_height) / 2)

    def forget_page(self) -> None:
        if self._page:
            self._scrolled = self._page.style.units(self._page.scrolled)
        self._page = None

    def _mark_news(self, page: _NotedPage) -> list[tuple[int, int]]:
        """Put a bar in the margin beside each new passage. Returns where they are."""
        if self._earlier is None:
            return []
        style, known, news = page.style, self._earlier[:], []
        for words, top, foot in page.passages:
            if words in known:
                known.remove(words)  # a second card with the same words is still new
            else:
                news.append((top, foot))
                bar = Area(style, 0, style.units(top) + 10, 3, style.units(foot - top) - 10)
                page.put(bar.rounded(2, style.theme.accent))
        return news
