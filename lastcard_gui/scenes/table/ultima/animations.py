"""Shows the events that only ¡Última! has: antes, melds, bets, payments and the showdown."""

from collections.abc import Sequence

from ....engine import events
from ....engine.view import View
from ....host.messages import TableEvent
from ....text.local import _, local_language
from ....text.ultima import bet_words
from ....ui.cards.sprites import CardSprite
from ....ui.render.motion import Steps
from ..animation.animator import EventAnimator
from ..animation.extra_hooks import ExtraAnimations
from ..animation.table_cards import FLIGHT_SECONDS
from .chips import Chips
from .melds import Melds


class UltimaAnimations(ExtraAnimations):
    def __init__(self, animator: EventAnimator, melds: Melds, chips: Chips) -> None:
        self._announcer = animator.announcer
        self._table_cards = animator.table_cards
        self._melds = melds
        self._chips = chips

    def before_deal(self, deal: events.Dealt) -> Steps:
        ante = self._table_cards.rules.definition.ante
        payers = [seat for seat, hand in enumerate(deal.hands) if hand]
        # The event has the scores after the ante, which has yet to be seen being paid.
        for seat in payers:
            self._table_cards.scores[seat] += ante
        yield from self._pay(payers, None, ante)

    def after_event(self, event: TableEvent) -> Steps:
        announce = self._announcer.announce
        match event:
            case events.Melded():
                self._melds.lay(event)
                yield FLIGHT_SECONDS
                self._announcer.play_sound("place")
                yield 0.2
            case events.BettingOpened():
                yield from announce(None, _("Place your bets"), "chips", 1.2)
            case events.Bet(seat, move):
                words = bet_words(local_language(), move)
                yield from announce(seat, words, "click", 0.3, alarming=move.kind == "fold")
            case events.Paid():
                yield from self._show_payment(event)
            case events.Eliminated(seat):
                yield from announce(seat, _("Out of chips"), "penalty", 0.9, alarming=True)
            case events.HandEnded() if event.showdown:
                yield from self._showdown(event)

    def sync_with(self, view: View) -> None:
        assert view.stakes
        self._chips.pot = view.stakes.pot
        # A set position begins with melds that no event has laid.
        self._melds.add_missing(view, lambda card: CardSprite(self._table_cards.layout.stock, card))

    def seat_notes(self, view: View) -> dict[int, str]:
        stakes, notes = view.stakes, {}
        assert stakes
        for seat, count in enumerate(stakes.betting.staked if stakes.betting else ()):
            if count:
                notes[seat] = _("In for {count}").format(count=count)
        if not view.outcome:
            notes |= dict.fromkeys(stakes.folded, _("Folded"))
        out = [seat for seat in range(view.rules.seats) if seat not in stakes.seated]
        return notes | dict.fromkeys(out, _("Out of chips"))

    def _show_payment(self, paid: events.Paid) -> Steps:
        callouts = self._announcer.callouts
        if paid.payer is None:
            callouts.show(paid.payee, _("Takes the pot: +{count}").format(count=paid.chips))
        elif paid.payee is not None:
            callouts.show(paid.payer, _("Tab: −{count}").format(count=paid.chips), alarming=True)
        yield from self._pay([paid.payer], paid.payee, paid.chips)
        if paid.payee is not None:
            yield 0.45

    def _pay(self, payers: Sequence[int | None], payee: int | None, each: int) -> Steps:
        self._announcer.play_sound("chips")
        yield from self._chips.pay(payers, payee, each)

    def _showdown(self, end: events.HandEnded) -> Steps:
        self._announcer.callouts.notes = {}
        yield from self._announcer.announce(None, _("Showdown"), "special", 0.3)
        contenders = {best.seat for best in end.showdown}
        for seat, cards in enumerate(end.shown):
            self._table_cards.show_hand(seat, cards)
            if seat not in contenders and (cards or seat in end.winners):
                self._melds.show_best_hand(events.BestHand(seat, "", (), False), _("Folded"))
        yield 0.8
        winners_last = sorted(end.showdown, key=lambda best: best.takes_pot)
        for best in winners_last:
            self._melds.show_best_hand(best, _(best.title))
            self._announcer.play_sound("call" if best.takes_pot else "slide")
            yield 1.0
