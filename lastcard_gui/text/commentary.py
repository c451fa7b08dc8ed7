"""What happened, for the log and the result. It is in the past tense, so "You" works as a name."""

from collections.abc import Sequence

from ..engine import events as happened
from ..engine.rules import Rules
from ..host.messages import Resigned, TableEvent, TimedOut
from ..host.record import Result
from .cards import card_count, suit_name, the_cards
from .dialect import dialect
from .i18n import N_, _, both

_ABOUT_A_SEAT = {
    happened.Called: N_("{name} called “Last card!”"),
    happened.Passed: N_("{name} passed"),
    happened.Cancelled: N_("{name} blocked the pick-up"),
    happened.Skipped: N_("{name} missed a turn"),
    happened.WentOut: N_("{name} went out, unless the pick-up comes back"),
    TimedOut: N_("{name} ran out of time"),
    Resigned: N_("{name} resigned"),
}
_DRAWS = {
    "pick_up": N_("{name} picked up {cards}"),
    "fine": N_("{name} forgot to call, and drew {cards}"),
    "round": N_("{name} had to take {cards}"),
}


def log_line(event: TableEvent, names: Sequence[str], rules: Rules) -> str | None:
    """It names no drawn card, since several people may share one log."""
    match event:
        case happened.Dealt(dealer, _hands, top):
            return _("{name} dealt, and turned up {card}").format(name=names[dealer], card=the_cards([top]))
        case happened.Played(seat, cards, suit):
            line = _("{name} played {cards} and named {suit}") if suit else _("{name} played {cards}")
            return line.format(name=names[seat], cards=the_cards(cards), suit=suit and suit_name(suit))
        case happened.Drew(seat, (), _cause):
            return _("{name} found nothing to draw").format(name=names[seat])
        case happened.Drew(seat, cards, cause):
            line = _(_DRAWS.get(cause, dialect(rules).drew_one))
            return line.format(name=names[seat], cards=card_count(len(cards)))
        case happened.Reversed():
            return _("Play changed direction")
        case happened.Reshuffled():
            return _("The played cards were shuffled")
        case happened.TimeUp():
            return _("The game clock ran out")
        case happened.HandEnded(ending, winners):
            return ending_words(ending, [names[seat] for seat in winners], rules)
    about = _ABOUT_A_SEAT.get(type(event))
    return about and _(about).format(name=names[getattr(event, "seat")])  # noqa: B009


def ending_words(ending: happened.Ending, winners: Sequence[str], rules: Rules) -> str:
    counted = _("the smallest total wins") if rules.book.worth else _("fewest cards wins")
    return {
        "out": _(dialect(rules).went_out).format(name=both(winners)),
        "caught": _("{name} went out and caught a joker").format(name=both(winners)),
        "tender": _("The market ran out: {rule}").format(rule=counted),
        "blocked": _("Nobody could draw: {rule}").format(rule=counted),
        "time": _("Time ran out: {rule}").format(rule=counted),
        "resigned": _("The game was resigned"),
    }[ending]


def headline(result: Result, names: Sequence[str], only_person: int | None) -> str:
    if len(result.winners) > 1:
        return _("It’s a draw")
    if result.winners == (only_person,):
        return _("You win!")
    return _("{name} wins").format(name=names[result.winners[0]])
