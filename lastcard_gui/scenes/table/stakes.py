"""Plays out the events of a game for chips: melds, bets, payments and the showdown."""

from typing import TYPE_CHECKING

from ...engine import events
from ...engine.view import View
from ...host.messages import TableEvent
from ...text.i18n import _
from ...text.prompts import bet_words
from ...ui.motion import Beats
from ...ui.paint import Point
from . import chips
from .spread import FLIGHT_SECONDS, Spread

if TYPE_CHECKING:
    from .director import Director

MOST_CHIPS_TOSSED = 10


def play(director: "Director", event: TableEvent) -> Beats:
    spread = director.spread
    match event:
        case events.Melded():
            spread.meld(event)
            yield FLIGHT_SECONDS
            director.sound("place")
            yield 0.2
        case events.HandsPassed():
            spread.pass_hands(event)
            director.sound("shuffle")
            yield 0.8
        case events.BettingOpened():
            yield from director.announce(None, _("Place your bets"), "chips", 1.2)
        case events.Bet(seat, move):
            yield from director.announce(seat, bet_words(move), "click", 0.3, alarming=move.kind == "fold")
        case events.Paid(payer, payee, count):
            if payee is not None:
                words = _("Takes the pot: +{count}") if payer is None else _("Tab: −{count}")
                director.callouts.say(
                    payee if payer is None else payer, words.format(count=count), payer is not None
                )
            yield from pay(director, [payer], payee, count)
            yield 0 if payee is None else 0.45
        case events.Eliminated(seat):
            yield from director.announce(seat, _("Out of chips"), "penalty", 0.9, alarming=True)


def pay(director: "Director", payers: list[int | None], payee: int | None, each: int) -> Beats:
    spread = director.spread
    director.sound("chips")
    for payer in payers:
        spread.chips.add(payer, -each)
    for _chip in range(min(each, MOST_CHIPS_TOSSED)):
        for payer in payers:
            spread.chips.toss(_purse(spread, payer), _purse(spread, payee))
        yield 0.05
    yield chips.FLIGHT_SECONDS * 0.7
    spread.chips.add(payee, each * len(payers))


def showdown(director: "Director", end: events.HandEnded) -> Beats:
    spread = director.spread
    yield from director.announce(None, _("Showdown"), "special", 0.3)
    for seat, cards in enumerate(end.shown):
        spread.show(seat, cards)
    contenders = {best.seat for best in end.showdown}
    for seat, cards in enumerate(end.shown):
        if seat not in contenders and (cards or seat in end.winners):
            spread.return_to_stock(
                spread.melds.show_best(events.BestHand(seat, "", (), False), _("Folded"), ())
            )
    yield 0.8
    # The winner comes last.
    for best in sorted(end.showdown, key=lambda best: best.takes_pot):
        spread.return_to_stock(spread.melds.show_best(best, _(best.title), spread.hands[best.seat]))
        director.sound("call" if best.takes_pot else "slide")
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


def _purse(spread: Spread, seat: int | None) -> Point:
    return (
        spread.layout.pot
        if seat is None
        else spread.plates[seat].pose.moved(spread.layout.look.px(72), 0)[:2]
    )
