"""What ¡Última! adds to the result, the score sheet and the rules page. Other games get nothing from it."""

from collections.abc import Callable, Sequence

from pygame import Surface

from ..engine.cards import Card
from ..engine.rules import Rules
from ..engine.view import View
from ..text import rulebook
from ..text.local import _, local_language
from ..text.ultima import chip_changes
from ..ui.widgets.page import Page


def starting_score(rules: Rules) -> int:
    return rules.definition.chips


def score_changes(view: View, start: Sequence[int]) -> list[tuple[str, list[int]]]:
    """Each way that chips changed hands in the last hand, with what every seat gained or lost by it."""
    return chip_changes(local_language(), view, start)


def ending_of(view: View, seat: int) -> tuple[Sequence[Card], str, bool] | None:
    """A seat's cards at the showdown, a caption for them, and whether they took the pot."""
    if not (view.stakes and view.outcome):
        return None
    for hand in view.outcome.showdown:
        if hand.seat == seat:
            return hand.cards, _(hand.title), hand.takes_pot
    return (), _("Folded") if seat in view.stakes.folded else _("Out of chips"), False


def add_rules(page: Page, rules: Rules, picture_of: Callable[[Sequence[Card]], Surface]) -> None:
    """List the poker hands, each beside an example."""
    if not rules.definition.poker_hands:
        return
    page.heading(_("Poker hands"))
    page.note(rulebook.ranking(local_language()), gap=0)
    for cards, title, explanation in rulebook.poker_hands(local_language(), rules):
        page.row(title, explanation, icon=picture_of(cards))
