"""Plays out the events of a game for chips: melds, bets, payments and the showdown."""

from typing import TYPE_CHECKING

from ....engine import events
from ....engine.view import View
from ....host.messages import TableEvent
from ....text.local import _, local_language
from ....text.prompts import bet_words
from ....ui.render.motion import Beats
from ....ui.render.paint import Point
from ..animation.table_cards import FLIGHT_SECONDS, TableCards
from . import chips

if TYPE_CHECKING:
    from ..animation.animator import EventAnimator

MOST_CHIPS_TOSSED = 10


def play(animator: "EventAnimator", event: TableEvent) -> Beats:
    table_cards = animator.table_cards
    match event:
        case events.Melded():
            table_cards.meld(event)
            yield FLIGHT_SECONDS
            animator.sound("place")
            yield 0.2
        case events.HandsPassed():
            table_cards.pass_hands(event)
            animator.sound("shuffle")
            yield 0.8
        case events.BettingOpened():
            yield from animator.announce(None, _("Place your bets"), "chips", 1.2)
        case events.Bet(seat, move):
            yield from animator.announce(
                seat, bet_words(local_language(), move), "click", 0.3, alarming=move.kind == "fold"
            )
        case events.Paid(payer, payee, count):
            if payee is not None:
                words = _("Takes the pot: +{count}") if payer is None else _("Tab: −{count}")
                animator.callouts.say(
                    payee if payer is None else payer, words.format(count=count), payer is not None
                )
            yield from pay(animator, [payer], payee, count)
            yield 0 if payee is None else 0.45
        case events.Eliminated(seat):
            yield from animator.announce(seat, _("Out of chips"), "penalty", 0.9, alarming=True)


def pay(animator: "EventAnimator", payers: list[int | None], payee: int | None, each: int) -> Beats:
    table_cards = animator.table_cards
    animator.sound("chips")
    for payer in payers:
        table_cards.chips.add(payer, -each)
    for _chip in range(min(each, MOST_CHIPS_TOSSED)):
        for payer in payers:
            table_cards.chips.toss(_purse(table_cards, payer), _purse(table_cards, payee))
        yield 0.05
    yield chips.FLIGHT_SECONDS * 0.7
    table_cards.chips.add(payee, each * len(payers))


def showdown(animator: "EventAnimator", end: events.HandEnded) -> Beats:
    table_cards = animator.table_cards
    yield from animator.announce(None, _("Showdown"), "special", 0.3)
    for seat, cards in enumerate(end.shown):
        table_cards.show(seat, cards)
    contenders = {best.seat for best in end.showdown}
    for seat, cards in enumerate(end.shown):
        if seat not in contenders and (cards or seat in end.winners):
            table_cards.return_to_stock(
                table_cards.melds.show_best(events.BestHand(seat, "", (), False), _("Folded"), ())
            )
    yield 0.8
    # The winner comes last.
    for best in sorted(end.showdown, key=lambda best: best.takes_pot):
        table_cards.return_to_stock(
            table_cards.melds.show_best(best, _(best.title), table_cards.hands[best.seat])
        )
        animator.sound("call" if best.takes_pot else "slide")
        yield 1.0


def standing_notes(view: View) -> dict[int, str]:
    """What stays written at a seat for as long as it holds."""
    if not (stakes := view.stakes):
        return {}
    staked = enumerate(stakes.betting.staked if stakes.betting else ())
    return {
        **{seat: _("In for {count}").format(count=count) for seat, count in staked if count},
        **dict.fromkeys(stakes.folded if view.outcome is None else (), _("Folded")),
        **{seat: _("Out of chips") for seat in range(view.rules.seats) if seat not in stakes.seated},
    }


def _purse(table_cards: TableCards, seat: int | None) -> Point:
    return (
        table_cards.layout.pot
        if seat is None
        else table_cards.plates[seat].pose.moved(table_cards.layout.style.px(72), 0)[:2]
    )
