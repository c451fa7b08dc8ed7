"""Shows the events that only ¡Última! has: antes, melds, bets, payments and the showdown."""

from collections.abc import Sequence

from ....engine import events
from ....engine.moves import Move
from ....engine.view import View
from ....host.messages import TableEvent
from ....text.local import _, local_language
from ....text.ultima import bet_words
from ....ui.cards.sprites import CardSprite
from ....ui.render.motion import Steps
from ..animation.animator import EventAnimator
from ..animation.banner import Banner, Loudness
from ..animation.extra_hooks import ExtraAnimations
from ..animation.table_cards import FLIGHT_SECONDS
from ..animation.visuals import art
from .chips import Chips
from .melds import Melds

BIG_MELD = 5  # cards
BIG_POT = 3  # times what the antes came to


class UltimaAnimations(ExtraAnimations):
    def __init__(self, animator: EventAnimator, melds: Melds, chips: Chips) -> None:
        self._announcer = animator.announcer
        self._table_cards = animator.table_cards
        self._visuals = animator.visuals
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
                yield from self._admire(event)
            case events.BettingOpened():
                yield from self._announcer.announce_to_all(Banner(_("Place your bets")), "chips", 1.2)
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

    def _admire(self, melded: events.Melded) -> Steps:
        """Every meld glints. One that is laid big, or has just grown big, is announced."""
        place = self._table_cards.place_of_move(Move("extend", number=melded.index))
        assert place
        size = len(melded.meld.cards)
        if size >= BIG_MELD > size - len(melded.cards):
            self._visuals.rays(place.center, (380, 240), 1.2)
            self._visuals.sparks(place.center, 20, 170, above=False)
            banner = Banner(_("A meld of {count}!").format(count=size))
            yield from self._announcer.announce_to_all(banner, "flourish", 0.6)
        else:
            self._visuals.sparks(place.center, 2 * len(melded.cards) + 2, 60)
            yield 0.2

    def _take_pot(self, seat: int, chips: int) -> Steps:
        rules, visuals = self._table_cards.rules, self._visuals
        words = _("Takes the pot: +{count}").format(count=chips)
        self._announcer.callouts.show(seat, words, icon="crown")
        is_big = chips >= BIG_POT * rules.definition.ante * rules.seats
        if is_big:
            banner = Banner(_("A pot of {count}!").format(count=chips), loudness=Loudness.LOUDEST)
            yield from self._announcer.announce_to_all(banner, "flourish", 0.3)
        yield from self._pay([None], seat, chips)
        plate = visuals.plate(seat).center
        visuals.glow(seat, art.GOLD, 1.2)
        visuals.sparks(plate, 28 if is_big else 10, 220 if is_big else 140, above=False)
        if is_big:
            visuals.rays(plate, (460, 300), 1.4)

    def _show_payment(self, paid: events.Paid) -> Steps:
        if paid.payee is None:
            yield from self._pay([paid.payer], None, paid.chips)
            return
        if paid.payer is None:
            yield from self._take_pot(paid.payee, paid.chips)
        else:
            words = _("Tab: −{count}").format(count=paid.chips)
            self._announcer.callouts.show(paid.payer, words, alarming=True)
            yield from self._pay([paid.payer], paid.payee, paid.chips)
        yield 0.45

    def _pay(self, payers: Sequence[int | None], payee: int | None, each: int) -> Steps:
        self._announcer.play_sound("chips")
        yield from self._chips.pay(payers, payee, each)

    def _showdown(self, end: events.HandEnded) -> Steps:
        self._announcer.callouts.notes = {}
        yield from self._announcer.announce_to_all(Banner(_("Showdown")), "tender", 0.3)
        contenders = {best.seat for best in end.showdown}
        for seat, cards in enumerate(end.shown):
            self._table_cards.show_hand(seat, cards)
            if seat not in contenders and (cards or seat in end.winners):
                self._melds.show_best_hand(events.BestHand(seat, "", (), False), _("Folded"))
        yield 0.8
        winners_last = sorted(end.showdown, key=lambda best: best.takes_pot)
        for best in winners_last:
            self._melds.show_best_hand(best, _(best.title))
            if best.takes_pot:
                self._visuals.glow(best.seat, art.GOLD, 1.2)
            self._announcer.play_sound("call" if best.takes_pot else "slide")
            yield 1.0
