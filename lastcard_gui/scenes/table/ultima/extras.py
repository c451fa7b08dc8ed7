"""Connects the parts of ¡Última! to the table's hooks."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface

from ....engine.moves import Move
from ....shell.shell import Scene, Shell
from ....text.local import _
from ....ui.cards.sprites import CardSprite
from ....ui.input.actions import Action, Handlers
from ..animation.animator import EventAnimator
from ..animation.table_cards import TableCards
from ..extras import Extras, Layers
from ..hud.toolbar import Tool
from ..input.move_builder import MoveBuilder
from ..input.reasons import Reasons
from .animations import UltimaAnimations
from .betting import BettingAdvice, BettingBar
from .chip_art import chip
from .chips import Chips
from .hands_page import HandsPage
from .layout import UltimaLayout
from .melds import NEW_MELD, Melds


class UltimaExtras(Extras):
    layout_class = UltimaLayout

    def __init__(
        self, shell: Shell, table_cards: TableCards, animator: EventAnimator, builder: MoveBuilder
    ) -> None:
        self._shell = shell
        self._table_cards = table_cards
        self._builder = builder
        self._advice = BettingAdvice()
        self.melds = Melds(table_cards)
        self.chips = Chips(table_cards)
        table_cards.extra_cards = self.melds
        animator.extra_animations = UltimaAnimations(animator, self.melds, self.chips)

    def tools(self, open_page: Callable[[Scene], None]) -> dict[Action, Tool]:
        def show_poker_hands() -> None:
            open_page(HandsPage(self._shell, self._table_cards.rules))

        return {Action.POKER_HANDS: Tool(_("Poker hands"), "hands", show_poker_hands)}

    def add_buttons(self) -> None:
        button = self._shell.form.button(
            self._table_cards.layout.call,
            _("Meld"),
            lambda: self._meld(self._builder.selected),
            "primary",
            why_not=partial(self._why_not_meld, Reasons(self._builder)),
            focusable=False,
            shortcut=Action.MELD,
        )
        button.should_show = lambda: not self.uses_panel

    def card_actions(self, cards: Sequence[CardSprite]) -> Handlers:
        return {Action.MELD: partial(self._meld, cards)}

    @property
    def uses_panel(self) -> bool:
        return self._builder.view.phase == "betting"

    def open_panel(self) -> BettingBar:
        return BettingBar(self._shell, self._table_cards.layout, self._builder)

    def score_icon(self) -> Surface:
        return chip(self._shell.style.px(17))

    def layers(self) -> Layers:
        is_betting = self.uses_panel and self._builder.may_move
        return Layers(
            under_cards=self.melds.placeholder(),
            labels=self.chips.draw_pot() + self.melds.titles(),
            controls=[self._advice.draw_item(self._table_cards.layout, self._builder.view)]
            if is_betting
            else [],
        )

    @property
    def _meld_targets(self) -> tuple[Move, ...]:
        return self._builder.available_actions.targets

    def _meld(self, cards: Sequence[CardSprite]) -> None:
        """Lay a meld or add to one. If neither is open, trying a new meld brings the reason."""
        self._builder.play(cards, *self._meld_targets or [NEW_MELD])

    def _why_not_meld(self, reasons: Reasons) -> str:
        if self._builder.selected:
            return reasons.against_selection(*self._meld_targets or [NEW_MELD])
        return reasons.against_moving() or _("Select three or more cards to meld, or cards to add to a meld.")
