"""A short rules page with only ¡Última!'s own rules, opened during a game."""

from ....ui.input.actions import Action, Handlers
from ....ui.widgets.page import Page
from ...rules import RulesPage, card_pictures
from ...ultima import add_rules


class HandsPage(RulesPage):
    def fill(self, page: Page) -> None:
        add_rules(page, self.rules, card_pictures(page, self.rules, self.settings.card_style))

    def actions(self) -> Handlers:
        """The key that opens this page also closes it."""
        return {**super().actions(), Action.POKER_HANDS: self.escape}
