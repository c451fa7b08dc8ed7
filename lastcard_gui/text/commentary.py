"""What happened, for the log and the result. It is in the past tense, so "You" works as a name."""

from collections.abc import Sequence

from ..engine import events as happened
from ..engine.cards import Card
from ..engine.games.ultima import hand_of
from ..engine.rules import Rules
from ..engine.view import View
from ..host.messages import Resigned, TableEvent, TimedOut
from ..host.record import Result
from .cards import card_count, chip_count, suit_name, the_cards
from .dialect import dialect
from .i18n import N_, Language

_ABOUT_A_SEAT = {
    happened.Eliminated: N_("{name} ran out of chips"),
    happened.Passed: N_("{name} passed"),
    happened.Cancelled: N_("{name} blocked the pick-up"),
    happened.Skipped: N_("{name} missed a turn"),
    happened.WentOut: N_("{name} went out, unless the pick-up comes back"),
    TimedOut: N_("{name} ran out of time"),
    Resigned: N_("{name} resigned"),
}
_BETS = {
    "check": N_("{name} checked"),
    "bet": N_("{name} bet {count}"),
    "call": N_("{name} called"),
    "raise": N_("{name} raised by {count}"),
    "fold": N_("{name} folded"),
}
_DRAWS = {
    "pick_up": N_("{name} picked up {cards}"),
    "fine": N_("{name} forgot to call, and drew {cards}"),
    "round": N_("{name} had to take {cards}"),
}


def log_line(language: Language, event: TableEvent, names: Sequence[str], rules: Rules) -> str | None:
    """It names no drawn card, since several people may share one log."""
    _ = language.gettext
    match event:
        case happened.Dealt(dealer, _hands, top):
            return _("{name} dealt, and turned up {card}").format(
                name=names[dealer], card=the_cards(language, [top])
            )
        case happened.Played(seat, cards, suit):
            hand = hand_of(cards) if rules.definition.poker_hands else None
            line = _("{name} played {cards} and named {suit}") if suit else _("{name} played {cards}")
            return line.format(
                name=names[seat],
                cards=_(hand.title) if hand else _briefly(language, cards),
                suit=suit and suit_name(language, suit),
            )
        case happened.Drew(seat, (), _cause):
            return _("{name} found nothing to draw").format(name=names[seat])
        case happened.Drew(seat, cards, cause):
            line = _(_DRAWS.get(cause, dialect(rules).drew_one))
            return line.format(name=names[seat], cards=card_count(language, len(cards)))
        case happened.Called(seat):
            return _("{name} called “{call}”").format(name=names[seat], call=_(dialect(rules).call))
        case happened.Melded(seat, cards, _index, meld):
            line = (
                _("{name} melded {cards}")
                if len(cards) == len(meld.cards)
                else _("{name} added {cards} to a meld")
            )
            return line.format(name=names[seat], cards=_briefly(language, cards))
        case happened.Bet(seat, move):
            return _(_BETS[move.kind]).format(name=names[seat], count=move.number)
        case happened.Paid(payer, int(payee), chips):
            line = (
                _("{name} took {chips} from the pot")
                if payer is None
                else _("{name} collected {chips} from {payer}")
            )
            return line.format(name=names[payee], payer=names[payer or 0], chips=chip_count(language, chips))
        case happened.HandsPassed():
            return _("Every hand passed on one seat")
        case happened.Reversed():
            return _("Play changed direction")
        case happened.Reshuffled():
            return _("The played cards were shuffled")
        case happened.TimeUp():
            return _("The game clock ran out")
        case happened.HandEnded(ending, winners):
            return ending_words(language, ending, [names[seat] for seat in winners], rules)
    about = _ABOUT_A_SEAT.get(type(event))
    return about and _(about).format(name=names[getattr(event, "seat")])  # noqa: B009


def _briefly(language: Language, cards: Sequence[Card]) -> str:
    return the_cards(language, cards) if len(cards) < 3 else card_count(language, len(cards))


def ending_words(language: Language, ending: happened.Ending, winners: Sequence[str], rules: Rules) -> str:
    _ = language.gettext
    counted = _("the smallest total wins") if rules.worth else _("fewest cards wins")
    return {
        "out": _(dialect(rules).went_out).format(name=language.both(winners)),
        "caught": _("{name} went out while a joker was held").format(name=language.both(winners)),
        "tender": _("The market ran out: {rule}").format(rule=counted),
        "blocked": _("Nobody could draw: {rule}").format(
            rule=_("a showdown") if rules.definition.chips else counted
        ),
        "time": _("Time ran out: {rule}").format(rule=counted),
    }[ending]


def verdict(language: Language, result: Result, names: Sequence[str], view: View) -> str:
    """Why the whole game ended."""
    _ = language.gettext
    winners = [names[seat] for seat in result.winners]
    if result.resigned is not None:
        return _(_ABOUT_A_SEAT[Resigned]).format(name=names[result.resigned])
    if view.winners and set(view.winners).isdisjoint(result.winners):
        words = _("{name} had resigned, so the best placed of the others wins")
        return words.format(name=language.both([names[seat] for seat in view.winners]))
    if not view.rules.definition.is_match or result.ending == "caught":
        return ending_words(language, result.ending, winners, view.rules)
    hands = len(view.sheet)
    if result.measure == "chips":
        return language.ngettext(
            "Most chips after {count} hand", "Most chips after {count} hands", hands
        ).format(count=hands)
    return language.ngettext(
        "Fewest points after {count} hand", "Fewest points after {count} hands", hands
    ).format(count=hands)


def headline(language: Language, result: Result, names: Sequence[str], only_person: int | None) -> str:
    _ = language.gettext
    if len(result.winners) > 1:
        return _("It’s a draw")
    if result.winners == (only_person,):
        return _("You win!")
    return _("{name} wins").format(name=names[result.winners[0]])
